// The tournament that the player follows, as the server reports it.

import { Emitter } from '../core/emitter.js';
import { tr } from '../core/text.js';
import { refusal } from './connection.js';

/** @typedef {import('./transport.js').Message} Message */
/** @typedef {import('schema').TournamentMessage} News */
/** @typedef {import('schema').StandingsMessage & {warmUp: boolean}} Duel */

/**
 * Emits `change`, `called` (the player's round counts down, or their arena is on), and `trouble` (words for
 * the player).
 */
export class Tournament extends Emitter {
  /** @param {import('./connection.js').Connection} connection */
  constructor(connection) {
    super();
    /** @type {News | null} The latest, which stays on show while it is asked for again. */
    this.news = null;
    /** @type {string | null} The code of the one that the server tells of. */
    this.followed = null;
    /** @type {{code: string, fault: string, message: string} | null} Why one is shut to the player. */
    this.barred = null;
    /** @type {Duel | null} How the player's last game in an arena ended. */
    this.duel = null;
    /** @type {number | null} When it starts, goes on or ends by itself, by `performance.now()`. */
    this.nextAtMs = null;
    /** @private @type {string | null} The one being asked for. */
    this.seeking = null;
    /** @private @type {string | null} The player's own, even while they look at another. */
    this.enteredIn = null;
    /** @private @type {Message | null} */
    this.lastStarted = null;
    /** @private */
    this.connection = connection;
    this.followServer();
  }

  /** The one that is followed, if the player has a part in it and it is not over. */
  get own() {
    const { news } = this;
    const current = news?.code === this.followed && news.phase !== 'finished';
    return current && (news.entered || news.role) ? news : null;
  }

  /** Whether a round that the player is entered for counts down. */
  get counting() {
    return this.own?.entered === true && this.own.step === 'countdown';
  }

  /**
   * Follows a tournament without entering it, unless that is done, under way or refused already.
   * @param {string} code
   */
  async look(code) {
    if ([this.followed, this.seeking, this.barred?.code].includes(code)) return;
    this.seeking = code;
    this.barred = null;
    try {
      await this.connection.whenCaughtUp();
      if (this.seeking !== code || this.followed === code) return;
      await this.connection.request({ type: 'join_tournament', code, watch: true });
    } catch (error) {
      const { code: fault, message } = refusal(error);
      if (fault !== 'disconnected') this.barred = { code, fault, message };
    } finally {
      if (this.seeking === code) this.seeking = null;
      this.emit('change');
    }
  }

  /**
   * Ends a mere look, and goes back to following the player's own.
   * @param {boolean} idle Whether `leave` would cost no room or game.
   */
  lookAway(idle) {
    this.barred = null;
    if (this.enteredIn) return void this.look(this.enteredIn);
    this.seeking = null;
    if (!this.followed || this.own || !idle) return;
    this.followed = null;
    this.connection.request({ type: 'leave' }).catch(refusal);
  }

  /**
   * @param {string} code
   * @param {string} [name] For this tournament alone.
   * @returns {Promise<unknown>} Rejects with a refusal.
   */
  enter(code, name) {
    return this.connection.request({ type: 'join_tournament', code, ...(name && { name }) });
  }

  /**
   * Asks for something in the tournament on show; a refusal becomes `trouble`.
   * @param {Message} request
   * @returns {Promise<Message | null>} Null if it was refused.
   */
  ask(request) {
    const code = request.type === 'leave' ? undefined : this.news?.code;
    return this.connection.request({ ...request, code }).catch((error) => {
      this.emit('trouble', refusal(error).message);
      // A control that was changed goes back to what the tournament says.
      this.emit('change');
      return null;
    });
  }

  /** @private */
  followServer() {
    /** @type {Record<string, (message: any) => void>} */
    const handlers = {
      welcome: ({ tournamentCode = null }) => {
        this.followed = tournamentCode;
        this.enteredIn = null;
      },
      tournament: (news) => this.onNews(news),
      left: (left) => this.onLeft(left),
      started: (started) => {
        this.lastStarted = started;
        this.duel = null;
      },
      standings: (standings) => {
        const run = this.lastStarted;
        if (run?.tournamentCode) this.duel = { ...standings, warmUp: Boolean(run.warmUp) };
      },
    };
    for (const [type, handle] of Object.entries(handlers)) {
      this.connection.on(type, (message) => {
        handle(message);
        this.emit('change');
      });
    }
  }

  /** @private @param {News} news */
  onNews(news) {
    const { code, entered, phase, nextInMs = null } = news;
    const before = callOf(this.news);
    if (news.byModerator && !(this.news?.code === code && this.news.byModerator)) {
      this.emit('trouble', tr('net:tournamentClosedByModerator'));
    }
    if (this.news?.code !== code) this.duel = null;
    if (this.barred?.code === code) this.barred = null;
    if (entered && phase !== 'finished') this.enteredIn = code;
    else if (this.enteredIn === code) this.enteredIn = null;
    this.news = news;
    this.followed = code;
    this.nextAtMs = nextInMs === null ? null : performance.now() + nextInMs;
    if (callOf(news) && callOf(news) !== before) this.emit('called');
  }

  /** @private @param {Message} left With no `tournamentCode`, it is only of a room or the queue. */
  onLeft({ reason, tournamentCode: code }) {
    if (!code) return;
    if (this.followed === code) this.followed = null;
    if (this.enteredIn === code) this.enteredIn = null;
    if (this.news && this.news.code === code) this.news = { ...this.news, entered: false };
    if (reason !== 'removed') return;
    this.barred = { code, fault: reason, message: tr('error:entrant_removed') };
    this.emit('trouble', this.barred.message);
  }
}

/**
 * @param {News | null} news
 * @returns {string | null} What the player is wanted for just now, if anything.
 */
function callOf(news) {
  if (!news?.entered || news.phase !== 'playing') return null;
  return news.format === 'arena' || news.step === 'countdown' ? `${news.code} ${news.round}` : null;
}
