// Hands text to the clipboard or to a phone's share sheet.

import { copyText } from '../ui/clipboard.js';
import { h } from '../ui/dom.js';
import { addressOf } from './links.js';
import { dailyText } from './words.js';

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
  notices.toast(copied ? done : `This browser won’t copy, so here it is: ${text}`);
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
 * @param {import('./words.js').DailyResult} result
 */
export async function shareDaily(app, result) {
  const text = dailyText(result, addressOf('daily'));
  if (!(await offerToShare({ text }))) await copy(app, text, 'Result copied. Paste it anywhere.');
}
