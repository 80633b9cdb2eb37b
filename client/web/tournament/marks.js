// Small signs beside a name or a place, each with words for those who can't see it.

import { formatNumber, tr } from '../core/text.js';
import { h } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { HOT_STREAK } from './wording.js';

/** @type {(look: string, words: string, ...face: (Node | string)[]) => HTMLElement} */
const mark = (look, words, ...face) => (
  h('span', { class: `hall-mark ${look}`, role: 'img', 'aria-label': words, title: words }, ...face)
);

/** @param {number} count */
export const pointsMark = (count) => mark('points', tr('common:points', { count }), formatNumber(count));

/** @param {number} count It shows once it doubles the points. */
export const streakMark = (count) => (
  count >= HOT_STREAK && mark('hot', tr('tournament:streak', { count }), icon('flame'), String(count))
);

/** @param {number} rise */
export function riseMark(rise) {
  const count = Math.abs(rise);
  const words = tr(rise > 0 ? 'tournament:rise' : 'tournament:fall', { count });
  return count > 0 && mark(rise > 0 ? 'up' : 'down', words, icon('forward'), formatNumber(count));
}
