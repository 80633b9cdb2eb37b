// The player's place in a room or the queue, and the race there, as the server reports them.

import { Emitter } from '../core/emitter.js';
import { storedObject } from '../core/storage.js';
import { hasText, tr } from '../core/text.js';
import { refusal } from './connection.js';
import { Field } from './field.js';

/** @typedef {import('./transport.js').Message} Message */
/** @typedef {import('./race-types.js').Room} Room */
/** @typedef {import('./race-types.js').Standings} Standings */

/**
 * Emits `change`, `entered` (a room, also one that resumes), `countdown` (its length in ms), `deserted` (the
 * game of a duel whose rival left before its start), and `trouble` (words for the player).
 */
export class Race extends Emitter {
  /**
   * @param {import('./connection.js').Connection} connection
   * @param {import('./session.js').Session} session
   * @param {import('../core/storage.js').Store} store
   */
  constructor(connection, session, store) {
    super();
    /** @type {Room | null} */
    this.room = null;
    /** @type {Field | null} The race under way, or just ended. */
    this.field = null;
    /** @type {Standings | null} The last race's, until the player moves on. */
    this.standings = storedStandings(store);
    /** @type {import('schema').QueuedMessage | null} */
    this.queued = null;
    /** @type {{roomCode: string, code: string, message: string} | null} Why a room is shut to the player. */
    this.barred = null;
    /** @type {string | undefined} */
    this.myId = undefined;
    /** @private @type {string | null} The room being asked for. */
    this.joining = null;
    /** A countdown that crosses a `leave` on the wire is not the player's. */
    this.leaving = false;
    /** @private @type {string | undefined} Which standings were last put away. */
    this.dismissed = undefined;
    /** @type {number | null} When a series' next game counts down by itself, by `performance.now()`. */
    this.nextGameAtMs = null;
    /** @private @type {import('./race-types.js').OwnResult} */
    this.ownResult = { givenBackMs: 0 };
    /** @private */
    this.connection = connection;
    /** @private */
    this.store = store;
    this.followServer();
    this.followOwnRun(session);
  }

  /** The player's own seat; a watcher has none. */
  get seat() {
    return this.room?.players.find(({ id }) => id === this.myId) ?? null;
  }

  /** Whether the player has a part in a race that is under way, even a finished one. */
  get racing() {
    return this.room?.phase === 'playing' && this.seat !== null;
  }

  /**
   * Asks for something in the room; a refusal becomes `trouble`.
   * @param {Message} request
   * @returns {Promise<Message | null>} Null if it was refused.
   */
  ask(request) {
    return this.connection.request(request).catch((error) => {
      this.emit('trouble', refusal(error).message);
      // A control that was changed goes back to what the room says.
      this.emit('change');
      return null;
    });
  }

  /**
   * Enters a room unless that is done, under way or refused already.
   * @param {string} roomCode
   */
  approach(roomCode) {
    const tried = [this.room?.code, this.joining, this.barred?.roomCode];
    if (this.leaving || tried.includes(roomCode)) return;
    this.join(roomCode, this.store.get('watching') === roomCode);
  }

  /**
   * @param {string} roomCode
   * @param {boolean} watch
   */
  async join(roomCode, watch) {
    this.joining = roomCode;
    this.barred = null;
    try {
      await this.connection.whenCaughtUp();
      if (this.joining !== roomCode || this.room?.code === roomCode) return;
      await this.connection.request({ type: 'join_room', code: roomCode, watch });
    } catch (error) {
      const { code, message } = refusal(error);
      if (code !== 'disconnected') this.barred = { roomCode, code, message };
    } finally {
      if (this.joining === roomCode) this.joining = null;
      this.emit('change');
    }
  }

  /** Out of the room or the queue. With neither, the server would take it to be of a tournament. */
  async leave() {
    if (!this.room && !this.queued && !this.joining) return this.dismissStandings();
    this.joining = null;
    this.leaving = true;
    this.dismissStandings();
    await this.connection.request({ type: 'leave' }).catch(refusal);
    this.leaving = false;
    this.emit('change');
  }

  /** Drops the room and the queue without a word to the server. */
  forget() {
    this.joining = null;
    this.onLeft({ type: 'left', reason: 'asked' });
    this.emit('change');
  }

  dismissStandings() {
    this.keepStandings(null);
    this.emit('change');
  }

  /**
   * The entry that makes the closest race: the one just above the player's best.
   * @param {import('schema').Leaderboard} page
   */
  closestGhost({ mode, entries }) {
    const mine = entries.find(({ playerId }) => playerId === this.myId);
    const best = mine?.score ?? (mode === 'classic' ? Number(this.store.get('best')) : 0);
    return entries.filter(({ score }) => score > best).pop() ?? entries.at(0);
  }

  /** @private */
  followServer() {
    /** @type {Record<string, (message: any) => void>} */
    const handlers = {
      welcome: (welcome) => this.onWelcome(welcome),
      room: (room) => this.onRoom(room),
      left: (left) => this.isOwnExit(left) && this.onLeft(left),
      standings: (standings) => this.onStandings(standings),
      // With no room, these are a tournament's leading boards.
      watching: (watching) => this.room && this.begin(new Field(watching, watching.racers)),
      countdown: ({ inMs }) => {
        this.keepStandings(null);
        if (!this.leaving) this.emit('countdown', inMs);
      },
      queued: (queued) => {
        this.onLeft({ type: 'left', reason: 'asked' });
        this.queued = queued;
      },
    };
    for (const [type, handle] of Object.entries(handlers)) {
      this.connection.on(type, (message) => {
        handle(message);
        this.emit('change');
      });
    }
    this.connection.on('rival', (rival) => this.field?.report(rival.playerId, rival));
    this.connection.on('restarting', () => this.field?.hold(true));
  }

