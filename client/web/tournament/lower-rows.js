// The rows of a table below those that the socket brings, fetched for a reader who asks for them.

import { fetchApi } from '../net/api.js';

/** @typedef {import('../net/tournament.js').News} News */
/** @typedef {import('schema').Entrant} Entrant */

const PAGE_ROWS = 200;
/** A whole class may share one address's allowance of requests. */
const FETCH_GAP_MS = 5000;

/** @param {() => void} onFetched */
export function createLowerRows(onFetched) {
  /** @type {Entrant[]} */
  let fetched = [];
  /** @type {News | null} */
  let latest = null;
  let pages = 0;
  let timer = 0;
  let fetches = 0;

  async function refresh() {
    clearTimeout(timer);
    timer = 0;
    if (!latest || pages === 0) return;
    const turn = ++fetches;
    const path = `tournaments/${latest.code}`;
    const replies = await Promise.all(Array.from({ length: pages }, (_, page) => (
      fetchApi(path, { limit: String(PAGE_ROWS), offset: String(page * PAGE_ROWS) })
    )));
    if (turn !== fetches || replies.some(({ body }) => !body)) return;
    fetched = replies.flatMap(({ body }) => body.entries);
    onFetched();
  }

  /**
   * @param {News} news
   * @returns {Entrant[]} Its own rows, and then the rest.
   */
  function below(news) {
    if (news.code !== latest?.code) {
      fetched = [];
      pages = 0;
      fetches++;
    } else if (news !== latest && pages > 0) timer ||= window.setTimeout(refresh, FETCH_GAP_MS);
    latest = news;
    const rows = new Map(news.entries.map((entrant) => [entrant.playerId, entrant]));
    if (rows.size >= news.total) return [...rows.values()];
    for (const entrant of fetched) if (!rows.has(entrant.playerId)) rows.set(entrant.playerId, entrant);
    return [...rows.values()];
  }

  function showMore() {
    pages = Math.floor(fetched.length / PAGE_ROWS) + 1;
    refresh();
  }

  return { below, showMore, refresh };
}
