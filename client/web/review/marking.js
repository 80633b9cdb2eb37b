// The grades in the replay viewer: the latest move's in words, and all of them along the slider.

import { tr } from '../core/text.js';
import { setVariables } from '../games/dom.js';
import { RequestError } from '../net/connection.js';
import { dotted } from '../records/links.js';
import { button } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { repeatable } from '../ui/guard.js';
import { gradeChip, lookOf } from './grades.js';
import { fetchReview } from './source.js';
import { describeLoss, describeSwaps } from './words.js';

/** @typedef {import('../records/tape.js').Tape} Tape */

export class Marking {
  /** @type {(import('schema').Review | RequestError)[]} By side, as they come. */
  reviews = [];
  words = h('p', 'marking-words');
  marks = h('div', { class: 'marking-marks', 'aria-hidden': 'true' });
  /** What is on show, so that it is drawn only when it changes. */
  drawn = '';
  stopped = false;

  /**
   * @param {Tape} tape
   * @param {string[]} names By side.
   * @param {() => void} onBetter
   */
  constructor(tape, names, onBetter) {
    this.tape = tape;
    this.names = names;
    this.better = repeatable(button('round', 'target', tr('review:showBetter'), onBetter));
    this.better.title = tr('review:showBetter');
    this.element = h('div', 'marking', this.words, this.better);
    /** Each side's latest grade, for where there are two. */
    this.badges = names.map(() => h('span', 'marking-badge'));
  }

  /** @type {(app: import('../app/app.js').App, runId: string, side: number) => Promise<void>} */
  async load(app, runId, side) {
    await app.connection.whenOnline();
    if (this.stopped) return;
    const review = await fetchReview(app, runId);
    if (review instanceof RequestError && review.code === 'disconnected') return this.load(app, runId, side);
    this.take(review, side);
  }

  /** @type {(review: import('schema').Review | RequestError, side: number) => void} */
  take(review, side) {
    this.reviews[side] = review;
    this.drawn = '';
    if (review instanceof RequestError) return;
    this.marks.append(h('div', {}, ...review.turns.map(({ atMs, grade }) => (
      setVariables(h('i', grade), { at: atMs / Math.max(1, this.tape.endMs), tint: lookOf(grade).tint })
    ))));
    /** @type {HTMLElement} */ (this.marks.lastChild).style.order = String(side);
  }

  /** @param {number} [side] By default, either. Its latest move, if that has a grade. */
  latest(side) {
    const move = this.tape.latestMove(side);
    const review = move && this.reviews[move.side];
    const turn = move && review && !(review instanceof RequestError) && review.turns[move.index];
    return move && turn ? { ...move, turn } : null;
  }

  /**
   * @param {boolean} playing A screen reader is spared the grades that fly by.
   * @param {boolean} comparing
   */
  draw(playing, comparing) {
    const now = [this.tape.made, playing, comparing].join();
    if (now === this.drawn) return;
    this.drawn = now;
    const { side = 0, turn } = this.latest() ?? {};
    const whose = this.names.length > 1 && this.names[side];
    const detail = turn ? dotted([whose, comparing ? describeSwaps(turn) : describeLoss(turn)]) : this.lack();
    this.words.setAttribute('aria-live', playing ? 'off' : 'polite');
    this.words.replaceChildren(turn ? gradeChip(turn.grade) : '', h('span', 'hint', detail));
    this.better.ariaDisabled = String(!turn || turn.loss === 0);
    this.better.ariaPressed = String(comparing);
    this.badges.forEach((badge, index) => {
      const grade = this.latest(index)?.turn.grade;
      badge.replaceChildren(grade ? gradeChip(grade) : '');
    });
  }

  /** @private Why the latest move has no grade. */
  lack() {
    const move = this.tape.latestMove();
    const review = move && this.reviews[move.side];
    if (!review) return '';
    if (review instanceof RequestError) return tr('review:away');
    return tr('review:partial', { count: review.turns.length });
  }
}
