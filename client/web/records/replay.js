// A finished run: whose it was, its viewer, and what can be done with it.

import { tr } from '../core/text.js';
import { GAMES, modeOf } from '../games/catalog.js';
import { describeScore } from '../games/scores.js';
import { offers } from '../net/features.js';
import { createReportLink } from '../player/report.js';
import { fetchPlayback, hasReview, reviewPath } from '../review/source.js';
import { button, muteButton } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { createArena } from './arena.js';
import { dotted, profileLink, runTitle, sharedAddress } from './links.js';
import { seedProof } from './proof.js';
import { copy } from './share.js';
import { absence, goBack } from './sheet.js';
import { createStand } from './stand.js';
import { Viewer } from './viewer.js';

/** @typedef {import('schema').PlaybackBody} Playback */

/** @type {Record<string, [string, string]>} The keys of a headline and a reason, by the server's code. */
const ABSENCES = {
  secret: ['records:replaySecret', 'records:replaySecretWhy'],
  not_found: ['records:noReplay', 'records:noReplayWhy'],
  unknown_game: ['records:unknownGame', 'records:unknownGameWhy'],
  other: ['records:replayAway', 'records:notSent'],
};

export class ReplayScreen {
  /** @param {import('../app/app.js').App} app */
  constructor(app) {
    this.app = app;
    this.title = tr('common:replay');
    this.element = h('section', { class: 'screen replay', tabindex: '-1', 'aria-label': this.title });
    /** @type {Viewer | null} */
    this.viewer = null;
    /** @type {string | null} */
    this.runId = null;
    this.report = createReportLink(app, tr('report:open'));
    addEventListener('keydown', (event) => this.element.isConnected && this.onKey(event));
  }

  /** @param {string[]} args */
  async enter([runId = 'none']) {
    if (runId === this.runId && this.viewer) return;
    this.leave();
    this.runId = runId;
    this.element.focus();
    const { body, code } = await fetchPlayback(this.app, runId);
    const rival = body?.rivalRunId ? (await fetchPlayback(this.app, body.rivalRunId)).body : null;
    if (runId !== this.runId || this.viewer) return;
    if (body && GAMES[body.game]) this.show(runId, rival?.game === body.game ? [body, rival] : [body]);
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
   * @param {Playback[]} playbacks That run's, and its rival's if it was a battle.
   */
  show(runId, playbacks) {
    const [playback] = playbacks;
    const isBattle = Boolean(modeOf(playback)?.duel);
    const stand = isBattle ? createArena(playbacks) : createStand(this.app.speaker.sound, playback);
    const viewer = new Viewer(this.app, playbacks.slice(0, stand.boards.length), stand);
    const header = this.header(playback);
    const runIds = [runId, playback.rivalRunId ?? ''].slice(0, stand.boards.length);
    this.report.offer(runIds.map((id, side) => ({ ...playbacks[side], runId: id })));
    const proof = offers(this.app, 'offline') ? null : seedProof(playback);
    const deck = [viewer.controls, this.tools(runIds, playback), proof];
    runIds.forEach((id, side) => viewer.marking?.load(this.app, id, side));
    if ('stage' in stand) {
      const about = h('div', 'replay-side', header, stand.figures);
      const wing = h('div', 'replay-side replay-deck', ...deck);
      const table = h('div', 'replay-table', about, stand.stage, wing);
      table.classList.toggle('roomy', !GAMES[playback.game].square);
      this.element.replaceChildren(table);
    } else {
      viewer.marking?.badges.forEach((badge, side) => stand.names[side].after(badge));
      this.element.replaceChildren(h('div', 'replay-duel', header, stand.element, ...deck));
    }
    this.element.dataset.game = playback.game;
    this.viewer = viewer;
    viewer.start();
  }

  /** @private @param {Playback} playback */
  header(playback) {
    const { app } = this;
    const points = describeScore(playback, playback.score);
    const facts = [runTitle(playback), playback.date, playback.house && tr('records:houseBot'), points];
    const about = h('p', 'hint', dotted(facts), this.report.element);
    return h(
      'header',
      'replay-header',
      button('round', 'back', tr('common:back'), () => goBack(app)),
      h('div', {}, h('h1', {}, h('span', 'caption', tr('common:replay')), profileLink(playback)), about),
      muteButton('round', app.speaker),
    );
  }

  /**
   * @private
   * @param {string[]} runIds
   * @param {Playback} playback
   */
  tools([runId, rivalRunId], playback) {
    const { app } = this;
    const online = !offers(app, 'offline');
    const hasGhost = online && !modeOf(playback)?.duel;
    const review = button('replay-review', 'review', tr('review:title'), () => (
      app.router.go(...reviewPath(runId, rivalRunId))
    ));
    review.title = tr('review:open');
    const file = { href: `api/v1/runs/${runId}`, download: `gemrace-${runId}.json` };
    const download = button('', 'download', tr('records:download'), () => h('a', file).click());
    const copyLink = () => copy(app, sharedAddress('replay', runId), tr('records:linkCopied'));
    download.title = tr('records:howToVerify');
    return h(
      'div',
      'replay-tools',
      hasGhost && button('gold', 'ghost', tr('records:raceThisGhost'), () => app.router.go('ghost', runId)),
      hasReview(app, playback) && review,
      online && button('', 'link', tr('records:copyLink'), copyLink),
      online && download,
    );
  }

  /**
   * @private
   * @param {string} runId
   * @param {string} code
   */
  showAbsence(runId, code) {
    const actions = h('div', 'record-actions', button('', 'back', tr('common:back'), () => goBack(this.app)));
    const retry = button('gold', 'restart', tr('common:tryAgain'), () => this.enter([runId]));
    if (code !== 'not_found') actions.append(retry);
    const [headline, reason] = ABSENCES[code] ?? ABSENCES.other;
    this.element.replaceChildren(h('div', 'panel', absence(tr(headline), tr(reason), actions)));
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
