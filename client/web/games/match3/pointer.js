// Points out a scripted swap: the rest of the board dims, and an arrow rocks between the two gems.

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

/**
 * @param {string} move
 * @param {number} size
 * @returns {HTMLElement} To be laid over the cells.
 */
export function pointAt(move, size) {
  const [from, to] = parseMove(move);
  const place = { column: Math.min(from.column, to.column), row: Math.min(from.row, to.row), size };
  const spot = setVariables(h('div', from.row === to.row ? 'across' : 'down'), place);
  return setVariables(h('div', { class: 'match3-pointer', 'aria-hidden': 'true' }, spot), EFFECTS.guide);
}
