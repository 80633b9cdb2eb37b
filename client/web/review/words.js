// A review in words. The desktop's verdicts are held to the same tests/vectors/reviews.json.

import TERMS from '../../assets/review.json';
import { tr } from '../core/text.js';

/** @typedef {import('schema').Review} Review */
/** @typedef {{name: string, accuracy: number | null, luck: number, deserved: number, moves: number}} Tally */

/** @type {(review: Review, name: string) => Tally} */
export const tallyOf = ({ accuracy, luck, turns }, name) => (
  { name, accuracy, luck, deserved: turns.reduce((sum, turn) => sum + turn.expected, 0), moves: turns.length }
);

/** @param {Tally} side */
const isJudged = ({ accuracy, moves }) => accuracy !== null && moves >= TERMS.movesMin;

/** @type {(luck: number, deserved: number) => boolean} */
const isSlight = (luck, deserved) => Math.abs(luck) * 100 <= TERMS.closeLuckPercent * deserved;

/** @param {Tally} side */
function alone({ accuracy, luck, deserved, moves }) {
  const [praise = 'poor'] = Object.entries(TERMS.accuracyFrom).find(([, at]) => Number(accuracy) >= at) ?? [];
  const choice = moves < TERMS.movesMin ? 'few' : accuracy === null ? 'forced' : praise;
  const fortune = isSlight(luck, deserved) ? 'even' : luck > 0 ? 'good' : 'bad';
  return `${tr(`review:choice.${choice}`)} ${tr(`review:luck.${fortune}`)}`;
}

/**
 * @param {Tally[]} sides One, or two who raced.
 * @param {boolean} mine Whether the first is the reader's.
 */
export function verdictOn([first, second], mine) {
  if (!second || !isJudged(first) || !isJudged(second)) return alone(first);
  const [skill, luck] = [Number(first.accuracy) - Number(second.accuracy), first.luck - second.luck];
  /** @type {(lead: number, isClose: boolean) => Tally | null} */
  const ahead = (lead, isClose) => (isClose ? null : lead > 0 ? first : second);
  const better = ahead(skill, Math.abs(skill) < TERMS.closeAccuracy);
  const luckier = ahead(luck, isSlight(luck, (first.deserved + second.deserved) / 2));
  const leader = better ?? luckier;
  if (mine || !leader) {
    const who = [better, luckier].map((side) => (side === first ? 'me' : side ? 'them' : 'even'));
    return tr(`review:versus.${who.join('.')}`);
  }
  const how = !better ? 'luck' : !luckier ? 'choice' : better === luckier ? 'both' : 'split';
  return tr(`review:between.${how}`, { name: leader.name, other: luckier?.name ?? '' });
}

/** @param {Review} review What its figures leave out. */
export function omissions({ whole, turns, score }) {
  const count = score - turns.reduce((sum, { points }) => sum + points, 0);
  if (!whole) return tr('review:partial', { count: turns.length });
  return count > 0 ? tr('review:finale', { count }) : '';
}

/** @param {{loss: number}} choice */
export const describeLoss = ({ loss }) => (loss > 0 ? tr('review:loss', { count: loss }) : '');

/** @param {{move: string, best: string}} turn */
export const describeSwaps = ({ move, best }) => tr('review:swaps', {
  from: move.slice(0, 2), to: move.slice(2), betterFrom: best.slice(0, 2), betterTo: best.slice(2),
});
