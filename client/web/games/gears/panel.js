// What lies around the pegboard: the requirement, the verdict, the palette and Run.

import { tr } from '../../core/text.js';
import { h, setText } from '../../ui/dom.js';
import { setVariables } from '../dom.js';
import { labels } from '../speech.js';
import { drawPart } from './art.js';
import { partName } from './board.js';
import { amount, arrow, describePart, describeTrain, direction } from './words.js';

/** @type {(name: string, title: string, speed: import('./board.js').Speed) => HTMLElement} */
const plate = (name, title, speed) => h(
  'p',
  `gears-plate of-${name}`,
  h('i', { 'aria-hidden': 'true' }, arrow(speed)),
  h('small', {}, title, ' '),
  h('b', {}, tr('gears:rpm', { speed: amount(speed) }), ' '),
  h('span', {}, direction(speed)),
);

export class Panel {
  plates = h('div', 'gears-plates');
  verdict = h('p', 'gears-verdict');
  palette = h('div', { class: 'gears-palette', role: 'group', 'aria-label': tr('gears:palette') });
  run = h('button', { class: 'gears-run', type: 'button', 'aria-keyshortcuts': 'G' }, tr('gears:run'));
  /** @type {HTMLButtonElement[]} */
  slots = [];
  stocked = '';

  /** @param {import('./board.js').State} state */
  show(state) {
    const { palette } = state.board;
    this.plates.replaceChildren(
      plate('drive', tr('gears:drive'), state.driveSpeed),
      plate('target', tr('gears:targetNeeds'), state.targetSpeed),
    );
    setText(this.verdict, describeTrain(state));
    if (palette.map(partName).join() !== this.stocked) this.stock(palette);
    palette.forEach((stock, index) => {
      this.slots[index].dataset.left = String(stock.left);
      this.slots[index].ariaLabel = labels(describePart(stock), tr('games:left', { count: stock.left }));
    });
  }

  /**
   * @private
   * @param {import('./board.js').Stock[]} palette
   */
  stock(palette) {
    this.stocked = palette.map(partName).join();
    this.slots = palette.map((stock, index) => {
      const key = index < 10 && h('kbd', {}, String((index + 1) % 10));
      const attributes = { class: 'gears-slot', type: 'button', 'data-part': partName(stock) };
      return h('button', attributes, drawPart(stock), key);
    });
    setVariables(this.palette, { sorts: palette.length }).replaceChildren(...this.slots);
    this.palette.classList.toggle('many', palette.length > 6);
  }
}
