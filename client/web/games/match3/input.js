// Turns taps, drags and keys into swaps. It holds the selection and the keyboard's cursor, and no DOM.

import EFFECTS from '../../../assets/match3/effects.json';
import { ARROWS } from '../dom.js';
import { cellName, distance } from './board.js';
import { cellAt } from './layout.js';

/** @typedef {import('./board.js').Cell} Cell */
/** @typedef {import('./layout.js').Point} Point */

export class Input {
  /** @type {Cell | null} */
  selected = null;
  /** @type {Cell} */
  cursor = { column: 0, row: 0 };
  /** @type {{cell: Cell, point: Point} | null} */
  pressed = null;
  size = 0;
  enabled = false;

  /** @param {{onSwap: (move: string) => void, onSelect: (cell: Cell | null) => void}} listener */
  constructor(listener) {
    this.listener = listener;
  }

  /**
   * Forgets any selection and any gesture under way.
   * @param {number} size
   * @param {boolean} enabled
   */
  reset(size, enabled) {
    this.size = size;
    this.enabled = enabled;
    this.selected = null;
    this.pressed = null;
    const { column, row } = this.cursor;
    this.cursor = { column: Math.min(column, size - 1), row: Math.min(row, size - 1) };
  }

  /** @param {Point} point */
  press(point) {
    const cell = this.enabled ? cellAt(point, this.size) : null;
    this.pressed = cell && { cell, point };
  }

  /** @param {Point} point */
  drag(point) {
    if (!this.pressed) return;
    const { cell, point: start } = this.pressed;
    const [x, y] = [point.x - start.x, point.y - start.y];
    if (Math.max(Math.abs(x), Math.abs(y)) < EFFECTS.dragReach) return;
    const direction = Math.abs(x) > Math.abs(y) ? { x: Math.sign(x), y: 0 } : { x: 0, y: Math.sign(y) };
    const target = this.neighbour(cell, direction);
    if (target) this.swap(cell, target);
  }

  /** A tap counts on release, because a press beside the selected gem may yet become a drag elsewhere. */
  release() {
    const cell = this.pressed?.cell;
    this.pressed = null;
    if (cell) this.tap(cell);
  }

  cancel() {
    this.pressed = null;
  }

  /** @param {Cell} cell */
  tap(cell) {
    if (!this.enabled) return;
    const { selected } = this;
    if (selected && distance(selected, cell) === 1) this.swap(selected, cell);
    else this.select(selected && distance(selected, cell) === 0 ? null : cell);
  }

  /**
   * @param {string} key As in KeyboardEvent.key.
   * @returns {boolean} Whether the key was the board's.
   */
  key(key) {
    const direction = ARROWS[key];
    if (direction) this.arrow(direction);
    else if (key === 'Home' || key === 'End') this.jump(key === 'Home' ? 0 : this.size - 1);
    else if (this.enabled && (key === ' ' || key === 'Enter')) this.tap(this.cursor);
    else if (this.selected && key === 'Escape') this.select(null);
    else return false;
    return true;
  }

  /**
   * @private
   * @param {Point} direction
   */
  arrow(direction) {
    const target = this.neighbour(this.selected ?? this.cursor, direction);
    if (!target) return;
    this.cursor = target;
    if (this.selected) this.swap(this.selected, target);
  }

  /**
   * @private
   * @param {number} column
   */
  jump(column) {
    this.cursor = { column, row: this.cursor.row };
    if (this.selected) this.select(null);
  }

  /**
   * @private
   * @param {Cell} cell
   * @param {Point} direction
   */
  neighbour({ column, row }, { x, y }) {
    return cellAt({ x: column + x, y: row + y }, this.size);
  }

  /** @param {Cell | null} cell */
  select(cell) {
    this.selected = cell;
    this.listener.onSelect(cell);
  }

  /**
   * @private
   * @param {Cell} from
   * @param {Cell} to
   */
  swap(from, to) {
    this.selected = null;
    this.pressed = null;
    this.listener.onSwap(cellName(from) + cellName(to));
  }
}
