// The player's run as the server reports it: starting, moving, pausing, leaving, and finding it after a drop.

import { Emitter } from '../core/emitter.js';
import { tr } from '../core/text.js';
import { refusal } from './connection.js';
import { RunClock } from './run-clock.js';
import { Shelf } from './shelf.js';

/** @typedef {import('./transport.js').Message} Message */
/** @typedef {import('./shelf.js').Paused} Paused */
/** @typedef {Omit<import('schema').StartedMessage, 'id'> & {id: string}} Run With the latest state. */
/** @typedef {NonNullable<Run['tutorial']>[number]} Lesson A scripted move, and the line to show. */
/** @typedef {import('schema').OverMessage} Result */

/** @param {Pick<Run, 'roomCode' | 'tournamentCode'> | null} run Whether it is a race's or a tournament's. */
export const isContested = (run) => Boolean(run?.roomCode ?? run?.tournamentCode);

/**
 * Emits `starting` (boolean), `started` ({run, resumed}), `state`, `update` (a state that time alone made),
 * `over` (a Result; again once a late save succeeds), `paused` (the run is put aside),
 * `unpaused` (a race goes on), `closed` when there is no game to show,
 * and `trouble` (words for the player).
 */
export class Session extends Emitter {
  /**
   * @param {import('./connection.js').Connection} connection
   * @param {import('../core/storage.js').Store} store
   */
  constructor(connection, store) {
    super();
    /** @type {Run | null} */
    this.run = null;
    /** @type {Result | null} */
    this.result = null;
    /** @type {Paused | null} The paused run on show. */
    this.aside = null;
    this.shelf = new Shelf(connection, store);
    this.clock = new RunClock();
    /** @private */
    this.connection = connection;
    /** @private */
    this.store = store;
    /** @type {object | null} The start under way; leaving clears it. */
    this.starting = null;
    /** @private @type {Message | null} The last `resign` or `pause`, to send again if its run comes back. */
    this.parting = null;
    /** @private Whether the player is in a game that this page can't draw. */
    this.stranded = false;
    /** @private @type {number[]} When each unanswered move was sent. A refusal starts a new list. */
    this.sentMs = [];
    connection.on('welcome', ({ runId }) => this.onWelcome(runId));
    connection.on('paused', (paused) => this.onPaused(paused));
    connection.on('started', (message) => this.onStarted(message));
    connection.on('undrawable', () => this.onUndrawable());
    connection.on('moved', (message) => this.onProgress(message, true));
    connection.on('update', (message) => this.onProgress(message, false));
    connection.on('over', (result) => this.onOver(result));
    connection.on('pong', ({ clockMs }) => clockMs !== null && this.clock.catchUp(clockMs));
    connection.on('restarting', () => this.clock.hold(true));
    connection.on('status', (status) => status === 'online' && this.checkSurvived());
  }

  get live() {
    return this.run !== null && this.result === null;
  }

  get pausable() {
    return this.live && Boolean(this.run?.pausable);
  }

  /** Whether ending the run would lose the player anything. */
  get atStake() {
    const { run } = this;
    if (!run || !this.live || run.tutorial || this.hasLeft(run.id)) return false;
    const touched = run.state.ply + this.sentMs.length > 0 || this.shelf.notesOf(run.id) !== undefined;
    return touched || isContested(run) || (run.mode === 'daily' && run.ranked);
  }

  /**
   * Starts a game as soon as the server is there, in place of any that is being played.
   * @param {object | (() => object)} request The fields of `play`, or a way to choose them once welcomed.
   */
  start(request) {
    return this.begin(() => ({ type: 'play', ...(typeof request === 'function' ? request() : request) }));
  }

  /** @param {string} game One with a run on the shelf. */
  resume(game) {
    if (this.pausable && this.run?.game !== game) this.leave();
    return this.begin(() => ({ type: 'resume', game }));
  }

