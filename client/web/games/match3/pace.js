// How fast scenes play. They are planned at Classic's pace, and a mode's rules may be quicker.

import EFFECTS from '../../../assets/match3/effects.json';

/** @typedef {import('../view.js').Rules} Rules */

/** A reply that takes no longer than this must cost the player no time. */
const FREE_LAG_MS = 250;
/** Any faster, and a step would not be seen at all. */
const HURRY_MAX = 4;

/** @type {(rules: Rules) => number} */
const swapMsOf = (rules) => rules.swapMs || EFFECTS.swapMs;
/** @type {(rules: Rules) => number} */
const stepMsOf = (rules) => rules.stepMs || EFFECTS.stepMs;

/** @type {(scene: import('./timeline.js').Scene, rules: Rules) => number} */
export function lengthOf({ event, durationMs }, rules) {
  const { type } = event;
  // Nobody is racing the clock by then, and each special deserves to be seen.
  if (event.type === 'step' && event.inFinale) return durationMs;
  if (type === 'swap' || type === 'refusal') return swapMsOf(rules);
  return type === 'step' || type === 'shuffle' || type === 'level' ? stepMsOf(rules) : durationMs;
}

/**
 * How much faster a cascade may run, after a slow reply, to end by `readyMs`.
 * @param {Rules} rules
 */
export function catchUpMax(rules) {
  const leftMs = Math.max(1, swapMsOf(rules) + stepMsOf(rules) - FREE_LAG_MS);
  return Math.max(EFFECTS.catchUpMax, Math.min(HURRY_MAX, stepMsOf(rules) / leftMs));
}
