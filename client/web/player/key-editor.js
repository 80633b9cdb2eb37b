// Falling Blocks' keys: a row of slots for each move. Press a slot, then a key.

import { tr } from '../core/text.js';
import { h, setText } from '../ui/dom.js';
import { isBindable, moveOf, rebind, SLOTS } from '../ui/bindings.js';
import { keyLabel, KEYS, moveLabel, MOVES, settings } from '../ui/settings.js';
import { placeOf } from '../ui/key-layout.js';

/** @typedef {{move: string, index: number, element: HTMLElement}} Slot */

/**
 * @param {Slot} slot
 * @param {string | null} code
 * @returns {string} What came of it.
 */
function assign(slot, code) {
  const { keys } = settings.values;
  const next = rebind(keys, slot, code);
  const owner = (code && moveOf(keys, code)) ?? slot.move;
  if (!next) return tr('player:lastKey', { move: moveLabel(owner) });
  settings.set('keys', next);
  if (owner === slot.move) return tr('player:chooseSlot');
  const left = next[owner].map(keyLabel).reduce((first, second) => tr('player:eitherKey', { first, second }));
  return tr('player:keyTraded', { move: moveLabel(owner), keys: left });
}

export class KeyEditor {
  /** @private @type {Slot[]} */
  slots = [];
  /** @private @type {Slot | null} */
  waiting = null;
  /** @private The key that was last put in a slot. */
  taken = '';
  note = h('p', { class: 'hint key-note', role: 'status' }, tr('player:chooseSlot'));
  element = h('div', 'key-editor', ...Object.keys(MOVES).flatMap((move) => this.row(move)));

  constructor() {
    this.element.addEventListener('keydown', (event) => this.onKey(event));
    // Firefox would press the slot again when Space comes up.
    this.element.addEventListener('keyup', (event) => event.code === this.taken && event.preventDefault());
    this.element.addEventListener('focusout', () => this.waiting && this.rest());
  }

  draw() {
    for (const slot of this.slots) {
      const { move, index, element } = slot;
      const code = settings.values.keys[move][index];
      const label = code ? keyLabel(code) : '';
      setText(element, slot === this.waiting ? '…' : label);
      const blanks = { move: moveLabel(move), number: index + 1, key: label };
      element.setAttribute('aria-label', tr(code ? 'player:slotWithKey' : 'player:slotEmpty', blanks));
      element.setAttribute('aria-pressed', String(slot === this.waiting));
    }
  }

  rest(words = tr('player:chooseSlot')) {
    this.waiting = null;
    setText(this.note, words);
    this.draw();
  }

  /** @private @param {string} move */
  row(move) {
    const elements = Array.from({ length: SLOTS }, (_, index) => {
      const slot = { move, index, element: h('button', { type: 'button', class: 'key-slot' }) };
      slot.element.addEventListener('click', () => this.wait(slot));
      this.slots.push(slot);
      return slot.element;
    });
    return [h('span', {}, moveLabel(move)), ...elements];
  }

  /** @private @param {Slot} slot */
  wait(slot) {
    // Safari gives a clicked button no focus.
    slot.element.focus();
    this.waiting = slot;
    setText(this.note, tr('player:pressKey'));
    this.draw();
  }

  /** @private @param {KeyboardEvent} event */
  onKey(event) {
    const { waiting } = this;
    const code = placeOf(event);
    if (event.repeat && [' ', 'Enter'].includes(event.key)) return event.preventDefault();
    this.taken = waiting ? event.code : '';
    if (!waiting || code === 'Tab') return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key === 'Escape') this.rest();
    else if (['Backspace', 'Delete'].includes(event.key)) this.rest(assign(waiting, null));
    else if (isBindable(KEYS, code)) this.rest(assign(waiting, code));
    else setText(this.note, tr('player:keyReserved'));
  }
}
