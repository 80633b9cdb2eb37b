// The token's second copy. Safari clears local storage after a week away, but keeps a cookie that the
// server has set.

import { isApiSuspended } from './api.js';
import { disconnected } from './connection.js';

const PATIENCE_MS = 5000;
const TOO_MANY_REQUESTS = 429;

/**
 * @param {string} order
 * @returns {Promise<{token: string | null} | null>} Null where another try may go better.
 */
async function send(order) {
  const query = new URLSearchParams({ page: new URL('.', location.href).href });
  try {
    const response = await fetch(`identity/cookie?${query}`, {
      headers: { 'Gemrace-Cookie': order },
      cache: 'no-store',
      keepalive: true,
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (response.status === TOO_MANY_REQUESTS || response.status >= 500) return null;
    return { token: tokenIn(await response.text()) };
  } catch {
    return null;
  }
}

/** @param {string} body A proxy that hides the route may send anything. */
function tokenIn(body) {
  try {
    const { token } = JSON.parse(body);
    return typeof token === 'string' ? token : null;
  } catch {
    return null;
  }
}

export class TokenCookie {
  constructor() {
    /** @private @type {Promise<unknown>} Orders go one at a time, so the last one given is what stays. */
    this.latest = Promise.resolve();
  }

  /** Rejects if there is no telling, since a new player would take the place of one who may be there. */
  async read() {
    const answer = await this.order('read');
    if (!answer) throw disconnected();
    return answer.token;
  }

  /** @param {string} token Its life starts again. */
  keep(token) {
    this.order(token);
  }

  forget() {
    this.order('forget');
  }

  /** @private @param {string} order */
  order(order) {
    if (isApiSuspended()) return Promise.resolve({ token: null });
    const answer = this.latest.then(() => send(order));
    this.latest = answer;
    return answer;
  }
}
