// Draws a scene: the well with its neon rim, what is in it, and the hold and next boxes.

import EFFECTS from '../../../assets/blocks/effects.json';
import { tr } from '../../core/text.js';
import { traceRounded, withStops } from '../canvas.js';
import { arch, clamp } from '../easing.js';
import { captionOf, drawBeams, drawFireworks, drawSparks, drawTrail, rowLift } from './effects.js';
import { COLORS, PICTURES, tileBrush } from './tiles.js';

/** @typedef {import('./layout.js').Box} Box */
/** @typedef {import('schema').BlocksPiece} Piece */
/** @typedef {import('schema').BlocksState} State */

/**
 * @typedef {object} Frame
 * @property {CanvasRenderingContext2D} context
 * @property {number} ratio
 * @property {import('./layout.js').Layout} layout
 * @property {import('./scene.js').Scene} scene
 * @property {State} state
 * @property {number} nowMs Infinity for a picture in which nothing moves.
 * @property {number} clockMs
 * @property {boolean} compact
 */

const FONT = '"Avenir Next", "Segoe UI", Roboto, "Noto Sans", "DejaVu Sans", system-ui, sans-serif';
/** A resting piece brightens for this long before it locks. */
const WARNING_MS = 500;

/** @type {(frame: Frame, since: {atMs: number} | null, lengthMs: number) => number} */
const shareOf = ({ nowMs }, since, lengthMs) => (since ? clamp((nowMs - since.atMs) / lengthMs) : 1);

/** @type {(frame: Frame) => number} */
const endingOf = (frame) => shareOf(frame, { atMs: frame.scene.endedMs }, EFFECTS.endingMs);

/** @type {(frame: Frame, x: number, y: number, cell: number) => ReturnType<typeof tileBrush>} */
function inCells({ context, ratio }, x, y, cell) {
  context.setTransform(ratio * cell, 0, 0, ratio * cell, ratio * x, ratio * y);
  return tileBrush(context, ratio * cell);
}

/** @param {Frame} frame */
const inPixels = ({ context, ratio }) => context.setTransform(ratio, 0, 0, ratio, 0, 0);

/** @type {(frame: Frame, box: Box, color: string, strength: number) => void} */
function drawTube({ context, layout: { unit } }, box, color, strength) {
  traceRounded(context, box.x, box.y, box.w, box.h, 0.3 * unit);
  context.fillStyle = '#04071ae6';
  context.fill();
  context.strokeStyle = color;
  for (const [width, alpha] of [[0.6, 0.06], [0.38, 0.1], [0.2, 0.22], [0.07, 1]]) {
    context.globalAlpha = alpha * strength;
    context.lineWidth = Math.max(1, width * unit);
    context.stroke();
  }
  context.globalAlpha = 1;
}

/** @type {(frame: Frame, well: Box) => void} */
function drawWell(frame, { x, y, w, h }) {
  const { context, state, layout: { cell, unit } } = frame;
  const { rows } = state.board;
  const high = rows.slice(0, Math.ceil(rows.length / 4)).some((row) => /[^.]/.test(row));
  const rim = high ? EFFECTS.alarm : EFFECTS.rim;
  const pad = 0.14 * unit;
  drawTube(frame, { x: x - pad, y: y - pad, w: w + 2 * pad, h: h + 2 * pad }, rim, 1);
  const haze = context.createLinearGradient(0, y + h / 3, 0, y + h);
  context.fillStyle = withStops(haze, ['#7a2bd000', '#7a2bd038']);
  context.fillRect(x, y, w, h);
  context.fillStyle = EFFECTS.gridLine;
  for (let column = 1; column < rows[0].length; column++) context.fillRect(x + column * cell - 0.5, y, 1, h);
  for (let row = 1; row < rows.length; row++) context.fillRect(x, y + row * cell - 0.5, w, 1);
}

/** @type {(frame: Frame, brush: ReturnType<typeof tileBrush>) => void} */
function drawStack(frame, brush) {
  const { scene, state } = frame;
  const { rows } = state.board;
  const landed = shareOf(frame, scene.landing, EFFECTS.landingMs);
  const darkRows = state.over === 'lost' ? rows.length * endingOf(frame) : 0;
  for (const [look, alpha] of /** @type {[string, number][]} */ ([['glow', 0.3], ['solid', 1]])) {
    rows.forEach((row, y) => {
      const top = y - rowLift(y, scene.landing?.lock.cleared ?? [], landed);
      [...row].forEach((kind, x) => kind !== '.' && brush(look, y < darkRows ? 'dark' : kind, x, top, alpha));
    });
  }
}

