// Plays a recorded run, or a battle's two, on the game's own view, with the controls to move about in it.

import { formatMinutes } from '../core/format.js';
import { tr } from '../core/text.js';
import { GAMES } from '../games/catalog.js';
import { Marking } from '../review/marking.js';
import { hasReview } from '../review/source.js';
import { button, choice } from '../ui/controls.js';
import { h, reducedMotion, setText } from '../ui/dom.js';
import { repeatable } from '../ui/guard.js';
import { icon } from '../ui/icons.js';
import { dotted } from './links.js';
import { Tape } from './tape.js';

const SPEEDS = ['0.5×', '1×', '2×', '4×'];
/** A hidden tab gets no frames, and must not skip ahead on its return. */
const FRAME_MAX_MS = 250;
const JUMP_MS = 5000;

/**
 * All that a viewer needs of its page, which may be the game or the console.
 * @typedef {object} Surroundings
 * @property {{sound: import('../games/view.js').Sound}} speaker
 * @property {{announce: (text: string) => void}} notices
 * @property {{features: string[] | null}} identity
 */

export class Viewer {
  /**
   * @param {Surroundings} app
   * @param {import('./replay.js').Playback[]} playbacks
   * @param {import('./stand.js').Stand} stand
   */
  constructor(app, playbacks, stand) {
    this.stand = stand;
    this.tape = new Tape(...playbacks);
    this.toggle = button('round replay-toggle', 'pause', '', () => this.setPlaying(!this.playing));
    this.slider = h('input', { type: 'range', max: String(this.tape.endMs) });
    this.slider.setAttribute('aria-label', tr('records:position'));
    this.slider.addEventListener('input', () => this.seek(Number(this.slider.value)));
    const speeds = Object.fromEntries(SPEEDS.map((speed) => [speed, speed]));
    this.speed = choice(tr('records:speed'), speeds, () => {});
    this.speed.select('1×');
    this.time = h('span');
    this.move = h('span');
    const names = playbacks.map(({ name = '' }) => name);
    this.marking = hasReview(app, playbacks[0]) ? new Marking(this.tape, names, () => this.compare()) : null;
    this.controls = this.layOut();
    /** Whether a board has gone back a move, to show a better one. */
    this.comparing = false;
    this.playing = false;
    this.frame = 0;
    this.drawnAtMs = performance.now();
    /** @type {import('../games/view.js').GameView[]} By side. */
    this.views = [];
    this.createViews = () => playbacks.map((playback, side) => (
      GAMES[playback.game].createView(stand.boards[side], this.host(app, playback, side))
    ));
  }

  /** Call once the stand is on the page. */
  start() {
    this.views = this.createViews();
    this.showState();
    this.setPlaying(true);
    this.draw();
  }

  destroy() {
    cancelAnimationFrame(this.frame);
    if (this.marking) this.marking.stopped = true;
    for (const view of this.views) view.destroy();
  }

  /**
   * @param {string} key
   * @returns {(() => void) | undefined}
   */
  actionFor(key) {
    const { tape } = this;
    return {
      ' ': () => this.setPlaying(!this.playing),
      ArrowLeft: () => this.stepBack(),
      ArrowRight: () => this.stepOn(),
      ArrowUp: () => this.changeSpeed(1),
      ArrowDown: () => this.changeSpeed(-1),
      PageUp: () => this.seek(tape.clockMs + JUMP_MS),
      PageDown: () => this.seek(tape.clockMs - JUMP_MS),
      Home: () => this.stepTo(0),
      End: () => this.stepTo(Infinity),
      b: () => this.compare(),
      B: () => this.compare(),
    }[key];
  }

  /** @private */
  layOut() {
    const buttons = h(
      'div',
      'replay-buttons',
      repeatable(button('round', 'previous', tr('records:previousMove'), () => this.stepBack())),
      this.toggle,
      repeatable(button('round', 'next', tr('records:nextMove'), () => this.stepOn())),
    );
    const { marks = null, element: grade = null } = this.marking ?? {};
    const seek = h('div', 'replay-seek', h('p', {}, this.move, this.time), marks, this.slider);
    const group = { class: 'replay-controls', role: 'group', 'aria-label': tr('records:playback') };
    return h('div', group, grade, seek, buttons, this.speed.element);
  }