  /** Puts the run aside if it can be. The board goes at once, even while the server is away. */
  pause() {
    const { run } = this;
    if (!run || !this.pausable || run.state.over || this.hasLeft(run.id)) return;
    // Another tab has the run now.
    if (this.connection.status === 'replaced') return;
    const { id: runId, game, level, state: { score }, ranked, timeCounts } = run;
    const clockMs = this.clock.nowMs();
    const paused = { runId, game, level: level ?? 1, score, clockMs, ranked: ranked && !timeCounts };
    this.part({ type: 'pause', runId, notes: this.shelf.notesOf(runId) });
    this.shelf.put(paused);
    this.showAside(paused);
  }

  /** Pauses a game that is worth keeping, ends any other, or drops a result. A ranked score still counts. */
  leave() {
    this.setStarting(null);
    if (this.atStake) this.pause();
    if (this.aside) this.acknowledge();
    this.resign();
    this.close();
  }

  /** @param {Paused} paused Ended for good, along with any game that is being played. */
  discard({ runId }) {
    this.resign();
    this.part({ type: 'resign', runId });
  }

  /** Shows no game, and tells the server nothing: its run goes on as after any disconnection. */
  close() {
    this.run = this.result = this.aside = null;
    this.emit('closed');
  }

  /** Ends the game, and stays for its result. */
  giveUp() {
    this.connection.request({ type: 'resign', runId: this.run?.id }).catch((error) => {
      if (this.live) this.emit('trouble', refusal(error).message);
    });
  }

  /**
   * Each move names the ply that those before it lead to, so the server refuses whatever follows a refusal.
   * @param {string} move
   * @param {number} [atMs]
   * @returns {Promise<import('../games/view.js').Moved | null>} Null if it was refused or lost.
   */
  async move(move, atMs = this.clock.nowMs()) {
    const { run, sentMs } = this;
    if (!run || !this.live) return null;
    const ply = run.state.ply + sentMs.length;
    const request = { type: 'move', move, runId: run.id, ply, atMs: Math.max(0, Math.floor(atMs)) };
    sentMs.push(performance.now());
    try {
      return /** @type {any} */ (await this.connection.request(request));
    } catch (error) {
      const refused = refusal(error);
      if (sentMs === this.sentMs) this.onRefused(refused);
      return null;
    }
  }

  /** The result has been seen, so a reload need not show it again. */
  acknowledge() {
    this.store.set('run', null);
  }

  /** @private @param {() => Message} request A `play` or a `resume`. */
  async begin(request) {
    if (this.starting) return;
    const attempt = this.setStarting({});
    this.resign();
    try {
      await this.requestRun(request, () => this.starting === attempt);
    } catch (error) {
      const { code, message } = refusal(error);
      // `busy` means that a game resumed first, and is already on screen.
      if (code === 'busy' && this.live && !this.hasLeft(this.run?.id)) return;
      if (code === 'no_run' || this.hasLeft(this.run?.id ?? this.aside?.runId)) this.close();
      this.emit('trouble', message);
    } finally {
      if (this.starting === attempt) this.setStarting(null);
    }
  }

  /**
   * @private
   * @param {() => Message} request
   * @param {() => boolean} wanted
   */
  async requestRun(request, wanted) {
    if (this.connection.status !== 'online') await this.connection.whenCaughtUp();
    if (!wanted()) return;
    if (this.stranded) this.connection.request({ type: 'resign' }).catch(refusal);
    await this.connection.request(request());
    if (!wanted()) this.leave();
  }

  /** @private @param {import('./connection.js').RequestError} refused The earliest move in flight. */
  onRefused({ code, message }) {
    this.sentMs = [];
    // Resuming is how a client that has fallen behind gets the current state.
    if (code === 'stale' && this.live) this.connection.reconnect();
    if (code === 'rate_limited') this.emit('trouble', message);
  }

  /** @private */
  resign() {
    if (!this.run || !this.live || this.hasLeft(this.run.id)) return;
    this.acknowledge();
    this.part({ type: 'resign', runId: this.run.id });
  }

