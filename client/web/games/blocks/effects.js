// The passing lights in the well. Each is a function of its age alone. Lengths are cells, and `share` is how
// far through it is, from 0 to 1.

import EFFECTS from '../../../assets/blocks/effects.json';
import { tr } from '../../core/text.js';
import { withStops } from '../canvas.js';
import { clamp, easeOut } from '../easing.js';
import { COLORS } from './tiles.js';

/** @typedef {import('schema').BlocksStep} Lock */
/** @typedef {CanvasRenderingContext2D} Context */

const NEONS = [...'IJLOSTZ'].map((kind) => COLORS[kind]);
const CAPTIONS = ['games:gain', 'blocks:double', 'blocks:triple', 'blocks:quadruple'];
/** The share of a clearing for which the rows above wait. */
const HANG = EFFECTS.hang;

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
    context.globalAlpha = 1 - share;
    context.fillStyle = withStops(beam, [`${COLORS[kind]}00`, `${COLORS[kind]}90`]);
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
  const { perCell, size, spread, rise, fall } = EFFECTS.sparks;
  for (const row of cleared) {
    for (let spark = 0; spark < perCell * width; spark++) {
      const index = row * 101 + spark;
      const x = (spark + 0.5) / perCell + (scatter(index) - 0.5) * spread * share;
      const y = row + 0.5 - rise * scatter(index + 0.5) * share + fall * share ** 2;
      drawSpark(context, index, x, y, size * (1 - share));
    }
  }
}

/** @type {(context: Context, width: number, height: number, share: number) => void} */
export function drawFireworks(context, width, height, share) {
  const { count, sparks, size, near, far } = EFFECTS.rockets;
  for (let rocket = 0; rocket < count; rocket++) {
    const age = clamp(2 * share - rocket / count);
    const x = width * (0.2 + 0.6 * ((rocket * 0.618) % 1));
    const y = height * (0.15 + 0.4 * scatter(rocket + 3)) + age ** 2;
    for (let spark = 0; age > 0 && spark < sparks; spark++) {
      const angle = (2 * Math.PI * spark) / sparks;
      const reach = width * (spark % 2 ? far : near) * easeOut(age);
      drawSpark(context, rocket, x + reach * Math.cos(angle), y + reach * Math.sin(angle), size * (1 - age));
    }
  }
}

/** @type {(lock: Lock) => string} */
export const captionOf = ({ cleared, points }) => tr(CAPTIONS[cleared.length - 1], { points });
