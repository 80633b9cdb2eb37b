// A board of scores or ratings, which scrolls to its end. Only rows near the view exist, with the player's
// own; blanks of the right height stand for the rest.

import { Emitter } from '../core/emitter.js';
import { tr } from '../core/text.js';
import { fetchApi } from '../net/api.js';
import { refusal } from '../net/connection.js';
import { gems } from '../ui/art.js';
import { h, setText } from '../ui/dom.js';
import { Listing } from './listing.js';
import { boardRow, kindOf } from './table-rows.js';

/** @typedef {import('./table-rows.js').Row} Row */
/** @typedef {import('./listing.js').Page<Row>} Page */

/**
 * @typedef {object} Source
 * @property {string} game
 * @property {string | null} mode Null for the ratings ladder, or a table of another kind.
 * @property {Record<string, string>} query Its route's parameters.
 * @property {import('./table-rows.js').Kind} [kind]
 */

const ROW_EM = 2.45;
/** Rows this near the view count as in it. */
const ROWS_AHEAD = 3;
/** The server pushes a change only if it touches the top or the number of players. */
const REREAD_MS = 10_000;

/**
 * @typedef {object} Drawn
 * @property {number} total The number of players.
 * @property {boolean} current Whether the rows are up to date.
 * @property {number[]} versions The rules versions that have a board.
 * @property {any} page The whole of the server's answer.
 */

/** Emits `drawn`, with null while there are no rows. */
export class BoardTable extends Emitter {
  /** @param {import('../app/app.js').App} app */
  constructor(app) {
    super();
    this.app = app;
    this.head = h('tr', { 'aria-rowindex': '1' });
    this.body = h('tbody');
    this.body.style.setProperty('--row', `${ROW_EM}em`);
    this.table = h('table', {}, h('thead', 'unseen', this.head), this.body);
    this.words = h('p');
    const crest = gems('crest', ['blue', 'yellow', 'red']);
    this.empty = h('div', { class: 'empty', hidden: '' }, crest, this.words);
    const region = { class: 'scores', role: 'region', 'aria-label': tr('progress:scores'), tabindex: '0' };
    this.element = h('div', region, this.table, this.empty);
    /** @type {{source: Source, listing: Listing<Row>, refused: boolean, versions: number[]} | null} */
    this.board = null;
    this.timer = 0;
    app.connection.on('leaderboard', (page) => this.receive(page));
    app.connection.on('status', () => this.load());
    this.element.addEventListener('scroll', () => this.measure());
    new ResizeObserver(() => this.measure()).observe(this.element);
  }

  /** @param {Source} source */
  open(source) {
    if (!source.mode) this.close();
    /** @param {Record<string, string>} query */
    const read = async (query) => (await fetchApi(kindOf(source).path, { ...source.query, ...query })).body;
    /** @type {Listing<Row>} */
    const listing = new Listing(read, () => this.me, () => this.draw());
    this.board = { source, listing, refused: false, versions: [] };
    this.head.replaceChildren(...kindOf(source).columns.map((key) => h('th', { scope: 'col' }, tr(key))));
    clearInterval(this.timer);
    this.timer = window.setInterval(() => this.reread(), REREAD_MS);
    this.element.scrollTop = 0;
    this.load();
  }

  close() {
    if (this.board?.source.mode) this.app.connection.request({ type: 'unfollow' }).catch(refusal);
    this.board = null;
    clearInterval(this.timer);
    this.draw();
  }

  /** What is on show, as `exportButton` takes it. */
  route() {
    const source = this.board?.source;
    return source ? { path: kindOf(source).path, query: source.query } : null;
  }

  /** @private */
  get me() {
    return this.app.identity.player?.id ?? '';
  }

  /** @private */
  get rowHeight() {
    return ROW_EM * parseFloat(getComputedStyle(this.body).fontSize);
  }

  /** @private */
  async load() {
    const { board, app: { connection } } = this;
    this.draw();
    if (!board || connection.status !== 'online') return;
    this.measure();
    const { game, mode, query } = board.source;
    if (!mode) return board.listing.refresh();
    const [level, rulesVersion] = [query.level, query.rulesVersion].map((text) => Number(text) || undefined);
    await connection.request({ type: 'follow', game, mode, ...query, level, rulesVersion }).catch((error) => {
      board.refused = refusal(error).code !== 'disconnected';
      this.draw();
    });
  }

