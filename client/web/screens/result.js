// Game over. A player's first one also offers a name and the recovery code.

import { formatNumber } from '../core/format.js';
import { refusal } from '../net/connection.js';
import { gems } from '../ui/art.js';
import { button, muteButton } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { nameForm, recoveryCode } from '../ui/identity-forms.js';

/** @typedef {import('../play/session.js').Result} Result */

/** @type {Record<string, string>} By the reason that the run ended. */
const HEADINGS = {
  time: "Time's up!",
  moves: 'No moves left!',
  won: 'You win!',
  aborted: 'Game interrupted',
};
const NOTHING = '–';

/** @param {Result} result */
function remark({ reason, ranked, saved, leaderboard }) {
  if (!saved) return 'Not saved yet: the server can’t reach its storage. It will keep trying.';
  if (reason === 'aborted') return 'The server had to stop this game. Sorry!';
  if (!ranked) return 'A practice game doesn’t count for the leaderboard.';
  if (leaderboard === 'bots') return 'This game is on the bots’ leaderboard.';
  return '';
}

/** @param {string} label */
function figure(label) {
  const value = h('dd');
  return { value, element: h('div', 'figure', h('dt', 'caption', label), value) };
}

export class ResultCard {
  /** @param {import('../app.js').App} app */
  constructor(app) {
    this.app = app;
    this.heading = h('h2', { class: 'title', id: 'result-title' });
    this.score = figure('Final score');
    this.best = figure('High score');
    this.rank = figure('Rank');
    this.record = h('p', 'record', icon('crown'), 'New high score!');
    this.remark = h('p', { class: 'note', role: 'status' });
    this.note = h('div', { class: 'result-note', hidden: '' });
    this.name = nameForm(app.identity);
    this.welcome = h(
      'div',
      'result-welcome',
      this.name.element,
      recoveryCode(app.identity, false).element,
      h('p', 'hint', 'Keep this code private. It brings your name and scores to another device.'),
    );
    this.card = this.layOut();
    this.element = h('div', { class: 'result', hidden: '' }, this.card);
    addEventListener('keydown', (event) => this.onKey(event));
  }

  get open() {
    return !this.element.hidden;
  }

  /** @param {Result} result */
  show(result) {
    const { store, speaker } = this.app;
    this.welcome.hidden = store.get('introduced') !== null;
    this.card.classList.toggle('first', !this.welcome.hidden);
    store.set('introduced', '1');
    this.update(result);
    this.element.hidden = false;
    this.focus();
    speaker.sound.play(result.reason === 'won' || (result.newBest && result.score > 0) ? 'win' : 'gameOver');
  }

  /** @param {Result} result */
  update(result) {
    const best = result.best ?? Number(this.app.store.get('best') ?? NaN);
    setText(this.heading, HEADINGS[result.reason] ?? 'Game over');
    setText(this.score.value, formatNumber(result.score));
    setText(this.best.value, Number.isNaN(best) ? NOTHING : formatNumber(best));
    setText(this.rank.value, result.rank === null ? NOTHING : `#${formatNumber(result.rank)}`);
    setText(this.remark, remark(result));
    this.remark.classList.toggle('fault', !result.saved);
    this.record.hidden = !result.newBest || result.score === 0;
  }

  /** @param {Node | null} node Shown under the heading, such as how a ghost race went. */
  setNote(node) {
    this.note.replaceChildren(...(node ? [node] : []));
    this.note.hidden = !node;
  }

  hide() {
    if (this.open && !this.welcome.hidden) {
      this.name.saveDraft().catch((error) => this.app.notices.toast(refusal(error).message));
    }
    this.element.hidden = true;
  }

  /** The card, not its button: a Space meant for the board must not start the next game. */
  focus() {
    this.card.focus({ preventScroll: true });
  }

  /** @private */
  layOut() {
    const { router, session, speaker } = this.app;
    const showBoard = () => router.go('leaderboard', 'all', session.result?.leaderboard ?? 'people');
    const figures = h('dl', 'figures', this.score.element, this.best.element, this.rank.element);
    const summary = [this.heading, this.record, this.note, figures, this.remark];
    const tools = h(
      'div',
      'tools',
      button('tool', 'home', 'Menu', () => session.leave()),
      button('tool', 'trophy', 'Leaderboard', showBoard),
      muteButton('tool', speaker),
    );
    const again = button('gold', 'restart', 'Click to play again', () => this.app.play());
    const names = { 'aria-labelledby': 'result-title', 'aria-describedby': 'result-summary' };
    return h(
      'div',
      { class: 'panel result-card', role: 'dialog', tabindex: '-1', ...names },
      gems('crest', ['blue', 'red', 'yellow', 'green', 'purple']),
      h('div', { class: 'result-summary', id: 'result-summary' }, ...summary),
      this.welcome,
      h('div', 'result-actions', again, h('p', 'hint key-hint', 'or press ', h('kbd', {}, 'Enter')), tools),
    );
  }

  /** @private @param {KeyboardEvent} event */
  onKey({ key, repeat, target }) {
    if (key !== 'Enter' || repeat || !this.open || !this.element.isConnected) return;
    if (!(target instanceof Element && target.closest('button, input, a, dialog'))) this.app.play();
  }
}
