// Puts a game's tutorial before a newcomer's first run of it, and a mode's lesson before the first of that
// mode. Afterwards it goes on to what was asked for.

import { storedObject } from '../core/storage.js';
import { hasLesson, isScripted, lessonOf } from '../games/catalog.js';

/** @typedef {{game: string, mode: string, level?: number, rival?: string}} Request The fields of `play`. */

/** A request or an address. Stored, so that a reload in mid-tutorial still leads there. */
const WANTED_KEY = 'afterTutorial';

/** @param {string} lesson The server keeps only which tutorials a player has seen. */
const seenKey = (lesson) => `seen.${lesson}`;

export class Tutorial {
  /**
   * @param {import('../net/connection.js').Connection} connection
   * @param {import('../net/session.js').Session} session
   * @param {import('../core/storage.js').Store} store
   * @param {(path: string[]) => void} goTo
   */
  constructor(connection, session, store, goTo) {
    /** @private */
    this.session = session;
    /** @private */
    this.store = store;
    /** @private */
    this.goTo = goTo;
    /** @private @type {Set<string> | null} Null while no tutorials are on offer. */
    this.seen = null;
    connection.on('welcome', ({ tutorialsSeen }) => {
      this.seen = tutorialsSeen ? new Set(tutorialsSeen) : null;
    });
    connection.on('over', ({ game, mode }) => mode === 'tutorial' && this.seen?.add(game));
    connection.on('started', ({ mode }) => {
      if (isScripted(mode) && mode !== 'tutorial') store.set(seenKey(mode), '1');
    });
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
    if (isScripted(request.mode)) return this.putOff(null, request);
    if (this.isDue(request.game)) return this.putOff(request, { game: request.game, mode: 'tutorial' });
    return this.lessonBefore(request);
  }

  /**
   * For a game that a screen starts, such as the queue.
   * @param {{game: string, mode: string}} choice
   * @param {string[]} path Where the lesson leads.
   * @returns {boolean} Whether the mode's lesson was due, and so is starting.
   */
  teachFirst(choice, path) {
    const lesson = this.session.live ? null : this.dueLesson(choice);
    if (lesson) this.session.start(() => this.putOff(path, lesson));
    return lesson !== null;
  }

  /** Leaves the tutorial or lesson, finished or not, for what waits behind it or else the menu. */
  moveOn() {
    if (this.session.starting) return;
    const wanted = storedObject(this.store, WANTED_KEY);
    this.store.set(WANTED_KEY, null);
    this.session.acknowledge();
    if (wanted && !Array.isArray(wanted)) return void this.session.start(this.lessonBefore(wanted));
    this.session.leave();
    if (wanted) this.goTo(wanted);
  }

  /** @private @param {{game: string, mode: string}} choice */
  dueLesson(choice) {
    const mode = lessonOf(choice.mode);
    return hasLesson(choice) && !this.store.get(seenKey(mode)) ? { game: choice.game, mode } : null;
  }

  /** @private @param {Request} request */
  lessonBefore(request) {
    const lesson = this.dueLesson(request);
    return lesson ? this.putOff(request, lesson) : request;
  }

  /**
   * @private
   * @param {Request | string[] | null} wanted
   * @param {Request} first
   */
  putOff(wanted, first) {
    this.store.set(WANTED_KEY, wanted && JSON.stringify(wanted));
    return first;
  }
}
