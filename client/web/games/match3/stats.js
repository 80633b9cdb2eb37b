// Match-3's figures, for the HUD and the map.

import { formatNumber } from '../../core/format.js';

/** @typedef {import('../view.js').Game} Game */
/** @typedef {import('../view.js').Stat} Stat */

const LOW_MOVES = 5;

/** @type {Game['stats']} A goal takes the place of a limit that the rules leave out. */
export function stats({ movesLeft, deadlineMs }, _rules, { goal, score }) {
  const limited = typeof movesLeft === 'number';
  const low = limited && movesLeft <= LOW_MOVES;
  /** @type {Stat} */
  const moves = { label: 'Moves', value: movesLeft ?? '∞', tone: low ? 'low' : null };
  if (!goal || (limited && typeof deadlineMs === 'number')) return [moves];
  /** @type {Stat} */
  const aim = { label: 'Goal', value: goal, tone: score >= goal ? 'reached' : null };
  return limited ? [{ ...aim, replacesTime: true }, moves] : [aim];
}

/** @type {NonNullable<Game['gauge']>} */
export function gauge({ level, goal, score }, { levelPoints = 0 }, levelStart) {
  const target = goal ?? level * levelPoints;
  if (!target) return null;
  const floor = goal ? levelStart : target - levelPoints;
  const rest = formatNumber(Math.max(0, target - score));
  const aim = goal ? 'the goal' : `level ${level + 1}`;
  return { share: (score - floor) / (target - floor), text: `${rest} to ${aim}` };
}

/** @type {NonNullable<Game['facts']>} */
export const facts = ({ targetScore, moves, seconds }) => [
  { label: 'Target', value: targetScore },
  { label: 'Moves', value: moves },
  { label: 'Seconds', value: seconds },
].filter(({ value }) => value);
