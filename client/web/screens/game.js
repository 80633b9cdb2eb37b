// A game in progress: the game's own view, with the HUD around it and the result over it.

import { modeTitle, VIEWS } from '../games/catalog.js';
import { logo } from '../ui/art.js';
import { button, muteButton } from '../ui/controls.js';
import { h, reducedMotion } from '../ui/dom.js';
import { createChase } from './chase.js';
import { Hud } from './hud.js';
import { ResultCard } from './result.js';

/** @typedef {import('../play/session.js').Run} Run */
/** @typedef {import('../play/session.js').Result} Result */

/**
 * @param {import('../app.js').App} app
 * @returns {import('../ui/router.js').Screen}
 */
export const createGameScreen = (app) => new GameScreen(app);

class GameScreen {
  /** @param {import('../app.js').App} app */
  constructor(app) {
    this.app = app;
    this.title = 'Match-3';
    this.hud = new Hud(app.speaker.sound, app.notices.announce);
    this.chase = createChase();
    this.card = new ResultCard(app);
    this.board = h('div', 'board-slot');
    this.badge = h('p', 'badge');
    this.table = this.layOut();
    this.element = h('section', 'screen game', this.table, this.card.element);
    /** @type {import('../games/view.js').GameView | null} */
    this.view = null;
    /** @type {string | null} */
    this.viewRunId = null;
    /** @type {number | null} Where the clock stopped. */
    this.endMs = null;
    /** The board is at rest after the end; the card waits for the score alone. */
    this.finished = false;
    this.frame = 0;

    const { session, connection, router } = app;
    session.on('started', ({ run, resumed }) => this.begin(run, resumed));
    session.on('state', (state) => this.hud.showMoves(state));
    session.on('over', (result) => this.finish(result));
    connection.on('status', () => this.updateInput());
    session.on('closed', () => {
      this.clear();
      if (this.element.isConnected) router.refresh();
    });
  }

  enter() {
    if (this.card.open) return this.card.focus();
    this.view?.focus();
    cancelAnimationFrame(this.frame);
    this.draw();
  }

  leave() {
    cancelAnimationFrame(this.frame);
  }

  /** @private */
  layOut() {
    const { app } = this;
    const tools = h(
      'nav',
      { class: 'tools', 'aria-label': 'Game' },
      button('tool', 'home', 'Menu', () => app.session.leave()),
      button('tool', 'restart', 'Restart', () => app.play()),
      muteButton('tool', app.speaker),
    );
    return h(
      'div',
      'table',
      h('div', 'wing', h('header', 'game-brand', logo(), this.badge), this.hud.element),
      h('div', 'stage', this.board, this.hud.banner),
      h('div', 'wing', this.chase.element, tools),
    );
  }

  /**
   * @private
   * @param {Run} run
   * @param {boolean} resumed
   */
  begin(run, resumed) {
    const fresh = run.id !== this.viewRunId;
    if (fresh) this.clear();
    this.hud.reset(run.rules, run.state);
    const kind = run.ranked ? 'Ranked' : 'Practice';
    this.badge.replaceChildren(h('b', {}, modeTitle(run)), kind);
    this.app.router.replace();
    if (fresh) {
      this.viewRunId = run.id;
      this.view = VIEWS[run.game](this.board, this.hostFor(run));
      this.chase.load(run);
    }
    this.view?.show(run.state, { deal: !resumed });
    this.updateInput();
    this.view?.focus();
    if (!resumed) this.app.speaker.sound.play('go');
    this.app.notices.announce(`${kind} game ${resumed ? 'resumed' : 'started'}.`);
  }

  /**
   * @private
   * @param {Run} run
   * @returns {import('../games/view.js').ViewHost}
   */
  hostFor({ rules }) {
    const { session, speaker, notices } = this.app;
    return {
      rules,
      compact: false,
      sound: speaker.sound,
      reducedMotion,
      announce: notices.announce,
      clockMs: () => session.clock.nowMs(),
      submit: (move) => session.move(move),
      onScore: (score) => {
        this.hud.countTo(score);
        if (score === session.run?.state.score) this.hud.reach(session.run.state);
      },
      onSettled: (state) => this.hud.reach(state),
    };
  }

  /** @private @param {Result} result */
  async finish(result) {
    const { view } = this;
    if (this.card.open) return this.card.update(result);
    this.updateInput();
    if (!view) {
      // It ended while the page was closed, so there is a result but no board.
      this.table.hidden = true;
      this.app.router.replace();
      return this.showCard(result);
    }
    if (result.reason !== 'time') this.endMs ??= this.app.session.clock.nowMs();
    await view.settled();
    if (view !== this.view) return;
    if (result.reason === 'time') this.endMs = Number.MAX_SAFE_INTEGER;
    this.hud.countTo(result.score);
    this.finished = true;
  }

  /** @private */
  draw() {
    const { clock, result } = this.app.session;
    const score = this.hud.draw(this.endMs ?? clock.nowMs());
    this.chase.draw(score);
    if (this.finished && result && score >= result.score) this.showCard(result);
    else this.frame = requestAnimationFrame(() => this.draw());
  }

  /** @private @param {Result} result */
  showCard(result) {
    cancelAnimationFrame(this.frame);
    this.table.inert = true;
    this.card.show(result);
    this.app.session.acknowledge();
  }

  /** @private */
  updateInput() {
    const { session, connection } = this.app;
    const online = connection.status === 'online';
    this.view?.setInput(online && session.live);
    this.table.classList.toggle('away', !online);
  }

  /** @private */
  clear() {
    this.view?.destroy();
    this.view = this.viewRunId = this.endMs = null;
    this.finished = this.table.inert = this.table.hidden = false;
    this.card.hide();
  }
}
