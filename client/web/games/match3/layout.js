// Where the frame and the cells lie. Cells are a whole number of device pixels, so gems at rest are sharp.

import EFFECTS from '../../../assets/match3/effects.json';

/**
 * @typedef {object} Layout
 * @property {number} size Cells a side.
 * @property {number} ratio Device pixels to a CSS pixel; the rest are in device pixels.
 * @property {number} sidePx
 * @property {number} cellPx
 * @property {number} borderPx From the square's edge to the first cell.
 * @property {number} leftPx
 * @property {number} topPx
 */

/** @typedef {{x: number, y: number}} Point In cells, from the top left corner of a1. */

/**
 * The largest square that fits, centred.
 * @param {{width: number, height: number}} box In CSS pixels.
 * @param {number} ratio
 * @param {number} size
 * @returns {Layout | null} Null where there is no room, as in a hidden container.
 */
export function fitBoard({ width, height }, ratio, size) {
  const roomPx = Math.floor(Math.min(width, height) * ratio);
  const cellPx = Math.floor((roomPx * (1 - 2 * EFFECTS.frame.share)) / size);
  if (cellPx < 2) return null;
  const borderPx = Math.floor((roomPx - cellPx * size) / 2);
  const sidePx = cellPx * size + 2 * borderPx;
  const leftPx = Math.floor((width * ratio - sidePx) / 2);
  const topPx = Math.floor((height * ratio - sidePx) / 2);
  return { size, ratio, sidePx, cellPx, borderPx, leftPx, topPx };
}

/**
 * @param {{clientX: number, clientY: number}} pointer
 * @param {{left: number, top: number, width: number, height: number}} box The cells' box on the screen.
 * @param {number} size
 * @returns {Point}
 */
export function pointOnBoard({ clientX, clientY }, box, size) {
  return { x: ((clientX - box.left) / box.width) * size, y: ((clientY - box.top) / box.height) * size };
}

/**
 * @param {Point} point
 * @param {number} size
 * @returns {import('./board.js').Cell | null}
 */
export function cellAt({ x, y }, size) {
  return x >= 0 && y >= 0 && x < size && y < size ? { column: Math.floor(x), row: Math.floor(y) } : null;
}
