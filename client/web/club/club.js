// A club as the page knows it: what anyone may read, and the player's own seat in it.

import { Emitter } from '../core/emitter.js';
import { fetchApi } from '../net/api.js';
import { refusal } from '../net/connection.js';

/** @typedef {import('schema').ClubBody} Facts */

/**
 * @typedef {object} Section One of the tabs of a club's screen.
 * @property {HTMLElement} element
 * @property {(facts: Facts, args: string[]) => void} show Again at each change.
 * @property {() => void} [hide]
 */

/** @typedef {(app: import('../app/app.js').App, club: Club) => Section} MakeSection */

const MEMBERS_A_PAGE = 200;
/** Nothing tells of others' changes, such as a member who joins while the invite is on show. */
const REREAD_MS = 10_000;

/** Emits `change`. */
export class Club extends Emitter {
  /** @param {import('../app/app.js').App} app */
  constructor({ connection, notices }) {
    super();
    this.id = '';
    /** @type {Facts | null} */
    this.facts = null;
    /** @type {import('schema').ClubMessage | null} Null for a visitor. */
    this.seat = null;
    /** @type {'missing' | 'away' | null} Why there are no facts. */
    this.lack = null;
    /** @private */
    this.parts = { connection, notices };
    /** @private How many pages of members are wanted. */
    this.pages = 1;
    /** @private */
    this.revision = 0;
    /** @private */
    this.timer = 0;
    connection.on('status', () => this.load());
  }

  get isAdmin() {
    return this.seat?.role === 'admin';
  }

  get path() {
    return `clubs/${encodeURIComponent(this.id)}`;
  }

  /** @param {string} id */
  open(id) {
    if (id === this.id) return;
    this.close();
    this.id = id;
    this.timer = window.setInterval(() => document.hidden || this.load(), REREAD_MS);
    this.load();
  }

  close() {
    clearInterval(this.timer);
    this.revision++;
    Object.assign(this, { id: '', facts: null, seat: null, lack: null, pages: 1 });
  }

  loadMoreMembers() {
    this.pages++;
    return this.load();
  }

  async load() {
    if (!this.id || this.parts.connection.status === 'connecting') return;
    const asked = ++this.revision;
    const [{ facts, code }, seat] = await Promise.all([this.readFacts(), this.readSeat()]);
    if (asked !== this.revision) return;
    const before = JSON.stringify([this.facts, this.seat, this.lack]);
    // What is on show stays through a lost connection.
    this.facts = code === 'no_club' ? null : facts ?? this.facts;
    this.seat = seat;
    this.lack = this.facts ? null : code === 'no_club' ? 'missing' : 'away';
    if (JSON.stringify([this.facts, this.seat, this.lack]) !== before) this.emit('change');
  }

  /**
   * Changes the club, and reads it again.
   * @param {import('../net/transport.js').Message} request
   * @returns {Promise<import('../net/transport.js').Message>} Rejects with a refusal.
   */
  ask(request) {
    return this.parts.connection.request({ ...request, clubId: this.id }).finally(() => this.load());
  }

  /**
   * The same where no form is there to show a refusal.
   * @param {import('../net/transport.js').Message} request
   * @returns {Promise<boolean>} Whether it was done.
   */
  async act(request) {
    const reply = await this.ask(request).catch(refusal);
    if (reply instanceof Error) this.parts.notices.toast(reply.message);
    return !(reply instanceof Error);
  }

  /** @private @returns {Promise<{facts: Facts | null, code: string | null}>} */
  async readFacts() {
    const pages = await Promise.all(Array.from({ length: this.pages }, (_, page) => (
      fetchApi(this.path, { limit: String(MEMBERS_A_PAGE), offset: String(page * MEMBERS_A_PAGE) })
    )));
    const failed = pages.find(({ body }) => !body);
    if (failed) return { facts: null, code: failed.code };
    return { facts: { ...pages[0].body, members: pages.flatMap(({ body }) => body.members) }, code: null };
  }

  /** @private @returns {Promise<any>} */
  async readSeat() {
    const reply = await this.parts.connection.request({ type: 'club', clubId: this.id }).catch(refusal);
    if (reply instanceof Error) return reply.code === 'no_club' ? null : this.seat;
    return { ...reply, id: undefined };
  }
}
