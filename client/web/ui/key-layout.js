// Where a key is, and what the player's layout prints on it.

import { storedObject } from '../core/storage.js';
import { hasText, tr } from '../core/text.js';

/** @typedef {import('./bindings.js').KeyTable} KeyTable */

/**
 * With Num Lock off, the keypad is a second set of arrows, Home and the like.
 * @param {Pick<KeyboardEvent, 'code' | 'key'>} event
 */
export const placeOf = ({ code, key }) => (/^Numpad\d$/.test(code) && key.length > 1 ? key : code);

/** @type {(sign: unknown) => sign is string} */
const isSign = (sign) => typeof sign === 'string' && /^\S$/u.test(sign);

/** The capital of ß is two letters, and on no key. */
const capital = (/** @type {string} */ sign) => (isSign(sign.toUpperCase()) ? sign.toUpperCase() : sign);

/** Only some browsers tell the layout, and then only a Latin one, so it is also learnt from presses. */
export class Layout {
  /** @type {ReadonlyMap<string, string>} What the browser tells. */
  told = new Map();

  /**
   * @param {KeyTable} table
   * @param {import('../core/storage.js').Store} store
   */
  constructor(table, store) {
    /** @private */
    this.table = table;
    /** @private */
    this.store = store;
    /** @private @type {Record<string, unknown>} */
    this.learnt = { ...storedObject(store, 'keyLabels') };
  }

  /** @param {string} code Any other word is its own label. */
  label(code) {
    const key = this.table[code];
    const sign = key?.varies && [this.learnt[code], this.told.get(code)].find(isSign);
    if (sign) return capital(sign);
    if (key?.sign) return key.keypad ? tr('player:keypadKey', { sign: key.sign }) : key.sign;
    return hasText(`player:key.${code}`) ? tr(`player:key.${code}`) : code;
  }

  /** @param {KeyboardEvent} event */
  learn({ code, key, shiftKey, ctrlKey, altKey, metaKey, isComposing }) {
    if (shiftKey || ctrlKey || altKey || metaKey || isComposing) return;
    if (!this.table[code]?.varies || !isSign(key) || capital(key) === this.label(code)) return;
    // A key that changes its sign means another layout.
    this.learnt = { ...(code in this.learnt ? {} : this.learnt), [code]: key };
    this.store.set('keyLabels', JSON.stringify(this.learnt));
  }
}
