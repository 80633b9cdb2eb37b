// What a result is called, and what comes after it.

/** @typedef {import('./session.js').Result} Result */

/** @type {Record<string, string>} By the reason that the run ended. */
const HEADINGS = {
  time: "Time's up!",
  moves: 'No moves left!',
  won: 'You win!',
  abandoned: 'Left too long',
  aborted: 'Game interrupted',
};

/**
 * @param {Result} result
 * @param {Record<string, string>} [endings] The game's own words.
 */
export function headingOf({ mode, reason, level, nextLevel }, endings = {}) {
  if (mode !== 'campaign' || reason !== 'won') return endings[reason] ?? HEADINGS[reason] ?? 'Game over';
  return nextLevel === null ? 'Campaign won!' : (endings.won ?? `Level ${level} won!`);
}

/**
 * @param {Result} result
 * @returns {{label: string, icon: import('../ui/icons.js').IconName}} The result's main button.
 */
export function sequelOf({ mode, reason, nextLevel }) {
  if (mode !== 'campaign') return { label: 'Click to play again', icon: 'restart' };
  if (nextLevel === null) return { label: 'Back to the map', icon: 'map' };
  return reason === 'won' ? { label: 'Next level', icon: 'play' } : { label: 'Try again', icon: 'restart' };
}
