// Single keys, for as long as a page is open.

import { h } from '../../ui/dom.js';

const FIELDS = 'input:not([type=range], [type=radio]), select, textarea';

/**
 * @param {import('../visit.js').Visit} visit
 * @param {(event: KeyboardEvent) => void} onKey Hears none that is for a field, a dialog or the browser.
 */
export function listenForKeys(visit, onKey) {
  /** @param {KeyboardEvent} event */
  function listener(event) {
    const { target, altKey, ctrlKey, metaKey } = event;
    if (altKey || ctrlKey || metaKey || document.querySelector('dialog[open]')) return;
    if (!(target instanceof Element && target.closest(FIELDS))) onKey(event);
  }
  addEventListener('keydown', listener);
  visit.onEnd(() => removeEventListener('keydown', listener));
}

/** @param {KeyboardEvent} event As `aria-keyshortcuts` has it, whatever Caps Lock does. */
export const chordOf = ({ key = '', shiftKey }) => `${shiftKey ? 'Shift+' : ''}${key.toUpperCase()}`;

/** @param {string} chord */
export const keyCap = (chord) => h('kbd', { 'aria-hidden': 'true' }, chord.replace('Shift+', '⇧'));