  /**
   * @private
   * @param {Surroundings} app
   * @param {import('./replay.js').Playback} playback
   * @param {number} side Only the first is heard.
   * @returns {import('../games/view.js').ViewHost}
   */
  host({ speaker, notices }, { rules, rulesVersion, name }, side) {
    const whose = this.stand.boards.length > 1 && name;
    return {
      rules,
      rulesVersion,
      compact: false,
      sound: side === 0 ? speaker.sound : { play() {} },
      reducedMotion,
      announce: (text) => this.playing || notices.announce(dotted([whose, text])),
      clockMs: () => this.tape.clockMs,
      submit: null,
      onScore: (score) => this.stand.onScore(side, score),
      onSettled: (state) => this.stand.onSettled(side, state),
    };
  }

  /** @private */
  rate() {
    return parseFloat(this.speed.value());
  }

  /** @private @param {number} by */
  changeSpeed(by) {
    this.speed.select(SPEEDS[SPEEDS.indexOf(this.speed.value()) + by] ?? this.speed.value());
  }

  /** @private @param {boolean} playing */
  setPlaying(playing) {
    if (playing && this.tape.ended) this.stepTo(0);
    if (playing && this.comparing) this.showState();
    this.playing = playing;
    this.toggle.querySelector('svg')?.replaceWith(icon(playing ? 'pause' : 'play'));
    this.toggle.querySelector('.label')?.replaceChildren(playing ? tr('common:pause') : tr('common:play'));
  }

  /** @private @param {number} clockMs */
  seek(clockMs) {
    this.tape.seek(clockMs);
    this.showState();
  }

  /** @private @param {number} moves */
  stepTo(moves) {
    this.setPlaying(false);
    this.tape.stepTo(moves);
    this.showState();
  }

  /** @private */
  stepBack() {
    this.stepTo(this.tape.movesMade - 1);
  }

  /** @private */
  stepOn() {
    const { tape } = this;
    this.setPlaying(false);
    this.showState();
    if (tape.ended) return;
    this.animate(tape.stepTo(tape.movesMade + 1));
  }

  /** @private */
  showState() {
    const { states } = this.tape;
    this.comparing = false;
    this.stand.jumpTo(states);
    this.views.forEach((view, side) => view.show(states[side]));
  }

  /** @private Shows the better move beside the latest one, or puts it away. */
  compare() {
    const latest = this.marking?.latest();
    if (!latest?.turn.loss) return;
    const wanted = !this.comparing;
    this.setPlaying(false);
    this.showState();
    if (!wanted) return;
    this.comparing = true;
    this.views[latest.side].show(latest.before);
    this.views[latest.side].compare?.(latest.turn.move, latest.turn.best);
  }

  /** @private @param {import('./tape.js').Turn[]} turns Those that the tape has just passed. */
  animate(turns) {
    for (const turn of turns) {
      this.stand.expect(turn.side, turn.state);
      this.views[turn.side].play(turn, { speed: this.rate() });
    }
    if (this.tape.ended) this.showEnd();
  }

  /** @private Time may have changed the game since its last move, as in a finale. */
  showEnd() {
    this.setPlaying(false);
    this.tape.states.forEach((state, side) => {
      const view = this.views[side];
      if (!view.update) return;
      view.update(state);
      this.stand.expect(side, state);
      if (!view.paced) this.stand.onSettled(side, state);
    });
  }

  /** @private */
  draw() {
    const { tape } = this;
    const passedMs = Math.min(performance.now() - this.drawnAtMs, FRAME_MAX_MS);
    this.drawnAtMs = performance.now();
    if (this.playing) this.animate(tape.seek(tape.clockMs + passedMs * this.rate()));
    this.stand.draw(tape.clockMs, this.playing);
    this.drawPosition();
    this.marking?.draw(this.playing, this.comparing);
    this.frame = requestAnimationFrame(() => this.draw());
  }

  /** @private */
  drawPosition() {
    const { clockMs, endMs, movesMade, moveCount } = this.tape;
    const time = [clockMs, endMs].map((ms) => formatMinutes(Math.floor(ms / 1000))).join(' / ');
    setText(this.move, tr('records:moveOf', { move: movesMade, count: moveCount }));
    setText(this.time, time);
    this.slider.value = String(clockMs);
    if (this.slider.ariaValueText !== time) this.slider.setAttribute('aria-valuetext', time);
  }
}
