// Picks one of a campaign's levels: from a list, or a step at a time.

import { button } from '../ui/controls.js';
import { h } from '../ui/dom.js';

/** @param {(level: number) => void} onPick */
export function levelPicker(onPick) {
  const list = h('select', { 'aria-label': 'Level' });
  list.addEventListener('change', () => onPick(Number(list.value)));
  const previous = button('round', 'back', 'Previous level', () => onPick(Number(list.value) - 1));
  const next = button('round onward', 'back', 'Next level', () => onPick(Number(list.value) + 1));
  return {
    element: h('div', 'level-picker', previous, list, next),
    /**
     * @param {number} level
     * @param {number} total
     */
    show(level, total) {
      if (list.length !== total) {
        const levels = Array.from({ length: total }, (_, index) => String(index + 1));
        list.replaceChildren(...levels.map((value) => h('option', { value }, `Level ${value}`)));
      }
      list.value = String(level);
      const focused = document.activeElement;
      previous.disabled = level <= 1;
      next.disabled = level >= total;
      if ([previous, next].some((step) => step === focused && step.disabled)) list.focus();
    },
  };
}
