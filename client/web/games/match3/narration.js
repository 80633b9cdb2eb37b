// The board in words and in sound cues.

import EFFECTS from '../../../assets/match3/effects.json';
import { tr } from '../../core/text.js';
import { labels, sentences } from '../speech.js';
import { CUBE, cellName } from './board.js';
import { SHOWS } from './effects.js';
import { heatFactor } from './stats.js';
import { pointsOf } from './timeline.js';

/** @typedef {import('./timeline.js').SceneEvent} SceneEvent */
/** @typedef {import('./timeline.js').StepEvent} StepEvent */

/** @type {Record<string, string | undefined>} */
const SCENE_CUES = {
  swap: 'swap', refusal: 'invalid', shuffle: 'shuffle', level: 'shuffle', finale: 'match3.finale',
  warning: 'match3.warning', freeze: 'match3.freeze', stuck: 'match3.frozen',
};
/** Rising heat sounds a semitone higher for each this many percent. */
const HEAT_PER_SEMITONE = 10;

/** @param {string} special */
const nameOf = (special) => tr(`match3:special.${special}`);

/**
 * @param {import('./timeline.js').Placed} placed
 * @param {boolean} [warned]
 */
export function describeGem(placed, warned = false) {
  const { color, special, frozen } = placed.gem;
  const look = color === CUBE ? nameOf('cube') : tr(`match3:gem.${color}`);
  const frost = frozen ? tr('battle:frozen') : warned && tr('battle:warned');
  return labels(cellName(placed), look, special && nameOf(special), frost);
}

/** @param {import('./timeline.js').FrostEvent} event */
export function describeFrost({ type, cells }) {
  const names = cells.map(cellName);
  if (type === 'stuck') return tr('battle:sayRefused', { cell: names[0] });
  return tr(type === 'warning' ? 'battle:sayWarning' : 'battle:sayFrozen', { cells: labels(...names) });
}

/** @param {string} move */
export const describeHint = (move) => tr('match3:hint', { from: move.slice(0, 2), to: move.slice(2) });

/**
 * @param {SceneEvent[]} events Those of one move.
 * @returns {string} Empty if there is nothing to say.
 */
export function describeMove(events) {
  const has = (/** @type {string} */ type) => events.some((event) => event.type === type);
  const all = events.filter(/** @returns {event is StepEvent} */ (event) => event.type === 'step');
  const finale = all.filter(({ inFinale }) => inFinale).map(({ step }) => step);
  if (finale.length > 0) return tr('battle:sayFinale', { count: pointsOf(finale) });
  if (has('refusal')) return tr('match3:noMatch');
  if (all.length === 0) return '';
  const steps = all.map(({ step }) => step);
  const [{ frost, heat }] = all;
  const made = steps.flatMap((step) => Object.values(step.made)).map(nameOf);
  const scored = { count: pointsOf(steps), chain: steps.length };
  /** @type {(key: string, count?: number) => string} */
  const counted = (key, count) => (count ? tr(key, { count }) : '');
  return sentences(
    tr(steps.length > 1 ? 'match3:scoredByChain' : 'match3:scored', scored),
    made.length > 0 && tr('match3:made', { specials: labels(...made) }),
    counted('battle:sayCancelled', frost?.cancelled.length),
    counted('battle:saySent', frost?.sent),
    counted('battle:sayThawed', steps.flatMap(({ thawed }) => thawed ?? []).length),
    heat && tr('battle:sayHeat', { factor: heatFactor(heat.to) }),
    // In a battle the bar speaks for the score.
    !frost && tr('match3:total', { score: all[all.length - 1].score }),
    has('shuffle') && tr('match3:shuffled'),
    has('level') && tr('match3:newBoard'),
  );
}

/**
 * @param {SceneEvent} event
 * @returns {{cue: string, semitones: number}[]}
 */
export function cuesFor(event) {
  if (event.type !== 'step') {
    const cue = SCENE_CUES[event.type];
    return cue ? [{ cue, semitones: 0 }] : [];
  }
  // A chain climbs the major scale, then stays on its top note.
  const semitones = EFFECTS.chainSemitones[Math.min(event.chain, EFFECTS.chainSemitones.length) - 1];
  const fired = new Set(Object.values(event.step.fired).flatMap((kind) => SHOWS[kind].cues ?? []));
  const hasSpecial = fired.size > 0 || Object.keys(event.step.made).length > 0;
  const tuned = (hasSpecial ? ['match', 'special'] : ['match']).map((cue) => ({ cue, semitones }));
  const { frost, heat, step } = event;
  if (frost?.cancelled.length) fired.add('match3.cancel');
  if (frost?.sent) fired.add('match3.frostSent');
  if (step.thawed?.length) fired.add('match3.thaw');
  if (heat && heat.to < heat.from) fired.add('match3.heatDown');
  else if (heat) tuned.push({ cue: 'match3.heatUp', semitones: (heat.from - 100) / HEAT_PER_SEMITONE });
  return [...tuned, ...[...fired].map((cue) => ({ cue, semitones: 0 }))];
}
