// A score in words. Most are points, but a time trial's stands for a time. The desktop's are games/scores.h.

import { formatDecimal, formatFinish, formatNumber } from '../core/format.js';
import { tr } from '../core/text.js';
import { sprint } from './blocks/sprint.js';

/**
 * @typedef {object} TimeTrial
 * @property {string} game
 * @property {string} mode
 * @property {string} rule The one that its runs have set.
 * @property {(score: number) => number | null} timeMs Null for a run that did not finish.
 * @property {(score: number) => string} progress How far such a run got.
 *
 * @typedef {{game?: string | null, mode?: string | null}} Played A run, a result, a board or a room.
 */

const TIME_TRIALS = [sprint];

/** @param {Played} played */
const trialOf = ({ game, mode }) => TIME_TRIALS.find((trial) => trial.game === game && trial.mode === mode);

/** @type {(played: Played) => boolean} Whether its scores are headed "Time". */
export const isTimeTrial = (played) => trialOf(played) !== undefined;

/** @type {(played: Played, score: number) => boolean} False for points, and for an unfinished trial. */
export const scoreIsTime = (played, score) => typeof trialOf(played)?.timeMs(score) === 'number';

/** @type {(played: Played, score: number) => string} "12,345", "1:09.05", or "23 lines". */
export function formatScore(played, score) {
  const trial = trialOf(played);
  if (!trial) return formatNumber(score);
  const timeMs = trial.timeMs(score);
  return timeMs === null ? trial.progress(score) : formatFinish(timeMs);
}

/** @type {(played: Played, score: number) => string} The same for a sentence: "12,345 points". */
export const describeScore = (played, score) => (
  isTimeTrial(played) ? formatScore(played, score) : tr('common:points', { count: score })
);

/**
 * How far apart two scores are: "120 points", "1.25 s", or "3 lines". Null if only one is a time.
 * @type {(played: Played, one: number, other: number) => string | null}
 */
export function describeMargin(played, one, other) {
  const margin = Math.abs(one - other);
  if (scoreIsTime(played, one) !== scoreIsTime(played, other)) return null;
  if (!scoreIsTime(played, one)) return describeScore(played, margin);
  if (margin >= 10) return formatFinish(margin);
  // A win must not be by "0.00 s".
  return tr('common:shortSeconds', { seconds: formatDecimal(margin / 1000, 3) });
}

/**
 * What a HUD shows in place of a time trial's score: "0:48.2" while it runs, and then its time.
 * @param {string} game
 * @param {import('./view.js').Rules} rules
 * @param {number} score
 * @param {number} clockMs
 * @returns {string | null} Null under any other rules.
 */
export function stopwatch(game, rules, score, clockMs) {
  const trial = TIME_TRIALS.find((one) => one.game === game && rules[one.rule]);
  if (!trial) return null;
  const timeMs = trial.timeMs(score);
  if (timeMs !== null) return formatFinish(timeMs);
  const tenths = Math.floor(Math.max(0, clockMs) / 100);
  return `${Math.floor(tenths / 600)}:${formatDecimal((tenths % 600) / 10, 1).padStart('00.0'.length, '0')}`;
}
