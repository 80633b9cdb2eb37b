// Digits on their way to the server. One typed over an unanswered digit waits for that answer: were the first
// right, the second would be refused, and with it every move behind it.

import { formatMove } from './grid.js';

/** @typedef {import('./grid.js').Entry} Entry */
/** @typedef {import('../view.js').Moved} Moved */

const UNANSWERED_MAX = 8;

export class Outbox {
  /**
   * @param {(move: string) => Promise<Moved | null>} submit
   * @param {(moved: Moved | null) => void} onAnswer
   */
  constructor(submit, onAnswer) {
    /** @private */
    this.submit = submit;
    /** @private */
    this.onAnswer = onAnswer;
    /** @type {(Entry & {sent: boolean})[]} No two are alike, which bounds them. */
    this.entries = [];
  }

  /** @param {Entry} entry */
  add({ cell, digit }) {
    if (this.entries.some((other) => other.cell === cell && other.digit === digit)) return;
    this.entries.push({ cell, digit, sent: false });
    this.flush();
  }

  /** @param {number} cell @returns {number} The digit that awaits its answer there, or 0. */
  digitAt(cell) {
    return this.entries.find((entry) => entry.cell === cell)?.digit ?? 0;
  }

  /** Answers that are still to come will be ignored. */
  clear() {
    this.entries = [];
  }

  /** @private */
  flush() {
    for (const entry of this.entries) {
      const sent = this.entries.filter((other) => other.sent);
      if (sent.length === UNANSWERED_MAX) return;
      if (sent.some(({ cell }) => cell === entry.cell)) continue;
      entry.sent = true;
      this.submit(formatMove(entry)).then((moved) => this.take(entry, moved));
    }
  }

  /**
   * @private
   * @param {Entry & {sent: boolean}} entry
   * @param {Moved | null} moved
   */
  take(entry, moved) {
    if (!this.entries.includes(entry)) return;
    if (!moved || moved.state.over) this.clear();
    const filled = moved?.steps[0].correct;
    this.entries = this.entries.filter((other) => (filled ? other.cell !== entry.cell : other !== entry));
    this.flush();
    this.onAnswer(moved);
  }
}
