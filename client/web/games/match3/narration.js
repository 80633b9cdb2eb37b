// The board in words and in sound cues.

import EFFECTS from '../../../assets/match3/effects.json';
import { tr } from '../../core/text.js';
import { labels, sentences } from '../speech.js';
import { CUBE, cellName } from './board.js';
import { SHOWS } from './effects.js';

/** @typedef {import('./timeline.js').SceneEvent} SceneEvent */
/** @typedef {import('./timeline.js').StepEvent} StepEvent */

/** @type {Record<string, string | undefined>} */
const SCENE_CUES = { swap: 'swap', refusal: 'invalid', shuffle: 'shuffle', level: 'shuffle' };

/** @param {string} special */
const nameOf = (special) => tr(`match3:special.${special}`);

/** @param {import('./timeline.js').Placed} placed */
export function describeGem(placed) {
  const { color, special } = placed.gem;
  const look = color === CUBE ? nameOf('cube') : tr(`match3:gem.${color}`);
  return labels(cellName(placed), look, special && nameOf(special));
}

/** @param {string} move */
export const describeHint = (move) => tr('match3:hint', { from: move.slice(0, 2), to: move.slice(2) });

/**
 * @param {SceneEvent[]} events Those of one move.
 * @returns {string} Empty if there is nothing to say.
 */
export function describeMove(events) {
  const has = (/** @type {string} */ type) => events.some((event) => event.type === type);
  if (has('refusal')) return tr('match3:noMatch');
  const steps = events.filter(/** @returns {event is StepEvent} */ (event) => event.type === 'step');
  if (steps.length === 0) return '';
  const points = steps.reduce((total, { step }) => total + step.points, 0);
  const made = steps.flatMap(({ step }) => Object.values(step.made)).map(nameOf);
  return sentences(
    tr(steps.length > 1 ? 'match3:scoredByChain' : 'match3:scored', { count: points, chain: steps.length }),
    made.length > 0 && tr('match3:made', { specials: labels(...made) }),
    tr('match3:total', { score: steps[steps.length - 1].score }),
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
  return [...tuned, ...[...fired].map((cue) => ({ cue, semitones: 0 }))];
}
