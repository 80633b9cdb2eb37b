// A game's board of the day, at #/daily/GAME/DATE: the one ranked try, its result, and who leads, or led on
// an earlier day.

import { formatDate, formatHours, secondsLeft } from '../core/format.js';
import { formatNumber, tr } from '../core/text.js';
import { createEmblem } from '../app/emblem.js';
import { FRONT, gameIn, gamePath, gameTitle, modeOf } from '../games/catalog.js';
import { refusal } from '../net/connection.js';
import { button } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { exportButton } from './export.js';
import { profileLink, runLinks } from './links.js';
import { periodPicker } from './period-picker.js';
import { isDate, pastDate } from './periods.js';
import { shareDaily } from './share.js';
import { recordSheet } from './sheet.js';
import { streakChip } from './streak.js';
import { BoardTable } from './table.js';

/** @typedef {import('schema').DailyMessage & {playing?: boolean}} Day `playing`: a try is under way. */

const TICK_MS = 1000;

export class DailyScreen {
  /** @param {import('../app/app.js').App} app */
  constructor(app) {
    this.app = app;
    this.title = tr('common:dailyBoard');
    this.played = { game: FRONT.id, mode: 'daily' };
    this.emblem = createEmblem('crest', ['green', 'blue', 'yellow', 'red', 'purple']);
    this.terms = h('div', 'daily-terms');
    this.offer = h('div', 'daily-offer', this.emblem.element, this.terms);
    this.next = h('dd');
    this.unlock = h('dd');
    this.winner = h('div', { class: 'daily-winner', hidden: '' });
    this.table = new BoardTable(app);
    this.date = '';
    this.dates = periodPicker((date) => (
      app.router.replace('daily', ...gamePath(this.played.game), ...(date ? [date] : []))
    ));
    this.leaders = h('span');
    this.idleWarning = h('span', {}, ` ${tr('records:confirmTryIdle')}`);
    this.dialog = this.confirmation();
    const { element, heading } = recordSheet(app, 'daily', this.title, this.layOut(), this.dialog);
    this.element = element;
    this.heading = heading;
    /** @type {Day | null} */
    this.day = null;
    this.readAtMs = 0;
    this.timer = 0;
    for (const event of ['status', 'over']) app.connection.on(event, () => this.load());
    this.table.on('drawn', (drawn) => {
      if (drawn?.page.from) this.dates.show('day', this.date, drawn.page);
      if (drawn?.current) this.load();
    });
  }

  /** @param {string[]} args */
  enter(args) {
    const named = gameIn(args).game.id;
    const game = modeOf({ game: named, mode: 'daily' }) ? named : FRONT.id;
    if (game !== this.played.game) this.leave();
    this.played = { game, mode: 'daily' };
    this.title = tr(game === FRONT.id ? 'common:dailyBoard' : 'records:dailyOf', { game: gameTitle(game) });
    this.idleWarning.hidden = game === FRONT.id;
    setText(this.heading, this.title);
    this.emblem.show(game);
    if (!this.dates.element.contains(document.activeElement)) this.heading.focus();
    const date = this.date = pastDate('day', args.find(isDate));
    this.dates.show('day', date);
    setText(this.leaders, tr(date ? 'records:leadersThen' : 'records:leaders'));
    this.table.open({ ...this.played, query: { period: 'day', board: 'people', ...(date && { date }) } });
    clearInterval(this.timer);
    this.timer = window.setInterval(() => this.tick(), TICK_MS);
    this.load();
  }

  leave() {
    clearInterval(this.timer);
    this.dialog.close();
    this.table.close();
    this.day = null;
    this.winner.hidden = true;
    for (const part of [this.terms, this.next, this.unlock]) part.replaceChildren();
  }

  /** @private */
  layOut() {
    /** @type {(key: string, value: HTMLElement) => HTMLElement} */
    const wait = (key, value) => h('div', 'tile', h('dt', 'caption', tr(key)), value);
    const waits = [wait('records:nextBoard', this.next), wait('records:replaysUnlock', this.unlock)];
    const today = h('h2', 'caption', icon('trophy'), this.leaders);
    this.dates.element.append(exportButton(this.app, 'round', () => this.table.route()));
    return h(
      'div',
      'record-columns',
      h('div', 'record-column', this.offer, h('dl', 'tiles', ...waits), this.winner),
      h('section', 'record-column daily-board', today, this.dates.element, this.table.element),
    );
  }

