// Where a finished run's review and playback come from, online or offline.

import { GAMES } from '../games/catalog.js';
import { fetchApi } from '../net/api.js';
import { refusal, RequestError } from '../net/connection.js';
import { offers } from '../net/features.js';

/** @typedef {import('../app/app.js').App} App */
/** @typedef {import('schema').Review} Review */

/** @type {(app: Parameters<typeof offers>[0], run: {game: string}) => boolean} */
export const hasReview = (app, { game }) => Boolean(GAMES[game]?.reviewed) && offers(app, 'review');

/** @type {(runId: string, rivalRunId?: string | null) => string[]} */
export const reviewPath = (runId, rivalRunId) => ['review', runId, ...(rivalRunId ? [rivalRunId] : [])];

/**
 * The player's run, or a watcher's winner, beside the best of the others.
 * @param {{playerId: string, runId: string}[]} places In order.
 * @param {string | null | undefined} myId
 */
export function racePath(places, myId) {
  const first = places.find(({ playerId }) => playerId === myId) ?? places[0];
  return reviewPath(first.runId, places.find((place) => place !== first)?.runId);
}

/** @type {(app: App, runId: string) => Promise<Review | RequestError>} */
export const fetchReview = ({ connection }, runId) => (
  /** @type {Promise<any>} */ (connection.request({ type: 'review', runId })).catch(refusal)
);

/**
 * @param {App} app
 * @param {string} runId
 * @returns {ReturnType<typeof fetchApi>}
 */
export async function fetchPlayback(app, runId) {
  if (!offers(app, 'offline')) return fetchApi(`runs/${encodeURIComponent(runId)}/playback`);
  await app.connection.whenOnline();
  const reply = await app.connection.request({ type: 'playback', runId }).catch(refusal);
  if (reply instanceof RequestError) return { body: null, code: reply.code };
  // Offline players have no profile to link to.
  return { body: { ...reply, playerId: null }, code: null };
}
