// Playing with no server: which engine stands behind the page, and changing between the two.

import campaigns from '../../../common/levels.json';
import { tr } from '../core/text.js';
import { suspendApi } from '../net/api.js';
import { isFilePage } from '../net/features.js';
import { socketTransport } from '../net/socket.js';
import { SETTING_KEYS } from '../ui/preferences.js';
import { engineCode } from '../offline/code.js';
import { loadEngine } from '../offline/engine.js';
import { createSaves } from '../offline/saves.js';
import { engineTransport } from '../offline/transport.js';

/** @typedef {import('./app.js').App} App */

/** @param {App} app */
function ownTransport({ store, notices }) {
  const load = () => loadEngine(engineCode(), campaigns, {
    saves: createSaves(store),
    random: (bytes) => void crypto.getRandomValues(bytes),
    nowMs: () => Math.floor(performance.now()),
  });
  return engineTransport(load, () => notices.toast(tr('net:noEngine')));
}

/**
 * Gives offline play keys of its own, so that it can neither read nor change the online player's.
 * @param {import('../core/storage.js').Store} store
 * @param {() => boolean} isOffline
 */
function partition(store, isOffline) {
  const { get, set } = store;
  /** @param {string} key */
  const scoped = (key) => (isOffline() && !SETTING_KEYS.includes(key) ? `offline.${key}` : key);
  store.get = (key) => get(scoped(key));
  store.set = (key, value) => set(scoped(key), value);
}

/**
 * Keeps what the screens read from the store true of offline play.
 * @param {App} app
 * @param {() => boolean} isOffline
 */
function keepScreensInformed({ connection, store, notices }, isOffline) {
  // There is no name or recovery code to introduce.
  connection.on('welcome', () => isOffline() && store.set('introduced', '1'));
  let warned = false;
  connection.on('over', ({ ranked }) => {
    if (!isOffline() || !ranked) return;
    if (!store.lasting() && !warned) notices.toast(tr('net:noStorage'));
    warned ||= !store.lasting();
  });
}

/**
 * Makes the app on a transport that leads to the server or, offline, to the page's own engine.
 * @param {(transport: import('../net/transport.js').Transport) => App} createApp
 */
export function withOfflinePlay(createApp) {
  let offline = isFilePage();
  const app = createApp((events) => (offline ? own : socketTransport(location.href))(events));
  const own = ownTransport(app);
  const { connection, session, router, notices } = app;
  partition(app.store, () => offline);
  keepScreensInformed(app, () => offline);
  suspendApi(offline);

  /** @param {boolean} wanted */
  function setOffline(wanted) {
    // A game can't cross to the other engine, but a click that is waiting for one can.
    session.close();
    offline = wanted;
    suspendApi(offline);
    connection.reconnect();
    router.replace();
  }

  if (!offline) notices.offerOffline(setOffline, app.caution.beforeGoingOffline);
  return app;
}