  /** @private */
  confirmation() {
    const start = () => {
      this.dialog.close();
      this.app.play(this.played);
    };
    return h(
      'dialog',
      { class: 'panel daily-confirm', 'aria-labelledby': 'daily-confirm-title' },
      h('h2', { class: 'title', id: 'daily-confirm-title' }, tr('records:confirmTry')),
      h('p', {}, tr('records:confirmTryCost'), this.idleWarning),
      h('div', 'record-actions', button('', null, tr('records:notYet'), () => this.dialog.close()),
        button('gold', 'play', tr('records:start'), start)),
    );
  }

  /** @private */
  async load() {
    const { connection, notices } = this.app;
    if (!this.element.isConnected || connection.status !== 'online') return;
    try {
      const day = await connection.request({ type: 'daily', game: this.played.game });
      if (this.element.isConnected && day.game === this.played.game) this.show(/** @type {any} */ (day));
    } catch (error) {
      const { code, message } = refusal(error);
      if (code !== 'disconnected') notices.toast(message);
    }
  }

  /** @private @param {Day} day */
  show(day) {
    const before = this.day;
    const { session } = this.app;
    day.playing = session.live && session.run?.date === day.date && session.run.game === day.game;
    this.day = day;
    this.readAtMs = Date.now();
    this.tick();
    // Building the buttons again would take the focus from them.
    const same = day.date === before?.date && day.tried === before.tried && day.playing === before.playing;
    if (!same) this.showOffer(day);
    this.offer.querySelector('.daily-standing')?.replaceChildren(...standing(day), streakChip(day) ?? '');
    const share = this.offer.querySelector('.daily-share');
    share?.toggleAttribute('hidden', !day.mine);
    if (before && before.date !== day.date) this.enter([day.game, this.date]);
  }

  /** @private @param {Day} day */
  actions({ tried, playing }) {
    const { caution, router, session } = this.app;
    if (playing) {
      return [
        button('gold', 'play', tr('records:backToGame'), () => router.replace()),
        button('', 'flag', tr('records:endTry'), () => caution.beforeLeaving(() => session.leave())),
      ];
    }
    if (!tried) return [button('gold', 'play', tr('records:playToday'), () => this.dialog.showModal())];
    const share = button('gold daily-share', 'share', tr('records:shareResult'), () => this.share());
    return [share, button('', 'restart', tr('records:practise'), () => this.practise())];
  }

  /** @private @param {Day} day */
  showOffer(day) {
    const { date, tried, yesterday } = day;
    this.terms.replaceChildren(
      h('p', 'caption', formatDate(date, 'full')),
      h('div', 'daily-standing'),
      h('div', 'record-actions', ...this.actions(day)),
      h('p', 'hint', tried ? tr('records:laterTries') : tr('records:firstTryRanked')),
    );
    this.winner.hidden = !yesterday;
    if (yesterday) this.winner.replaceChildren(...winner(yesterday, this.played));
  }

  /** @private Past midnight the next try is ranked, so it must not start as practice. */
  async practise() {
    await this.load();
    if (this.day?.tried) this.app.play(this.played);
  }

  /** @private */
  share() {
    if (!this.day?.mine) return;
    const { game, date, total, mine } = this.day;
    shareDaily(this.app, { game, date, total, score: mine.score, rank: mine.rank });
  }

  /** @private */
  tick() {
    if (!this.day) return;
    const passedMs = Date.now() - this.readAtMs;
    setText(this.next, formatHours(secondsLeft(this.day.nextInMs - passedMs)));
    setText(this.unlock, formatHours(secondsLeft(this.day.unlockInMs - passedMs)));
    if (passedMs > Math.max(this.day.nextInMs, TICK_MS / 2)) this.load();
  }
}

/** @param {Day} day */
function standing({ game, tried, playing, mine, total }) {
  if (playing) return [h('h2', {}, tr('records:stillOn')), h('p', {}, tr('records:clockRuns'))];
  if (mine) {
    const place = tr('records:placeToday', { rank: mine.rank, count: total });
    return [h('strong', 'big-figure', formatNumber(mine.score)), h('p', {}, place)];
  }
  if (tried) return [h('h2', {}, tr('records:tryUsed')), h('p', {}, tr('records:notOnBoard'))];
  const same = tr(game === FRONT.id ? 'records:sameGems' : 'records:samePuzzle');
  return [h('h2', {}, tr('records:oneTry')), h('p', {}, same)];
}

/**
 * @param {import('schema').Entry} entry
 * @param {{game: string, mode: string}} played
 */
function winner(entry, played) {
  const who = h('div', {}, h('p', 'caption', tr('records:yesterdaysWinner')), profileLink(entry));
  const score = h('b', 'record-score', formatNumber(entry.score));
  return [icon('crown'), who, score, runLinks(entry, played, 'winner') ?? ''];
}
