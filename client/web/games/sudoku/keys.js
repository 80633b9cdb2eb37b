// What a key asks of the Sudoku view.

/** @typedef {{digit: number, pencil: boolean} | {step: number[]} | {tool: 'pencil' | 'erase'}} Command */

/** @type {Record<string, Command | undefined>} */
const NAMED = {
  arrowleft: { step: [-1, 0] },
  arrowright: { step: [1, 0] },
  arrowup: { step: [0, -1] },
  arrowdown: { step: [0, 1] },
  backspace: { tool: 'erase' },
  delete: { tool: 'erase' },
  ' ': { tool: 'pencil' },
};

/**
 * Digits and N go by the key's place, so that neither Shift nor the layout hides them.
 * @param {KeyboardEvent} event
 * @returns {Command | undefined}
 */
export function commandOf(event) {
  const { code, key, shiftKey } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  const typed = /^\d$/.test(key);
  const [, block, place = typed ? key : undefined] = /^(Digit|Numpad)(\d)$/.exec(code) ?? [];
  // With Num Lock on, Windows reports Shift and a keypad digit as that key's arrow, with no Shift.
  const disguised = block === 'Numpad' && !typed;
  if (place === undefined || (disguised && !event.getModifierState('NumLock'))) {
    return NAMED[code === 'KeyN' ? ' ' : key.toLowerCase()];
  }
  return place === '0' ? NAMED.delete : { digit: Number(place), pencil: shiftKey || disguised };
}
