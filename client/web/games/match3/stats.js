// Match-3's figures, for the HUD and the map.

import { tr } from '../../core/text.js';

/** @typedef {import('../view.js').Game} Game */
/** @typedef {import('../view.js').Stat} Stat */

const LOW_MOVES = 5;

/** @type {Game['stats']} A goal takes the place of a limit that the rules leave out. */
export function stats({ movesLeft, deadlineMs }, _rules, { goal, score }) {
  const limited = typeof movesLeft === 'number';
  const tone = limited && movesLeft <= LOW_MOVES ? 'low' : null;
  /** @type {Stat} */
  const moves = { name: 'moves', label: tr('common:moves'), value: movesLeft ?? '∞', tone };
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
