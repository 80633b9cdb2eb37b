// Plans a move as scenes. A scene says where every gem is at any moment, and draws nothing.

import EFFECTS from '../../../assets/match3/effects.json';
import { arch, easeInOut, easeOut, mix, overshoot, progress } from '../easing.js';
import { Board, cellName, distance, parseCell, parseMove } from './board.js';

/** @typedef {import('./board.js').Cell} Cell */
/** @typedef {import('./board.js').Gem} Gem */
/** @typedef {import('./board.js').State} State */
/** @typedef {import('./board.js').Step} Step */
/** @typedef {Cell & {gem: Gem}} Placed */

/**
 * A gem as it is drawn; its cell may be fractional.
 * @typedef {Placed & {scale?: number, squash?: number, alpha?: number, flash?: number}} Piece
 */

/**
 * What a scene's start means for sound, effects and the score.
 * @typedef {{type: 'swap' | 'refusal' | 'shuffle' | 'level' | 'entrance' | 'finale' | 'rest'}} PlainEvent
 * @typedef {PlainEvent | StepEvent | FrostEvent} SceneEvent
 */

/**
 * Frost is on its way to these cells, has landed on them, or has stopped their swap. It takes no scene.
 * @typedef {{type: 'warning' | 'freeze' | 'stuck', cells: Cell[]}} FrostEvent
 */

/**
 * @typedef {object} StepEvent
 * @property {'step'} type
 * @property {Step} step
 * @property {number} chain
 * @property {number} score The total after this step.
 * @property {Placed[]} cleared
 * @property {Placed[]} swapped The move's two gems, in its first step.
 * @property {import('../view.js').Moved['frost']} [frost] What the move sent and cancelled, likewise.
 * @property {{from: number, to: number}} [heat] In percent, in the first step of a move that changes it.
 * @property {boolean} [inFinale]
 */

/**
 * @typedef {object} Scene
 * @property {SceneEvent} event
 * @property {number} durationMs
 * @property {Board} before
 * @property {Board} after
 * @property {(ms: number) => Piece[]} pose
 */

/**
 * @param {Board} before
 * @param {string} move
 * @param {'swap' | 'refusal'} type A refusal is the same exchange, played on the swapped board.
 * @returns {Scene}
 */
export function planSwap(before, move, type) {
  const [from, to] = parseMove(move);
  const after = before.clone();
  after.swap(from, to);
  const still = before.gems().filter((cell) => distance(cell, from) > 0 && distance(cell, to) > 0);
  /** @type {(a: Cell, b: Cell, t: number, lift: number) => Piece} */
  const slide = (a, b, t, lift) => ({
    gem: before.at(a),
    column: mix(a.column, b.column, easeInOut(t)),
    row: mix(a.row, b.row, easeInOut(t)),
    scale: 1 + lift * arch(t),
  });
  const pose = (/** @type {number} */ ms) => [
    ...still,
    slide(to, from, ms / EFFECTS.swapMs, -0.16),
    slide(from, to, ms / EFFECTS.swapMs, 0.2),
  ];
  return { event: { type }, durationMs: EFFECTS.swapMs, before, after, pose };
}

/**
 * Drops gems column after column. Those of one column share a speed, so none passes another.
 * @param {import('./board.js').Fall[]} falls
 * @param {{startMs: number, staggerMs: number, fallMs: number}} timing
 * @returns {(ms: number) => Piece[]} In the order of `falls`.
 */
function planFalls(falls, { startMs, staggerMs, fallMs }) {
  /** @type {Map<number, number>} By column, for those in which anything falls. */
  const longestDrops = new Map();
  for (const { column, drop } of falls) {
    if (drop > (longestDrops.get(column) ?? 0)) longestDrops.set(column, drop);
  }
  const columns = [...longestDrops.keys()];
  const gapMs = staggerMs / Math.max(2, columns.length - 1);
  const poses = falls.map(({ gem, column, row, drop }) => {
    const still = { gem, column, row };
    if (drop === 0) return () => still;
    const longest = /** @type {number} */ (longestDrops.get(column));
    const leavesMs = startMs + gapMs * columns.indexOf(column);
    const landsMs = leavesMs + fallMs * Math.sqrt(drop / longest);
    return (/** @type {number} */ ms) => ({
      gem,
      column,
      row: row - drop * (1 - progress(ms, leavesMs, landsMs) ** 2),
      squash: EFFECTS.squash * arch(progress(ms, landsMs, landsMs + EFFECTS.landingMs)),
    });
  });
  return (ms) => poses.map((pose) => pose(ms));
}

