// A rival's thumbnail. Their own train would give the answer away, so a stock one lights up as theirs grows.

import { tr } from '../../core/text.js';
import { h } from '../../ui/dom.js';
import { setVariables } from '../dom.js';
import { wheel } from './art.js';

/** Columns and rows, from the drive to the target. */
const ROUTE = [[0, 2], [1, 2], [1, 1], [1, 0], [2, 0]];
const METALS = ['drive', 'gear', 'gear', 'gear', 'target'];
const TEETH = 12;

const nothing = () => {};

/** @type {import('../view.js').CreateView} */
export function createThumbnail(container) {
  const wheels = ROUTE.map(([x, y], index) => {
    const part = h('span', `gears-part is-${METALS[index]}`, wheel(TEETH, METALS[index]));
    return setVariables(h('span', 'gears-spot', part), { x, y, odd: index % 2 });
  });
  const field = h('div', { class: 'gears-field', role: 'img' }, ...wheels);
  const root = h('div', 'gears thumbnail', h('div', 'gears-bench', h('div', 'gears-board', field)));
  container.replaceChildren(setVariables(root, { side: 3 }));

  /** @param {any} state A veiled one may hold anything. */
  function show({ reach, verdict }) {
    const percent = Number.isInteger(reach) ? reach : 0;
    const reached = percent * (ROUTE.length - 1);
    wheels.forEach((element, index) => element.classList.toggle('powered', 100 * index <= reached));
    field.ariaLabel = tr('gears:rivalReach', { percent });
    root.dataset.verdict = verdict === 'won' || verdict === 'jammed' ? verdict : '';
  }

  return {
    show,
    play: ({ state }) => show(state),
    settled: () => Promise.resolve(),
    setInput: nothing,
    focus: nothing,
    destroy: () => root.remove(),
  };
}
