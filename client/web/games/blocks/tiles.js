// The pieces' colours, and the lit window that each of their cells is.

import EFFECTS from '../../../assets/blocks/effects.json';
import { contextOf, traceRounded, withStops } from '../canvas.js';

/** @type {Record<string, string>} `dark` is a cell whose light has gone out. */
export const COLORS = Object.fromEntries(['dark', ...'IJLOSTZ'].map((kind, at) => [kind, EFFECTS.tints[at]]));

/** @type {Record<string, string[]>} As the boxes show them. */
export const PICTURES = {
  I: ['####'],
  J: ['#..', '###'],
  L: ['..#', '###'],
  O: ['##', '##'],
  S: ['.##', '##.'],
  T: ['.#.', '###'],
  Z: ['##.', '.##'],
};

const TILE_PX = 96;
/** A tile's picture has this many cells a side, for its glow. */
const SPREAD = 2;

/** @type {(context: CanvasRenderingContext2D, inset: number, radius: number) => void} In cells. */
const traceSquare = (context, inset, radius) => (
  traceRounded(context, inset, inset, 1 - 2 * inset, 1 - 2 * inset, radius)
);

/** @type {(context: CanvasRenderingContext2D, top: string, bottom: string) => void} */
function fillShaded(context, top, bottom) {
  context.fillStyle = withStops(context.createLinearGradient(0, 0.1, 0, 0.9), [top, bottom]);
  context.fill();
}

/** @type {Record<string, (context: CanvasRenderingContext2D, color: string) => void>} */
const LOOKS = {
  solid(context, color) {
    traceSquare(context, 0.07, 0.15);
    fillShaded(context, '#0a0d2a', '#0a0d2a');
    fillShaded(context, `${color}b0`, `${color}60`);
    context.stroke();
    traceSquare(context, 0.27, 0.08);
    fillShaded(context, color, color);
    fillShaded(context, color === COLORS.dark ? '#ffffff10' : '#ffffffb0', '#ffffff00');
  },
  shadow(context, color) {
    traceSquare(context, 0.09, 0.15);
    fillShaded(context, `${color}14`, `${color}30`);
    context.globalAlpha = 0.6;
    context.stroke();
  },
  glow(context, color) {
    const light = context.createRadialGradient(0.5, 0.5, 0.2, 0.5, 0.5, SPREAD / 2);
    light.addColorStop(0, `${color}a0`);
    light.addColorStop(0.55, `${color}38`);
    light.addColorStop(1, `${color}00`);
    context.fillStyle = light;
    context.fillRect(-SPREAD, -SPREAD, 2 * SPREAD, 2 * SPREAD);
  },
  flash(context) {
    traceSquare(context, 0.04, 0.16);
    fillShaded(context, '#fff', '#fff');
  },
};

/** @type {Map<string, HTMLCanvasElement>} For all views: one for each look, colour and size. */
const painted = new Map();

/** @type {(look: string, kind: string, cellPx: number) => HTMLCanvasElement} */
function paint(look, kind, cellPx) {
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = SPREAD * cellPx;
  const context = contextOf(canvas);
  context.setTransform(cellPx, 0, 0, cellPx, cellPx / 2, cellPx / 2);
  context.strokeStyle = COLORS[kind];
  context.lineWidth = 0.065;
  LOOKS[look](context, COLORS[kind]);
  return canvas;
}

/**
 * @param {CanvasRenderingContext2D} context Scaled so that a cell is 1 a side.
 * @param {number} cellPx Its size on the screen.
 * @returns {(look: string, kind: string, x: number, y: number, alpha?: number) => void}
 */
export function tileBrush(context, cellPx) {
  // A picture that is shrunk by more than half turns rough.
  const sizePx = [TILE_PX / 8, TILE_PX / 4, TILE_PX / 2].find((size) => size >= cellPx) ?? TILE_PX;
  return (look, kind, x, y, alpha = 1) => {
    const key = `${look}${kind}${sizePx}`;
    const picture = painted.get(key) ?? paint(look, kind, sizePx);
    painted.set(key, picture);
    context.globalAlpha = alpha;
    context.drawImage(picture, x - 0.5, y - 0.5, SPREAD, SPREAD);
    context.globalAlpha = 1;
  };
}