/**
 * A cleared gem flashes, then swells and fades, or is drawn into the special that its match makes.
 * @param {Placed} placed
 * @param {Cell | undefined} sink
 * @param {number} ms
 * @returns {Piece}
 */
function burst(placed, sink, ms) {
  const flash = progress(ms, 0, EFFECTS.flashMs);
  const gone = progress(ms, EFFECTS.flashMs, EFFECTS.burstEndMs);
  const pull = easeInOut(progress(ms, 0, EFFECTS.burstEndMs * 0.8));
  return {
    gem: placed.gem,
    column: mix(placed.column, (sink ?? placed).column, pull),
    row: mix(placed.row, (sink ?? placed).row, pull),
    scale: (1 + 0.2 * easeOut(flash)) * (1 - 0.75 * gone),
    flash,
    alpha: 1 - gone ** 2,
  };
}

/**
 * The gems that a step clears. Those that a hypercube turns special are shown as what they fire as.
 * @param {Board} board
 * @param {Step} step
 * @returns {Placed[]}
 */
function clearedGems(board, { cleared, fired }) {
  return cleared.map((name) => {
    const cell = parseCell(name);
    const { color, special } = board.at(cell);
    const turned = ['row', 'column', 'wrapped'].includes(fired[name]);
    return { gem: { color, special: turned ? fired[name] : special }, column: cell.column, row: cell.row };
  });
}

/**
 * @param {Board} before
 * @param {Omit<StepEvent, 'type' | 'cleared'>} about
 * @returns {Scene}
 */
function planStep(before, about) {
  const after = before.clone();
  const falls = after.applyStep(about.step);
  const cleared = clearedGems(before, about.step);
  /** @type {Scene['pose'] | undefined} Planned when first seen, not for all steps as their message comes. */
  let planned;
  const pose = (/** @type {number} */ ms) => (planned ??= poseStep(about.step, falls, cleared))(ms);
  return { event: { type: 'step', cleared, ...about }, durationMs: EFFECTS.stepMs, before, after, pose };
}

/**
 * Gems flash, then burst, while the columns start to fall one after another.
 * @param {Step} step
 * @param {ReturnType<Board['applyStep']>} falls
 * @param {Placed[]} cleared
 * @returns {Scene['pose']}
 */
function poseStep(step, falls, cleared) {
  const made = cleared.filter((cell) => step.made[cellName(cell)]);
  const sinks = cleared.map((a) => (
    made.find((b) => b.gem.color === a.gem.color && distance(a, b) <= EFFECTS.sinkReach)
  ));
  const fall = planFalls(falls, EFFECTS.stepFall);
  return (ms) => {
    const scale = overshoot(progress(ms, EFFECTS.flashMs, EFFECTS.birth.grownMs));
    const flash = 1 - progress(ms, EFFECTS.birth.coolsMs, EFFECTS.stepMs);
    const standing = fall(ms).map((piece, i) => (falls[i].made ? { ...piece, scale, flash } : piece));
    if (ms >= EFFECTS.burstEndMs) return standing;
    return [...standing, ...cleared.map((gem, i) => burst(gem, sinks[i], ms))];
  };
}

/**
 * The old gems spiral into the middle, and the new ones out of it.
 * @param {Board} before
 * @param {Board} after
 * @returns {Scene}
 */
function planShuffle(before, after) {
  const middle = (after.size - 1) / 2;
  const pose = (/** @type {number} */ ms) => {
    const t = ms / EFFECTS.stepMs;
    const gathered = arch(t);
    const angle = Math.PI * (easeInOut(t) - (t < 0.5 ? 0 : 1));
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)].map((part) => part * (1 - 0.8 * gathered));
    return (t < 0.5 ? before : after).gems().map(({ gem, column, row }) => ({
      gem,
      column: middle + (column - middle) * cos - (row - middle) * sin,
      row: middle + (column - middle) * sin + (row - middle) * cos,
      scale: 1 - 0.45 * gathered,
      flash: 0.6 * gathered ** 4,
    }));
  };
  return { event: { type: 'shuffle' }, durationMs: EFFECTS.stepMs, before, after, pose };
}

/**
 * A whole board pours in from above, and pushes the old one, if any, out below.
 * @param {Board | null} before
 * @param {Board} after
 * @returns {Scene}
 */
