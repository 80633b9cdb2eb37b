// Transparent cells over the canvas: they take the pointer and the keyboard, and a screen reader reads them.

import { tr } from '../../core/text.js';
import { h } from '../../ui/dom.js';
import { isShortcut } from '../dom.js';
import { cellName, parseCell } from './board.js';
import { pointOnBoard } from './layout.js';
import { describeGem } from './narration.js';

/** A click this soon after a pointer's release belongs to that pointer. */
const CLICK_LAG_MS = 500;

/**
 * Writes only a change, since a screen reader may speak again after any write.
 * @type {(element: Element, name: string, value: string | number | boolean) => void}
 */
function put(element, name, value) {
  if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/** @type {(event: Event) => import('./board.js').Cell | null} */
function cellOf({ target }) {
  const name = target instanceof HTMLElement ? target.dataset.cell : undefined;
  return name ? parseCell(name) : null;
}

export class Grid {
  element = h('div', { class: 'match3-grid', role: 'grid', 'aria-label': tr('match3:board') });
  /** @type {Map<string, HTMLElement>} */
  cells = new Map();

  /**
   * @param {import('./input.js').Input} input
   * @param {() => void} onInput Called after each event that reached `input`.
   */
  constructor(input, onInput) {
    this.input = input;
    this.onInput = onInput;
    this.listenToPointer();
    this.listenToBareClicks();
    this.listenToKeyboard();
    this.showCursorForKeyboard();
  }

  /** @param {Pick<import('./director.js').Director, 'board' | 'warnings'>} shown */
  label({ board, warnings }) {
    if (this.cells.size !== board.size ** 2) this.build(board);
    for (const placed of board.gems()) {
      const element = this.cells.get(cellName(placed));
      const warned = warnings.some(({ cell }) => cell === cellName(placed));
      if (element) put(element, 'aria-label', describeGem(placed, warned));
    }
    this.reflectInput();
  }

  /** @param {boolean} busy */
  setBusy(busy) {
    put(this.element, 'aria-busy', busy);
  }

  reflectInput() {
    const { cursor, selected, enabled } = this.input;
    put(this.element, 'aria-readonly', !enabled);
    for (const [name, element] of this.cells) {
      put(element, 'tabindex', name === cellName(cursor) ? 0 : -1);
      put(element, 'aria-selected', selected !== null && name === cellName(selected));
    }
  }

  focus() {
    this.cells.get(cellName(this.input.cursor))?.focus({ preventScroll: true });
  }

  /**
   * @private
   * @param {import('./board.js').Board} board
   */
  build(board) {
    const hadFocus = this.element.contains(document.activeElement);
    const rows = board.grid.map(() => h('div', { role: 'row' }));
    this.cells.clear();
    for (const placed of board.gems()) {
      const element = h('div', { role: 'gridcell', 'data-cell': cellName(placed), tabindex: '-1' });
      this.cells.set(cellName(placed), element);
      rows[placed.row].append(element);
    }
    this.element.replaceChildren(...rows);
    if (hadFocus) this.focus();
  }

  /**
   * @private
   * @template {keyof HTMLElementEventMap} Type
   * @param {Type} type
   * @param {(event: HTMLElementEventMap[Type]) => void} handle
   */
  on(type, handle) {
    this.element.addEventListener(type, (event) => {
      handle(event);
      this.onInput();
    });
  }

  /** @private */
  listenToPointer() {
    const { element, input } = this;
    /** @type {(event: PointerEvent) => import('./layout.js').Point} */
    const pointOf = (event) => pointOnBoard(event, element.getBoundingClientRect(), input.size);
    /** @type {number | null} */
    let pointerId = null;
    this.on('pointerdown', (event) => {
      if (event.button !== 0 || (input.pressed && !event.isPrimary)) return;
      pointerId = event.pointerId;
      input.press(pointOf(event));
    });
    element.addEventListener('pointermove', (event) => {
      if (event.pointerId === pointerId && input.pressed) input.drag(pointOf(event));
    });
    // A flick can leave the board between two moves.
    this.on('pointerleave', (event) => {
      if (event.pointerId !== pointerId) return;
      input.drag(pointOf(event));
      input.cancel();
    });
    this.on('pointerup', (event) => event.pointerId === pointerId && input.release());
    this.on('pointercancel', (event) => event.pointerId === pointerId && input.cancel());
    this.on('contextmenu', (event) => input.pressed && event.preventDefault());
  }

  /**
   * A screen reader or voice control may click with no pointer at all.
   * @private
   */
  listenToBareClicks() {
    let releasedAtMs = -Infinity;
    this.element.addEventListener('pointerup', (event) => {
      releasedAtMs = event.timeStamp;
    });
    this.on('click', (event) => {
      const cell = cellOf(event);
      if (cell && event.timeStamp - releasedAtMs > CLICK_LAG_MS) this.input.tap(cell);
    });
  }

  /**
   * `:focus-visible` would also show the cursor to a touch player, when the page gives focus after a reload.
   * @private
   */
  showCursorForKeyboard() {
    const { element } = this;
    for (const type of ['keydown', 'keyup', 'pointerdown']) {
      element.addEventListener(type, () => element.toggleAttribute('data-keyboard', type !== 'pointerdown'));
    }
  }

  /** @private */
  listenToKeyboard() {
    const { input } = this;
    this.on('focusin', (event) => {
      input.cursor = cellOf(event) ?? input.cursor;
    });
    this.on('keydown', (event) => {
      if (isShortcut(event)) return;
      const isHeldButton = event.repeat && input.enabled && (event.key === ' ' || event.key === 'Enter');
      if (!isHeldButton && !input.key(event.key)) return;
      event.preventDefault();
      event.stopPropagation();
      this.focus();
    });
  }
}
