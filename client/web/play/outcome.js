// What a result is called, what comes after it, and what pausing or resigning does to it.

import { hasText, tr } from '../core/text.js';
import { FRONT } from '../games/catalog.js';
import { isTimeTrial, scoreIsTime } from '../games/scores.js';

/** @typedef {import('../net/session.js').Result} Result */

/**
 * @param {Result} result
 * @param {Record<string, string>} [endings] The game's own words.
 */
export function headingOf({ game, mode, reason, level, nextLevel }, endings = {}) {
  if (reason === 'won' && isTimeTrial({ game, mode })) return tr('play:trialDone');
  const key = hasText(`play:over.${reason}`) ? `play:over.${reason}` : 'play:gameOver';
  if (mode !== 'campaign' || reason !== 'won') return endings[reason] ?? tr(key);
  return nextLevel === null ? tr('play:campaignWon') : (endings.won ?? tr('play:levelWon', { level }));
}

/** @param {Result} result A time trial that was not finished is none, even if it is the player's first. */
export const isRecord = (result) => (
  result.newBest && (isTimeTrial(result) ? scoreIsTime(result, result.score) : result.score > 0)
);

/** @param {boolean} offline */
export const pauseCost = (offline) => tr(offline ? 'play:pauseCostOffline' : 'play:pauseCost');

/**
 * Where a result counts, if that is not where its player would expect.
 * @param {Result} result
 * @param {{offline: boolean, practice: boolean}} how It was played.
 */
export function remarkOn(result, { offline, practice }) {
  const { saved, unranked } = result;
  if (!saved) return tr('play:remark.unsaved');
  if (result.gaveUpRank) return pauseCost(offline);
  if (hasText(`play:unranked.${unranked}`)) return tr(`play:unranked.${unranked}`);
  if (offline && !practice) return tr('play:offlineNote');
  if (result.reason === 'aborted') return tr('play:remark.aborted');
  if (!result.ranked) return tr(result.date ? 'play:remark.dailyPractice' : 'play:remark.practice');
  if (result.moved) return tr('play:remark.moved');
  if (result.hurried) return tr('play:remark.hurried');
  return result.leaderboard === 'bots' ? tr('play:remark.bots') : '';
}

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
export function sequelOf({ game, mode, reason, nextLevel }) {
  // A puzzle is not worth solving twice.
  if (mode === 'daily' && game !== FRONT.id) return { label: tr('records:leaders'), icon: 'trophy' };
  if (mode !== 'campaign') return { label: tr('play:playAgain'), icon: 'restart' };
  if (nextLevel === null) return { label: tr('play:backToMap'), icon: 'map' };
  if (reason === 'won') return { label: tr('play:nextLevel'), icon: 'play' };
  return { label: tr('common:tryAgain'), icon: 'restart' };
}

/**
 * An offline Battle's two places, in order, as a room's standings would give them.
 * @param {Pick<import('../net/session.js').Run, 'racers' | 'state'> | null} run
 * @param {Pick<Result, 'reason' | 'score'>} result
 * @param {number} endMs
 */
export function battlePlaces(run, { reason, score }, endMs) {
  const bot = run?.racers?.find(({ house }) => house);
  const me = run?.racers?.find(({ house }) => !house);
  if (!run || !bot || !me) return null;
  const rivalScore = Number(run.state.rivalScore);
  const lead = reason === 'time' ? score - rivalScore : reason === 'won' ? 1 : -1;
  /** @type {Result['reason']} */
  const theirs = reason === 'time' ? 'time' : lead > 0 ? 'lost' : 'won';
  const mine = { ...me, score, reason, endMs, place: lead < 0 ? 2 : 1 };
  const rival = { ...bot, score: rivalScore, reason: theirs, endMs, place: lead > 0 ? 2 : 1 };
  return { mine, rival, places: lead < 0 ? [rival, mine] : [mine, rival] };
}
