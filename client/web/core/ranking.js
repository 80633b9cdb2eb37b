// Which rows of a leaderboard to show.

/**
 * @typedef {object} Entry
 * @property {number} rank
 * @property {string} playerId
 * @property {string} name
 * @property {number} score
 * @property {string} at
 */

/**
 * @typedef {object} Page
 * @property {number} total
 * @property {number} [offset]
 * @property {Entry[]} entries
 */

/** A shorter top leaves room on screen for the player's own rows. */
const TOP_ABOVE_A_GAP = 10;

/**
 * Joins the top of a board to the rows around a player, with null where rows are left out. The two were
 * read at different moments, so a player may be in both.
 * @param {Entry[]} top
 * @param {Page | null} around
 * @returns {(Entry | null)[]}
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
