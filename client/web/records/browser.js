// A leaderboard or the ladder, with its filters. Its path is GAME/PERIOD/BOARD/MODE/LEVEL/DATE/vN. The front
// door's names no game, only a past period's has a date, and only one under earlier rules their version.

import { tr } from '../core/text.js';
import { FRONT, gameIn, gamePath, modesOf } from '../games/catalog.js';
import { refusal } from '../net/connection.js';
import { loadProgress } from '../progress/levels.js';
import { levelPicker } from '../progress/picker.js';
import { exportButton } from './export.js';
import { periodPicker } from './period-picker.js';
import { isDate, pastDate } from './periods.js';
import { BoardTable } from './table.js';
import { versionPicker } from './versions.js';
import { button, choice } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';
import { gamePicker } from '../app/game-picker.js';

const PERIODS = ['all', 'month', 'week', 'day'];

/** @type {(family: string, values: string[]) => Record<string, string>} */
const labelled = (family, values) => Object.fromEntries(values.map((value) => [value, tr(family + value)]));

/** @param {string} game */
const rankedModes = (game) => modesOf(game).filter(({ duel }) => !duel);

/** @param {string} game */
const kindsOf = (game) => ({
  ...Object.fromEntries(rankedModes(game).map(({ mode, title }) => [mode, title])),
  ratings: tr('records:ratings'),
});

export class BoardBrowser {
  /**
   * @param {import('../app/app.js').App} app
   * @param {(path: string[]) => void} onPick It is to lead to `show`.
   */
  constructor(app, onPick) {
    this.app = app;
    this.onPick = onPick;
    this.club = '';
    this.date = '';
    this.dates = periodPicker((date) => this.pick({ date }));
    this.game = FRONT.id;
    this.games = gamePicker((game) => this.pick({ game, level: 1, version: '' }));
    this.level = 1;
    this.version = '';
    this.versions = versionPicker((version) => this.pick({ version }));
    /** @type {import('../progress/levels.js').Progress | null} Asked for afresh at each visit. */
    this.progress = null;
    this.picker = levelPicker((level) => this.pick({ level }));
    const onChoice = () => this.pick({});
    this.kind = this.kindChoice(this.game);
    this.period = choice(tr('records:period'), labelled('records:period.', PERIODS), onChoice);
    this.board = choice(tr('records:players'), labelled('records:board.', ['people', 'bots']), onChoice);
    this.period.element.classList.add('periods');
    this.board.element.classList.add('whose');
    this.table = new BoardTable(app);
    this.total = h('p', 'total');
    this.playButton = button('gold', 'play', tr('common:play'), () => this.play());
    const filters = [this.kind, this.period, this.board, this.versions, this.picker, this.dates];
    const download = exportButton(app, 'round', () => this.table.route());
    this.parts = [
      h('div', 'filters', this.games, ...filters.map(({ element }) => element)),
      this.table.element,
      h('footer', 'sheet-footer board-footer', this.total, download, this.playButton),
    ];
    this.table.on('drawn', (drawn) => this.showTotal(drawn));
  }

  /**
   * @param {string[]} args
   * @param {string} [club] Only its members.
   */
  show(args, club = '') {
    const { game, rest: [period, board, kind, level] } = gameIn(args.filter((part) => !isDate(part)));
    this.club = club;
    this.showGame(game.id);
    this.level = Math.max(1, parseInt(level, 10) || 1);
    this.version = args.at(-1)?.match(/^v([1-9]\d{0,2})$/)?.[1] ?? '';
    this.kind.select(kind);
    this.period.select(period);
    this.board.select(board);
    const mode = this.mode();
    this.date = pastDate(this.shownPeriod(), args.find(isDate));
    this.showDate();
    this.period.element.hidden = !mode || mode.mode === 'daily';
    this.playButton.hidden = !mode;
    this.picker.element.hidden = mode?.mode !== 'campaign';
    if (mode?.mode === 'campaign') return void this.openLevel(mode);
    this.table.open({ game: this.game, mode: mode?.mode ?? null, query: this.query() });
  }

