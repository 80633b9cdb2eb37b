// Match-3's figures, for the HUD and the map.

import EFFECTS from '../../../assets/match3/effects.json';
import { tr } from '../../core/text.js';

/** @typedef {import('../view.js').Game} Game */
/** @typedef {import('../view.js').Stat} Stat */

const LOW_MOVES = 5;
const UNLIMITED = '∞';

/** @param {number} heat In percent. */
export const heatFactor = (heat) => String(heat / 100);

/** @type {(heat: number | undefined, rules: import('../view.js').Rules) => number} From 0 to 1. */
export const heatShare = (heat, { heatMax }) => (heat && heatMax > 100 ? (heat - 100) / (heatMax - 100) : 0);

/** @type {NonNullable<Game['hasLevels']>} A game of heat has none, unless its rules were changed. */
export const hasLevels = ({ heatMax, levelPoints, baseGoal }) => !heatMax || levelPoints + baseGoal > 0;

/** @type {Game['stats']} Heat takes the place of moves that have no limit. */
export function stats(state, rules, shown) {
  const limits = limitsOf(state, shown);
  if (!state.heat) return limits;
  const value = tr('battle:times', { factor: heatFactor(state.heat) });
  const meter = { share: heatShare(state.heat, rules), mark: 'flame', tint: EFFECTS.heat.tint };
  const heat = { name: 'heat', label: tr('battle:heat'), value, meter };
  return [...limits.filter((limit) => limit.value !== UNLIMITED), heat];
}

/** @type {(state: any, shown: any) => Stat[]} A goal takes the place of a limit that the rules leave out. */
function limitsOf({ movesLeft, deadlineMs }, { goal, score }) {
  const limited = typeof movesLeft === 'number';
  const tone = limited && movesLeft <= LOW_MOVES ? 'low' : null;
  /** @type {Stat} */
  const moves = { name: 'moves', label: tr('common:moves'), value: movesLeft ?? UNLIMITED, tone };
  if (!goal || (limited && typeof deadlineMs === 'number')) return [moves];
  /** @type {Stat} */
  const aim = { name: 'goal', label: tr('play:goal'), value: goal, tone: score >= goal ? 'reached' : null };
  return limited ? [{ ...aim, replacesTime: true }, moves] : [aim];
}

/** @type {NonNullable<Game['gauge']>} */
export function gauge({ level, goal, score }, { levelPoints = 0 }, levelStart) {
  const target = goal ?? level * levelPoints;
  if (!target) return null;
  const floor = goal ? levelStart : target - levelPoints;
  const count = Math.max(0, target - score);
  const text = goal ? tr('play:toGoal', { count }) : tr('play:toLevel', { count, level: level + 1 });
  return { share: (score - floor) / (target - floor), text };
}

/** @type {NonNullable<Game['facts']>} */
export const facts = ({ targetScore, moves, seconds }) => [
  { label: tr('match3:target'), value: targetScore },
  { label: tr('common:moves'), value: moves },
  { label: tr('match3:seconds'), value: seconds },
].filter(({ value }) => value);
