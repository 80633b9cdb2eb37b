// Mouse, touch and keys, turned into what the hand does.

import EFFECTS from '../../../assets/gears/effects.json';
import { h } from '../../ui/dom.js';
import { ARROWS, isShortcut, setVariables } from '../dom.js';
import { drawPart } from './art.js';

/** @typedef {import('./hand.js').Load} Load */

export class Input {
  enabled = false;
  usesKeys = false;
  /** @type {string | null} The peg under the pointer. */
  hover = null;
  /** @type {{id: number, x: number, y: number, peg: string | null, load: Load | null} | null} */
  press = null;
  /** @type {HTMLElement | null} The piece that follows the pointer. */
  carried = null;

  /**
   * @param {{root: HTMLElement, pegboard: import('./pegboard.js').Pegboard,
   *   panel: import('./panel.js').Panel, hand: import('./hand.js').Hand}} parts
   * @param {{move: (move: string | null) => void, choose: () => void, change: () => void}} on A null move is
   *   a gesture that can do nothing.
   */
  constructor(parts, on) {
    this.parts = parts;
    this.on = on;
    this.listen('pointerdown', (event) => this.down(event));
    this.listen('pointermove', (event) => this.travel(event));
    this.listen('pointerup', (event) => this.up(event));
    this.listen('pointercancel', () => this.letGo());
    this.listen('pointerleave', () => (this.hover = null));
    this.listen('contextmenu', (event) => event.preventDefault());
    this.listen('keydown', (event) => this.key(event));
    this.listen('click', (event) => this.click(event));
  }

  /** What would be put down where, if the gesture ended now. */
  get aim() {
    const { stock, cursor } = this.parts.hand;
    const load = this.carried ? this.press?.load : stock && { part: stock };
    const peg = this.usesKeys ? cursor : this.hover;
    return this.enabled && load && peg ? { ...load, peg } : null;
  }

  letGo() {
    this.carried?.remove();
    this.parts.root.querySelector('.lifted')?.classList.remove('lifted');
    this.press = this.carried = this.hover = null;
  }

  /**
   * @private
   * @template {keyof HTMLElementEventMap} Type
   * @param {Type} type
   * @param {(event: HTMLElementEventMap[Type]) => unknown} handle
   */
  listen(type, handle) {
    this.parts.root.addEventListener(type, (event) => {
      if (!this.enabled) return;
      handle(event);
      this.on.change();
    });
  }

  /** @private @param {Event} event */
  slotOf({ target }) {
    return this.parts.panel.slots.findIndex((slot) => slot === target);
  }

  /** @private @param {PointerEvent} event */
  down(event) {
    const { root, pegboard, hand } = this.parts;
    const [peg, slot] = [pegboard.pegUnder(event), this.slotOf(event)];
    if (this.press || (!peg && slot < 0)) return;
    this.usesKeys = false;
    hand.cursor = peg ?? hand.cursor;
    if (event.button !== 0) return this.on.move(peg && hand.take(peg));
    if (!peg && !hand.choose(slot)) return this.on.move(null);
    if (!peg) this.on.choose();
    const load = peg ? hand.lift(peg) : hand.stock && { part: hand.stock };
    this.press = { id: event.pointerId, x: event.x, y: event.y, peg, load };
    root.setPointerCapture(event.pointerId);
  }

  /** @private @param {PointerEvent} event */
  travel(event) {
    const { press, parts: { root, pegboard } } = this;
    if (press && press.id !== event.pointerId) return;
    this.usesKeys = false;
    this.hover = pegboard.pegUnder(event);
    if (!press?.load) return;
    if (!this.carried && Math.hypot(event.x - press.x, event.y - press.y) < EFFECTS.dragStartPx) return;
    this.carried ??= root.appendChild(h('span', 'gears-carried', drawPart(press.load.part)));
    root.querySelector(`[data-peg="${press.peg}"]`)?.classList.add('lifted');
    const { left, top } = root.getBoundingClientRect();
    const size = pegboard.cells.get('a1')?.offsetWidth ?? 0;
    setVariables(this.carried, { x: event.x - left, y: event.y - top, size });
  }

  /** @private @param {PointerEvent} event */
  up(event) {
    const { press, carried, parts: { pegboard, hand } } = this;
    if (press?.id !== event.pointerId) return;
    const peg = pegboard.pegUnder(event);
    this.letGo();
    hand.cursor = peg ?? hand.cursor;
    pegboard.cells.get(hand.cursor)?.focus({ preventScroll: true });
    if (carried && press.load) {
      if (peg !== press.peg) this.on.move(hand.drop(press.load, peg));
    } else if (peg && peg === press.peg) {
      this.on.move(hand.tap(peg));
    }
  }

  /**
   * A key or a screen reader clicks with no pointer, and so with no `detail`.
   * @private
   * @param {MouseEvent} event
   */
  click(event) {
    const { panel, hand } = this.parts;
    if (event.target === panel.run) return this.on.move('run');
    if (event.detail || !(event.target instanceof HTMLElement)) return;
    const { cell } = event.target.dataset;
    if (cell) this.on.move(hand.tap(cell));
    else if (hand.choose(this.slotOf(event))) this.on.choose();
  }

  /** @private @param {KeyboardEvent} event */
  key(event) {
    const { pegboard, hand } = this.parts;
    const isOnButton = event.target instanceof HTMLButtonElement && [' ', 'Enter'].includes(event.key);
    const action = isShortcut(event) || isOnButton ? null : this.actionOf(event);
    if (!action) return;
    event.preventDefault();
    this.letGo();
    this.usesKeys = true;
    if (!event.repeat || ARROWS[event.key]) action();
    pegboard.cells.get(hand.cursor)?.focus({ preventScroll: true });
  }

  /**
   * @private
   * @param {KeyboardEvent} event
   * @returns {(() => void) | null}
   */
  actionOf({ key, code }) {
    const { on, parts: { hand } } = this;
    const way = ARROWS[key];
    const digit = /^\d$/.test(key) ? key : /^Digit(\d)$/.exec(code)?.[1];
    if (way) return () => hand.step(way.x, way.y);
    if (digit) return () => on.move(hand.choose((Number(digit) + 9) % 10) ? hand.place(hand.cursor) : null);
    if (key === ' ' || key === 'Enter') return () => on.move(hand.tap(hand.cursor));
    if (key === 'Delete' || key === 'Backspace') return () => on.move(hand.take(hand.cursor));
    if (code === 'KeyQ' || code === 'KeyE') return () => hand.cycle(code === 'KeyQ' ? -1 : 1) && on.choose();
    return code === 'KeyG' ? () => on.move('run') : null;
  }
}
