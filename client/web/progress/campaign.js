// The level map, and a card for the level chosen on it: #/campaign/GAME/LEVEL.
// The front door's address names no game.

import { formatFigure, formatNumber } from '../core/format.js';
import { tr, translate } from '../core/text.js';
import { FRONT, gameIn, gamePath } from '../games/catalog.js';
import { offers } from '../net/features.js';
import { recordSheet } from '../records/sheet.js';
import { resumeLevel } from '../play/paused.js';
import { gamePicture } from '../ui/art.js';
import { button } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';
import { fetching } from './fetching.js';
import { loadProgress } from './levels.js';
import { LevelMap } from './map.js';
import { stars, starsOf, STARS_MAX } from './stars.js';

/** @typedef {import('./levels.js').Level} Level */
/** @typedef {import('./levels.js').Progress} Progress */

export class CampaignScreen {
  /** @param {import('../app/app.js').App} app */
  constructor(app) {
    this.app = app;
    this.title = tr('common:campaign');
    this.game = FRONT;
    /** @type {Progress} */
    this.progress = { game: FRONT.id, total: 0, reached: 0, levels: [] };
    /** The level to show when the map is next drawn; 0 for one that is paused, or else the one reached. */
    this.wanted = 0;
    this.map = new LevelMap({ onChoose: (level) => this.showCard(level), onEnter: () => this.play() });
    this.card = h('section', { class: 'level-card', 'aria-label': tr('progress:chosenLevel') });
    this.body = h('div', 'campaign-body');
    const { element, heading } = recordSheet(app, 'campaign', this.title, this.body);
    this.element = element;
    this.heading = heading;
    this.source = fetching(app.connection, this.body, {
      failure: tr('progress:mapFailed'),
      ask: () => loadProgress(app.connection, this.game.id),
      show: (progress) => this.show(progress),
    });
  }

  /** @private */
  get paused() {
    return this.app.session.shelf.of(this.game.id);
  }

  /** @param {string[]} args */
  enter(args) {
    const { game, rest: [level] } = gameIn(args);
    this.game = game;
    this.title = game === FRONT ? tr('common:campaign') : game.title;
    setText(this.heading, this.title);
    this.element.classList.toggle('pictured', game !== FRONT);
    this.wanted = parseInt(level, 10) || 0;
    this.heading.focus();
    this.source.open();
  }

  leave() {
    this.source.close();
    this.body.replaceChildren();
  }

  /** @private @param {Progress} progress */
  show(progress) {
    this.progress = progress;
    const earned = progress.levels.reduce((sum, level) => sum + level.stars, 0);
    const all = STARS_MAX * progress.total;
    const figures = h('span', {}, h('b', {}, formatNumber(earned)), ` / ${formatNumber(all)}`);
    const tally = h('p', { class: 'star-tally', ...starsOf(earned, all) }, h('i', 'star lit'), figures);
    this.map.draw(progress);
    this.body.replaceChildren(h('div', 'map-frame', tally, this.map.element), this.card);
    this.map.choose(this.wanted || this.paused?.level || progress.reached, 'center');
  }

  /** @private @param {number} number */
  showCard(number) {
    const level = this.progress.levels[number - 1];
    this.wanted = number;
    const about = h(
      'div',
      { class: 'level-about', id: 'level-about' },
      level.description && h('p', { class: 'level-description', dir: 'auto' }, translate(level.description)),
      facts(this.game, level),
    );
    const title = h('h2', 'title', tr('common:levelNumber', { level: number }));
    const head = h('header', {}, title, stars(level.stars));
    this.card.replaceChildren(gamePicture(this.game), head, about, this.actions(number));
    this.map.list.querySelector('[aria-describedby]')?.removeAttribute('aria-describedby');
    this.map.stops[number - 1].setAttribute('aria-describedby', about.id);
  }

  /** @private @param {number} level */
  actions(level) {
    const { app } = this;
    const locked = level > this.progress.reached;
    const paused = level === this.paused?.level;
    const play = locked
      ? button('', 'lock', tr('progress:winFirst', { level: level - 1 }), () => {})
      : button('gold', 'play', tr(paused ? 'common:resume' : 'common:play'), () => this.play());
    play.disabled = locked;
    const showScores = () => {
      const game = gamePath(this.game.id);
      // Back then returns to this level.
      history.replaceState(history.state, '', ['#/campaign', ...game, level].join('/'));
      app.router.go('leaderboard', ...game, 'all', 'people', 'campaign', String(level));
    };
    const scores = button('round', 'trophy', tr('progress:levelLeaderboard'), showScores);
    return h('div', 'level-actions', play, !offers(app, 'offline') && scores);
  }

  /** @private */
  play() {
    const level = this.map.chosen;
    if (level === this.paused?.level) resumeLevel(this.app, this.game.id);
    else if (level <= this.progress.reached) this.app.play({ game: this.game.id, mode: 'campaign', level });
  }
}

/**
 * @param {import('../games/view.js').Game} game
 * @param {Level} level
 */
function facts(game, { rules, best }) {
  const figures = [...(game.facts?.(rules) ?? []), { label: tr('common:best'), value: best ?? '–' }];
  const rows = figures.map(({ label, value }) => (
    h('div', {}, h('dt', 'caption', label), h('dd', {}, formatFigure(value)))
  ));
  return h('dl', 'level-facts', ...rows);
}
