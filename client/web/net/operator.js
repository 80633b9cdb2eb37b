// What the server's operator says: who they are, their standing notice, and who moderates.

import { Emitter } from '../core/emitter.js';

/** Emits `change`, and `passing` with the text of a notice for everyone now. */
export class Operator extends Emitter {
  /** @param {import('./connection.js').Connection} connection */
  constructor(connection) {
    super();
    /** @type {import('schema').Server | null} */
    this.server = null;
    /** @type {string | null} */
    this.notice = null;
    this.moderating = false;
    connection.on('welcome', ({ server = null, notice = null, role }) => {
      Object.assign(this, { server, notice, moderating: Boolean(role) });
      this.emit('change');
    });
    connection.on('notice', ({ text = null, standing }) => {
      if (standing) this.notice = text;
      if (standing || text) this.emit(standing ? 'change' : 'passing', text);
    });
  }
}
