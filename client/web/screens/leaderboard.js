// The leaderboard of each mode, and the ratings ladder: #/leaderboard/PERIOD/BOARD/MODE.

import { counted } from '../core/format.js';
import { MODES } from '../games/catalog.js';
import { recordSheet } from '../records/sheet.js';
import { BoardTable } from '../records/table.js';
import { button, choice } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';

const PERIODS = { all: 'All time', week: 'This week', day: 'Today' };
const BOARDS = { people: 'People', bots: 'Bots' };
const KINDS = { ...Object.fromEntries(MODES.map(({ mode, title }) => [mode, title])), ratings: 'Ratings' };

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
    const onChoice = () => {
      app.router.replace('leaderboard', this.period.value(), this.board.value(), this.kind.value());
    };
    this.kind = choice('Mode', KINDS, onChoice);
    this.period = choice('Period', PERIODS, onChoice);
    this.board = choice('Players', BOARDS, onChoice);
    this.table = new BoardTable(app);
    this.total = h('p', 'total');
    this.playButton = button('gold', 'play', 'Play', () => this.play());
    const { element, heading } = recordSheet(
      app,
      'leaderboard',
      this.title,
      h('div', 'filters', this.kind.element, this.period.element, this.board.element),
      this.table.element,
      h('footer', 'sheet-footer', this.total, this.playButton),
    );
    this.element = element;
    this.heading = heading;
    this.table.on('drawn', (total) => this.showTotal(total));
  }

  /** @param {string[]} args */
  enter([period, board, kind]) {
    this.kind.select(kind);
    this.period.select(period);
    this.board.select(board);
    const mode = this.mode();
    // Each day has other gems, so only one day's scores can be compared.
    const daily = mode?.mode === 'daily';
    this.period.element.hidden = !mode || daily;
    this.playButton.hidden = !mode;
    if (!this.element.contains(document.activeElement)) this.heading.focus();
    const query = { board: this.board.value(), ...(mode && { period: daily ? 'day' : this.period.value() }) };
    this.table.open({ game: (mode ?? MODES[0]).game, mode: mode?.mode ?? null, query });
  }

  leave() {
    this.table.close();
  }

  /** @private None for the ratings. */
  mode() {
    return MODES.find(({ mode }) => mode === this.kind.value());
  }

  /** @private */
  play() {
    const mode = this.mode();
    if (mode?.mode === 'daily') this.app.router.go('daily');
    else this.app.play(mode);
  }

  /** @private @param {number} total */
  showTotal(total) {
    const players = counted(total, this.board.value() === 'bots' ? 'bot' : 'player');
    const mode = this.mode();
    this.total.className = mode ? 'total' : 'hint';
    const live = mode?.mode === 'daily' ? 'Today' : 'Live';
    setText(this.total, mode ? `${live} · ${players}` : `${players} · “?” marks a provisional rating`);
  }
}
