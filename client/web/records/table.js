// A board of scores or ratings: its top, and the rows around the player.

import { Emitter } from '../core/emitter.js';
import { counted, formatAge, formatNumber } from '../core/format.js';
import { covers, joinRows, ROWS_AROUND } from '../core/ranking.js';
import { fetchApi } from '../net/api.js';
import { refusal } from '../net/connection.js';
import { gems } from '../ui/art.js';
import { h, setText } from '../ui/dom.js';
import { profileLink, runLinks } from './links.js';

/** @typedef {import('../core/ranking.js').Entry} Entry */
/** @typedef {Entry & {rating: number, provisional: boolean, races: number}} Row A score's or a rating's. */
/** @typedef {{total: number, entries: Row[]}} Top */

/**
 * @typedef {object} Source
 * @property {string} game
 * @property {string | null} mode Null for the ratings ladder.
 * @property {{board: string, period?: string, level?: string}} query
 */

const SCORES = {
  columns: ['Rank', 'Player', 'When', 'Score', 'Replay'],
  empty: 'No scores here yet. The top spot is there for the taking.',
};
const RATINGS = {
  columns: ['Rank', 'Player', 'Duels', 'Rating'],
  empty: 'Nobody is rated yet. One quick race puts you on the ladder.',
};

/** @param {boolean} provisional */
export function provisionalMark(provisional) {
  const label = 'Provisional: too few recent duels to be sure';
  return provisional && h('abbr', { class: 'provisional', title: label }, '?');
}

/** Scores are live: the server pushes their top. Emits `drawn`, with the number of players. */
export class BoardTable extends Emitter {
  /** @param {import('../app.js').App} app */
  constructor(app) {
    super();
    this.app = app;
    this.head = h('tr');
    this.rows = h('tbody');
    this.words = h('p');
    const crest = gems('crest', ['blue', 'yellow', 'red']);
    this.empty = h('div', { class: 'empty', hidden: '' }, crest, this.words);
    const region = { class: 'scores', role: 'region', 'aria-label': 'Scores', tabindex: '0' };
    this.element = h('div', region, h('table', {}, h('thead', 'unseen', this.head), this.rows), this.empty);
    /** @type {Source | null} */
    this.source = null;
    /** Counts what was asked for, so that a slow answer can't replace a newer one. */
    this.revision = 0;
    app.connection.on('leaderboard', (page) => this.receive(page));
    app.connection.on('status', () => this.load());
  }

  /** @param {Source} source */
  open(source) {
    if (this.source?.mode && !source.mode) this.close();
    this.source = source;
    this.revision++;
    this.element.scrollTop = 0;
    this.element.setAttribute('aria-busy', 'true');
    this.load();
  }

  close() {
    this.source = null;
    this.revision++;
    this.rows.replaceChildren();
    this.app.connection.request({ type: 'unfollow' }).catch(refusal);
  }

  /** @private */
  async load() {
    const { connection, notices } = this.app;
    if (!this.source || connection.status !== 'online') return;
    const { game, mode, query } = this.source;
    if (!mode) return this.loadRatings(this.source);
    const level = query.level ? Number(query.level) : undefined;
    await connection.request({ type: 'follow', game, mode, ...query, level }).catch((error) => {
      if (refusal(error).code !== 'disconnected') notices.toast(error.message);
    });
  }

  /** @private @param {Source} source */
  async loadRatings(source) {
    const { body } = await fetchApi(pathOf(source), source.query);
    if (source !== this.source) return;
    if (body) await this.draw(source, body);
    else this.app.notices.toast('The ratings can’t be had just now.');
  }

  /**
   * @private
   * @param {Top & {game: string, mode: string, level: number | null, period: string, board: string}} page
   */
  receive(page) {
    const { source } = this;
    if (!source || page.game !== source.game || page.mode !== source.mode) return;
    if (source.query.level && page.level !== Number(source.query.level)) return;
    if (page.period === source.query.period && page.board === source.query.board) this.draw(source, page);
  }

  /**
   * @private
   * @param {Source} source
   * @param {Top} top
   */
  async draw(source, top) {
    const revision = ++this.revision;
    const me = this.app.identity.player?.id ?? '';
    const query = { ...source.query, around: me, limit: String(ROWS_AROUND) };
    const around = covers(top, me) ? null : (await fetchApi(pathOf(source), query)).body;
    if (revision !== this.revision) return;
    const { columns, empty } = source.mode ? SCORES : RATINGS;
    this.head.replaceChildren(...columns.map((name) => h('th', { scope: 'col' }, name)));
    const rows = joinRows(top.entries, around);
    this.rows.replaceChildren(...rows.map((entry) => (entry ? row(entry, me, source) : gap(columns.length))));
    setText(this.words, empty);
    this.empty.hidden = top.total > 0;
    this.element.setAttribute('aria-busy', 'false');
    this.emit('drawn', top.total);
  }
}

/** @param {Source} source */
const pathOf = ({ game, mode }) => (mode ? `leaderboards/${game}/${mode}` : `ratings/${game}`);

/** @param {number} columns */
function gap(columns) {
  return h('tr', { class: 'gap', 'aria-hidden': 'true' }, h('td', { colspan: String(columns) }, '• • •'));
}

/**
 * @param {Row} entry
 * @param {string} me
 * @param {Source} source
 */
function row(entry, me, source) {
  const mine = entry.playerId === me;
  return h(
    'tr',
    mine ? { class: 'mine', 'aria-current': 'true' } : {},
    h('td', 'rank', h('span', `place place-${entry.rank}`, formatNumber(entry.rank))),
    h('th', { scope: 'row' }, h('span', 'who', profileLink(entry), mine && h('span', 'you', 'You'))),
    ...(source.mode ? scoreCells(entry, source) : ratingCells(entry)),
  );
}

/**
 * @param {Row} entry
 * @param {Source} source
 */
function scoreCells({ at, score, runId, name }, { mode, query }) {
  const secret = mode === 'daily' && query.period === 'day';
  return [
    h('td', 'when', formatAge(at, Date.now())),
    h('td', 'points', formatNumber(score)),
    h('td', 'row-links', !secret && runLinks(runId, `${name}’s game`)),
  ];
}

/** @param {Row} entry */
function ratingCells({ races, rating, provisional }) {
  return [
    h('td', 'when', counted(races, 'duel')),
    h('td', 'points rating-cell', String(rating), provisionalMark(provisional)),
  ];
}
