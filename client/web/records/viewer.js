// Plays a recorded run on the game's own view, with the HUD and the controls to move about in it.

import { formatMinutes } from '../core/format.js';
import { tr } from '../core/text.js';
import { GAMES } from '../games/catalog.js';
import { Hud } from '../play/hud.js';
import { button, choice } from '../ui/controls.js';
import { h, reducedMotion, setText } from '../ui/dom.js';
import { repeatable } from '../ui/guard.js';
import { icon } from '../ui/icons.js';
import { Tape } from './tape.js';

const SPEEDS = ['0.5×', '1×', '2×', '4×'];
/** A hidden tab gets no frames, and must not skip ahead on its return. */
const FRAME_MAX_MS = 250;
const JUMP_MS = 5000;

export class Viewer {
  /**
   * @param {import('../app/app.js').App} app
   * @param {import('./replay.js').Playback} playback
   */
  constructor(app, playback) {
    this.game = GAMES[playback.game];
    this.rules = playback.rules;
    this.tape = new Tape(playback);
    this.hud = new Hud(app.speaker.sound, () => {});
    this.board = h('div', 'board-slot');
    this.stage = h('div', 'stage', this.board, this.hud.banner);
    this.toggle = button('round replay-toggle', 'pause', '', () => this.setPlaying(!this.playing));
    this.slider = h('input', { type: 'range', max: String(this.tape.endMs) });
    this.slider.setAttribute('aria-label', tr('records:position'));
    this.slider.addEventListener('input', () => this.seek(Number(this.slider.value)));
    const speeds = Object.fromEntries(SPEEDS.map((speed) => [speed, speed]));
    this.speed = choice(tr('records:speed'), speeds, () => {});
    this.speed.select('1×');
    this.time = h('span');
    this.move = h('span');
    this.controls = this.layOut();
    this.playing = false;
    this.frame = 0;
    this.drawnAtMs = performance.now();
    /** @type {import('../games/view.js').GameView | null} */
    this.view = null;
    this.createView = () => this.game.createView(this.board, this.host(app));
  }

  /** Call once the stage is on the page. */
  start() {
    this.view = this.createView();
    this.showState();
    this.setPlaying(true);
    this.draw();
  }

  destroy() {
    cancelAnimationFrame(this.frame);
    this.view?.destroy();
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
    const seek = h('div', 'replay-seek', h('p', {}, this.move, this.time), this.slider);
    const group = { class: 'replay-controls', role: 'group', 'aria-label': tr('records:playback') };
    return h('div', group, seek, buttons, this.speed.element);
  }

  /**
   * @private
   * @param {import('../app/app.js').App} app
   * @returns {import('../games/view.js').ViewHost}
   */
  host({ speaker, notices }) {
    return {
      rules: this.rules,
      compact: false,
      sound: speaker.sound,
      reducedMotion,
      announce: (text) => this.playing || notices.announce(text),
      clockMs: () => this.tape.clockMs,
      submit: null,
      onScore: (score) => this.hud.countTo(score),
      onSettled: (state) => this.hud.reach(state),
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
    this.playing = playing;
    if (playing) this.hud.lowestSeconds = Infinity;
    this.toggle.querySelector('svg')?.replaceWith(icon(playing ? 'pause' : 'play'));
    this.toggle.querySelector('.label')?.replaceChildren(playing ? tr('common:pause') : tr('common:play'));
  }

  /** @private @param {number} clockMs */
  seek(clockMs) {
    this.tape.seek(clockMs);
    this.showState();
  }

  /** @private @param {number} made */
  stepTo(made) {
    this.setPlaying(false);
    this.tape.stepTo(made);
    this.showState();
  }

  /** @private */
  stepBack() {
    this.stepTo(this.tape.made - 1);
  }

  /** @private */
  stepOn() {
    const { made, turns } = this.tape;
    this.stepTo(made);
    this.tape.stepTo(made + 1);
    if (turns[made]) this.animate(turns[made]);
  }

  /** @private */
  showState() {
    this.hud.reset(this.game, this.rules, this.tape.state);
    this.view?.show(this.tape.state);
  }

  /** @private @param {import('../games/view.js').Moved} turn */
  animate(turn) {
    this.hud.latest = turn.state;
    this.view?.play(turn, { speed: this.rate() });
  }

  /** @private Time may have changed the game since its last move. */
  showEnd() {
    const { state } = this.tape;
    this.setPlaying(false);
    if (!this.view?.update) return;
    this.view.update(state);
    this.hud.latest = state;
    this.hud.reach(state);
  }

  /** @private */
  draw() {
    const { tape } = this;
    const passedMs = Math.min(performance.now() - this.drawnAtMs, FRAME_MAX_MS);
    this.drawnAtMs = performance.now();
    if (this.playing) {
      for (const turn of tape.seek(tape.clockMs + passedMs * this.rate())) this.animate(turn);
      if (tape.ended) this.showEnd();
    }
    // The last seconds tick only while time runs.
    if (!this.playing) this.hud.lowestSeconds = 0;
    this.hud.draw(tape.clockMs);
    this.drawPosition();
    this.frame = requestAnimationFrame(() => this.draw());
  }

  /** @private */
  drawPosition() {
    const { clockMs, endMs, made, turns } = this.tape;
    const time = [clockMs, endMs].map((ms) => formatMinutes(Math.floor(ms / 1000))).join(' / ');
    setText(this.move, tr('records:moveOf', { move: made, count: turns.length }));
    setText(this.time, time);
    this.slider.value = String(clockMs);
    if (this.slider.ariaValueText !== time) this.slider.setAttribute('aria-valuetext', time);
  }
}
