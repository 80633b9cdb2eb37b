// Chooses the effects that go with each scene.

import { tr } from '../../core/text.js';
import { CUBE, cellName } from './board.js';
import { floatCaption } from './captions.js';
import { clamp } from './easing.js';
import { beam, delayed, dimmed, glow, lightning, rays, shard, shockwave, spark } from './effects.js';
import { GOLD, TINTS } from './sprites.js';
import { FLASH_MS } from './timeline.js';

/** @typedef {import('./effects.js').Effect} Effect */
/** @typedef {import('./timeline.js').Placed} Placed */
/** @typedef {import('./timeline.js').SceneEvent} SceneEvent */
/** @typedef {import('./timeline.js').StepEvent} StepEvent */
/** @typedef {import('./captions.js').Setting & {multiplies: boolean}} Setting */
/** @typedef {(at: Placed, tint: string, size: number, event: StepEvent) => Effect[]} Firing */

const RAINBOW = [...'ROYGBP'].map((color) => TINTS[color]);
/** A step's splinters are shared among its gems, so clearing the board costs little more than a match. */
const MAX_SHARDS_A_STEP = 130;
const MAX_SHARDS_A_GEM = 8;
/** With more firings than this in a step, explosions are only rings, to keep the frame rate up. */
const MAX_FULL_FIRINGS = 4;
/** A caption is painted as it appears, so no two appear in one frame. */
const CAPTION_GAP_MS = 70;

/** @type {Record<string, number | undefined>} How far each kind shakes the board, in cells. */
const SHAKES = { wrapped: 0.035, cross: 0.035, bigCross: 0.08, bigWrapped: 0.1, cube: 0.13, board: 0.2 };

/** @type {(count: number, make: (i: number) => Effect) => Effect[]} */
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

/** @type {(at: Placed, tint: string, radius: number) => Effect[]} */
const explosion = (at, tint, radius) => [
  glow(at, tint, radius * 2.5, 480),
  shockwave(at, tint, radius, 460),
  rays(at, [tint, GOLD], radius, 420),
  ...times(5, () => spark(at, GOLD, radius)),
];

/**
 * The gems to strike with lightning: those like the one swapped with the cube, or else the most numerous.
 * @type {(at: Placed, event: StepEvent) => Placed[]}
 */
function struckBy(at, { cleared, swapped }) {
  const wasSwapped = swapped.some((other) => cellName(other) === cellName(at));
  const partners = swapped.map(({ gem }) => gem.color).filter((color) => color !== CUBE);
  return (wasSwapped && partners.length > 0 ? partners : [...'RGBYPO'])
    .map((color) => cleared.filter(({ gem }) => gem.color === color))
    .reduce((most, gems) => (gems.length > most.length ? gems : most));
}

/** @type {Record<string, Firing>} */
const FIRINGS = {
  row: (at, tint, size) => [beam(at, tint, false, size + 1)],
  column: (at, tint, size) => [beam(at, tint, true, size + 1)],
  wrapped: (at, tint, _size, { step }) =>
    Object.keys(step.fired).length > MAX_FULL_FIRINGS
      ? [shockwave(at, tint, 1.6, 300)]
      : explosion(at, tint, 1.8),
  cross: (at, tint, size) => [
    beam(at, tint, false, size + 1),
    beam(at, tint, true, size + 1),
    shockwave(at, tint, 1.3, 400),
  ],
  bigCross: (at, tint, size) =>
    [-1, 0, 1].flatMap((offset) => [
      beam({ column: at.column, row: at.row + offset }, offset ? tint : GOLD, false, size + 1),
      beam({ column: at.column + offset, row: at.row }, offset ? tint : GOLD, true, size + 1),
    ]),
  bigWrapped: (at, tint) => [...explosion(at, tint, 3.2), delayed(90, shockwave(at, GOLD, 3.8, 520))],
  cube: (at, tint, _size, event) => [
    ...struckBy(at, event).map((target) => lightning(at, target, TINTS[target.gem.color])),
    rays(at, RAINBOW, 2.2, 520),
    glow(at, tint, 3.4, 520),
  ],
  board: (at, tint, size) => [
    glow(at, tint, size * 0.9, 560),
    dimmed(0.6, rays(at, RAINBOW, size, 700)),
    ...RAINBOW.map((color, i) => delayed(i * 45, shockwave(at, color, size * 1.1, 560))),
  ],
};

