// Picks one of a campaign's levels: from a list, or a step at a time.

import { tr } from '../core/text.js';
import { button } from '../ui/controls.js';
import { h } from '../ui/dom.js';

/** @param {(level: number) => void} onPick */
export function levelPicker(onPick) {
  const list = h('select', { 'aria-label': tr('common:level') });
  const step = (/** @type {number} */ by) => onPick(Number(list.value) + by);
  list.addEventListener('change', () => step(0));
  const previous = button('round', 'back', tr('progress:previousLevel'), () => step(-1));
  const next = button('round onward', 'back', tr('play:nextLevel'), () => step(1));
  return {
    element: h('div', 'level-picker', previous, list, next),
    /**
     * @param {number} level
     * @param {number} total
     */
    show(level, total) {
      if (list.length !== total) {
        const levels = Array.from({ length: total }, (_, index) => String(index + 1));
        const titleOf = (/** @type {string} */ value) => tr('common:levelNumber', { level: value });
        list.replaceChildren(...levels.map((value) => h('option', { value }, titleOf(value))));
      }
      list.value = String(level);
      const focused = document.activeElement;
      previous.disabled = level <= 1;
      next.disabled = level >= total;
      if ([previous, next].some((one) => one === focused && one.disabled)) list.focus();
    },
  };
}
