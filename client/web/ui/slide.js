import { reducedMotion } from './dom.js';

/**
 * Makes these the list's rows, each sliding from where it was.
 * @param {HTMLElement} list
 * @param {HTMLElement[]} rows
 * @param {KeyframeAnimationOptions} timing
 */
export function slideInto(list, rows, timing) {
  const before = rows.map((row) => row.isConnected && !reducedMotion() && row.getBoundingClientRect());
  list.replaceChildren(...rows);
  // All are measured first, since starting an animation makes the next measurement lay the page out again.
  const after = rows.map((row, index) => before[index] && row.getBoundingClientRect());
  rows.forEach((row, index) => {
    const [from, to] = [before[index], after[index]];
    if (!from || !to || (from.x === to.x && from.y === to.y)) return;
    const { x, y } = to;
    row.animate({ translate: [`${from.x - x}px ${from.y - y}px`, '0 0'] }, timing);
  });
}
