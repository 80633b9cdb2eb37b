// Hands text to the clipboard or to a phone's share sheet.

import { tr } from '../core/text.js';
import { FRONT, gamePath, gameTitle } from '../games/catalog.js';
import { copyText } from '../ui/clipboard.js';
import { h } from '../ui/dom.js';
import { addressOf } from './links.js';

/** @typedef {{game: string, date: string, score: number, rank: number | null, total?: number}} DailyResult */

/**
 * Gives away nothing about the gems.
 * @param {DailyResult} result
 * @param {string} address
 */
export function dailyText({ game, date, score, rank, total = 0 }, address) {
  const key = rank === null ? 'records:shareScore' : total ? 'records:shareRankOf' : 'records:shareRank';
  const result = tr(key, { count: score, rank: rank ?? 0, total });
  const title = game === FRONT.id ? 'records:dailyShare' : 'records:dailyShareOf';
  return `${tr(title, { game: gameTitle(game), date })}\n${result}\n${address}`;
}

/**
 * @param {import('../app/app.js').App} app
 * @param {string} text
 * @param {string} done What to say once it is copied.
 */
export async function copy({ notices }, text, done) {
  const holder = h('pre', 'unseen', text);
  holder.style.whiteSpace = 'pre';
  document.body.append(holder);
  const copied = await copyText(holder);
  holder.remove();
  notices.toast(copied ? done : tr('records:wontCopy', { text }));
}

/**
 * @param {ShareData} data
 * @returns {Promise<boolean>} Whether a phone's share sheet dealt with it. Plain HTTP has none.
 */
export async function offerToShare(data) {
  if (!navigator.share || !matchMedia('(pointer: coarse)').matches) return false;
  return navigator.share(data).then(() => true, ({ name }) => name === 'AbortError');
}

/**
 * @param {import('../app/app.js').App} app
 * @param {DailyResult} result
 */
export async function shareDaily(app, result) {
  const text = dailyText(result, addressOf('daily', ...gamePath(result.game)));
  if (!(await offerToShare({ text }))) await copy(app, text, tr('records:resultCopied'));
}
