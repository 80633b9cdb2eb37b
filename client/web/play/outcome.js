// What a result is called, what comes after it, and what pausing or resigning does to it.

/** @typedef {import('../net/session.js').Result} Result */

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

/** @param {boolean} offline */
export const pauseCost = (offline) => (
  `Time counts here, so a paused game earns its stars but no ${offline ? 'high score' : 'leaderboard place'}.`
);

/**
 * The first to resign comes last.
 * @param {boolean} rated
 * @param {(string | null)[]} endings How each rival's run has ended, if it has.
 */
export function resigningCost(rated, endings) {
  const gone = endings.filter((reason) => reason === 'resigned').length;
  if (gone === 0) return rated ? 'It counts as a loss for your rating.' : 'You will be placed last.';
  if (gone < endings.length) return 'You will be placed above only those who have already resigned.';
  return `${gone === 1 ? 'Your rival has' : 'Your rivals have'} resigned, so you win all the same.`;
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
