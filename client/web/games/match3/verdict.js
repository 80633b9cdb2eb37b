// How a battle ended, and the plate that says so.

import EFFECTS from '../../../assets/match3/effects.json';
import { tr } from '../../core/text.js';
import { h } from '../../ui/dom.js';

/** @typedef {import('../view.js').Rules} Rules */
/** @typedef {{score: number, rivalScore?: number, over: string | null}} Ending */
/** @typedef {keyof typeof CUES} Verdict */

/** How long the plate has the screen. */
export const VERDICT_MS = EFFECTS.verdict.ms;

export const CUES = {
  knockout: 'match3.knockoutWon',
  knockedOut: 'match3.knockoutLost',
  ahead: 'win',
  forfeit: 'win',
  behind: 'gameOver',
  level: 'gameOver',
};

/** @type {(state: Ending, rules: Rules) => Verdict | null} Null unless a battle was fought to its end. */
export function verdictOf({ score, rivalScore, over }, { lead }) {
  if (!lead || rivalScore === undefined) return null;
  if (over === 'lost') return 'knockedOut';
  if (over === 'won') return score - rivalScore >= lead ? 'knockout' : 'forfeit';
  if (over !== 'time') return null;
  return score === rivalScore ? 'level' : score > rivalScore ? 'ahead' : 'behind';
}

/** @type {(state: Ending, rules: Rules) => boolean} */
export const isKnockout = (state, rules) => Boolean(verdictOf(state, rules)?.startsWith('knock'));

/** @param {Verdict} verdict */
export const verdictWords = (verdict) => tr(`battle:verdict.${verdict}`);

/** @param {Verdict} verdict It covers its parent, which is a board's square. */
export function verdictPlate(verdict) {
  const words = h('p', {}, h('strong', {}, verdictWords(verdict)));
  return h('div', { class: 'battle-verdict', 'data-verdict': verdict }, words);
}
