// Which keys make which move. A key is named by its place, as in KeyboardEvent.code.

import { list } from '../core/shapes.js';

/** @typedef {Record<string, string[]>} Bindings By move. No key has two moves. */
/** @typedef {{usage: number, sign?: string, keypad?: boolean, varies?: boolean, reserved?: boolean}} Key */
/** @typedef {Record<string, Key | undefined>} KeyTable As in assets/keys.json. */

export const SLOTS = 3;

/** @type {(table: KeyTable, code: string) => boolean} */
export const isBindable = (table, code) => Boolean(table[code]?.usage) && !table[code]?.reserved;

/** @type {(bindings: Bindings, code: string) => string | undefined} */
export const moveOf = (bindings, code) => Object.keys(bindings).find((move) => bindings[move].includes(code));

/**
 * A move whose stored keys won't do gets those of its usual ones that are free.
 * @param {any} stored
 * @param {Bindings} usual
 * @param {KeyTable} table
 */
export function readBindings(stored, usual, table) {
  /** @type {Bindings} */
  const bindings = Object.fromEntries(Object.keys(usual).map((move) => [move, []]));
  const isFree = (/** @type {string} */ code) => (
    typeof code === 'string' && isBindable(table, code) && !moveOf(bindings, code)
  );
  for (const move of Object.keys(usual)) {
    if (list(isFree, SLOTS)(stored?.[move])) bindings[move] = [...new Set(stored[move])];
  }
  for (const move of Object.keys(usual)) {
    if (bindings[move].length === 0) bindings[move] = usual[move].filter(isFree);
  }
  return bindings;
}

/**
 * Puts a key in a slot, or with null empties it. A key that is in use trades places with the slot's.
 * @param {Bindings} bindings
 * @param {{move: string, index: number}} slot
 * @param {string | null} code
 * @returns {Bindings | null} Null if that would take a move's last key.
 */
export function rebind(bindings, { move, index }, code) {
  const displaced = bindings[move][index] ?? null;
  /** @type {Bindings} */
  const next = {};
  for (const [name, codes] of Object.entries(bindings)) {
    /** @type {(string | null)[]} */
    const slots = codes.map((held) => (held === code ? displaced : held));
    if (name === move) slots[index] = code;
    next[name] = /** @type {string[]} */ (slots.filter(Boolean));
    if (codes.length > 0 && next[name].length === 0) return null;
  }
  return next;
}
