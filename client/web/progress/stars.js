// A level's stars.

import { h } from '../ui/dom.js';

export const STARS_MAX = 3;

/**
 * Three stars, of which the first `count` are lit. They take their size from the text around them.
 * @param {number} count
 */
export function stars(count) {
  const each = Array.from({ length: STARS_MAX }, (_, index) => h('i', index < count ? 'star lit' : 'star'));
  return h('span', { class: 'stars', role: 'img', 'aria-label': `${count} of ${STARS_MAX} stars` }, ...each);
}
