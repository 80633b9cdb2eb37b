// Which rows of a leaderboard to show.

/**
 * @typedef {object} Entry
 * @property {number} rank
 * @property {string} playerId
 * @property {string} name
 * @property {number} score
 * @property {string} runId
 * @property {string} at
 */

/**
 * @typedef {object} Page
 * @property {number} total
 * @property {number} [offset]
 * @property {Entry[]} entries
 */

export const ROWS_AROUND = 5;
/** A player this near the end of the top has neighbours beyond it. */
const NEIGHBOURS = Math.floor(ROWS_AROUND / 2);
/** A shorter top leaves room on screen for the player's own rows. */
const TOP_ABOVE_A_GAP = 10;

/**
 * Whether the top of a board already holds a player's neighbours.
 * @param {{total: number, entries: {playerId: string}[]}} top
 * @param {string} playerId
 */
export function covers({ total, entries }, playerId) {
  const wellInside = entries.slice(0, -NEIGHBOURS).some((entry) => entry.playerId === playerId);
  return wellInside || total <= entries.length;
}

/**
 * Joins the top of a board to the rows around a player, with null where rows are left out. The two were
 * read at different moments, so a player may be in both.
 * @template {{playerId: string}} Row
 * @param {Row[]} top
 * @param {{offset?: number, entries: Row[]} | null} around
 * @returns {(Row | null)[]}
 */
export function joinRows(top, around) {
  if (!around || around.entries.length === 0) return top;
  const gap = (around.offset ?? 0) > top.length;
  const head = gap ? top.slice(0, TOP_ABOVE_A_GAP) : top;
  const listed = new Set(head.map((entry) => entry.playerId));
  const tail = around.entries.filter((entry) => !listed.has(entry.playerId));
  return gap ? [...head, null, ...tail] : [...head, ...tail];
}

/**
 * The scores that a game in progress has to beat: up to `count` rows, always with the player's own, which
 * is null in the list. An equal score was there first, so it stays above.
 * @param {Entry[]} top
 * @param {number} score
 * @param {number} count
 * @returns {(Entry | null)[]}
 */
export function chaseRows(top, score, count) {
  const ahead = top.filter((entry) => entry.score >= score).slice(1 - count);
  const behind = top.filter((entry) => entry.score < score);
  return [...ahead, null, ...behind].slice(0, count);
}
