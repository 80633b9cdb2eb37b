// Frost as it is drawn: warnings over cells, flakes in flight, and a frozen gem's shiver.

import EFFECTS from '../../../assets/match3/effects.json';
import { stamp, traceRounded } from '../canvas.js';
import { arch, clamp, easeInOut, easeOut, mix } from '../easing.js';
import { distance, parseCell } from './board.js';

/** @typedef {import('./board.js').Cell} Cell */
/** @typedef {import('./effects.js').Effect} Effect */
/** @typedef {Cell & {share: number, swell: number}} Sight A warned cell, and how much of its time has run. */

/**
 * @param {import('./board.js').Warning[]} warnings
 * @param {Pick<import('../view.js').ViewHost, 'rules' | 'clockMs' | 'reducedMotion'>} host
 * @param {number} nowMs
 * @returns {Sight[]}
 */
export function sightsOn(warnings, host, nowMs) {
  const { pulseMs, swell } = EFFECTS.warning;
  const beat = host.reducedMotion() ? 0 : swell * arch((nowMs / pulseMs) % 1);
  return warnings.map(({ cell, atMs }) => {
    const share = atMs === null ? 0.5 : clamp(1 - (atMs - host.clockMs()) / (host.rules.warningMs || 1));
    return { ...parseCell(cell), share, swell: beat };
  });
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Sight} sight
 * @param {import('./sprites.js').Sprites} sprites
 */
export function drawSight(context, { column, row, share, swell }, sprites) {
  const { fill, flakeSize } = EFFECTS.warning;
  const corner = 0.5 - flakeSize / 2;
  context.globalAlpha = 0.8;
  context.globalCompositeOperation = 'lighter';
  stamp(context, sprites.light('halo', EFFECTS.frost.tint), column, row, 1.9 + 3 * swell);
  context.globalCompositeOperation = 'source-over';
  context.globalAlpha = 1;
  context.fillStyle = fill;
  traceRounded(context, column - 0.47, row + 0.47 - 0.94 * share, 0.94, 0.94 * share, 0.1);
  context.fill();
  stamp(context, sprites.overlay('warning'), column, row, 1 + swell);
  stamp(context, sprites.overlay('flake'), column + corner, row + corner, flakeSize * (1 + 2 * swell));
}

/**
 * Sights or ice close in on a cell, which draws the eye there.
 * @type {(cell: Cell, overlay: 'warning' | 'frost') => Effect}
 */
export const closeIn = ({ column, row }, overlay) => ({
  delayMs: 0,
  durationMs: EFFECTS.frost.formMs,
  layer: 'debris',
  draw(context, t, sprites) {
    context.globalAlpha *= 1 - t * t;
    stamp(context, sprites.overlay(overlay), column, row, mix(2.6, 1, easeOut(t)));
  },
});

/**
 * A flake swings out from a swap, and leaves by the corner under the rival's end of the bar.
 * @type {(from: Cell, index: number, size: number) => Effect}
 */
export const flight = (from, index, size) => ({
  delayMs: index * EFFECTS.frost.flightGapMs,
  durationMs: EFFECTS.frost.flightMs,
  layer: 'notice',
  draw(context, t, sprites) {
    const [along, bow] = [easeInOut(t), arch(t) * (index % 2 ? 1 : -1) * (0.5 + 0.3 * index)];
    const side = EFFECTS.frost.flakeSize * (1 + 0.5 * arch(t));
    context.translate(mix(from.column, size - 0.8, along) + bow, mix(from.row, -0.9, along * along));
    stamp(context, sprites.light('glow', EFFECTS.frost.tint), 0, 0, 2.2 * side);
    context.rotate(4 * t);
    stamp(context, sprites.overlay('flake'), 0, 0, side);
  },
});

/**
 * @param {import('./timeline.js').Piece[]} pieces
 * @param {Cell[]} cells Those that would not be swapped.
 * @param {number} sinceMs
 */
export function shivering(pieces, cells, sinceMs) {
  const { ms, reach } = EFFECTS.refusal;
  const offset = reach * (1 - sinceMs / ms) * Math.sin(sinceMs / 14);
  return pieces.map((piece) => (
    cells.some((cell) => distance(cell, piece) === 0) ? { ...piece, column: piece.column + offset } : piece
  ));
}
