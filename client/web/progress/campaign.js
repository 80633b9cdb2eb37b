// The level map, and a card for the level chosen on it: #/campaign/GAME/LEVEL.
// The front door's address names no game.

import { formatFigure, formatNumber } from '../core/format.js';
import { FRONT, gameIn, gamePath } from '../games/catalog.js';
import { offers } from '../net/features.js';
import { recordButton } from '../records/icons.js';
import { recordSheet } from '../records/sheet.js';
import { resumeLevel } from '../play/paused.js';
import { gamePicture } from '../ui/art.js';
import { button } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';
import { fetching } from './fetching.js';
import { loadProgress } from './levels.js';
import { LevelMap } from './map.js';
import { stars, STARS_MAX } from './stars.js';

/** @typedef {import('./levels.js').Level} Level */
/** @typedef {import('./levels.js').Progress} Progress */

export class CampaignScreen {
  /** @param {import('../app/app.js').App} app */
  constructor(app) {
    this.app = app;
    this.title = 'Campaign';
    this.game = FRONT;
    /** @type {Progress} */
    this.progress = { game: FRONT.id, total: 0, reached: 0, levels: [] };
    /** The level to show when the map is next drawn; 0 for one that is paused, or else the one reached. */
    this.wanted = 0;
    this.map = new LevelMap({ onChoose: (level) => this.showCard(level), onEnter: () => this.play() });
    this.tally = h('p', 'star-tally');
    this.card = h('section', { class: 'level-card', 'aria-label': 'Chosen level' });
    this.body = h('div', 'campaign-body');
    const { element, heading } = recordSheet(app, 'campaign', this.title, this.body);
    this.element = element;
    this.heading = heading;
    this.source = fetching(app.connection, {
      what: 'The map',
      ask: () => loadProgress(app.connection, this.game.id),
      show: (progress) => this.show(progress),
      showAbsence: (notice) => this.body.replaceChildren(notice),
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
    this.title = game === FRONT ? 'Campaign' : game.title;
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
    const earned = formatNumber(progress.levels.reduce((sum, level) => sum + level.stars, 0));
    const all = formatNumber(STARS_MAX * progress.total);
    const words = [h('b', {}, earned), ` / ${all}`, h('span', 'unseen', ' stars')];
    this.tally.replaceChildren(h('i', 'star lit'), h('span', {}, ...words));
    this.map.draw(progress);
    this.body.replaceChildren(h('div', 'map-frame', this.tally, this.map.element), this.card);
    this.map.choose(this.wanted || this.paused?.level || progress.reached, 'center');
  }

  /** @private @param {number} number */
  showCard(number) {
    const level = this.progress.levels[number - 1];
    this.wanted = number;
    const about = h(
      'div',
      { class: 'level-about', id: 'level-about' },
      level.description && h('p', { class: 'level-description', dir: 'auto' }, level.description),
      facts(this.game, level),
    );
    const head = h('header', {}, h('h2', 'title', `Level ${number}`), stars(level.stars));
    this.card.replaceChildren(gamePicture(this.game), head, about, this.actions(number));
    this.map.list.querySelector('[aria-describedby]')?.removeAttribute('aria-describedby');
    this.map.stops[number - 1].setAttribute('aria-describedby', about.id);
  }

  /** @private @param {number} level */
  actions(level) {
    const { app } = this;
    const locked = level > this.progress.reached;
    const play = locked
      ? recordButton('', 'lock', `Win level ${level - 1} first`, () => {})
      : button('gold', 'play', level === this.paused?.level ? 'Resume' : 'Play', () => this.play());
    play.disabled = locked;
    const showScores = () => {
      const game = gamePath(this.game.id);
      // Back then returns to this level.
      history.replaceState(history.state, '', ['#/campaign', ...game, level].join('/'));
      app.router.go('leaderboard', ...game, 'all', 'people', 'campaign', String(level));
    };
    const scores = !offers(app, 'offline') && button('round', 'trophy', 'Level leaderboard', showScores);
    return h('div', 'level-actions', play, scores);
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
  const figures = [...(game.facts?.(rules) ?? []), { label: 'Best', value: best ?? '–' }];
  const rows = figures.map(({ label, value }) => (
    h('div', {}, h('dt', 'caption', label), h('dd', {}, formatFigure(value)))
  ));
  return h('dl', 'level-facts', ...rows);
}
