// The queue for a rated duel: #/quick/GAME. After a while with nobody to pair, it offers a ghost or a
// house bot.

import { formatDuration } from '../core/format.js';
import { formatNumber, tr, trParts } from '../core/text.js';
import { FRONT, gameIn, modesOf } from '../games/catalog.js';
import { fetchLeaderboard } from '../net/api.js';
import { refusal } from '../net/connection.js';
import { button, sheet } from '../ui/controls.js';
import { h, playerName, setText } from '../ui/dom.js';
import { createEmblem } from '../app/emblem.js';
import { holdUntilRead } from '../ui/guard.js';
import { raceHouseBot } from './actions.js';
import { ratingText, stakesLine } from './parts.js';
import { STRENGTHS } from './wording.js';

const OFFER_AFTER_SECONDS = 10;
const GHOSTS_FETCHED = 100;

export class QuickScreen {
  /** @param {import('../app/app.js').App} app */
  constructor(app) {
    this.app = app;
    this.title = tr('common:quickRace');
    this.game = FRONT;
    this.emblem = createEmblem('race-gems', ['cube']);
    this.stakes = h('p', 'race-stakes');
    this.lesson = h('p', 'hint');
    this.status = h('p', { class: 'quick-status', role: 'status' });
    this.facts = h('p', 'hint');
    this.retry = button('gold', 'bolt', tr('race:findRival'), () => this.abandonAndQueue());
    this.ghost = h('div', 'race-row');
    this.offer = this.layOutOffer();
    this.radar = h('div', 'quick-radar', this.emblem.element);
    const lines = [this.status, this.facts, this.stakes, this.lesson];
    const search = h('div', 'race-prompt', this.radar, ...lines, this.retry);
    const { element, heading } = sheet(app, this.title, h('div', 'quick-body', search, this.offer));
    element.classList.add('quick');
    this.element = element;
    this.heading = heading;
    this.timer = 0;
    this.waitedSeconds = 0;
    // A drop leaves the queue.
    app.connection.on('status', (status) => status === 'online' && this.timer && this.queue());
  }

  /** @param {string[]} args */
  enter(args) {
    const { game } = gameIn(args);
    this.heading.focus();
    if (this.timer && game === this.game) return;
    this.leave();
    this.showGame(game);
    this.waitedSeconds = 0;
    this.offer.hidden = true;
    this.timer = window.setInterval(() => this.tick(), 1000);
    this.showSearch(null);
    if (this.app.connection.status === 'online') this.queue();
  }

  leave() {
    clearInterval(this.timer);
    this.timer = 0;
    if (this.app.race.queued) this.app.race.leave();
  }

  /** @private @param {import('../games/view.js').Game} game */
  showGame(game) {
    this.game = game;
    this.emblem.show(game.id);
    this.stakes.replaceChildren(...stakesLine({ ...modesOf(game.id)[0], rated: true }));
    this.lesson.hidden = !this.app.tutorial.isDue(game.id);
    setText(this.lesson, game.howToPlay);
  }

  /** @private */
  layOutOffer() {
    const bots = STRENGTHS.map((strength) => (
      button('', null, tr(`race:houseBot.${strength}`), () => raceHouseBot(this.app, modesOf(this.game.id)[0], strength))
    ));
    const stay = button('quiet', null, tr('race:keepWaiting'), () => {
      this.offer.hidden = true;
      this.waitedSeconds = Math.max(this.waitedSeconds, OFFER_AFTER_SECONDS);
      this.heading.focus();
    });
    return h(
      'div',
      'quick-offer',
      h('h2', {}, tr('race:offer')),
      h('p', 'hint', `${tr('race:offerStakes')} ${tr('race:offerKeepsPlace')}`),
      this.ghost,
      h('div', 'race-row', ...bots),
      stay,
    );
  }

  /** @private */
  async queue() {
    const { connection, race } = this.app;
    try {
      await connection.request({ type: 'queue', game: this.game.id });
      if (!this.timer && race.queued) race.leave();
      this.showSearch(null);
    } catch (error) {
      const { code, message } = refusal(error);
      const cost = this.app.session.pausable ? 'race:queuePausesGame' : 'race:queueEndsGame';
      if (code === 'busy') this.showSearch(tr(cost));
      else if (code !== 'disconnected') this.showSearch(message);
    }
  }

  /** @private */
  abandonAndQueue() {
    this.app.session.leave();
    this.app.race.leave();
    this.queue();
  }

  /** @private @param {string | null} obstacle */
  showSearch(obstacle) {
    setText(this.status, obstacle ?? tr('race:searching'));
    this.retry.hidden = obstacle === null;
    this.radar.hidden = obstacle !== null;
    this.showFacts();
  }

  /** @private */
  showFacts() {
    const { queued } = this.app.race;
    const rating = queued && ratingText(Math.round(queued.rating), queued.provisional);
    const time = formatDuration(this.waitedSeconds);
    setText(this.facts, rating ? tr('race:queueFacts', { rating, time }) : '');
  }

  /** @private */
  tick() {
    if (!this.app.race.queued) return;
    this.waitedSeconds++;
    this.showFacts();
    if (this.waitedSeconds === OFFER_AFTER_SECONDS - 1) this.findGhost();
    // Again every minute, for a player who chose to wait.
    if (this.waitedSeconds % 60 !== OFFER_AFTER_SECONDS) return;
    this.offer.hidden = false;
    holdUntilRead(this.element);
    this.app.notices.announce(tr('race:offerSpoken'));
  }

  /** @private */
  async findGhost() {
    const { router } = this.app;
    const [usual] = modesOf(this.game.id);
    const query = { limit: String(GHOSTS_FETCHED), ...(usual.mode === 'campaign' && { level: '1' }) };
    const page = await fetchLeaderboard(usual, query);
    const entry = page && this.app.race.closestGhost(page);
    this.ghost.hidden = !entry;
    if (!entry) return;
    const race = button('', 'ghost', '', () => router.replace('ghost', entry.runId));
    const label = trParts('race:ghostOf', { name: playerName(entry.name) });
    race.querySelector('.label')?.replaceWith(...label, h('b', {}, formatNumber(entry.score)));
    this.ghost.replaceChildren(race);
  }
}
