// The keys beside the sheet: the digits, each with how many remain, the pencil and the eraser.

import { tr } from '../../core/text.js';
import { h, setText } from '../../ui/dom.js';
import { labels } from '../speech.js';
import { DIGITS, SIDE } from './grid.js';
import { drawing } from './pen.js';

const ICONS = {
  pencil: 'M18 82l6-24 44-44 18 18-44 44zM24 58l18 18M58 24l18 18',
  erase: 'M38 82L14 58l42-42 30 30-36 36zM32 40l30 30M38 82h46',
};

/** @type {(digits: number[], digit: number) => number} How many of a digit the board still lacks. */
export const leftOf = (digits, digit) => Math.max(0, SIDE - digits.filter((other) => other === digit).length);

export class Pad {
  /** @param {(command: import('./keys.js').Command) => void} obey */
  constructor(obey) {
    /**
     * @type {(name: string, commandFor: (shift: boolean) => Parameters<obey>[0], ...face: Node[]) =>
     *   HTMLElement}
     */
    const key = (name, commandFor, ...face) => {
      const element = h('button', { type: 'button', class: `sudoku-key sudoku-key-${name}` }, ...face);
      element.addEventListener('click', ({ shiftKey }) => obey(commandFor(shiftKey)));
      return element;
    };
    /** @type {(tool: keyof ICONS, label: string) => HTMLElement} */
    const toolKey = (tool, label) => (
      key(tool, () => ({ tool }), drawing(ICONS[tool], 'sudoku-icon'), h('small', {}, label))
    );
    this.counts = DIGITS.map(() => h('small'));
    this.keys = DIGITS.map((digit) => (
      key('digit', (pencil) => ({ digit, pencil }), h('b', {}, String(digit)), this.counts[digit - 1])
    ));
    this.pencil = toolKey('pencil', tr('sudoku:pencil'));
    const group = { class: 'sudoku-pad', role: 'group', 'aria-label': tr('sudoku:digits') };
    this.element = h('div', group, ...this.keys, this.pencil, toolKey('erase', tr('sudoku:erase')));
    // The grid keeps the focus, and so the keyboard.
    this.element.addEventListener('mousedown', (event) => event.preventDefault());
  }

  /**
   * @param {number[]} digits The board's.
   * @param {{pencil: boolean, lit: number, guided: number}} look
   */
  draw(digits, { pencil, lit, guided }) {
    this.pencil.setAttribute('aria-pressed', String(pencil));
    this.element.classList.toggle('is-pencilling', pencil);
    for (const digit of DIGITS) {
      const key = this.keys[digit - 1];
      const left = leftOf(digits, digit);
      const tally = tr('games:left', { count: left });
      setText(this.counts[digit - 1], left ? tally : tr('sudoku:done'));
      key.setAttribute('aria-label', labels(String(digit), tally));
      key.classList.toggle('is-spent', left === 0);
      key.classList.toggle('is-same', digit === lit);
      key.classList.toggle('is-guided', digit === guided);
    }
  }
}
