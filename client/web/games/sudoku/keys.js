// What a key asks of the Sudoku view.

import { ARROWS, isShortcut } from '../dom.js';

/**
 * @typedef {{digit: number, pencil: boolean} | {step: {x: number, y: number}} | {tool: 'pencil' | 'erase'}}
 *   Command
 */

/** @type {Record<string, Command | undefined>} */
const NAMED = {
  Backspace: { tool: 'erase' },
  Delete: { tool: 'erase' },
  ' ': { tool: 'pencil' },
};

/**
 * Digits and N go by the key's place, so that neither Shift nor the layout hides them.
 * @param {KeyboardEvent} event
 * @returns {Command | undefined}
 */
export function commandOf(event) {
  const { code, key, shiftKey } = event;
  if (isShortcut(event)) return undefined;
  const typed = /^\d$/.test(key);
  const [, block, place = typed ? key : undefined] = /^(Digit|Numpad)(\d)$/.exec(code) ?? [];
  // With Num Lock on, Windows reports Shift and a keypad digit as that key's arrow, with no Shift.
  const disguised = block === 'Numpad' && !typed;
  if (place === undefined || (disguised && !event.getModifierState('NumLock'))) {
    return ARROWS[key] ? { step: ARROWS[key] } : NAMED[code === 'KeyN' ? ' ' : key];
  }
  return place === '0' ? NAMED.Delete : { digit: Number(place), pencil: shiftKey || disguised };
}
