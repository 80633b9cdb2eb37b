// The player's settings. Each is stored on its own, so that a damaged one costs no other.

import { Emitter } from '../core/emitter.js';
import { between, flag } from '../core/shapes.js';
import { storedObject } from '../core/storage.js';
import { readBindings } from './bindings.js';

/**
 * @typedef {object} Spec As in assets/settings.json.
 * @property {Record<string, {least: number, most: number, usual: number}>} numbers
 * @property {import('./bindings.js').Bindings} moves
 */

/** They belong to the device, whoever plays. */
export const SETTING_KEYS = [
  'muted', 'volume', 'reducedMotion', 'hints', 'emotes', 'repeatDelayMs', 'repeatMs', 'keys', 'keyLabels',
];

/**
 * @param {Spec} spec
 * @param {import('./bindings.js').KeyTable} table
 * @param {(name: string) => any} stored
 */
function readValues({ numbers, moves }, table, stored) {
  /** @type {(name: string, shape: import('../core/shapes.js').Shape, usual: any) => any} */
  const read = (name, shape, usual) => (shape(stored(name)) ? stored(name) : usual);
  /** @type {(name: string) => number} */
  const number = (name) => read(name, between(numbers[name].least, numbers[name].most), numbers[name].usual);
  return {
    volume: number('volume'),
    repeatDelayMs: number('repeatDelayMs'),
    repeatMs: number('repeatMs'),
    /** @type {boolean | null} Null follows the system. */
    reducedMotion: read('reducedMotion', flag, null),
    /** @type {boolean} */
    hints: read('hints', flag, true),
    /** @type {boolean} Whether other players' are shown. */
    emotes: read('emotes', flag, true),
    keys: readBindings(stored('keys'), moves, table),
  };
}

/** Emits `change`. */
export class Preferences extends Emitter {
  /** @private @type {import('../core/storage.js').Store | null} */
  store = null;

  /**
   * @param {Spec} spec
   * @param {import('./bindings.js').KeyTable} table
   */
  constructor(spec, table) {
    super();
    /** @private */
    this.read = () => readValues(spec, table, (name) => this.store && storedObject(this.store, name));
    this.values = this.read();
  }

  /** @param {import('../core/storage.js').Store} store */
  open(store) {
    this.store = store;
    this.reload();
  }

  reload() {
    this.values = this.read();
    this.emit('change');
  }

  /**
   * @param {keyof Preferences['values']} name
   * @param {unknown} value Null is the usual one.
   */
  set(name, value) {
    this.store?.set(name, value === null ? null : JSON.stringify(value));
    this.reload();
  }
}
