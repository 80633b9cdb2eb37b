// All that the server keeps of a player, as a file.

import { word } from '../core/shapes.js';
import { disconnected, refusedBy } from './connection.js';

/**
 * @param {string} token
 * @returns {Promise<File>} Rejects with a `RequestError`.
 */
export async function fetchOwnData(token) {
  let error;
  try {
    const headers = { Authorization: `Bearer ${token}` };
    const response = await fetch('identity/data', { headers, cache: 'no-store' });
    const name = response.headers.get('Content-Disposition')?.match(/filename="(.+)"/)?.[1];
    if (response.ok && name) return new File([await response.blob()], name, { type: 'application/json' });
    error = await response.json();
  } catch {
    throw disconnected();
  }
  throw word(error?.code) ? refusedBy(error) : disconnected();
}
