// The queue for a rated duel: #/quick/GAME/MODE. After a while with nobody to pair, it offers a house bot,
// or a ghost if the mode has any.

import ROOMS from '../../assets/rooms.json';
import { formatDuration } from '../core/format.js';
import { tr, trParts } from '../core/text.js';
import { gameIn, GAMES, MODES, modesOf } from '../games/catalog.js';
import { formatScore } from '../games/scores.js';
import { fetchLeaderboard } from '../net/api.js';
import { refusal } from '../net/connection.js';
import { button, choice, sheet } from '../ui/controls.js';
import { h, playerName, setText } from '../ui/dom.js';
import { createEmblem } from '../app/emblem.js';
import { holdUntilRead } from '../ui/guard.js';
import { quickPath, raceHouseBot } from './actions.js';
import { ratingText, stakesLine } from './parts.js';
import { STRENGTHS } from './wording.js';

const OFFER_AFTER_SECONDS = 10;
const GHOSTS_FETCHED = 100;

/** @typedef {import('../games/catalog.js').Mode} Mode */

/** @param {string} game The mode that its player last chose is stored under this. */
const choiceKey = (game) => `duel.${game}`;

/** @type {(game: string) => Mode[]} Those that the screen offers, the usual one first. */
function duelsOf(game) {
  const modes = modesOf(game);
  const named = /** @type {Record<string, string[]>} */ (ROOMS.duels)[game] ?? [modes[0].mode];
  return named.flatMap((name) => modes.filter(({ mode }) => mode === name));
}

export class QuickScreen {
  /** @param {import('../app/app.js').App} app */
  constructor(app) {
    this.app = app;
    this.title = tr('common:quickRace');
    this.mode = MODES[0];
    this.kinds = h('div', 'quick-kinds');
    this.emblem = createEmblem('race-gems', ['cube']);
    this.stakes = h('p', 'race-stakes');
    this.lesson = h('p', 'hint');
    this.status = h('p', { class: 'quick-status', role: 'status' });
    this.facts = h('p', 'hint');
    this.retry = button('gold', 'bolt', tr('race:findRival'), () => this.abandonAndQueue());
    this.ghost = h('div', 'race-row');
    this.offerTitle = h('h2');
    this.offer = this.layOutOffer();
    this.radar = h('div', 'quick-radar', this.emblem.element);
    const lines = [this.status, this.facts, this.stakes, this.lesson];
    const search = h('div', 'race-prompt', this.kinds, this.radar, ...lines, this.retry);
    const { element, heading } = sheet(app, this.title, h('div', 'quick-body', search, this.offer));
    element.classList.add('quick');
    this.element = element;
    this.heading = heading;
    this.timer = 0;
    this.waitedSeconds = 0;
    /** When a player who has left too many duels may search again; 0 if they need not wait. */
    this.freeAtMs = 0;
    // A lesson that could not start must not keep the player from a game.
    app.session.on('trouble', () => this.timer && !app.race.queued && this.queue());
    // A drop leaves the queue.
    app.connection.on('status', (status) => status === 'online' && this.timer && this.begin());
  }

  /** @param {string[]} args */
  enter(args) {
    const mode = this.modeIn(args);
    if (!this.kinds.contains(document.activeElement)) this.heading.focus();
    if (this.timer && mode.game === this.mode.game && mode.mode === this.mode.mode) return;
    this.leave();
    this.showMode(mode);
    this.waitedSeconds = this.freeAtMs = 0;
    this.offer.hidden = this.ghost.hidden = true;
    this.timer = window.setInterval(() => this.tick(), 1000);
    this.showSearch(null);
    if (this.app.connection.status === 'online') this.begin();
  }

  leave() {
    clearInterval(this.timer);
    this.timer = 0;
    if (this.app.race.queued) this.app.race.leave();
  }

  /**
   * The address's mode, or else the one last chosen, or else the usual one.
   * @private
   * @param {string[]} args
   */
  modeIn(args) {
    const { game, rest } = gameIn(args);
    const duels = duelsOf(game.id);
    const named = modesOf(game.id).find(({ mode, solo }) => mode === rest[0] && !solo);
    return named ?? duels.find(({ mode }) => mode === this.app.store.get(choiceKey(game.id))) ?? duels[0];
  }

  /** @private @param {Mode} mode */
  showMode(mode) {
    const { game, duel } = mode;
    this.mode = mode;
    this.emblem.show(game);
    this.showKinds();
    this.stakes.replaceChildren(...stakesLine({ ...mode, rated: true }));
    const brief = duel ? tr('race:battleBrief') : '';
    setText(this.lesson, this.app.tutorial.isDue(game) ? GAMES[game].howToPlay : brief);
    setText(this.offerTitle, tr(duel ? 'race:botOffer' : 'race:offer'));
  }

