// A player's way through a game's campaign, as the server or the offline engine reports it.

/** @typedef {Omit<import('schema').ProgressMessage, 'type'>} Progress */
/** @typedef {Progress['levels'][number]} Level */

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