  /** @private */
  reread() {
    if (!this.board || document.hidden || this.app.connection.status !== 'online') return;
    const { listing, refused } = this.board;
    if (refused) this.load();
    else if (listing.failed || listing.outrunsTop) listing.refresh();
  }

  /**
   * @private
   * @param {Page & Omit<import('schema').Leaderboard, 'entries'>} page
   */
  receive(page) {
    if (!this.board) return;
    const { game, mode, query } = this.board.source;
    if (page.game !== game || page.mode !== mode) return;
    if (query.level && page.level !== Number(query.level)) return;
    if (page.period !== query.period || page.board !== query.board) return;
    if ((page.clubId ?? undefined) !== query.club) return;
    if (query.date && (query.date < String(page.from) || query.date > String(page.to))) return;
    const versions = page.rulesVersions ?? [];
    if (page.rulesVersion !== (Number(query.rulesVersion) || Math.max(1, ...versions))) return;
    this.board.versions = versions;
    this.board.refused = false;
    this.board.listing.refresh(page);
  }

  /** @private */
  measure() {
    const { rowHeight, element: { scrollTop, clientHeight } } = this;
    if (!clientHeight) return;
    const first = Math.max(0, Math.floor(scrollTop / rowHeight) - ROWS_AHEAD);
    this.board?.listing.show({ first, end: Math.ceil((scrollTop + clientHeight) / rowHeight) + ROWS_AHEAD });
  }

  /** @private */
  draw() {
    const { board } = this;
    const page = board?.listing.page;
    const { status } = this.app.connection;
    const troubled = !['online', 'connecting'].includes(status) || board?.refused || board?.listing.failed;
    const current = Boolean(page) && status === 'online' && !troubled;
    patch(this.body, board && page ? this.rows(board.source, board.listing, page.total) : []);
    this.table.setAttribute('aria-rowcount', String((page?.total ?? 0) + 1));
    setText(this.words, tr(board && page ? kindOf(board.source).empty : 'records:boardAway'));
    this.empty.hidden = page ? page.total > 0 : !troubled;
    this.element.setAttribute('aria-busy', String(!current));
    this.emit('drawn', board && page ? { total: page.total, current, versions: board.versions, page } : null);
  }

  /**
   * @private
   * @param {Source} source
   * @param {Listing<Row>} listing
   * @param {number} total
   */
  rows(source, listing, total) {
    const rows = [];
    let next = 0;
    for (const { place, entry } of listing.rows()) {
      const row = boardRow(entry, source, entry.playerId === this.me ? () => this.centre(place) : null);
      row.setAttribute('aria-rowindex', String(place + 2));
      row.classList.toggle('striped', place % 2 === 1);
      if (place > next) rows.push(blank(place - next));
      rows.push(row);
      next = place + 1;
    }
    return total > next ? [...rows, blank(total - next)] : rows;
  }

  /** @private @param {number} place */
  centre(place) {
    this.element.scrollTop = (place + 0.5) * this.rowHeight - this.element.clientHeight / 2;
  }
}

/** @param {number} count How many rows it stands for. */
function blank(count) {
  const cell = h('td');
  cell.style.height = `${count * ROW_EM}em`;
  return h('tr', { 'aria-hidden': 'true' }, cell);
}

/**
 * Leaves alone the rows that have not changed, so that neither the focus nor a click that has begun is lost.
 * @param {HTMLElement} body
 * @param {HTMLElement[]} rows
 */
function patch(body, rows) {
  const focused = body.contains(document.activeElement) ? document.activeElement : null;
  const drawn = new Map([...body.querySelectorAll('[aria-rowindex]')].map((row) => [row.outerHTML, row]));
  const wanted = rows.map((row) => drawn.get(row.outerHTML) ?? row);
  // New rows go in before old ones go, or the browser may find the table shorter, and scroll.
  /** @type {Element | null} */
  let next = null;
  for (const row of [...wanted].reverse()) next = row.parentNode ? row : body.insertBefore(row, next);
  for (const row of [...body.children]) if (!wanted.includes(row)) row.remove();
  if (!focused || focused.isConnected) return;
  const twin = [...body.querySelectorAll('a')].find((link) => link.isEqualNode(focused));
  (twin ?? body.closest('div'))?.focus({ preventScroll: true });
}
