// Chooses the effects that go with each scene.

import EFFECTS from '../../../assets/match3/effects.json';
import { tr } from '../../core/text.js';
import { clamp } from '../easing.js';
import { CUBE, cellName, parseCell } from './board.js';
import { floatCaption } from './captions.js';
import { beam, delayed, dimmed, glow, lightning, rays, shard, shockwave, SHOWS, spark } from './effects.js';
import { closeIn, flight } from './frost.js';
import { TINTS } from './sprites.js';

/** @typedef {import('./effects.js').Effect} Effect */
/** @typedef {import('./timeline.js').Placed} Placed */
/** @typedef {import('./timeline.js').SceneEvent} SceneEvent */
/** @typedef {import('./timeline.js').StepEvent} StepEvent */
/** @typedef {import('./captions.js').Setting & {multipliesTo: number}} Setting */
/** @typedef {import('./board.js').Cell} Cell */

const GOLD = EFFECTS.gold;
const ICE = EFFECTS.frost.tint;
/** The height of a notice, as a share of the board's. */
const NOTICE_BOARDS = 0.085;
const FLAKES_MAX = 6;
const RAINBOW = [...'ROYGBP'].map((color) => TINTS[color]);
/** @type {Record<string, typeof beam>} */
const KINDS = { beam, glow, shockwave, spark };

/** @type {(count: number, make: (i: number) => Effect) => Effect[]} */
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

/** @type {(show: import('./effects.js').Show, at: Cell, tint: string, boardSize: number) => Effect[]} */
const perform = ({ parts }, { column, row }, tint, boardSize) => parts.flatMap((part) => {
  const { kind, size = 0, boards = 0, ms = 0, count = 1, delayMs = 0, gapMs = 0, x = 0, y = 0, dim } = part;
  const [at, extent] = [{ column: column + x, row: row + y }, size + boards * boardSize];
  const tints = part.rainbow ? RAINBOW : [part.gold ? GOLD : tint];
  return times(count, (i) => {
    const effect = kind === 'rays'
      ? rays(at, part.rainbow ? tints : [...tints, GOLD], extent, ms)
      : KINDS[kind](at, tints[i % tints.length], extent, ms, part.down);
    return delayed(delayMs + i * gapMs, dim ? dimmed(1 - dim, effect) : effect);
  });
});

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

/** @type {(at: Placed, event: StepEvent, size: number) => Effect[]} */
function fire(at, event, size) {
  const kind = event.step.fired[cellName(at)];
  const firings = Object.keys(event.step.fired).length;
  // Many explosions at once are only rings, to keep the frame rate up.
  const show = kind === 'wrapped' && firings > EFFECTS.fullFiringsMax ? SHOWS.manyWrapped : SHOWS[kind];
  const struck = kind === 'cube' ? struckBy(at, event) : [];
  const bolts = struck.map((target) => lightning(at, target, TINTS[target.gem.color]));
  // Light adds up, so many firings at once are dimmed to keep the board from flashing white.
  const brightness = Math.min(1, 1.4 / Math.sqrt(firings));
  return [...bolts, ...perform(show, at, TINTS[at.gem.color], size)].map((one) => dimmed(brightness, one));
}

/** @type {(event: StepEvent, size: number) => Effect[]} */
function stepEffects(event, size) {
  const { cleared, step } = event;
  // A step's splinters are shared among its gems, so clearing the board costs little more than a match.
  const shards = Math.min(EFFECTS.shard.perGem, Math.floor(EFFECTS.shard.perStep / cleared.length));
  const force = Math.min(1.6, 0.9 + 0.1 * event.chain);
  return cleared.flatMap((at) => {
    const tint = TINTS[at.gem.color];
    const burst = [
      ...times(shards, () => shard(at, tint, force)),
      ...times(Math.ceil(shards / 3), () => spark(at, tint, force)),
      ...(step.made[cellName(at)] ? perform(SHOWS.made, at, tint, size) : []),
    ];
    return [
      ...perform(shards < EFFECTS.shard.perGem ? SHOWS.manyCleared : SHOWS.cleared, at, tint, size),
      ...burst.map((effect) => delayed(EFFECTS.flashMs, effect)),
      ...(step.fired[cellName(at)] ? fire(at, event, size) : []),
    ];
  });
}