  /** @private @param {Message} request */
  part(request) {
    this.parting = request;
    // A new line brings the run back, and so another try.
    this.connection.request(request).catch((error) => {
      if (refusal(error).code === 'rate_limited') this.connection.reconnect();
    });
  }

  /** @private @param {string | undefined} runId */
  hasLeft(runId) {
    return this.parting?.type === 'resign' && this.parting.runId === runId;
  }

  /** @private The run that is on show, or was when the page was closed. */
  get shownId() {
    return this.run?.id ?? this.aside?.runId ?? this.result?.runId ?? this.store.get('run');
  }

  /** @private @param {Paused} paused */
  showAside(paused) {
    this.run = null;
    this.aside = paused;
    this.emit('paused');
  }

  /** @private @param {string | null} liveId */
  onWelcome(liveId) {
    const paused = this.shelf.find(this.shownId);
    if (this.shelf.find(this.parting?.runId)) this.parting = null;
    if (paused) this.showAside(paused);
    else if (this.aside && this.aside.runId !== liveId) this.close();
  }

  /** @private @param {Paused} paused */
  onPaused(paused) {
    if (this.hasLeft(paused.runId)) return;
    if (paused.runId === this.parting?.runId) this.parting = null;
    if (paused.runId === this.shownId) this.showAside(paused);
  }

  /** @private @param {object | null} attempt */
  setStarting(attempt) {
    this.starting = attempt;
    this.emit('starting', attempt !== null);
    return attempt;
  }

  /** @private */
  onUndrawable() {
    this.stranded = true;
    this.emit('trouble', tr('net:undrawable'));
  }

  /** @private @param {Message} started */
  onStarted(started) {
    const { runId, clockMs, resumed, notes } = started;
    if (this.parting && runId === this.parting.runId) return this.part(this.parting);
    this.shelf.takeNotes({ runId, notes });
    this.setClock(clockMs, started.paused);
    this.run = { .../** @type {any} */ (started), id: runId };
    this.result = this.aside = null;
    this.sentMs = [];
    this.stranded = false;
    // A race ends in standings, so its result alone is not worth showing after a reload.
    this.store.set('run', isContested(this.run) ? null : runId);
    this.emit('started', { run: this.run, resumed });
  }

  /**
   * @private
   * @param {Message} message
   * @param {boolean} answersMove
   */
  onProgress({ runId, clockMs, state, paused, stalled }, answersMove) {
    if (!this.run || runId !== this.run.id) return;
    if (stalled && !answersMove) {
      // The page has run ahead of a server that stood still, so the game resumes from where that is.
      this.setClock(clockMs, paused);
      return this.emit('started', { run: Object.assign(this.run, { state, paused }), resumed: true });
    }
    if (this.run.paused && paused === false) {
      this.run.paused = false;
      this.setClock(clockMs, false);
      this.emit('unpaused');
    }
    const sentMs = answersMove ? this.sentMs.shift() : undefined;
    if (sentMs !== undefined) this.clock.steer(clockMs, performance.now() - sentMs);
    else this.clock.catchUp(clockMs);
    this.run.state = state;
    this.emit('state', state);
    if (!answersMove) this.emit('update', state);
  }

  /**
   * @private
   * @param {number} clockMs
   * @param {boolean | undefined} held
   */
  setClock(clockMs, held) {
    this.clock.hold(Boolean(held));
    this.clock.sync(clockMs);
  }

  /** @private @param {Result} result */
  onOver(result) {
    if (result.runId !== this.shownId || this.hasLeft(result.runId)) return;
    this.aside = null;
    this.result = result;
    this.emit('over', result);
  }

  /** @private After a reconnection, a run that is neither resumed nor over has gone. */
  async checkSurvived() {
    const { run } = this;
    if (!run || !this.live) return;
    const pong = await this.connection.request({ type: 'ping' }).catch(refusal);
    if (pong instanceof Error || this.run !== run || !this.live || this.hasLeft(run.id)) return;
    this.acknowledge();
    this.close();
    this.emit('trouble', tr('net:runLost'));
  }
}
