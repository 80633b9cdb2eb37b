// The sheet of paper: the grid, what is written in it, and its effects.

import EFFECTS from '../../../assets/sudoku/effects.json';
import { LANGUAGE, tr, translate } from '../../core/text.js';
import { h } from '../../ui/dom.js';
import { labels } from '../speech.js';
import { CELLS, DIGITS, HOUSES, SIDE, cellName, distance } from './grid.js';
import { handwritten } from './pen.js';

/**
 * @typedef {object} Look How a cell is to be drawn.
 * @property {'clue' | 'inked' | 'wet' | 'blank'} kind A wet digit awaits its answer.
 * @property {number} digit 0 where there is none, or it is not to be shown.
 * @property {number[]} marks
 * @property {number[]} wrong
 * @property {'cursor' | 'same' | 'peer' | ''} light
 * @property {number} litMark
 * @property {boolean} guided
 */

const CHOICES = new Intl.ListFormat(LANGUAGE, { type: 'disjunction' });

/** @type {(cell: number, look: Look) => string} */
const describe = (cell, { kind, digit, marks, wrong }) => labels(
  cellName(cell),
  digit ? String(digit) : tr('sudoku:cellBlank'),
  kind === 'clue' && tr('sudoku:cellClue'),
  marks.length > 0 && tr('sudoku:cellMarks', { digits: marks.join(' ') }),
  wrong.length > 0 && tr('sudoku:cellWrong', { digits: CHOICES.format(wrong.map(String)) }),
);

/** @type {(look: Look) => (Node | string)[]} */
function contents({ kind, digit, marks, wrong, litMark }) {
  if (digit) return [kind === 'clue' ? h('b', {}, String(digit)) : handwritten(digit)];
  if (marks.length + wrong.length === 0) return [];
  const small = DIGITS.map((mark) => {
    if (wrong.includes(mark)) return h('s', {}, String(mark));
    return marks.includes(mark) ? h(mark === litMark ? 'mark' : 'span', {}, String(mark)) : h('span');
  });
  return [h('span', 'sudoku-marks', ...small)];
}

export class Sheet {
  /** @param {import('../view.js').ViewHost} host */
  constructor({ compact, submit, reducedMotion }) {
    this.reducedMotion = reducedMotion;
    this.faces = CELLS.map(() => h('span', { class: 'sudoku-face', 'aria-hidden': 'true' }));
    this.cells = CELLS.map((cell) => h('div', { class: 'sudoku-cell', role: 'gridcell' }, this.faces[cell]));
    /** What each cell last showed, so that the rest are left alone. */
    this.drawn = CELLS.map(() => ({ look: '', face: '' }));
    const rows = DIGITS.map((n) => h('div', { role: 'row' }, ...this.cells.slice((n - 1) * SIDE, n * SIDE)));
    this.grid = h('div', { class: 'sudoku-grid', role: 'grid', 'aria-label': translate('Sudoku') }, ...rows);
    this.stamp = h('p', { class: 'sudoku-stamp', hidden: '' }, tr('sudoku:stamp'));
    this.element = h('div', 'sudoku-sheet', this.grid, this.stamp);
    if (compact) this.element.setAttribute('aria-hidden', 'true');
    if (!submit) return;
    this.grid.tabIndex = 0;
    this.cells.forEach((element, cell) => (element.id = `sudoku-${cellName(cell)}`));
  }

  /**
   * @param {number} cell
   * @param {Look} look
   */
  draw(cell, look) {
    const { kind, digit, marks, wrong, light, litMark, guided } = look;
    const element = this.cells[cell];
    const face = JSON.stringify([kind === 'clue', digit, marks, wrong, marks.includes(litMark) && litMark]);
    const whole = `sudoku-cell is-${kind}${light && ` is-${light}`}${guided ? ' is-guided' : ''}`;
    if (face !== this.drawn[cell].face) {
      this.faces[cell].replaceChildren(...contents(look));
      element.setAttribute('aria-label', describe(cell, look));
    }
    if (whole !== this.drawn[cell].look) {
      element.className = whole;
      element.setAttribute('aria-selected', String(light === 'cursor'));
      if (light === 'cursor' && element.id) this.grid.setAttribute('aria-activedescendant', element.id);
    }
    this.drawn[cell] = { look: whole, face };
  }

  /** The clues are printed from one corner to the other. */
  deal() {
    const frames = { opacity: [0, 1], scale: [1.3, 1] };
    this.faces.forEach((face, cell) => {
      this.animate(face, frames, EFFECTS.writeMs, EFFECTS.dealStepMs * distance(0, cell));
    });
  }

  /** @param {number} cell */
  write(cell) {
    const face = this.faces[cell];
    const hand = face.querySelector('svg');
    if (hand) this.animate(hand, { strokeDashoffset: [1, 0] }, EFFECTS.writeMs);
    else this.animate(face, { scale: [0, 1.4, 1] }, EFFECTS.writeMs);
  }

  /**
   * @param {number} from
   * @param {import('./grid.js').House[]} houses
   */
  ripple(from, houses) {
    const within = CELLS.filter((cell) => (
      houses.some((house) => HOUSES[house](cell) === HOUSES[house](from))
    ));
    this.wave(from, within);
  }

  /** @param {number} from */
  celebrate(from) {
    this.wave(from, CELLS);
    const { zoom, ms, delayMs } = EFFECTS.stamp;
    this.animate(this.stamp, { opacity: [0, 1], scale: [zoom, 1], easing: 'ease-in' }, ms, delayMs);
  }

  /**
   * A wrong digit shakes and fades; where motion is unwelcome, it only fades.
   * @param {number} cell
   * @param {number} digit 0 if it is not to be shown.
   */
  blot(cell, digit) {
    const blot = h('span', { class: 'sudoku-blot', 'aria-hidden': 'true' }, digit > 0 && handwritten(digit));
    this.cells[cell].append(blot);
    const remove = () => blot.remove();
    blot.animate({ opacity: [1, 1, 0] }, EFFECTS.blotMs).finished.then(remove, remove);
    if (blot.firstElementChild) this.shake(blot.firstElementChild);
  }

  /** @param {Element} element */
  shake(element) {
    this.animate(element, { translate: ['0', '-12%', '10%', '-7%', '4%', '0'] }, EFFECTS.shakeMs);
  }

  calm() {
    for (const animation of this.element.getAnimations({ subtree: true })) {
      if (!(animation instanceof CSSAnimation)) animation.cancel();
    }
  }

  /**
   * @private
   * @param {number} from
   * @param {number[]} cells
   */
  wave(from, cells) {
    const { tint, ms, stepMs } = EFFECTS.wave;
    const frames = { backgroundColor: ['transparent', tint, 'transparent'], scale: [1, 1.14, 1] };
    for (const cell of cells) {
      this.animate(this.faces[cell], frames, ms, stepMs * distance(from, cell));
    }
  }

  /**
   * @private
   * @param {Element} element
   * @param {PropertyIndexedKeyframes} frames
   * @param {number} duration
   */
  animate(element, frames, duration, delay = 0) {
    if (this.reducedMotion()) return;
    element.animate(frames, { duration, delay, fill: 'backwards', easing: 'ease-out' });
  }
}
