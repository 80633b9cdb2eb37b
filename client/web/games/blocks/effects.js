// The passing lights in the well. Each is a function of its age alone. Lengths are cells, and `share` is how
// far through it is, from 0 to 1.

import { tr } from '../../core/text.js';
import { COLORS } from './tiles.js';

/** @typedef {import('./shapes.js').Lock} Lock */
/** @typedef {CanvasRenderingContext2D} Context */

const NEONS = [...'IJLOSTZ'].map((kind) => COLORS[kind]);
const CAPTIONS = ['games:gain', 'blocks:double', 'blocks:triple', 'blocks:quadruple'];
const SPARKS_PER_CELL = 3;
const ROCKETS = 5;
const ROCKET_SPARKS = 22;
/** The share of a clearing for which the rows above wait. */
const HANG = 0.4;

/** @type {(value: number) => number} */
export const clamp = (value) => Math.min(1, Math.max(0, value));

/** @type {(index: number) => number} From 0 to 1, and always the same. */
const scatter = (index) => Math.abs(Math.sin(index * 12.9898) * 43758.5453) % 1;

/**
 * How far above its new place a row still is.
 * @type {(row: number, cleared: number[], share: number) => number}
 */
export function rowLift(row, cleared, share) {
  const was = cleared.reduceRight((at, gone) => (gone >= at ? at - 1 : at), row);
  return (row - was) * (1 - clamp((share - HANG) / (1 - HANG)) ** 2);
}

/** @type {(context: Context, lock: Lock, share: number) => void} */
export function drawTrail(context, { cells, dropped, kind }, share) {
  for (const x of new Set(cells.map(([column]) => column))) {
    const bottom = Math.min(...cells.filter(([column]) => column === x).map(([, row]) => row));
    const top = bottom - dropped * (1 - share);
    const beam = context.createLinearGradient(0, top, 0, bottom);
    beam.addColorStop(0, `${COLORS[kind]}00`);
    beam.addColorStop(1, `${COLORS[kind]}90`);
    context.globalAlpha = 1 - share;
    context.fillStyle = beam;
    context.fillRect(x + 0.06, top, 0.88, bottom - top);
  }
  context.globalAlpha = 1;
}

/** @type {(context: Context, lock: Lock, width: number, share: number) => void} */
export function drawBeams(context, { cleared, kind }, width, share) {
  const thick = 1 - clamp((share - HANG / 2) / (1 - HANG)) ** 2;
  for (const row of cleared) {
    context.fillStyle = `${COLORS[kind]}70`;
    context.fillRect(0, row + 0.5 - 0.75 * thick, width, 1.5 * thick);
    context.fillStyle = '#fff';
    context.fillRect(0, row + 0.5 - 0.45 * thick, width, 0.9 * thick);
  }
}

/** @type {(context: Context, index: number, x: number, y: number, size: number) => void} */
function drawSpark(context, index, x, y, size) {
  context.fillStyle = NEONS[index % NEONS.length];
  context.fillRect(x - size / 2, y - size / 2, size, size);
}

/** @type {(context: Context, lock: Lock, width: number, share: number) => void} */
export function drawSparks(context, { cleared }, width, share) {
  for (const row of cleared) {
    for (let spark = 0; spark < SPARKS_PER_CELL * width; spark++) {
      const index = row * 101 + spark;
      const x = (spark + 0.5) / SPARKS_PER_CELL + (scatter(index) - 0.5) * 5 * share;
      const y = row + 0.5 - 9 * scatter(index + 0.5) * share + 7 * share ** 2;
      drawSpark(context, index, x, y, 0.3 * (1 - share));
    }
  }
}

/** @type {(context: Context, width: number, height: number, share: number) => void} */
export function drawFireworks(context, width, height, share) {
  for (let rocket = 0; rocket < ROCKETS; rocket++) {
    const age = clamp(2 * share - rocket / ROCKETS);
    const x = width * (0.2 + 0.6 * ((rocket * 0.618) % 1));
    const y = height * (0.15 + 0.4 * scatter(rocket + 3)) + age ** 2;
    for (let spark = 0; age > 0 && spark < ROCKET_SPARKS; spark++) {
      const angle = (2 * Math.PI * spark) / ROCKET_SPARKS;
      const reach = width * (spark % 2 ? 0.36 : 0.22) * (1 - (1 - age) ** 3);
      drawSpark(context, rocket, x + reach * Math.cos(angle), y + reach * Math.sin(angle), 0.32 * (1 - age));
    }
  }
}

/** @type {(lock: Lock) => string} */
export const captionOf = ({ cleared, points }) => tr(CAPTIONS[cleared.length - 1], { points });