  /** @private @param {import('./session.js').Session} session */
  followOwnRun(session) {
    session.on('started', ({ run, resumed }) => {
      if (!run.roomCode) return;
      // An arena's boards are veiled as a rated duel's are.
      const rated = run.rated || (Boolean(run.tournamentCode) && !run.warmUp);
      // Rivals start from the player's own first state, which a resumed run is past.
      const first = rated ? { ...run.state, board: null } : run.state;
      const state = resumed ? undefined : first;
      const clockMs = session.clock.nowMs();
      const racers = run.racers.map((/** @type {object} */ who) => ({ ...who, state, clockMs }));
      this.begin(new Field({ ...run, rated }, racers));
      this.field?.hold(Boolean(run.paused));
      this.field?.report(this.myId, { state: run.state, clockMs });
    });
    session.on('unpaused', () => this.field?.hold(false));
    const reportMine = (/** @type {string | null} */ over) => {
      const { run, clock } = session;
      if (!run?.roomCode) return;
      this.field?.report(this.myId, { state: { ...run.state, over }, clockMs: clock.nowMs() });
    };
    session.on('state', (state) => reportMine(state.over));
    session.on('over', ({ reason, givenBackMs, bestMove, longestChain }) => {
      if (session.run?.roomCode) this.ownResult = { givenBackMs, bestMove, longestChain };
      reportMine(reason);
    });
  }

  /** @private @param {Field} field */
  begin(field) {
    this.field = field;
    field.noteAbsences(this.room?.players ?? []);
    this.ownResult = { givenBackMs: 0 };
  }

  /** @private @param {Message} welcome */
  onWelcome({ player, roomCode }) {
    this.myId = player.id;
    this.queued = null;
    if (this.room?.code !== roomCode) this.room = this.field = null;
    if (roomCode) this.store.set('room', roomCode);
  }

  /** @private @param {Room} room */
  onRoom(room) {
    const before = this.room;
    if (room.phase === 'lobby' || (before && before.code !== room.code)) this.field = null;
    this.field?.noteAbsences(room.players);
    this.room = room;
    const nextInMs = room.series?.nextInMs ?? null;
    this.nextGameAtMs = nextInMs === null ? null : performance.now() + nextInMs;
    this.queued = null;
    this.store.set('room', room.code);
    this.store.set('watching', this.seat ? null : room.code);
    if (this.standings && !this.isCurrent(this.standings)) this.keepStandings(null);
    if (this.leaving) return;
    if (before?.code !== room.code) this.emit('entered');
    else if (this.seat && isDeserted(before, room)) this.emit('deserted', room.game);
  }

  /** @private @param {Message} left Removal from a tournament costs no other room, nor the queue. */
  isOwnExit({ reason, tournamentCode }) {
    return !tournamentCode || reason === 'asked' || this.room?.tournamentCode === tournamentCode;
  }

  /** @private @param {Message} left */
  onLeft({ reason, byModerator }) {
    const key = byModerator ? 'net:roomClosedByModerator' : `net:left.${reason}`;
    if (this.room && hasText(key)) this.barred = { roomCode: this.room.code, code: reason, message: tr(key) };
    // The standings stay on show, and would not tell why the race stopped.
    if (byModerator && this.standings) this.emit('trouble', tr(key));
    this.room = this.field = this.queued = null;
    this.store.set('room', null);
    this.store.set('watching', null);
    // Racers who leave at once must not snatch the standings from those who watched.
    if (reason !== 'closed') this.keepStandings(null);
  }

  /** @private @param {Standings} message */
  onStandings(message) {
    const known = { level: this.field?.level, rules: this.field?.rules, ...this.ownResult };
    const repeated = firstRunOf(this.standings) === firstRunOf(message) ? this.standings : null;
    const standings = { ...known, ...repeated, ...message, roomCode: this.store.get('room') };
    if (!standings.roomCode || this.leaving || firstRunOf(message) === this.dismissed) return;
    if (this.isCurrent(standings)) this.keepStandings(standings);
  }

  /**
   * Standings are of interest until the room's next race counts down.
   * @private
   * @param {Standings} standings
   */
  isCurrent({ roomCode, round }) {
    const { room } = this;
    if (!room) return true;
    return room.code === roomCode && room.round - round <= (room.phase === 'lobby' ? 1 : 0);
  }

  /** @private @param {Standings | null} standings */
  keepStandings(standings) {
    if (this.standings && !standings) this.dismissed = firstRunOf(this.standings);
    this.standings = standings;
    this.store.set('standings', standings && JSON.stringify(standings));
  }
}

/** @param {Standings | null} standings They can come again, and are known by their first run. */
const firstRunOf = (standings) => standings?.places[0]?.runId;

/** @type {(before: Room, now: Room) => boolean} */
const isDeserted = (before, now) => before.paired && before.phase === 'countdown' && !now.paired
  && !now.tournamentCode;

/**
 * @param {import('../core/storage.js').Store} store
 * @returns {Standings | null}
 */
function storedStandings(store) {
  const standings = storedObject(store, 'standings');
  return Array.isArray(standings?.places) ? standings : null;
}
