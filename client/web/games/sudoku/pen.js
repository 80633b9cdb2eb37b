// Digits in the player's own hand, as strokes that can be seen being written.

import strokes from '../../../assets/sudoku/digits.json';

const SVG = 'http://www.w3.org/2000/svg';

/**
 * @param {string} outline A path in a box of 100.
 * @param {string} className
 */
export function drawing(outline, className) {
  const svg = document.createElementNS(SVG, 'svg');
  const path = svg.appendChild(document.createElementNS(SVG, 'path'));
  svg.setAttribute('viewBox', '0 0 100 100');
  svg.setAttribute('class', className);
  svg.setAttribute('aria-hidden', 'true');
  path.setAttribute('d', outline);
  path.setAttribute('pathLength', '1');
  return svg;
}

/** @type {(digit: number, className?: string) => SVGSVGElement} */
export const handwritten = (digit, className = 'sudoku-hand') => drawing(strokes[digit - 1], className);
