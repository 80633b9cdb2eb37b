// Sudoku's view: it takes the player's commands and the server's answers, and updates the sheet and pad.

import EFFECTS from '../../../assets/sudoku/effects.json';
import { tr } from '../../core/text.js';
import { h } from '../../ui/dom.js';
import { setVariables } from '../dom.js';
import { sentences } from '../speech.js';
import { CELLS, cellName, digitsOf, formatMove, kindOf, parseMove, shareHouse, stepFrom } from './grid.js';
import { commandOf } from './keys.js';
import { Notes } from './notes.js';
import { Outbox } from './outbox.js';
import { leftOf, Pad } from './pad.js';
import { Sheet } from './sheet.js';

/** @typedef {import('./grid.js').State} State */
/** @typedef {import('./grid.js').Entry} Entry */
/** @typedef {import('../view.js').Moved} Moved */

/** How long the last move's effects are given before the result. */
const ENDING_MS = EFFECTS.endingMs;
const NO_CELL = -1;

class SudokuView {
  /**
   * @param {HTMLElement} container
   * @param {import('../view.js').ViewHost} host
   */
  constructor(container, host) {
    this.host = host;
    this.sheet = new Sheet(host);
    this.pad = host.submit && new Pad((command) => this.obey(command));
    this.outbox = new Outbox(host.submit ?? (async () => null), (moved) => this.onAnswer(moved));
    this.notes = new Notes(host.notes);
    /** @type {State | null} */
    this.state = null;
    this.digits = digitsOf(null);
    this.cursor = NO_CELL;
    /** The digit whose like are highlighted. */
    this.lit = 0;
    this.pencil = this.enabled = false;
    this.endingTimer = 0;
    /** @type {(() => void)[]} */
    this.awaitingRest = [];
    this.listening = new AbortController();
    const deskClass = `sudoku-desk${this.pad ? ' has-pad' : ''}`;
    const desk = h('div', deskClass, this.sheet.element, this.pad?.element ?? null);
    this.element = container.appendChild(h('div', `sudoku${host.compact ? ' is-compact' : ''}`, desk));
    setVariables(this.element, { ...EFFECTS.colors, beckonMs: EFFECTS.beckonMs });
    if (this.pad) this.listen();
  }

  /** @type {import('../view.js').GameView['show']} */
  show(shown, { deal = false } = {}) {
    const state = /** @type {State} */ (shown);
    this.stopWaiting();
    this.sheet.calm();
    this.take(state);
    this.reviewNotes();
    const start = this.cursor === NO_CELL ? this.digits.indexOf(0) : this.cursor;
    this.select(this.pad ? this.guide()?.cell ?? start : NO_CELL);
    if (deal) this.sheet.deal();
    if (deal) this.sound('page');
    this.report(state);
  }

  /** @param {Moved} moved */
  play(moved) {
    const state = /** @type {State} */ (moved.state);
    const entry = parseMove(moved.move);
    const { correct, completed } = moved.steps[0];
    this.take(state);
    if (correct) this.notes.place(entry);
    else this.notes.ruleOut(entry);
    this.select(this.pad || this.host.compact ? this.guide()?.cell ?? this.cursor : entry.cell);
    if (correct) this.applaud(entry, completed);
    else this.reproach(entry, state);
    if (state.over === 'won' || state.over === 'lost') this.end(state.over, entry.cell);
    this.report(state);
  }

  /** @returns {Promise<void>} */
  settled() {
    return new Promise((resolve) => {
      this.awaitingRest.push(resolve);
      this.checkRest();
    });
  }

  /** @param {boolean} enabled */
  setInput(enabled) {
    this.enabled = enabled;
  }

  focus() {
    this.sheet.grid.focus({ preventScroll: true });
  }

  destroy() {
    this.listening.abort();
    this.stopWaiting();
    this.element.remove();
  }

  /** @private */
  listen() {
    const { signal } = this.listening;
    // On the document, so that a click on something else doesn't cost the next key.
    document.addEventListener('keydown', (event) => this.onKey(event), { signal });
    this.sheet.cells.forEach((element, cell) => element.addEventListener('pointerdown', () => {
      if (!this.enabled) return;
      this.select(cell);
      this.sound('select');
    }));
  }

  /** @private @param {KeyboardEvent} event */
  onKey(event) {
    const command = commandOf(event);
    const others = event.key === ' ' ? 'button, a, input, dialog' : 'input, textarea, dialog';
    const elsewhere = event.target instanceof Element && event.target.closest(others);
    if (!command || elsewhere || !this.enabled || !this.element.isConnected) return;
    event.preventDefault();
    if ('step' in command) this.focus();
    if ('step' in command || !event.repeat) this.obey(command);
  }

  /** @private @param {import('./keys.js').Command} command */
  obey(command) {
    if (!this.enabled || this.cursor === NO_CELL || this.state?.over) return;
    if ('step' in command) this.select(stepFrom(this.cursor, command.step.x, command.step.y));
    else if ('tool' in command) this.use(command.tool);
    else this.enter({ cell: this.cursor, digit: command.digit }, command.pencil || this.pencil);
  }

  /** @private @param {'pencil' | 'erase'} tool */
  use(tool) {
    if (tool === 'pencil') this.pencil = !this.pencil;
    else this.notes.erase(this.cursor);
    this.sound(tool === 'pencil' ? 'select' : 'erase');
    const pencil = this.pencil ? 'sudoku:pencilOn' : 'sudoku:pencilOff';
    this.host.announce(tr(tool === 'pencil' ? pencil : 'sudoku:erased'));
    this.draw();
  }

