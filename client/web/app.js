// The parts that every screen may use, and how they are joined.

import { parsePractice } from './core/address.js';
import { createStore } from './core/storage.js';
import { MODES } from './games/catalog.js';
import { Connection } from './net/connection.js';
import { Identity } from './net/identity.js';
import { Session } from './play/session.js';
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
  const notices = createNotices(connection);
  const { practice, fault } = parsePractice(location.search);

  session.on('trouble', notices.toast);
  connection.on('refused', (error) => notices.toast(error.message));
  identity.on('forgotten', () => {
    notices.toast('This server doesn’t know your saved player, so you are starting as a new one.');
  });
  document.addEventListener('visibilitychange', () => document.hidden || connection.wake());
  for (const event of ['online', 'pageshow', 'focus']) addEventListener(event, () => connection.wake());

  return {
    store,
    connection,
    identity,
    session,
    notices,
    router: new Router(container),
    speaker: new Speaker(store),
    practising: practice !== null || fault !== null,
    /** @param {{game: string, mode: string}} [mode] */
    play({ game, mode } = session.run ?? MODES[0]) {
      if (fault) notices.toast(fault);
      else session.start({ game, mode, ...practice });
    },
  };
}
