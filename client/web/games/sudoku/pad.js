// The keys beside the sheet: the digits, each with how many remain, the pencil and the eraser.

import eraserIcon from '../../../assets/sudoku/eraser.svg';
import pencilIcon from '../../../assets/sudoku/pencil.svg';
import { tr } from '../../core/text.js';
import { h, setText } from '../../ui/dom.js';
import { labels } from '../speech.js';
import { DIGITS, SIDE } from './grid.js';
import { drawing } from './pen.js';

/** @param {string} file An SVG file of one path. */
const iconOf = (file) => drawing(file.split(' d="')[1].split('"')[0], 'sudoku-icon');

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
    /** @type {(tool: 'pencil' | 'erase', icon: string, label: string) => HTMLElement} */
    const toolKey = (tool, icon, label) => key(tool, () => ({ tool }), iconOf(icon), h('small', {}, label));
    this.counts = DIGITS.map(() => h('small'));
    this.keys = DIGITS.map((digit) => (
      key('digit', (pencil) => ({ digit, pencil }), h('b', {}, String(digit)), this.counts[digit - 1])
    ));
    this.pencil = toolKey('pencil', pencilIcon, tr('sudoku:pencil'));
    const group = { class: 'sudoku-pad', role: 'group', 'aria-label': tr('sudoku:digits') };
    const eraser = toolKey('erase', eraserIcon, tr('sudoku:erase'));
    this.element = h('div', group, ...this.keys, this.pencil, eraser);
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
