// A battle with a house bot and no room, as the offline engine plays it.

import { Field } from './field.js';

export class Sparring {
  /**
   * @param {import('./connection.js').Connection} connection
   * @param {import('./session.js').Session} session
   */
  constructor(connection, session) {
    /** @type {Field | null} */
    this.field = null;
    /** @type {string | undefined} */
    this.myId = undefined;
    /** @param {import('../games/view.js').GameState} state */
    const reportMine = (state) => this.field?.report(this.myId, { state, clockMs: session.clock.nowMs() });
    session.on('started', ({ run, resumed }) => {
      this.begin(run, resumed, session.clock.nowMs());
      reportMine(run.state);
    });
    session.on('state', reportMine);
    connection.on('rival', (rival) => this.field?.report(rival.playerId, rival));
  }

  /**
   * @private
   * @param {import('./session.js').Run} run
   * @param {boolean} resumed
   * @param {number} clockMs
   */
  begin(run, resumed, clockMs) {
    const racers = run.roomCode ? undefined : run.racers;
    // Both start from one board, which a resumed run is past.
    const state = resumed ? undefined : run.state;
    this.field = racers ? new Field(run, racers.map((who) => ({ ...who, state, clockMs }))) : null;
    this.myId = racers?.find(({ house }) => !house)?.playerId;
  }
}
