// The review of a finished run, at #/review/RUN, with /RIVAL after a race and /try/N for a costly position.

import { tr } from '../core/text.js';
import { GAMES } from '../games/catalog.js';
import { describeScore } from '../games/scores.js';
import { disconnected, RequestError } from '../net/connection.js';
import { offers } from '../net/features.js';
import { dotted, runTitle } from '../records/links.js';
import { absence, goBack, recordSheet } from '../records/sheet.js';
import { button } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { swapKey } from './grades.js';
import { positionCard, trial } from './position.js';
import { createRoomStrip } from './room-strip.js';
import { sideCards } from './side.js';
import { fetchPlayback, fetchReview } from './source.js';
import { tallyOf, verdictOn } from './words.js';

/** @typedef {import('../app/app.js').App} App */
/** @typedef {import('./side.js').Side} Side */

/** @type {(app: App, runId: string) => Promise<Side | RequestError>} */
async function fetchSide(app, runId) {
  const review = await fetchReview(app, runId);
  if (review instanceof RequestError) return review;
  const { result } = app.session;
  const isSecret = result?.runId === runId && !result.seed;
  const { body: run, code } = isSecret ? { body: null, code: 'secret' } : await fetchPlayback(app, runId);
  // Only its own player is given the review of a run that is still secret.
  if (code === 'secret') return { review, name: '', mine: true, hasReplay: false };
  if (!run) return new RequestError(String(code), tr('records:notSent'));
  const mine = offers(app, 'offline') ? !run.house : run.playerId === app.identity.player?.id;
  return { review, name: run.name || tr('review:rival'), mine, hasReplay: true };
}

/** @type {(app: App, error: RequestError) => string[]} A headline and a reason. */
function explain(app, { code, message }) {
  if (code === 'secret') return [tr('review:secret'), tr('records:replaySecretWhy')];
  if (code === 'disconnected') return [tr('review:away'), tr('review:awayWhy')];
  if (code !== 'not_found' && code !== 'bad_message') return [tr('review:away'), message];
  return [tr('review:missing'), tr(offers(app, 'offline') ? 'review:missingOffline' : 'records:noReplayWhy')];
}

const glossary = () => h('dl', 'review-terms hint', ...[
  ['review:accuracy', 'review:accuracyHelp'],
  ['review:deserved', 'review:deservedHelp'],
  ['review:luck', 'review:luckHelp'],
].flatMap(([term, meaning]) => [h('dt', {}, tr(term)), h('dd', {}, tr(meaning))]));