/** @type {(frame: Frame, brush: ReturnType<typeof tileBrush>, piece: Piece) => void} */
function drawPiece(frame, brush, { cells, kind, shadow }) {
  const { scene, state, nowMs, clockMs } = frame;
  const lift = scene.glide(nowMs);
  const alpha = shareOf(frame, { atMs: scene.enteredMs }, EFFECTS.entranceMs);
  const resting = !shadow && !state.over;
  const locking = resting && state.lockMs ? clamp(1 - (state.lockMs - clockMs) / WARNING_MS) : 0;
  for (const [x, y] of cells) brush('shadow', kind, x, y + shadow, alpha);
  for (const [x, y] of cells) brush('glow', kind, x, y - lift, alpha);
  for (const [x, y] of cells) brush('solid', kind, x, y - lift, alpha);
  for (const [x, y] of cells) brush('flash', kind, x, y - lift, 0.5 * locking);
}

/** @type {(frame: Frame, brush: ReturnType<typeof tileBrush>) => void} */
function drawLanding(frame, brush) {
  const { context, scene: { landing }, state } = frame;
  const share = shareOf(frame, landing, EFFECTS.landingMs);
  if (!landing || share === 1) return;
  const { lock } = landing;
  if (lock.dropped) drawTrail(context, lock, share);
  if (lock.cleared.length) drawBeams(context, lock, state.board.rows[0].length, share);
  else for (const [x, y] of lock.cells) brush('flash', lock.kind, x, y, 0.8 * (1 - share) ** 2);
}

/** @param {Frame} frame */
function drawCelebration(frame) {
  const { context, scene, state, layout: { well, cell, unit } } = frame;
  const [width, height] = [state.board.rows[0].length, state.board.rows.length];
  inCells(frame, well.x, well.y, cell);
  if (state.over === 'won') drawFireworks(context, width, height, endingOf(frame));
  const share = shareOf(frame, scene.clearing, EFFECTS.captionMs);
  if (!scene.clearing || share === 1) return;
  const { lock } = scene.clearing;
  drawSparks(context, lock, width, share);
  inPixels(frame);
  const y = Math.max(well.y + unit, well.y + lock.cleared[0] * cell - (1 + 1.5 * share) * unit);
  Object.assign(context, { font: `italic 800 ${1.1 * unit}px ${FONT}`, fillStyle: '#fff' });
  Object.assign(context, { strokeStyle: EFFECTS.captionOutline, lineWidth: 0.2 * unit, lineJoin: 'round' });
  context.globalAlpha = clamp(3 * (1 - share));
  context.strokeText(captionOf(lock), well.x + well.w / 2, y, well.w);
  context.fillText(captionOf(lock), well.x + well.w / 2, y, well.w);
  context.globalAlpha = 1;
}

/** @type {(frame: Frame, box: Box, title: string, kinds: string[], lit: boolean) => void} */
function drawBox(frame, box, title, kinds, lit) {
  const { context, compact, layout: { unit } } = frame;
  inPixels(frame);
  drawTube(frame, box, COLORS.I, 0.6);
  Object.assign(context, { font: `700 ${Math.max(9, 0.52 * unit)}px ${FONT}`, fillStyle: EFFECTS.boxTitle });
  const spaced = [...title.toUpperCase()].join('\u200a');
  if (!compact) context.fillText(spaced, box.x + box.w / 2, box.y + 0.8 * unit);
  kinds.forEach((kind, index) => {
    const picture = PICTURES[kind];
    const cell = Math.min(box.w / 4.8, 0.9 * unit) * (index ? 0.8 : 1);
    const middle = box.y + (2.6 + 2.3 * index + (index ? 0.15 : 0)) * unit;
    const left = box.x + (box.w - picture[0].length * cell) / 2;
    const brush = inCells(frame, left, middle - (picture.length * cell) / 2, cell);
    const color = lit ? kind : 'dark';
    picture.forEach((row, y) => [...row].forEach((mark, x) => mark === '#' && brush('solid', color, x, y)));
  });
}

/** @param {Frame} frame */
export function render(frame) {
  const { context, scene, state, layout } = frame;
  const bounce = shareOf(frame, scene.landing, EFFECTS.landingMs / 2);
  const thud = scene.landing?.lock.dropped ? arch(bounce) : 0;
  const well = { ...layout.well, y: layout.well.y + 0.12 * layout.unit * thud };
  Object.assign(context, { textAlign: 'center', textBaseline: 'middle' });
  drawBox(frame, layout.hold, tr('blocks:hold'), state.hold ? [state.hold] : [], state.canHold);
  drawBox(frame, layout.next, tr('blocks:next'), state.next, true);
  inPixels(frame);
  drawWell(frame, well);
  context.save();
  context.beginPath();
  context.rect(well.x, well.y, well.w, well.h);
  context.clip();
  const brush = inCells(frame, well.x, well.y, layout.cell);
  drawStack(frame, brush);
  drawLanding(frame, brush);
  if (state.piece) drawPiece(frame, brush, state.piece);
  context.restore();
  if (!frame.compact) drawCelebration(frame);
}
