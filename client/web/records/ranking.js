// Which rows of a leaderboard to show.

/** @typedef {import('schema').Entry} Entry */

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
