// A level's stars.

import { tr } from '../core/text.js';
import { h } from '../ui/dom.js';

export const STARS_MAX = 3;

/** @type {(earned: number, count: number) => Record<string, string>} Attributes that read a tally aloud. */
export const starsOf = (earned, count) => (
  { role: 'img', 'aria-label': tr('progress:starsOf', { earned, count }) }
);

/**
 * Three stars, of which the first `count` are lit. They take their size from the text around them.
 * @param {number} count
 */
export function stars(count) {
  const each = Array.from({ length: STARS_MAX }, (_, index) => h('i', index < count ? 'star lit' : 'star'));
  return h('span', { class: 'stars', ...starsOf(count, STARS_MAX) }, ...each);
}
