// What a result is called, what comes after it, and what pausing or resigning does to it.

import { hasText, tr } from '../core/text.js';

/** @typedef {import('../net/session.js').Result} Result */

/**
 * @param {Result} result
 * @param {Record<string, string>} [endings] The game's own words.
 */
export function headingOf({ mode, reason, level, nextLevel }, endings = {}) {
  const key = hasText(`play:over.${reason}`) ? `play:over.${reason}` : 'play:gameOver';
  if (mode !== 'campaign' || reason !== 'won') return endings[reason] ?? tr(key);
  return nextLevel === null ? tr('play:campaignWon') : (endings.won ?? tr('play:levelWon', { level }));
}

/** @param {boolean} offline */
export const pauseCost = (offline) => tr(offline ? 'play:pauseCostOffline' : 'play:pauseCost');

/**
 * The first to resign comes last.
 * @param {boolean} rated
 * @param {(string | null)[]} endings How each rival's run has ended, if it has.
 */
export function resigningCost(rated, endings) {
  const gone = endings.filter((reason) => reason === 'resigned').length;
  if (gone === 0) return tr(rated ? 'play:resigning.rated' : 'play:resigning.last');
  return tr(gone < endings.length ? 'play:resigning.afterSome' : 'play:resigning.afterAll');
}

/**
 * @param {Result} result
 * @returns {{label: string, icon: import('../ui/icons.js').IconName}} The result's main button.
 */
export function sequelOf({ mode, reason, nextLevel }) {
  if (mode !== 'campaign') return { label: tr('play:playAgain'), icon: 'restart' };
  if (nextLevel === null) return { label: tr('play:backToMap'), icon: 'map' };
  if (reason === 'won') return { label: tr('play:nextLevel'), icon: 'play' };
  return { label: tr('common:tryAgain'), icon: 'restart' };
}
