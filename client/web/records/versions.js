// Picks the rules version whose board is shown. It is hidden while a mode has had only one.

import { tr } from '../core/text.js';
import { h } from '../ui/dom.js';

/** @param {(version: string) => void} onPick An earlier version, or '' for the current one. */
export function versionPicker(onPick) {
  const element = h('select', { class: 'game-picker', 'aria-label': tr('records:rules'), hidden: '' });
  element.addEventListener('change', () => onPick(element.value));
  let listed = '';
  return {
    element,
    /**
     * @param {number[]} versions Those that have a board. The highest is the current one.
     * @param {string} chosen
     * @returns {boolean} Whether that is an earlier one.
     */
    show(versions, chosen) {
      const current = Math.max(...versions);
      const known = [...new Set([...versions, Number(chosen)])];
      const earlier = known.filter((version) => version > 0 && version < current).sort((a, b) => b - a);
      // Filling an open list again would shut it.
      if (listed !== earlier.join()) {
        const options = earlier.map((version) => (
          new Option(tr('records:earlierRules', { version }), String(version))
        ));
        element.replaceChildren(new Option(tr('records:currentRules'), ''), ...options);
      }
      listed = earlier.join();
      element.hidden = earlier.length === 0;
      element.value = earlier.includes(Number(chosen)) ? chosen : '';
      return element.value !== '';
    },
  };
}
