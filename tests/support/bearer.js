// Requests that carry a player's token.

import { once } from 'node:events';
import http from 'node:http';
import { text } from 'node:stream/consumers';
import { within } from './wait.js';

/** Gives the response once its head has come. */
export async function openAs(server, token, path = '/identity/data', headers = {}) {
  const options = { agent: false, headers: { Authorization: `Bearer ${token}`, ...headers } };
  const [response] = await within(once(http.get(server.url + path, options), 'response'), () => path);
  return response;
}

/** The same, read whole: `raw` as it came, and `body` parsed. */
export async function getAs(...request) {
  const response = await openAs(...request);
  const raw = await text(response);
  return { status: response.statusCode, headers: response.headers, raw, body: JSON.parse(raw) };
}
