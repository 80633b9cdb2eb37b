// A finished run: whose it was, its viewer, and what can be done with it.

import { formatNumber } from '../core/format.js';
import { GAMES } from '../games/catalog.js';
import { fetchApi } from '../net/api.js';
import { button, muteButton } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { recordButton } from './icons.js';
import { addressOf, profileLink, runTitle } from './links.js';
import { seedProof } from './proof.js';
import { copy } from './share.js';
import { absence, goBack } from './sheet.js';
import { Viewer } from './viewer.js';

/**
 * @typedef {object} Playback
 * @property {string} game
 * @property {string} mode
 * @property {number | null} level
 * @property {string} name
 * @property {string} [playerId]
 * @property {string | null} house
 * @property {string | null} date
 * @property {import('../games/view.js').Rules} rules
 * @property {string} seed
 * @property {string} commitment
 * @property {number} score
 * @property {number} endMs
 * @property {import('../games/view.js').GameState} start
 * @property {import('../games/view.js').GameState} [end]
 * @property {import('../games/view.js').Moved[]} turns
 */

/** @type {Record<string, [string, string]>} By the server's code. */
const ABSENCES = {
  secret: [
    'This replay is still secret',
    'Others can still play this game for a result. It unlocks when the race or the day is over.',
  ],
  not_found: ['No such replay', 'The link may be cut short, or the game may not have finished yet.'],
  unknown_game: ['This page can’t draw that game', 'The server has games that this page doesn’t know.'],
  other: ['The replay can’t be had just now', 'The server didn’t send it. It is worth another try.'],
};

export class ReplayScreen {
  /** @param {import('../app/app.js').App} app */
  constructor(app) {
    this.app = app;
    this.title = 'Replay';
    this.element = h('section', { class: 'screen replay', tabindex: '-1', 'aria-label': 'Replay' });
    /** @type {Viewer | null} */
    this.viewer = null;
    /** @type {string | null} */
    this.runId = null;
    addEventListener('keydown', (event) => this.element.isConnected && this.onKey(event));
  }

  /** @param {string[]} args */
  async enter([runId = 'none']) {
    if (runId === this.runId && this.viewer) return;
    this.leave();
    this.runId = runId;
    this.element.focus();
    const { body, code } = await fetchApi(`runs/${encodeURIComponent(runId)}/playback`);
    if (runId !== this.runId || this.viewer) return;
    if (body && GAMES[body.game]) this.show(runId, body);
    else this.showAbsence(runId, body ? 'unknown_game' : (code ?? 'other'));
  }

  leave() {
    this.viewer?.destroy();
    this.viewer = this.runId = null;
    delete this.element.dataset.game;
    this.element.replaceChildren();
  }

  /**
   * @private
   * @param {string} runId
   * @param {Playback} playback
   */
  show(runId, playback) {
    const viewer = new Viewer(this.app, playback);
    const about = h('div', 'replay-side', this.header(playback), viewer.hud.element);
    const deck = h('div', 'replay-side replay-deck', viewer.controls, this.tools(runId), seedProof(playback));
    const table = h('div', 'replay-table', about, viewer.stage, deck);
    table.classList.toggle('roomy', !viewer.game.square);
    this.element.dataset.game = playback.game;
    this.element.replaceChildren(table);
    this.viewer = viewer;
    viewer.start();
  }

  /** @private @param {Playback} playback */
  header(playback) {
    const { app } = this;
    const facts = [runTitle(playback), playback.date, playback.house && 'House bot'].filter(Boolean);
    const about = h('p', 'hint', `${facts.join(' · ')} · ${formatNumber(playback.score)} points`);
    return h(
      'header',
      'replay-header',
      button('round', 'back', 'Back', () => goBack(app)),
      h('div', {}, h('h1', {}, h('span', 'caption', 'Replay'), profileLink(playback)), about),
      muteButton('round', app.speaker),
    );
  }

  /** @private @param {string} runId */
  tools(runId) {
    const { app } = this;
    const file = { href: `api/v1/runs/${runId}`, download: `gemrace-${runId}.json` };
    const download = recordButton('', 'download', 'Download', () => h('a', file).click());
    download.title = 'Check the file with: gemrace-server verify FILE';
    return h(
      'div',
      'replay-tools',
      button('gold', 'ghost', 'Race this ghost', () => app.router.go('ghost', runId)),
      recordButton('', 'link', 'Copy link', () => copy(app, addressOf('replay', runId), 'Link copied.')),
      download,
    );
  }

  /**
   * @private
   * @param {string} runId
   * @param {string} code
   */
  showAbsence(runId, code) {
    const actions = h('div', 'record-actions', button('', 'back', 'Back', () => goBack(this.app)));
    const retry = button('gold', 'restart', 'Try again', () => this.enter([runId]));
    if (code !== 'not_found') actions.append(retry);
    this.element.replaceChildren(h('div', 'panel', absence(...(ABSENCES[code] ?? ABSENCES.other), actions)));
  }

  /** @private @param {KeyboardEvent} event */
  onKey(event) {
    const { key, target } = event;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (key === 'Escape') return goBack(this.app);
    // These keys already mean something to the control that has the focus.
    const owners = key === ' ' ? 'button, summary' : '[type=radio], dialog';
    const action = this.viewer?.actionFor(key);
    if (!action || (target instanceof Element && target.closest(owners))) return;
    event.preventDefault();
    action();
  }
}
