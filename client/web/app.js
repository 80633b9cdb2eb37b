// The parts that every screen may use, and how they are joined.

import { parsePractice } from './core/address.js';
import { createStore } from './core/storage.js';
import { MODES } from './games/catalog.js';
import { Connection } from './net/connection.js';
import { Identity } from './net/identity.js';
import { Session } from './play/session.js';
import { Ghost } from './race/ghost.js';
import { fetchGhost } from './race/playback.js';
import { Race } from './race/race.js';
import { createNotices } from './ui/notices.js';
import { Router } from './ui/router.js';
import { Speaker } from './ui/speaker.js';

/** @typedef {ReturnType<typeof createApp>} App */

/**
 * @param {HTMLElement} container Where screens go.
 * @param {import('./net/transport.js').Transport} transport
 */
export function createApp(container, transport) {
  const store = createStore(window);
  const connection = new Connection(transport);
  const identity = new Identity(connection, store);
  const session = new Session(connection, store);
  const race = new Race(connection, session, store);
  const ghost = new Ghost(session, store, async (runId) => (await fetchGhost(runId)).playback);
  const router = new Router(container);
  const notices = createNotices(connection);
  const { practice, fault } = parsePractice(location.search);

  session.on('trouble', notices.toast);
  race.on('trouble', notices.toast);
  connection.on('refused', (error) => notices.toast(error.message));
  identity.on('forgotten', () => {
    notices.toast('This server doesn’t know your saved player, so you are starting as a new one.');
  });
  document.addEventListener('visibilitychange', () => document.hidden || connection.wake());
  for (const event of ['online', 'pageshow', 'focus']) addEventListener(event, () => connection.wake());

  /** @param {{game: string, mode: string}} mode */
  function start({ game, mode }) {
    if (mode === 'daily') session.start({ game, mode });
    else if (fault) notices.toast(fault);
    else session.start({ game, mode, ...practice });
  }

  function playAgain() {
    const last = session.run ?? session.result ?? MODES[0];
    if (ghost.restart()) return;
    if (ghost.rival) router.go('ghost', ghost.rival.ghostId);
    // The daily screen says whether another try would count.
    else if (last.mode === 'daily') router.go('daily');
    else start(last);
  }

  return {
    store,
    connection,
    identity,
    session,
    notices,
    race,
    ghost,
    router,
    speaker: new Speaker(store),
    practice,
    practising: practice !== null || fault !== null,
    /** @param {{game: string, mode: string}} [mode] Without one, the game on show is played again. */
    play: (mode) => (mode ? start(mode) : playAgain()),
  };
}
