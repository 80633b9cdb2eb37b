// The server's HTTP API.

import { word } from '../core/shapes.js';
import { bodyFits } from './inspector.js';

const AWAY = { body: null, code: 'disconnected' };

let suspended = false;

/** @param {boolean} wanted While it is suspended, nothing is sent and every call finds the server away. */
export function suspendApi(wanted) {
  suspended = wanted;
}

export const isApiSuspended = () => suspended;

/** @type {(path: string, query?: Record<string, string>) => string} */
const addressOf = (path, query) => `api/v1/${path}${query ? `?${new URLSearchParams(query)}` : ''}`;

/**
 * @param {string} path Below `api/v1/`.
 * @param {Record<string, string>} [query]
 * @returns {Promise<{body: any, code: string | null}>} A null body comes with the server's code, or
 *   `disconnected` if no answer came that makes sense.
 */
export async function fetchApi(path, query) {
  if (suspended) return AWAY;
  try {
    const response = await fetch(addressOf(path, query), { cache: 'no-store' });
    const body = await response.json();
    if (response.ok) return bodyFits(path, body) ? { body, code: null } : AWAY;
    return word(body.code) ? { body: null, code: body.code } : AWAY;
  } catch {
    return AWAY;
  }
}

/**
 * @param {{game: string, mode: string}} mode
 * @param {Record<string, string>} query
 * @returns {Promise<import('schema').Leaderboard | null>} Null if it can't be had just now.
 */
export async function fetchLeaderboard({ game, mode }, query) {
  return (await fetchApi(`leaderboards/${game}/${mode}`, query)).body;
}

/**
 * All of a route's rows, as a spreadsheet.
 * @param {string} path Below `api/v1/`.
 * @param {Record<string, string>} [query]
 * @returns {Promise<File | null>} Null if it can't be had just now.
 */
export async function fetchCsv(path, query) {
  if (suspended) return null;
  try {
    const response = await fetch(addressOf(path, { ...query, format: 'csv' }), { cache: 'no-store' });
    const name = response.headers.get('Content-Disposition')?.match(/filename="(.+)"/)?.[1];
    return response.ok && name ? new File([await response.blob()], name, { type: 'text/csv' }) : null;
  } catch {
    return null;
  }
}
