// The console's connection. It says no `hello`, so it never takes over its moderator's game.

import { Emitter } from '../core/emitter.js';
import { Connection, refusal } from '../net/connection.js';
import { TokenCookie } from '../net/cookie.js';

/**
 * @typedef {object} Replies By action. The others are answered with nothing more.
 * @property {import('schema').ConsoleMeReply} me
 * @property {import('schema').ConsoleNowReply} now
 * @property {import('schema').ConsoleLiveReply} live
 * @property {import('schema').ConsoleQueueReply} queue
 * @property {import('schema').ConsoleFindReply} find
 * @property {import('schema').ConsolePlayerReply} player
 * @property {import('schema').ConsoleRunsReply} runs
 * @property {import('schema').ConsoleReissueReply} reissue
 * @property {import('schema').ConsoleWordsReply} words
 * @property {import('schema').ConsoleBlockReply} block
 * @property {import('schema').ConsoleFunnelReply} funnel
 * @property {import('schema').ConsoleAuditReply} audit
 */

/**
 * @template {string} Action
 * @typedef {Action extends keyof Replies ? Replies[Action] : {}} Reply
 */

/** @typedef {'unknown' | 'unreachable' | 'visitor' | 'refused' | 'foreign' | 'admitted'} Standing */

/** How often an open page asks whether it is still welcome, and how many reports wait. */
const CHECK_MS = 5000;
const REFUSALS = ['forbidden', 'bad_request'];

/** Emits `change`. */
export class Staff extends Emitter {
  /** @type {Replies['me'] | null} */
  me = null;
  /** @type {Standing} */
  standing = 'unknown';
  token = '';
  /** @private @type {Set<string>} */
  refusedTokens = new Set();
  /** @private */
  cookie = new TokenCookie();

  /**
   * @param {import('../net/transport.js').Transport} transport
   * @param {import('../core/storage.js').Store} store
   */
  constructor(transport, store) {
    super();
    /** @private */
    this.store = store;
    this.connection = new Connection(transport);
    this.connection.on('status', (status) => {
      if (status === 'away' && this.standing === 'unknown') this.standing = 'unreachable';
      this.emit('change');
    });
    setInterval(() => document.hidden || this.check(), CHECK_MS);
  }

  get isAdmin() {
    return this.me?.role === 'admin';
  }

  get isOnline() {
    return this.connection.status === 'online';
  }

  /** Tries the tokens that the game keeps, afresh. */
  enter() {
    this.refusedTokens.clear();
    this.connection.open((ask) => this.greet(ask));
  }

  /** On coming back to the page, perhaps from the game or a shell. */
  wake() {
    if (document.hidden) return;
    if (['visitor', 'refused'].includes(this.standing)) return this.enter();
    this.connection.wake();
    this.check();
  }

  /**
   * @template {string} Action
   * @param {Action} action
   * @param {Record<string, unknown>} [fields]
   * @returns {Promise<Reply<Action>>} Rejects with a `RequestError`.
   */
  async ask(action, fields = {}) {
    try {
      const reply = await this.connection.request({ ...fields, type: 'console', token: this.token, action });
      return /** @type {any} */ (reply);
    } catch (error) {
      // The role has gone, or the game has a newer token: a new greeting tells which.
      if (refusal(error).reason === 'forbidden') this.enter();
      throw error;
    }
  }

  /**
   * What is too large for the socket.
   * @param {string} path Below `console/`.
   */
  fetch(path) {
    const headers = { Authorization: `Bearer ${this.token}` };
    return fetch(`console/${path}`, { headers, cache: 'no-store' });
  }

  /** Brings `me` up to date, with its count of reports. */
  check() {
    if (this.isOnline) this.ask('me').then((me) => this.stand('admitted', me), refusal);
  }

  /** @private @param {import('../net/connection.js').Ask} ask */
  async greet(ask) {
    const token = await this.untriedToken();
    if (!token) return this.turnBack(this.refusedTokens.size > 0 ? 'refused' : 'visitor');
    try {
      const me = await ask({ type: 'console', token, action: 'me' });
      this.token = token;
      this.stand('admitted', /** @type {any} */ (me));
    } catch (error) {
      const { code, reason } = refusal(error);
      if (!REFUSALS.includes(code)) throw error;
      if (reason === 'foreign_console') return this.turnBack('foreign');
      this.refusedTokens.add(token);
      // The server keeps no line that it has refused.
      this.connection.reconnect();
    }
  }

  /** @private */
  async untriedToken() {
    const stored = this.store.get('token');
    if (stored && !this.refusedTokens.has(stored)) return stored;
    const spare = await this.cookie.read().catch((error) => {
      if (this.refusedTokens.size === 0) throw error;
      return null;
    });
    return spare && !this.refusedTokens.has(spare) ? spare : null;
  }

  /** @private @param {Standing} standing */
  turnBack(standing) {
    this.connection.close();
    this.stand(standing, null);
  }

  /** @private @param {Standing} standing @param {Replies['me'] | null} me */
  stand(standing, me) {
    this.standing = standing;
    this.me = me;
    this.emit('change');
  }
}
