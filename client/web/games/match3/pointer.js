// Points out a scripted swap: the rest of the board dims, and an arrow rocks between the two gems.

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
  const element = document.createElement('div');
  const spot = element.appendChild(document.createElement('div'));
  element.className = 'match3-pointer';
  element.setAttribute('aria-hidden', 'true');
  spot.className = from.row === to.row ? 'across' : 'down';
  const place = { column: Math.min(from.column, to.column), row: Math.min(from.row, to.row), size };
  for (const [name, value] of Object.entries(place)) spot.style.setProperty(`--${name}`, String(value));
  return element;
}