/** @type {(event: StepEvent, size: number) => Effect[]} */
function stepEffects(event, size) {
  const { cleared, step } = event;
  const shards = Math.min(MAX_SHARDS_A_GEM, Math.floor(MAX_SHARDS_A_STEP / cleared.length));
  const force = Math.min(1.6, 0.9 + 0.1 * event.chain);
  // Light adds up, so many firings at once are dimmed to keep the board from flashing white.
  const brightness = Math.min(1, 1.4 / Math.sqrt(Object.keys(step.fired).length));
  const isCrowded = shards < MAX_SHARDS_A_GEM;
  return cleared.flatMap((at) => {
    const tint = TINTS[at.gem.color];
    const burst = [
      ...times(shards, () => shard(at, tint, force)),
      ...times(Math.ceil(shards / 3), () => spark(at, tint, force)),
      ...(step.made[cellName(at)] ? [shockwave(at, GOLD, 1.1, 380), rays(at, [GOLD], 1.3, 380)] : []),
    ];
    const firing = FIRINGS[step.fired[cellName(at)]]?.(at, tint, size, event) ?? [];
    return [
      glow(at, tint, isCrowded ? 1.1 : 2.2, 320),
      ...burst.map((effect) => delayed(FLASH_MS, effect)),
      ...firing.map((effect) => dimmed(brightness, effect)),
    ];
  });
}

/** @type {(event: StepEvent, setting: Setting) => Effect[]} */
function stepCaptions({ cleared, step, chain }, setting) {
  const mean = (/** @type {'column' | 'row'} */ axis) =>
    cleared.reduce((total, cell) => total + cell[axis], 0) / cleared.length;
  const height = (setting.size / 8) * clamp(0.34 + 0.07 * Math.log2(step.points / 8), 0.5, 0.9);
  const at = { column: mean('column'), row: clamp(mean('row'), 1.1, setting.size - 1.4) };
  const isOneColor = cleared.every(({ gem }) => gem.color === cleared[0].gem.color);
  const tint = isOneColor ? TINTS[cleared[0].gem.color] : GOLD;
  const captions = [{ text: tr('games:gain', { points: step.points }), at, height, tint, durationMs: 800 }];
  if (chain > 1) {
    const text = tr(setting.multiplies ? 'match3:chainTimes' : 'match3:chain', { chain });
    const below = { column: at.column, row: at.row + height * 0.95 };
    captions.push({ text, at: below, height: height * 0.62, tint: GOLD, durationMs: 800 });
  }
  return captions.map((caption, i) => delayed(FLASH_MS + i * CAPTION_GAP_MS, floatCaption(caption, setting)));
}

/**
 * @param {SceneEvent} event
 * @param {Setting} setting With `still`, only captions are shown.
 * @returns {{effects: Effect[], shake: number}}
 */
export function choreograph(event, setting) {
  const { size, still } = setting;
  const middle = { column: (size - 1) / 2, row: (size - 1) / 2 };
  if (event.type === 'step') {
    const shakes = still ? [] : Object.values(event.step.fired).map((kind) => SHAKES[kind] ?? 0);
    const effects = [...(still ? [] : stepEffects(event, size)), ...stepCaptions(event, setting)];
    return { effects, shake: Math.max(0, ...shakes) };
  }
  const effects = [];
  if (event.type === 'shuffle') {
    const banner = { text: tr('match3:shuffle'), at: middle, height: size * 0.12, tint: GOLD, durationMs: 1000 };
    effects.push(floatCaption(banner, setting));
  }
  if (!still && (event.type === 'shuffle' || event.type === 'level')) {
    effects.push(...times(36, (i) => delayed(170, spark(middle, RAINBOW[i % RAINBOW.length], size / 2))));
  }
  return { effects, shake: 0 };
}