  /**
   * On a filled cell, a digit only shows where its like are.
   * @private
   * @param {Entry} entry
   * @param {boolean} inPencil
   */
  enter(entry, inPencil) {
    const { cell, digit } = entry;
    const lesson = this.host.script?.[(this.state?.ply ?? 0) + this.outbox.entries.length];
    this.lit = digit;
    if (this.digits[cell]) this.sound('select');
    else if (this.notes.wrongAt(cell).includes(digit)) this.decline(tr('sudoku:alreadyWrong', { digit }));
    else if (inPencil) this.mark(entry);
    else if (leftOf(this.digits, digit) === 0) this.decline(tr('sudoku:allPlaced', { digit }));
    else if (this.host.script && lesson !== formatMove(entry)) this.decline(this.lessonWords());
    else this.write(entry);
    this.draw();
  }

  /** @private @param {Entry} entry */
  mark(entry) {
    this.notes.toggle(entry);
    this.sound('pencil');
    const digits = this.notes.marksAt(entry.cell).join(' ');
    this.host.announce(digits ? tr('sudoku:pencilled', { digits }) : tr('sudoku:pencilledNothing'));
  }

  /** @private @param {Entry} entry */
  write(entry) {
    this.outbox.add(entry);
    this.draw();
    this.sheet.write(entry.cell);
    this.sound('pen');
  }

  /** @private @param {string} why */
  decline(why) {
    this.sheet.shake(this.sheet.faces[this.cursor]);
    this.sound('nudge');
    this.host.announce(why);
  }

  /** @private @param {Moved | null} moved */
  onAnswer(moved) {
    if (moved) this.play(moved);
    else this.draw();
    this.checkRest();
  }

  /**
   * @private
   * @param {Entry} entry
   * @param {import('./grid.js').House[]} completed
   */
  applaud({ cell, digit }, completed) {
    if (!this.pad) this.sheet.write(cell);
    this.sheet.ripple(cell, completed);
    this.sound('right', EFFECTS.digitSemitones[digit - 1]);
    const semitones = EFFECTS.houseSemitones * (completed.length - 1);
    if (completed.length && !this.state?.over) this.sound('house', semitones);
    const houses = completed.map((house) => tr(`sudoku:completes.${house}`));
    const right = tr('sudoku:right', { digit, cell: cellName(cell) });
    this.host.announce(sentences(right, ...houses, this.lessonWords()));
  }

  /**
   * @private
   * @param {Entry} entry
   * @param {State} state
   */
  reproach({ cell, digit }, { mistakes }) {
    this.sheet.blot(cell, this.host.compact ? 0 : digit);
    this.sound('wrong');
    const tally = tr('sudoku:mistakesMade', { count: mistakes, limit: this.host.rules.maxMistakes });
    this.host.announce(sentences(tr('sudoku:wrong', { digit, cell: cellName(cell) }), tally));
  }

  /**
   * @private
   * @param {keyof ENDING_MS} how
   * @param {number} cell
   */
  end(how, cell) {
    if (how === 'won') this.sheet.celebrate(cell);
    if (how === 'won') this.sound('solved');
    clearTimeout(this.endingTimer);
    this.endingTimer = window.setTimeout(() => this.stopWaiting(), ENDING_MS[how]);
  }

  /** @private @param {State} state */
  take(state) {
    this.state = state;
    this.digits = digitsOf(this.host.compact ? null : state);
    this.sheet.stamp.hidden = state.over !== 'won';
  }

  /** @private A player keeps their notes, less those that moves have settled. A replay may have gone back. */
  reviewNotes() {
    if (!this.pad) this.notes = new Notes();
    this.notes.catchUp(this.digits);
  }

  /** @private @returns {Entry | null} The move that a tutorial wants. */
  guide() {
    const move = this.host.script?.[this.state?.ply ?? 0];
    return move ? parseMove(move) : null;
  }

  /** @private */
  lessonWords() {
    const guide = this.guide();
    return guide ? tr('sudoku:lesson', { digit: guide.digit, cell: cellName(guide.cell) }) : '';
  }

  /** @private @param {number} cell */
  select(cell) {
    this.cursor = cell;
    this.lit = this.digits[cell] ?? 0;
    this.draw();
  }

  /** @private @param {number} cell */
  lightOn(cell) {
    if (this.cursor === NO_CELL || this.state?.over === 'won') return '';
    if (cell === this.cursor) return 'cursor';
    if (this.lit && this.digits[cell] === this.lit) return 'same';
    return shareHouse(cell, this.cursor) ? 'peer' : '';
  }

  /** @private */
  draw() {
    const { notes, lit, pencil } = this;
    const guide = this.guide();
    for (const cell of CELLS) {
      const wet = this.outbox.digitAt(cell);
      this.sheet.draw(cell, {
        kind: wet ? 'wet' : kindOf(this.state, cell),
        digit: wet || this.digits[cell],
        marks: notes.marksAt(cell),
        wrong: this.host.compact ? [] : notes.wrongAt(cell),
        light: this.lightOn(cell),
        litMark: lit,
        guided: cell === guide?.cell,
      });
    }
    this.pad?.draw(this.digits, { pencil, lit, guided: guide?.digit ?? 0 });
  }

  /** @private @param {State} state */
  report(state) {
    this.host.onScore(state.score);
    this.host.onSettled(state);
  }

  /** @private */
  stopWaiting() {
    clearTimeout(this.endingTimer);
    this.endingTimer = 0;
    this.outbox.clear();
    this.checkRest();
  }

  /** @private */
  checkRest() {
    if (this.endingTimer || this.outbox.entries.length) return;
    for (const resolve of this.awaitingRest.splice(0)) resolve();
  }

  /** @private @param {string} cue */
  sound(cue, semitones = 0) {
    this.host.sound.play(`sudoku.${cue}`, { semitones });
  }
}

/** @type {import('../view.js').CreateView} */
export const createView = (container, host) => new SudokuView(container, host);
