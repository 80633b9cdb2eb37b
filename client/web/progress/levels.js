// A player's way through a game's campaign, as the server or the offline engine reports it.

/**
 * @typedef {object} Level
 * @property {number} level
 * @property {string | null} description the designer's text
 * @property {Record<string, number>} rules
 * @property {number} stars 0 until it is won
 * @property {number | null} best
 *
 * @typedef {object} Progress
 * @property {string} game
 * @property {number} total
 * @property {number} reached the highest level that may be played
 * @property {Level[]} levels
 */

/**
 * Every level of a campaign, however many pages that takes.
 * @param {import('../net/connection.js').Connection} connection
 * @param {string} game
 * @returns {Promise<Progress>}
 */
export async function loadProgress(connection, game) {
  /** @type {Level[]} */
  const levels = [];
  for (;;) {
    const page = await connection.request({ type: 'progress', game, from: levels.length + 1 });
    levels.push(...page.levels);
    if (levels.length >= page.total || page.levels.length === 0) {
      return { game, total: page.total, reached: page.reached, levels };
    }
  }
}
