// The runs that the player has put aside, one a game, and what they have noted in them.

import { Emitter } from '../core/emitter.js';
import { storedObject } from '../core/storage.js';

/** @typedef {Omit<import('schema').PausedRun, 'until'>} Paused Only the server can say until when. */

/** @type {(a: {until: string}, b: {until: string}) => number} */
const byExpiry = (a, b) => Date.parse(b.until) - Date.parse(a.until);

/** Names the run whose latest notes the server may lack. */
const UNSENT = 'unsentNotes';

/** Emits `change`. */
export class Shelf extends Emitter {
  /**
   * @param {import('./connection.js').Connection} connection
   * @param {import('../core/storage.js').Store} store
   */
  constructor(connection, store) {
    super();
    /** @type {Paused[]} The latest first. */
    this.runs = [];
    /** @private */
    this.connection = connection;
    /** @private */
    this.store = store;
    connection.on('noted', ({ runId, notes }) => notes === this.notesOf(runId) && store.set(UNSENT, null));
    connection.on('welcome', ({ paused }) => this.hold([...(paused ?? [])].sort(byExpiry)));
    connection.on('paused', (paused) => this.put(paused));
    for (const type of ['started', 'over']) {
      connection.on(type, ({ runId }) => this.hold(this.runs.filter((run) => run.runId !== runId)));
    }
  }

  /** @param {string} game */
  of(game) {
    return this.runs.find((run) => run.game === game) ?? null;
  }

  /** @param {string | null | undefined} runId */
  find(runId) {
    return this.runs.find((run) => run.runId === runId) ?? null;
  }

  /** @param {Paused} paused */
  put(paused) {
    this.hold([paused, ...this.runs.filter(({ game }) => game !== paused.game)]);
  }

  /**
   * Keeps what the player has noted in the run on show, here and for their other devices.
   * @param {import('./session.js').Run} run
   * @param {string} notes
   */
  note({ id, pausable, state }, notes) {
    if (notes === this.notesOf(id)) return;
    this.keepNotes(id, notes);
    if (pausable && !state.over) this.sendNotes(id);
  }

  /**
   * The run's notes count, unless this device's are newer.
   * @param {{runId: string, notes?: string | null}} started
   */
  takeNotes({ runId, notes }) {
    if (this.store.get(UNSENT) === runId) this.sendNotes(runId);
    else if (typeof notes === 'string') this.keepNotes(runId, notes);
  }

  /** @private @param {string} runId */
  sendNotes(runId) {
    this.store.set(UNSENT, runId);
    // The next `started` has them sent again.
    this.connection.request({ type: 'note', runId, notes: this.notesOf(runId) }).catch(() => {});
  }

  /**
   * @param {string} runId
   * @param {string} notes
   */
  keepNotes(runId, notes) {
    const others = this.runs.map((run) => [run.runId, this.notesOf(run.runId)]);
    this.store.set('notes', JSON.stringify({ ...Object.fromEntries(others), [runId]: notes }));
  }

  /** @param {string} runId */
  notesOf(runId) {
    const notes = storedObject(this.store, 'notes')?.[runId];
    return typeof notes === 'string' ? notes : undefined;
  }

  /** @private @param {Paused[]} runs */
  hold(runs) {
    this.runs = runs;
    this.emit('change');
  }
}
