// The pegboard: pegs, pieces, meshes, belts, speeds and steam. It only shows what the state says.

import EFFECTS from '../../../assets/gears/effects.json';
import { tr } from '../../core/text.js';
import { h } from '../../ui/dom.js';
import { setVariables } from '../dom.js';
import { drawPart } from './art.js';
import { isFree, partName, pegAt, pegName, touches } from './board.js';
import { Spin } from './spin.js';
import { amount, arrow, describePeg } from './words.js';

/** @typedef {import('./board.js').Board} Board */
/** @typedef {import('./board.js').Piece} Piece */
/** @typedef {import('./board.js').Point} Point */

/** A belt's wheel is small, and sits this far towards what drives it, clear of the teeth beyond. */
const BELT_SHIFT = EFFECTS.beltShift;
/** @type {Record<string, string>} */
const NAMES = { drive: 'gears:drive', target: 'gears:target' };

/** @type {(classes: string, at: Point, ...children: (Node | string)[]) => HTMLElement} */
const spot = (classes, at, ...children) => setVariables(h('span', `gears-spot ${classes}`, ...children), at);

/** @type {(classes: string, from: Point, to: Point) => HTMLElement} It lies midway, along the line. */
function link(classes, from, to) {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const element = spot(classes, { x: from.x + across / 2, y: from.y + down / 2 });
  return setVariables(element, { angle: Math.atan2(down, across), length: Math.hypot(across, down) });
}

/** @type {(board: Board, peg: string) => Point} */
function shaftAt({ pieces, meshes }, peg) {
  const at = pegAt(peg);
  const feed = meshes.find(({ to, kind }) => to === peg && kind === 'teeth');
  if (!feed || !pieces.some((piece) => piece.peg === peg && piece.kind === 'belt')) return at;
  const from = pegAt(feed.from);
  return { x: at.x + BELT_SHIFT * (from.x - at.x), y: at.y + BELT_SHIFT * (from.y - at.y) };
}

/** @type {(board: Board, mesh: import('./board.js').Mesh) => HTMLElement} */
function drawMesh(board, { from, to, kind, binds }) {
  if (kind === 'belt' && !binds) return link('gears-strap', shaftAt(board, from), shaftAt(board, to));
  return link(`gears-mesh ${binds ? 'binds' : kind}`, pegAt(from), pegAt(to));
}

/** @type {(board: Board, piece: Piece) => HTMLElement[]} */
function drawNotes(board, { peg, kind, speed }) {
  const at = shaftAt(board, peg);
  const name = NAMES[kind] ? [spot(`gears-name of-${kind}`, at, h('b', {}, tr(NAMES[kind])))] : [];
  if (!speed) return name;
  return [...name, spot(`gears-speed of-${kind}`, at, h('b', {}, `${arrow(speed)} ${amount(speed)}`))];
}

export class Pegboard {
  grid = h('div', { class: 'gears-grid', role: 'grid', 'aria-label': tr('gears:pegboard') });
  pieces = h('div', 'gears-sheet');
  notes = h('div', { class: 'gears-sheet', 'aria-hidden': 'true' });
  steam = h('div', 'gears-sheet');
  preview = h('div', 'gears-sheet');
  field = h('div', 'gears-field', this.pieces, this.notes, this.preview, this.steam, this.grid);
  element = h('div', 'gears-bench', h('div', 'gears-board', this.field));
  spin = new Spin();
  /** @type {Map<string, HTMLElement>} */
  cells = new Map();
  /** @type {Map<string, HTMLElement>} By peg and name, so that a piece which stays is not drawn again. */
  shown = new Map();
  layout = '';
  previewed = '';