  close() {
    this.table.close();
    this.progress = null;
  }

  /** @private @param {string} game */
  showGame(game) {
    this.games.value = game;
    if (game === this.game) return;
    const kind = this.kindChoice(game);
    this.kind.element.replaceWith(kind.element);
    this.kind = kind;
    this.game = game;
    this.progress = null;
  }

  /** @private @param {string} game */
  kindChoice(game) {
    return choice(tr('race:mode'), kindsOf(game), () => this.pick({ version: '' }));
  }

  /** @private Each day has other gems, so only one day's scores on the daily board can be compared. */
  shownPeriod() {
    const mode = this.mode();
    return !mode ? 'all' : mode.mode === 'daily' ? 'day' : this.period.value();
  }

  /** @private */
  showDate() {
    this.dates.show(this.shownPeriod(), this.date);
    this.period.element.querySelectorAll('span').forEach((label, at) => {
      setText(label, tr((this.date && at > 0 ? 'records:span.' : 'records:period.') + PERIODS[at]));
    });
  }

  /** @private */
  query() {
    const { board, club, date, version } = this;
    const ofScores = this.mode() && { period: this.shownPeriod(), date, rulesVersion: version };
    const all = Object.entries({ board: board.value(), club, ...ofScores });
    return Object.fromEntries(all.filter(([, value]) => value));
  }

  /** @private @param {{game?: string, level?: number, date?: string, version?: string}} changes */
  pick({ game = this.game, level = this.level, date = this.date, version = this.version }) {
    const path = [this.period.value(), this.board.value(), this.kind.value()];
    if (this.kind.value() === 'campaign') path.push(String(level));
    if (date) path.push(date);
    if (version) path.push(`v${version}`);
    this.onPick([...gamePath(game), ...path]);
  }

  /** @private @param {{game: string, mode: string}} campaign */
  async openLevel({ game, mode }) {
    const { connection } = this.app;
    this.table.close();
    if (!this.progress) this.picker.show(1, 1);
    await connection.whenOnline();
    const progress = this.progress ?? (await loadProgress(connection, game).catch(refusal));
    if (!this.table.element.isConnected || this.game !== game || this.kind.value() !== mode) return;
    if (!(progress instanceof Error)) this.progress = progress;
    const total = this.progress?.total ?? 1;
    this.level = Math.min(this.level, total);
    this.picker.show(this.level, total);
    this.table.open({ game, mode, query: { ...this.query(), level: String(this.level) } });
  }

  /** @private None for the ratings. */
  mode() {
    return rankedModes(this.game).find(({ mode }) => mode === this.kind.value());
  }

  /** @private */
  play() {
    const mode = this.mode();
    if (mode?.mode === 'daily') this.app.router.go('daily', ...gamePath(this.game));
    else if (mode?.mode !== 'campaign') this.app.play(mode);
    else if (this.level <= (this.progress?.reached ?? 1)) this.app.play({ ...mode, level: this.level });
    // The map says what opens a locked level.
    else this.app.router.go('campaign', ...gamePath(this.game), String(this.level));
  }

  /** @private @param {import('./table.js').Drawn | null} drawn */
  showTotal(drawn) {
    if (!drawn) return setText(this.total, '');
    const count = drawn.total;
    const players = tr(this.board.value() === 'bots' ? 'records:botCount' : 'records:playerCount', { count });
    const mode = this.mode();
    const closed = this.versions.show(drawn.versions, this.version) || Boolean(this.date);
    if (drawn.page.from) this.dates.show(this.shownPeriod(), this.date, drawn.page);
    const open = mode?.mode === 'daily' ? 'records:period.day' : 'records:live';
    const live = tr(closed ? 'records:closed' : open);
    const words = mode ? `${live} · ${players}` : `${players} · ${tr('records:provisionalKey')}`;
    this.total.className = drawn.current ? (mode && !closed ? 'total' : 'hint') : 'total stale';
    setText(this.total, drawn.current ? words : `${tr('records:outOfDate')} · ${players}`);
  }
}
