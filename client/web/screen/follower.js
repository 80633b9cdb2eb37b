// One tournament, watched as nobody: with no `hello`, the screen never takes over its organiser's connection.

import { Emitter } from '../core/emitter.js';
import { tr } from '../core/text.js';
import { Connection, refusal } from '../net/connection.js';
import { Field } from '../net/field.js';

/** @typedef {import('schema').TournamentMessage} Tournament */

/** Asking again would not help, and wrong codes count against the whole room's address. */
const FINAL_REFUSALS = ['no_tournament', 'bad_request'];
const RETRY_MS = 10_000;

/** @param {Tournament | null} tournament What its boards belong to; null while it has none. */
const spellOf = (tournament) => (
  tournament?.phase === 'playing' && (tournament.step ?? 'round') === 'round' ? tournament.round : null
);

/** Emits `change`, and `notice` with the text of an announcement. */
export class Follower extends Emitter {
  code = '';
  /** @type {Tournament | null} */
  tournament = null;
  /** @type {Field | null} The leading boards. */
  field = null;
  /** Why there is no tournament to show, if the server has said. */
  fault = '';
  /** @private */
  heardMs = 0;
  /** @private */
  retry = 0;

  /** @param {import('../net/transport.js').Transport} transport */
  constructor(transport) {
    super();
    /** @private */
    this.connection = new Connection(transport);
    this.connection.on('status', () => this.emit('change'));
    this.connection.on('tournament', (tournament) => this.hear(tournament));
    this.connection.on('left', () => this.lose(tr('tournament:missingWhy')));
    this.connection.on('watching', (race) => {
      this.field = new Field(race, race.racers);
      this.emit('change');
    });
    this.connection.on('rival', (rival) => this.field?.report(rival.playerId, rival));
    this.connection.on('notice', ({ text, standing }) => text && !standing && this.emit('notice', text));
    this.connection.on('restarting', () => this.field?.hold(true));
  }

  get isAway() {
    return this.connection.status === 'away';
  }

  /** Until the tournament starts, goes on or ends by itself; null if it won't. */
  get leftMs() {
    const nextInMs = this.tournament?.nextInMs ?? null;
    return nextInMs === null ? null : Math.max(0, nextInMs - (performance.now() - this.heardMs));
  }

  /** @param {string} code Empty for none. */
  follow(code) {
    this.code = code;
    this.lose('');
    if (code) this.connection.open((ask) => this.watch(ask));
    else this.connection.close();
  }

  wake() {
    this.connection.wake();
  }

  /** @private @param {import('../net/connection.js').Ask} ask */
  async watch(ask) {
    this.field = null;
    try {
      await ask({ type: 'join_tournament', code: this.code, watch: true });
    } catch (error) {
      const { code, message } = refusal(error);
      if (code === 'disconnected') throw error;
      const isFinal = FINAL_REFUSALS.includes(code);
      this.lose(isFinal ? tr('tournament:missingWhy') : message);
      this.connection.close();
      if (!isFinal) this.retry = window.setTimeout(() => this.connection.reconnect(), RETRY_MS);
    }
  }

  /** @private @param {Tournament} tournament */
  hear(tournament) {
    // Boards may come just before the news that their round has begun.
    const spell = spellOf(this.tournament);
    if (spell !== null && spell !== spellOf(tournament)) this.field = null;
    this.tournament = tournament;
    this.heardMs = performance.now();
    this.fault = '';
    this.emit('change');
  }

  /** @private @param {string} fault */
  lose(fault) {
    clearTimeout(this.retry);
    this.tournament = this.field = null;
    this.fault = fault;
    this.emit('change');
  }
}