export function planDeal(before, after) {
  const { size } = after;
  const leaving = before?.gems().map((placed) => ({ ...placed, row: placed.row + size })) ?? [];
  const falls = [...after.gems(), ...leaving].map((placed) => ({ ...placed, drop: size }));
  return {
    event: { type: before ? 'level' : 'entrance' },
    durationMs: EFFECTS.stepMs,
    before: before ?? new Board([]),
    after,
    pose: planFalls(falls, EFFECTS.dealFall),
  };
}

/**
 * Changes one board into another with no movement: only the cells that differ fade.
 * @param {Board} before
 * @param {Board} after
 * @param {SceneEvent} event
 * @param {number} durationMs
 * @returns {Scene}
 */
export function planFade(before, after, event = { type: 'entrance' }, durationMs = EFFECTS.swapMs) {
  const doomed = event.type === 'step' ? event.step.cleared : [];
  const pose = (/** @type {number} */ ms) =>
    after.gems().flatMap((placed) => {
      const old = before.grid[placed.row]?.[placed.column];
      const isCleared = doomed.includes(cellName(placed));
      const { color, special, frozen } = placed.gem;
      const isSame = old?.color === color && old.special === special && old.frozen === frozen;
      if (isSame && !isCleared) return [placed];
      // In a step the cleared gems go first, so that the match can be seen.
      const t = progress(ms, doomed.length > 0 ? durationMs / 2 : 0, durationMs);
      const oldAlpha = 1 - (isCleared ? progress(ms, 0, durationMs / 2) : t);
      return [...(old ? [{ ...placed, gem: old, alpha: oldAlpha }] : []), { ...placed, alpha: t }];
    });
  return { event, durationMs, before, after, pose };
}

/**
 * The scene for reduced motion: as long, and with the same outcome.
 * @type {(scene: Scene) => Scene}
 */
export const calm = ({ before, after, event, durationMs }) => planFade(before, after, event, durationMs);

/** @type {(steps: Step[] | null | undefined) => number} */
export const pointsOf = (steps) => (steps ?? []).reduce((total, { points }) => total + points, 0);

/**
 * @param {Board} before
 * @param {Step[]} steps
 * @param {number} endScore
 * @param {(index: number) => Partial<StepEvent>} more What else each step's event has.
 * @returns {Scene[]}
 */
function planSteps(before, steps, endScore, more) {
  let board = before;
  let score = endScore - pointsOf(steps);
  return steps.map((step, i) => {
    score += step.points;
    const scene = planStep(board, { step, chain: i + 1, score, swapped: [], ...more(i) });
    board = scene.after;
    return scene;
  });
}

/**
 * All that follows a move's swap, up to any finale.
 * @param {Board} swappedBoard
 * @param {import('../view.js').Moved} moved
 * @param {number} [heatBefore]
 * @returns {Scene[]}
 */
export function planOutcome(swappedBoard, { move, steps, reset, state, frost }, heatBefore) {
  const { board, score, finale, heat } = /** @type {State} */ (state);
  const opening = {
    swapped: parseMove(move).map((cell) => ({ ...cell, gem: swappedBoard.at(cell) })),
    frost,
    heat: heat && heatBefore && heat !== heatBefore ? { from: heatBefore, to: heat } : undefined,
  };
  const scenes = planSteps(swappedBoard, steps, score - pointsOf(finale), (i) => (i === 0 ? opening : {}));
  if (!reset) return scenes;
  const [left, dealt] = [scenes.at(-1)?.after ?? swappedBoard, Board.from(board)];
  return [...scenes, reset === 'shuffle' ? planShuffle(left, dealt) : planDeal(left, dealt)];
}

/** @type {(board: Board, type: 'finale' | 'rest', durationMs: number) => Scene} */
const planStill = (board, type, durationMs) => (
  { event: { type }, durationMs, before: board, after: board, pose: () => board.gems() }
);

/**
 * A breath, the specials that were left, and a last look.
 * @param {State} state
 * @returns {Scene[]}
 */
export function planFinale({ board, finale, score }) {
  const before = Board.from(board);
  const scenes = planSteps(before, finale ?? [], score, () => ({ inFinale: true }));
  const rest = planStill(scenes.at(-1)?.after ?? before, 'rest', EFFECTS.finale.holdMs);
  return [planStill(before, 'finale', EFFECTS.finale.introMs), ...scenes, rest];
}
