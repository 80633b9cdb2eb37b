// Digits in the player's own hand, as strokes that can be seen being written.

import strokes from '../../../assets/sudoku/digits.json';
import { svg } from '../../ui/dom.js';

/** @type {(outline: string, className: string) => SVGElement} The outline is a path in a box of 100. */
export function drawing(outline, className) {
  const frame = { viewBox: '0 0 100 100', class: className, 'aria-hidden': 'true' };
  return svg('svg', frame, svg('path', { d: outline, pathLength: 1 }));
}

/** @param {number} digit */
export const handwritten = (digit) => drawing(strokes[digit - 1], 'sudoku-hand');
