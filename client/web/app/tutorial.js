// Puts a game's tutorial before a newcomer's first run of it, and goes on to that run afterwards.

/** @typedef {{game: string, mode: string, level?: number}} Request The fields of `play`. */

/** Stored, so that a reload in mid-tutorial still leads to the game that was asked for. */
const WANTED_KEY = 'afterTutorial';

export class Tutorial {
  /**
   * @param {import('../net/connection.js').Connection} connection
   * @param {import('../net/session.js').Session} session
   * @param {import('../core/storage.js').Store} store
   */
  constructor(connection, session, store) {
    /** @private */
    this.session = session;
    /** @private */
    this.store = store;
    /** @private @type {Set<string> | null} Null while no tutorials are on offer. */
    this.seen = null;
    connection.on('welcome', ({ tutorialsSeen }) => {
      this.seen = tutorialsSeen ? new Set(tutorialsSeen) : null;
    });
    connection.on('over', ({ game, mode }) => mode === 'tutorial' && this.seen?.add(game));
  }

  /** @param {string} game */
  isDue(game) {
    return this.seen !== null && !this.seen.has(game);
  }

  /**
   * @param {Request} request
   * @returns {Request} What to play first.
   */
  before(request) {
    const asked = request.mode === 'tutorial';
    if (!asked && !this.isDue(request.game)) return request;
    this.store.set(WANTED_KEY, asked ? null : JSON.stringify(request));
    return { game: request.game, mode: 'tutorial' };
  }

  /** Leaves the tutorial, finished or not, for the game that waits behind it or else the menu. */
  moveOn() {
    if (this.session.starting) return;
    const wanted = this.store.get(WANTED_KEY);
    this.store.set(WANTED_KEY, null);
    this.session.acknowledge();
    if (wanted) this.session.start(JSON.parse(wanted));
    else this.session.leave();
  }
}
