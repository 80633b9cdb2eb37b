// Points out a scripted swap: the rest of the board dims, and an arrow rocks between the two gems. Also
// marks a played swap beside a better one.

import EFFECTS from '../../../assets/match3/effects.json';
import { h } from '../../ui/dom.js';
import { setVariables } from '../dom.js';
import { parseMove } from './board.js';

/**
 * A swap is the same in both directions, but a script accepts only its own.
 * @param {string} move
 * @param {string[]} script
 */
export function asScripted(move, script) {
  const reversed = move.slice(2) + move.slice(0, 2);
  return script.find((scripted) => scripted === move || scripted === reversed) ?? move;
}

/** @type {(move: string, size: number, look?: string) => HTMLElement} */
function spotOn(move, size, look = '') {
  const [from, to] = parseMove(move);
  const place = { column: Math.min(from.column, to.column), row: Math.min(from.row, to.row), size };
  const spot = h('div', `${from.row === to.row ? 'across' : 'down'} ${look}`);
  spot.classList.toggle('backward', to.column < from.column || to.row < from.row);
  return setVariables(spot, place);
}

/** @type {(...spots: HTMLElement[]) => HTMLElement} To be laid over the cells. */
const overlay = (...spots) => (
  setVariables(h('div', { class: 'match3-pointer', 'aria-hidden': 'true' }, ...spots), EFFECTS.guide)
);

/** @type {(move: string, size: number) => HTMLElement} */
export const pointAt = (move, size) => overlay(spotOn(move, size));

/** @type {(played: string, better: string, size: number) => HTMLElement} */
export const contrast = (played, better, size) => (
  overlay(spotOn(better, size, 'better'), spotOn(played, size, 'played'))
);