  /** @private */
  showKinds() {
    const { store, router } = this.app;
    const { game, mode } = this.mode;
    const labels = Object.fromEntries(duelsOf(game).map((one) => [one.mode, one.title]));
    const hadFocus = this.kinds.contains(document.activeElement);
    const kinds = choice(tr('race:duelMode'), labels, () => {
      store.set(choiceKey(game), kinds.value());
      router.replace(...quickPath({ game, mode: kinds.value() }));
    });
    kinds.select(mode);
    this.kinds.replaceChildren(kinds.element);
    this.kinds.hidden = duelsOf(game).length < 2 || !(mode in labels);
    if (hadFocus) /** @type {HTMLElement | null} */ (this.kinds.querySelector(':checked'))?.focus();
  }

  /** @private */
  layOutOffer() {
    const bots = STRENGTHS.map((strength) => (
      button('', null, tr(`race:houseBot.${strength}`), () => raceHouseBot(this.app, this.mode, strength))
    ));
    const stay = button('quiet', null, tr('race:keepWaiting'), () => {
      this.offer.hidden = true;
      this.waitedSeconds = Math.max(this.waitedSeconds, OFFER_AFTER_SECONDS);
      this.heading.focus();
    });
    return h(
      'div',
      'quick-offer',
      this.offerTitle,
      h('p', 'hint', `${tr('race:offerStakes')} ${tr('race:offerKeepsPlace')}`),
      this.ghost,
      h('div', 'race-row', ...bots),
      stay,
    );
  }

  /** @private A mode's lesson comes first, and leads back here. */
  begin() {
    const { race, tutorial } = this.app;
    if (race.racing || !tutorial.teachFirst(this.mode, quickPath(this.mode))) this.queue();
  }

  /** @private */
  async queue() {
    const { connection, race } = this.app;
    const { game, mode } = this.mode;
    this.freeAtMs = 0;
    try {
      await connection.request({ type: 'queue', game, mode });
      if (!this.timer && race.queued) race.leave();
      this.showSearch(null);
    } catch (error) {
      const { code, message, reason, detail } = refusal(error);
      const cost = this.app.session.pausable ? 'race:queuePausesGame' : 'race:queueEndsGame';
      if (code === 'busy') this.showSearch(tr(cost));
      else if (reason === 'queue_wait') this.showWait(Number(detail) || 1);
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

  /** @private @param {number} seconds The search then starts by itself. */
  showWait(seconds) {
    this.freeAtMs = performance.now() + 1000 * seconds;
    this.showSearch(tr('race:queueWait'));
    this.retry.hidden = true;
  }

  /** @private */
  showFacts() {
    if (this.freeAtMs) {
      const time = formatDuration(Math.max(1, Math.ceil((this.freeAtMs - performance.now()) / 1000)));
      setText(this.facts, tr('race:queueWaitLeft', { time }));
      return;
    }
    const { queued } = this.app.race;
    const rating = queued && ratingText(Math.round(queued.rating), queued.provisional);
    const time = formatDuration(this.waitedSeconds);
    setText(this.facts, rating ? tr('race:queueFacts', { rating, time }) : '');
  }

  /** @private */
  tick() {
    if (this.freeAtMs && performance.now() >= this.freeAtMs) this.queue();
    else if (this.freeAtMs) this.showFacts();
    if (!this.app.race.queued) return;
    this.waitedSeconds++;
    this.showFacts();
    if (this.waitedSeconds === OFFER_AFTER_SECONDS - 1 && !this.mode.duel) this.findGhost();
    // Again every minute, for a player who chose to wait.
    if (this.waitedSeconds % 60 !== OFFER_AFTER_SECONDS) return;
    this.offer.hidden = false;
    holdUntilRead(this.element);
    this.app.notices.announce(tr(this.mode.duel ? 'race:botOfferSpoken' : 'race:offerSpoken'));
  }

  /** @private */
  async findGhost() {
    const { router } = this.app;
    const { mode } = this;
    const query = { limit: String(GHOSTS_FETCHED), ...(mode.mode === 'campaign' && { level: '1' }) };
    const page = await fetchLeaderboard(mode, query);
    if (mode !== this.mode) return;
    const entry = page && this.app.race.closestGhost(page);
    this.ghost.hidden = !entry;
    if (!entry) return;
    const race = button('', 'ghost', '', () => router.replace('ghost', entry.runId));
    const label = trParts('race:ghostOf', { name: playerName(entry.name) });
    race.querySelector('.label')?.replaceWith(...label, h('b', {}, formatScore(mode, entry.score)));
    this.ghost.replaceChildren(race);
  }
}