/** @type {(event: StepEvent, setting: Setting) => Effect[]} */
function stepCaptions({ cleared, step, chain, inFinale }, setting) {
  const mean = (/** @type {'column' | 'row'} */ axis) =>
    cleared.reduce((total, cell) => total + cell[axis], 0) / cleared.length;
  const height = (setting.size / 8) * clamp(0.34 + 0.07 * Math.log2(step.points / 8), 0.5, 0.9);
  const at = { column: mean('column'), row: clamp(mean('row'), 1.1, setting.size - 1.4) };
  const isOneColor = cleared.every(({ gem }) => gem.color === cleared[0].gem.color);
  const tint = isOneColor ? TINTS[cleared[0].gem.color] : GOLD;
  const { ms: durationMs, chainShare, gapMs } = EFFECTS.caption;
  const captions = [{ text: tr('games:gain', { points: step.points }), at, height, tint, durationMs }];
  if (chain > 1 && !inFinale) {
    const text = tr(chain <= setting.multipliesTo ? 'match3:chainTimes' : 'match3:chain', { chain });
    const below = { column: at.column, row: at.row + height * 0.95 };
    captions.push({ text, at: below, height: height * chainShare, tint: GOLD, durationMs });
  }
  // A caption is painted as it appears, so no two appear in one frame.
  return captions.map((caption, i) => delayed(EFFECTS.flashMs + i * gapMs, floatCaption(caption, setting)));
}

/** @type {(text: string, at: Cell, tint: string, setting: Setting) => Effect} */
function notice(text, { column, row }, tint, setting) {
  const { size } = setting;
  const at = { column, row: clamp(row, EFFECTS.caption.rise, size - 1) };
  const caption = { text, at, height: size * NOTICE_BOARDS, tint, durationMs: EFFECTS.banner.ms };
  return { ...floatCaption(caption, setting), layer: 'notice' };
}

/**
 * What a step thaws, and what its move blocks and sends.
 * @type {(event: StepEvent, setting: Setting) => Effect[]}
 */
function frostEffects({ step, frost, swapped }, setting) {
  const { size, still } = setting;
  const [cancelled, count] = [frost?.cancelled.map(parseCell) ?? [], frost?.sent ?? 0];
  // With both, one is kept to the lower half.
  const lowered = (/** @type {Cell} */ at) => (count ? { ...at, row: Math.max(at.row, size / 2) } : at);
  const notices = [
    ...cancelled.slice(0, 1).map((at) => notice(tr('battle:cancelled'), lowered(at), GOLD, setting)),
    ...(count ? [notice(tr('battle:sent', { count }), { column: size, row: 0 }, ICE, setting)] : []),
  ];
  if (still) return notices;
  return [
    ...(step.thawed ?? []).map(parseCell).flatMap((at) => perform(SHOWS.thawed, at, ICE, size)),
    ...cancelled.flatMap((at) => perform(SHOWS.cancelled, at, ICE, size)),
    ...times(Math.min(count, FLAKES_MAX), (i) => flight(swapped[1], i, size)),
    ...notices,
  ];
}

/**
 * The blast that ends a battle.
 * @param {boolean} won
 * @param {number} size
 */
export function knockoutShow(won, size) {
  const middle = { column: (size - 1) / 2, row: (size - 1) / 2 };
  const effects = perform(SHOWS.knockout, middle, won ? GOLD : ICE, size);
  return { effects, shake: SHOWS.knockout.shake ?? 0 };
}

/**
 * @param {SceneEvent} event
 * @param {Setting} setting With `still`, only captions are shown. `multipliesTo` is the longest chain that
 *   multiplies points by its length.
 * @returns {{effects: Effect[], shake: number}}
 */
export function choreograph(event, setting) {
  const { size, still } = setting;
  const middle = { column: (size - 1) / 2, row: (size - 1) / 2 };
  if (event.type === 'step') {
    const shakes = still ? [] : Object.values(event.step.fired).map((kind) => SHOWS[kind].shake ?? 0);
    const effects = [...(still ? [] : stepEffects(event, size)), ...stepCaptions(event, setting)];
    return { effects: [...effects, ...frostEffects(event, setting)], shake: Math.max(0, ...shakes) };
  }
  if (event.type === 'freeze' && !still) {
    const land = (/** @type {Cell} */ at) => [closeIn(at, 'frost'), ...perform(SHOWS.frozen, at, ICE, size)];
    return { effects: event.cells.flatMap(land), shake: SHOWS.frozen.shake ?? 0 };
  }
  /** @type {Effect[]} */
  const effects = [];
  if (event.type === 'warning' && !still) effects.push(...event.cells.map((at) => closeIn(at, 'warning')));
  if (event.type === 'stuck') {
    const above = { ...event.cells[0], row: event.cells[0].row - 0.6 };
    effects.push({ ...notice(tr('battle:refused'), above, ICE, setting), layer: 'text' });
  }
  if (event.type === 'shuffle' || event.type === 'finale') {
    const { boards, ms: durationMs } = EFFECTS.banner;
    const text = tr(event.type === 'finale' ? 'battle:finale' : 'match3:shuffle');
    effects.push(floatCaption({ text, at: middle, height: size * boards, tint: GOLD, durationMs }, setting));
  }
  if (!still && ['shuffle', 'level', 'finale'].includes(event.type)) {
    effects.push(...perform(SHOWS.newBoard, middle, GOLD, size));
  }
  return { effects, shake: 0 };
}
