// The server's HTTP API.

let suspended = false;

/** @param {boolean} wanted While it is suspended, nothing is sent and every call finds the server away. */
export function suspendApi(wanted) {
  suspended = wanted;
}

/**
 * @param {string} path Below `api/v1/`.
 * @param {Record<string, string>} [query]
 * @returns {Promise<{body: any, code: string | null}>} A null body comes with the server's code, or
 *   `disconnected`.
 */
export async function fetchApi(path, query) {
  if (suspended) return { body: null, code: 'disconnected' };
  try {
    const url = `api/v1/${path}${query ? `?${new URLSearchParams(query)}` : ''}`;
    const response = await fetch(url, { cache: 'no-store' });
    const body = await response.json();
    return response.ok ? { body, code: null } : { body: null, code: body.code };
  } catch {
    return { body: null, code: 'disconnected' };
  }
}

/**
 * @param {{game: string, mode: string}} mode
 * @param {Record<string, string>} query
 * @returns {Promise<import('../core/ranking.js').Page | null>} Null if it can't be had just now.
 */
export async function fetchLeaderboard({ game, mode }, query) {
  return (await fetchApi(`leaderboards/${game}/${mode}`, query)).body;
}