export class ReviewScreen {
  /** @type {string[]} The run's, and perhaps its rival's. Empty while another screen is on show. */
  runIds = [];
  /** @type {(Side | RequestError)[]} Empty until they come. */
  sides = [];
  /** Which of the costliest positions is being tried, or -1. */
  trying = -1;
  /** @type {import('../games/view.js').GameView[]} */
  views = [];
  revision = 0;
  scrolledPx = 0;
  body = h('div', 'review-body');

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.title = tr('review:title');
    const { element, heading } = recordSheet(app, 'review', this.title, createRoomStrip(app), this.body);
    this.element = element;
    this.heading = heading;
    app.connection.on('status', () => {
      const isLacking = this.sides.length === 0 || this.sides.some((side) => side instanceof RequestError);
      if (this.runIds.length > 0 && isLacking && this.views.length === 0) this.load();
    });
  }

  /** @param {string[]} args */
  enter(args) {
    const at = args.includes('try') ? args.indexOf('try') : args.length;
    const [runId = 'none', ...rival] = args.slice(0, Math.min(at, 2));
    const [runIds, triedBefore] = [[runId, ...rival], this.trying];
    this.trying = Number(args[at + 1] ?? 0) - 1;
    this.heading.focus();
    if (runIds.join() !== this.runIds.join()) {
      this.runIds = runIds;
      this.load();
      return;
    }
    if (triedBefore < 0) this.scrolledPx = this.body.scrollTop;
    this.draw();
    if (this.trying >= 0) return;
    this.body.scrollTop = this.scrolledPx;
    /** @type {NodeListOf<HTMLElement>} */
    const buttons = this.body.querySelectorAll('.review-position .button');
    buttons[triedBefore]?.focus({ preventScroll: true });
  }

  leave() {
    this.revision++;
    this.runIds = [];
    this.sides = [];
    this.show([]);
  }

  /** @private */
  async load() {
    const { app } = this;
    const asked = ++this.revision;
    const { status } = app.connection;
    this.sides = status === 'online' || status === 'connecting' ? [] : [disconnected()];
    this.draw();
    if (status !== 'online') return;
    const sides = await Promise.all(this.runIds.map((runId) => fetchSide(app, runId)));
    if (asked !== this.revision) return;
    this.sides = sides;
    this.draw();
  }

  /**
   * @private
   * @param {(HTMLElement | false)[]} content
   * @param {import('./position.js').Board[]} [boards] Among it.
   */
  show(content, boards = []) {
    if (this.body.contains(document.activeElement)) this.heading.focus();
    for (const view of this.views) view.destroy();
    this.body.replaceChildren(...content.map((part) => part || ''));
    this.views = boards.map((board) => board.mount());
  }

  /** @private */
  draw() {
    const { app, sides: [side] } = this;
    if (!side) return this.show([h('p', { class: 'absence', role: 'status' }, tr('common:loading'))]);
    if (side instanceof RequestError) {
      const [headline, reason] = explain(app, side);
      const retry = headline === tr('review:missing') ? [] : [this.retry('gold')];
      return this.show([absence(headline, reason, ...retry)]);
    }
    const { game, turns, costliest } = side.review;
    if (!GAMES[game]) return this.show([absence(tr('review:missing'), tr('records:unknownGameWhy'))]);
    if (turns.length === 0) return this.show([absence(tr('review:noMoves'), tr('review:noMovesWhy'))]);
    return costliest[this.trying] ? this.drawTrial(side) : this.drawSummary(side);
  }

  /** @private @param {string} look */
  retry(look) {
    return button(look, 'restart', tr('common:tryAgain'), () => this.load());
  }

  /** @private @param {number} index */
  trialPath(index) {
    return ['review', ...this.runIds, 'try', String(index + 1)];
  }

  /** @private @param {Side} side */
  drawSummary(side) {
    const { app: { router, notices }, runIds, sides: [, rival] } = this;
    const { review } = side;
    const isRival = rival && !(rival instanceof RequestError) && rival.review.game === review.game;
    const sides = isRival ? [side, rival] : [side];
    const verdict = verdictOn(sides.map((one) => tallyOf(one.review, one.name)), side.mine);
    const about = h('p', 'hint', dotted([runTitle(review), describeScore(review, review.score)]));
    const replay = side.hasReplay && button('', 'watch', tr('common:replay'), () => (
      router.go('replay', runIds[0])
    ));
    const retry = rival instanceof RequestError && rival.code !== 'not_found' && this.retry('');
    const cards = review.costliest.map((position, index) => (
      positionCard(review, position, () => router.go(...this.trialPath(index)))
    ));
    const costliest = cards.length === 0 ? [] : [
      h('header', 'review-heading', h('h2', 'caption', tr('review:costliest')), swapKey()),
      h('ol', 'review-positions', ...cards.map(({ element }) => element)),
    ];
    const isPerfect = review.turns.every(({ grade }) => grade === 'best');
    this.show([
      h('div', 'review-lead', h('div', {}, h('p', 'review-verdict', verdict), about), replay),
      sideCards(sides),
      sides.length < runIds.length && h('p', 'review-note hint', tr('review:rivalAway'), retry),
      ...costliest,
      isPerfect && h('p', 'review-note review-perfect', tr('review:perfect')),
      glossary(),
    ], cards);
    notices.announce(verdict);
  }

  /** @private @param {Side} side */
  drawTrial({ review }) {
    const { app, trying } = this;
    const back = () => (history.state?.inner ? goBack(app) : app.router.replace('review', ...this.runIds));
    const next = () => app.router.replace(...this.trialPath(trying + 1));
    const onward = review.costliest[trying + 1]
      ? button('', 'forward', tr('review:nextPosition'), next)
      : button('', 'review', tr('review:backToReview'), back);
    const board = trial(app, review, review.costliest[trying], onward);
    this.show([board.element], [board]);
  }
}
