// The leaderboard, live: the server pushes its top, and each push refreshes the rows around the player.

import { counted, formatAge, formatNumber } from '../core/format.js';
import { joinRows } from '../core/ranking.js';
import { MODES } from '../games/catalog.js';
import { fetchLeaderboard } from '../net/api.js';
import { refusal } from '../net/connection.js';
import { gems } from '../ui/art.js';
import { button, choice, sheet } from '../ui/controls.js';
import { h, playerName, setText } from '../ui/dom.js';

/** @typedef {import('../core/ranking.js').Entry} Entry */

const ROWS_AROUND = 5;
/** A player this near the end of the top has neighbours beyond it. */
const NEIGHBOURS = Math.floor(ROWS_AROUND / 2);
const PERIODS = { all: 'All time', week: 'This week', day: 'Today' };
const BOARDS = { people: 'People', bots: 'Bots' };
const COLUMNS = ['Rank', 'Player', 'When', 'Score'];

/**
 * @param {import('../app.js').App} app
 * @returns {import('../ui/router.js').Screen}
 */
export const createLeaderboardScreen = (app) => new LeaderboardScreen(app);

class LeaderboardScreen {
  /** @param {import('../app.js').App} app */
  constructor(app) {
    this.app = app;
    this.title = 'Leaderboard';
    const onChoice = () => app.router.replace('leaderboard', this.period.value(), this.board.value());
    this.period = choice('Period', PERIODS, onChoice);
    this.board = choice('Players', BOARDS, onChoice);
    this.rows = h('tbody');
    this.empty = h('div', { class: 'empty', hidden: '' }, gems('crest', ['blue', 'yellow', 'red']));
    this.empty.append(h('p', {}, 'No scores here yet. The top spot is there for the taking.'));
    this.total = h('p', 'total');
    const head = h('thead', 'unseen', h('tr', {}, ...COLUMNS.map((name) => h('th', { scope: 'col' }, name))));
    const region = { class: 'scores', role: 'region', 'aria-label': 'Scores', tabindex: '0' };
    this.scores = h('div', region, h('table', {}, head, this.rows), this.empty);
    const { element, heading } = sheet(
      app,
      this.title,
      h('div', 'filters', this.period.element, this.board.element),
      this.scores,
      h('footer', 'sheet-footer', this.total, button('gold', 'play', 'Play', () => app.play(MODES[0]))),
    );
    element.classList.add('leaderboard');
    this.element = element;
    this.heading = heading;
    /** Counts what was asked for, so that a slow answer can't replace a newer one. */
    this.revision = 0;
    app.connection.on('leaderboard', (page) => this.receive(page));
    app.connection.on('status', () => this.follow());
  }

  /** @param {string[]} args */
  enter([period, board]) {
    this.period.select(period);
    this.board.select(board);
    this.revision++;
    this.scores.scrollTop = 0;
    this.scores.setAttribute('aria-busy', 'true');
    if (!this.element.contains(document.activeElement)) this.heading.focus();
    this.follow();
  }

  leave() {
    this.rows.replaceChildren();
    this.app.connection.request({ type: 'unfollow' }).catch(refusal);
  }

  /** @private */
  selection() {
    return { period: this.period.value(), board: this.board.value() };
  }

  /** @private */
  follow() {
    const { connection, notices } = this.app;
    if (!this.element.isConnected || connection.status !== 'online') return;
    const { game, mode } = MODES[0];
    connection.request({ type: 'follow', game, mode, ...this.selection() }).catch((error) => {
      if (refusal(error).code !== 'disconnected') notices.toast(error.message);
    });
  }

  /** @private @param {import('../core/ranking.js').Page & {period: string, board: string}} page */
  async receive({ period, board, total, entries }) {
    const wanted = this.selection();
    if (!this.element.isConnected || period !== wanted.period || board !== wanted.board) return;
    const revision = ++this.revision;
    const me = this.app.identity.player?.id ?? '';
    const wellInside = entries.slice(0, -NEIGHBOURS).some((entry) => entry.playerId === me);
    const covered = wellInside || total <= entries.length;
    const query = { ...wanted, around: me, limit: String(ROWS_AROUND) };
    const around = covered ? null : await fetchLeaderboard(MODES[0], query);
    if (revision !== this.revision) return;
    this.rows.replaceChildren(...joinRows(entries, around).map((entry) => row(entry, me)));
    this.empty.hidden = total > 0;
    this.scores.setAttribute('aria-busy', 'false');
    setText(this.total, `Live · ${counted(total, board === 'bots' ? 'bot' : 'player')}`);
  }
}

/**
 * @param {Entry | null} entry Null for the rows left out.
 * @param {string} me
 */
function row(entry, me) {
  if (!entry) return h('tr', { class: 'gap', 'aria-hidden': 'true' }, h('td', { colspan: '4' }, '• • •'));
  const mine = entry.playerId === me;
  return h(
    'tr',
    mine ? { class: 'mine', 'aria-current': 'true' } : {},
    h('td', 'rank', h('span', `place place-${entry.rank}`, formatNumber(entry.rank))),
    h('th', { scope: 'row' }, h('span', 'who', playerName(entry.name), mine && h('span', 'you', 'You'))),
    h('td', 'when', formatAge(entry.at, Date.now())),
    h('td', 'points', formatNumber(entry.score)),
  );
}
