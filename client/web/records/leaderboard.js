// The leaderboard of each mode, and the ratings ladder: #/leaderboard/GAME/PERIOD/BOARD/MODE/LEVEL/vN.
// The front door's address names no game, and only a board under earlier rules names their version.

import { tr } from '../core/text.js';
import { FRONT, gameIn, gamePath, modesOf } from '../games/catalog.js';
import { refusal } from '../net/connection.js';
import { loadProgress } from '../progress/levels.js';
import { levelPicker } from '../progress/picker.js';
import { recordSheet } from './sheet.js';
import { BoardTable } from './table.js';
import { versionPicker } from './versions.js';
import { button, choice } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';
import { gamePicker } from '../app/game-picker.js';

/** @type {(family: string, values: string[]) => Record<string, string>} */
const labelled = (family, values) => Object.fromEntries(values.map((value) => [value, tr(family + value)]));

/** @param {string} game */
const rankedModes = (game) => modesOf(game).filter(({ duel }) => !duel);

/** @param {string} game */
const kindsOf = (game) => ({
  ...Object.fromEntries(rankedModes(game).map(({ mode, title }) => [mode, title])),
  ratings: tr('records:ratings'),
});

/**
 * @param {import('../app/app.js').App} app
 * @returns {import('../ui/router.js').Screen}
 */
export const createLeaderboardScreen = (app) => new LeaderboardScreen(app);

class LeaderboardScreen {
  /** @param {import('../app/app.js').App} app */
  constructor(app) {
    this.app = app;
    this.title = tr('common:leaderboard');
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
    this.period = choice(tr('records:period'), labelled('records:period.', ['all', 'week', 'day']), onChoice);
    this.board = choice(tr('records:players'), labelled('records:board.', ['people', 'bots']), onChoice);
    this.table = new BoardTable(app);
    this.total = h('p', 'total');
    this.playButton = button('gold', 'play', tr('common:play'), () => this.play());
    const filters = [this.kind, this.period, this.board, this.versions, this.picker];
    const { element, heading } = recordSheet(
      app,
      'leaderboard',
      this.title,
      h('div', 'filters', this.games, ...filters.map(({ element }) => element)),
      this.table.element,
      h('footer', 'sheet-footer', this.total, this.playButton),
    );
    this.element = element;
    this.heading = heading;
    this.table.on('drawn', (drawn) => this.showTotal(drawn));
  }

  /** @param {string[]} args */
  enter(args) {
    const { game, rest: [period, board, kind, level] } = gameIn(args);
    this.showGame(game.id);
    this.level = Math.max(1, parseInt(level, 10) || 1);
    this.version = args.at(-1)?.match(/^v([1-9]\d{0,2})$/)?.[1] ?? '';
    this.kind.select(kind);
    this.period.select(period);
    this.board.select(board);
    const mode = this.mode();
    // Each day has other gems, so only one day's scores can be compared.
    const daily = mode?.mode === 'daily';
    this.period.element.hidden = !mode || daily;
    this.playButton.hidden = !mode;
    if (!this.element.contains(document.activeElement)) this.heading.focus();
    this.picker.element.hidden = mode?.mode !== 'campaign';
    if (mode?.mode === 'campaign') return void this.openLevel(mode);
    const query = mode ? { ...this.query(), ...(daily && { period: 'day' }) } : { board: this.board.value() };
    this.table.open({ game: this.game, mode: mode?.mode ?? null, query });
  }

  leave() {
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

  /** @private */
  query() {
    const { board, period, version } = this;
    return { board: board.value(), period: period.value(), ...(version && { rulesVersion: version }) };
  }

  /** @private @param {{game?: string, level?: number, version?: string}} changes */
  pick({ game = this.game, level = this.level, version = this.version }) {
    const path = [this.period.value(), this.board.value(), this.kind.value()];
    if (this.kind.value() === 'campaign') path.push(String(level));
    if (version) path.push(`v${version}`);
    this.app.router.replace('leaderboard', ...gamePath(game), ...path);
  }

  /** @private @param {{game: string, mode: string}} campaign */
  async openLevel({ game, mode }) {
    const { connection } = this.app;
    this.table.close();
    if (!this.progress) this.picker.show(1, 1);
    await connection.whenOnline();
    const progress = this.progress ?? (await loadProgress(connection, game).catch(refusal));
    if (!this.element.isConnected || this.game !== game || this.kind.value() !== mode) return;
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
    const closed = this.versions.show(drawn.versions, this.version);
    const open = mode?.mode === 'daily' ? 'records:period.day' : 'records:live';
    const live = tr(closed ? 'records:closed' : open);
    const words = mode ? `${live} · ${players}` : `${players} · ${tr('records:provisionalKey')}`;
    this.total.className = drawn.current ? (mode && !closed ? 'total' : 'hint') : 'total stale';
    setText(this.total, drawn.current ? words : `${tr('records:outOfDate')} · ${players}`);
  }
}
