// Light and debris. Each effect is a function of its own progress, drawn in cells with a1's centre at 0, 0.

import EFFECTS from '../../../assets/match3/effects.json';
import { stamp } from '../canvas.js';
import { arch, easeOut, mix, progress } from '../easing.js';

/** @typedef {import('./board.js').Cell} Cell */
/** @typedef {import('../canvas.js').Context} Context */

/**
 * @typedef {object} Effect
 * @property {number} delayMs
 * @property {number} durationMs
 * @property {'light' | 'debris' | 'text' | 'notice'} layer Text gives way to newer text; a notice doesn't.
 * @property {(context: Context, t: number, sprites: import('./sprites.js').Sprites) => void} draw
 */

/**
 * @typedef {{kind: string, size?: number, boards?: number, ms?: number, count?: number, delayMs?: number,
 *   gapMs?: number, x?: number, y?: number, dim?: number, gold?: boolean, rainbow?: boolean,
 *   down?: boolean}} Part
 * @typedef {{parts: Part[], cues?: string[], shake?: number}} Show As assets/README.md describes it.
 */

/** @type {Record<string, Show>} */
export const SHOWS = EFFECTS.shows;

const TURN = 2 * Math.PI;
const NEON_STROKES = [
  { spread: 5, strength: 0.16 },
  { spread: 2.4, strength: 0.55 },
  { spread: 0.7, strength: 1 },
];

/** @type {(range: {least: number, most: number}) => number} */
const between = ({ least, most }) => mix(least, most, Math.random());

const anyAngle = () => TURN * Math.random();

/** @type {(durationMs: number, draw: Effect['draw']) => Effect} */
const light = (durationMs, draw) => ({ delayMs: 0, durationMs, layer: 'light', draw });

/** @type {(delayMs: number, effect: Effect) => Effect} */
export const delayed = (delayMs, effect) => ({ ...effect, delayMs: effect.delayMs + delayMs });

/** @type {(strength: number, effect: Effect) => Effect} */
export const dimmed = (strength, effect) => ({
  ...effect,
  draw(context, t, sprites) {
    context.globalAlpha *= strength;
    effect.draw(context, t, sprites);
  },
});

/** @type {(cell: Cell, tint: string, width: number, durationMs: number) => Effect} */
export const glow = ({ column, row }, tint, width, durationMs) =>
  light(durationMs, (context, t, sprites) => {
    context.globalAlpha *= (1 - t) ** 1.5;
    stamp(context, sprites.light('glow', tint), column, row, width * mix(0.55, 1, easeOut(t)));
  });

/** @type {(cell: Cell, tint: string, radius: number, durationMs: number) => Effect} */
export const shockwave = ({ column, row }, tint, radius, durationMs) =>
  light(durationMs, (context, t) => {
    context.beginPath();
    context.arc(column, row, radius * mix(0.15, 1, easeOut(t)), 0, TURN);
    strokeNeon(context, tint, Math.min(0.11, radius * 0.06) * (1 - t), 1 - t * t);
  });

/**
 * Strokes the path as a white core in a coloured halo.
 * @type {(context: Context, tint: string, width: number, alpha: number) => void}
 */
function strokeNeon(context, tint, width, alpha) {
  const opacity = context.globalAlpha * alpha;
  context.lineJoin = 'round';
  for (const { spread, strength } of NEON_STROKES) {
    context.strokeStyle = spread < 1 ? '#fff' : tint;
    context.lineWidth = Math.max(0.001, width * spread);
    context.globalAlpha = opacity * strength;
    context.stroke();
  }
}

/**
 * Two comets that race apart along a row or column, and the beam between them.
 * @type {(cell: Cell, tint: string, reach: number, durationMs: number, isColumn?: boolean) => Effect}
 */
export const beam = ({ column, row }, tint, reach, durationMs, isColumn) =>
  light(durationMs, (context, t, sprites) => {
    const head = reach * progress(t, 0, 0.42);
    context.translate(column, row);
    if (isColumn) context.rotate(TURN / 4);
    context.globalAlpha *= 1 - progress(t, 0.35, 1);
    stamp(context, sprites.light('beam', tint), 0, 0, 2 * head, 1.15 * (1 - 0.85 * t));
    for (const x of [-head, head]) stamp(context, sprites.light('glow', tint), x, 0, 3, 1.6);
  });

/**
 * A wheel of rays.
 * @type {(cell: Cell, tints: string[], radius: number, durationMs: number) => Effect}
 */
export const rays = ({ column, row }, tints, radius, durationMs) =>
  light(durationMs, (context, t, sprites) => {
    const count = EFFECTS.rayCount;
    context.translate(column, row);
    context.rotate(t * 0.6);
    context.globalAlpha *= 0.85 * (1 - t);
    for (let i = 0; i < count; i++) {
      const length = 2 * radius * easeOut(t) * (i % 2 ? 1 : 1.4);
      stamp(context, sprites.light('glow', tints[i % tints.length]), 0, 0, length, radius * 0.16);
      context.rotate(TURN / 2 / count);
    }
  });

/** @type {(from: Cell, to: Cell, tint: string) => Effect} */
export function lightning(from, to, tint) {
  const [x, y] = [to.column - from.column, to.row - from.row];
  const length = Math.hypot(x, y);
  const kinks = Array.from({ length: Math.ceil(length * 2.5) + 1 }, anyAngle);
  return light(EFFECTS.lightning.ms, (context, t, sprites) => {
    const reached = length * progress(t, 0, 0.14);
    context.translate(from.column, from.row);
    context.rotate(Math.atan2(y, x));
    context.beginPath();
    kinks.forEach((phase, i) => {
      const along = i / (kinks.length - 1);
      context.lineTo(reached * along, 0.2 * Math.sqrt(arch(along)) * Math.sin(phase + t * 14));
    });
    strokeNeon(context, tint, EFFECTS.lightning.width, 1 - t * t);
    stamp(context, sprites.light('glow', tint), reached, 0, 1.5);
  });
}

/**
 * A splinter of gem, thrown up to fall and tumble.
 * @type {(cell: Cell, tint: string, force: number) => Effect}
 */
export function shard({ column, row }, tint, force) {
  const [heading, range] = [anyAngle(), force * between(EFFECTS.shard.reach)];
  const [spin, width] = [between(EFFECTS.shard.spin), between(EFFECTS.shard.size)];
  return {
    delayMs: 0,
    durationMs: between(EFFECTS.shard.ms),
    layer: 'debris',
    draw(context, t, sprites) {
      const flown = 0.12 + range * (1 - (1 - t) ** 2);
      const fallen = EFFECTS.shard.gravity * t * (t - 0.45);
      context.translate(column + Math.cos(heading) * flown, row + Math.sin(heading) * flown + fallen);
      context.rotate(heading + spin * t);
      context.globalAlpha = 1 - progress(t, 0.55, 1);
      stamp(context, sprites.light('shard', tint), 0, 0, width * (1 - 0.5 * t));
    },
  };
}

/**
 * A twinkle that drifts outward.
 * @type {(cell: Cell, tint: string, force: number) => Effect}
 */
export function spark({ column, row }, tint, force) {
  const [heading, range] = [anyAngle(), force * between(EFFECTS.spark.reach)];
  const width = between(EFFECTS.spark.size);
  return light(between(EFFECTS.spark.ms), (context, t, sprites) => {
    const flown = range * easeOut(t);
    const [x, y] = [column + Math.cos(heading) * flown, row + Math.sin(heading) * flown - 0.3 * t];
    stamp(context, sprites.light('spark', tint), x, y, width * arch(Math.sqrt(t)));
  });
}