  /** @type {(board: Board, options: {turns: boolean, drops: boolean}) => void} */
  show(board, { turns, drops }) {
    if (board.rows.join() !== this.layout) this.drill(board.rows);
    const before = this.shown;
    this.shown = new Map();
    const shafts = board.pieces.flatMap((piece) => {
      const element = this.mount(board, piece, before, drops);
      return piece.speed ? [{ element, rpm: piece.speed[0] / piece.speed[1] }] : [];
    });
    for (const [key, element] of before) if (!this.shown.has(key)) element.remove();
    this.spin.start(turns ? shafts : []);
    const meshes = board.meshes.map((mesh) => drawMesh(board, mesh));
    this.notes.replaceChildren(...meshes, ...board.pieces.flatMap((piece) => drawNotes(board, piece)));
    for (const [peg, cell] of this.cells) cell.ariaLabel = describePeg(board, peg, cell.dataset.mark ?? '');
  }

  /**
   * Shows a part where it would go, and what it would mesh with there.
   * @param {Board} board
   * @param {{part: import('./board.js').Part, peg: string, from?: string} | null} aim
   */
  showAim(board, aim) {
    const fits = aim && isFree(board, aim.peg);
    const key = fits ? `${aim.peg} ${partName(aim.part)} ${aim.from} ${board.pieces.length}` : '';
    if (key === this.previewed) return;
    this.previewed = key;
    this.preview.replaceChildren();
    if (!fits) return;
    const near = board.pieces.filter(({ peg }) => peg !== aim.from && touches(peg, aim.peg));
    const meshes = near.map(({ peg }) => link('gears-mesh coming', pegAt(peg), pegAt(aim.peg)));
    this.preview.append(this.stand(aim.part, aim.peg, 'ghost'), ...meshes);
  }

  /** @type {(point: Point) => string | null} The peg at a point of the window. */
  pegUnder({ x, y }) {
    const { left, top, width } = this.field.getBoundingClientRect();
    const side = Math.sqrt(this.cells.size);
    const peg = pegName(Math.floor(((x - left) / width) * side), Math.floor(((y - top) / width) * side));
    return this.cells.has(peg) ? peg : null;
  }

  /**
   * @private
   * @param {string[]} rows
   */
  drill(rows) {
    this.layout = rows.join();
    this.cells.clear();
    this.steam.replaceChildren();
    setVariables(this.element, { side: rows.length });
    /** @type {(mark: string, x: number, y: number) => HTMLElement} */
    const addCell = (mark, x, y) => {
      const cell = h('div', { role: 'gridcell', 'data-cell': pegName(x, y), 'data-mark': mark });
      this.cells.set(pegName(x, y), cell);
      const puffs = Array.from({ length: 'DT'.includes(mark) ? EFFECTS.motion.puffs : 0 }, (_, puff) => (
        setVariables(spot(`gears-puff from-${mark}`, { x, y }), { puff })
      ));
      this.steam.append(...puffs);
      return cell;
    };
    this.grid.replaceChildren(...rows.map((marks, y) => (
      h('div', { role: 'row' }, ...[...marks].map((mark, x) => addCell(mark, x, y)))
    )));
  }

  /**
   * On every other peg the wheels are half a tooth round, so that each tooth meets a gap.
   * @private
   * @type {(part: import('./board.js').Part, peg: string, classes: string) => HTMLElement}
   */
  stand(part, peg, classes) {
    const at = pegAt(peg);
    return setVariables(spot(classes, at, drawPart(part)), { odd: (at.x + at.y) % 2 });
  }

  /**
   * @private
   * @type {(board: Board, piece: Piece, before: Map<string, HTMLElement>, drops: boolean) => HTMLElement}
   */
  mount(board, piece, before, drops) {
    const key = `${piece.peg} ${piece.kind} ${partName(piece)}`;
    const element = before.get(key) ??
      this.pieces.appendChild(this.stand(piece, piece.peg, drops ? 'drops' : ''));
    this.shown.set(key, element);
    element.classList.toggle('powered', piece.powered);
    element.dataset.peg = piece.peg;
    return setVariables(element, shaftAt(board, piece.peg));
  }
}
