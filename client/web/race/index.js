// Racing's addresses, and which screen a room's address shows.

import { addressedRoom, keepPresence } from './presence.js';
import { createCountdown } from './countdown.js';
import { createDoorScreen } from './door.js';
import { showEmotes } from './emote-bubbles.js';
import { createFriendsScreen } from './friends.js';
import { createGhostScreen } from './challenge.js';
import { createLiveScreen } from './live.js';
import { createLobbyScreen } from './lobby.js';
import { QuickScreen } from './quick.js';
import { createStandingsScreen } from './standings.js';
import { createWatchScreen } from './watch.js';

/** @typedef {import('../app/app.js').App} App */
/** @typedef {import('../ui/router.js').Screen} Screen */

/**
 * @param {App} app
 * @param {Screen} game
 * @returns {HTMLElement} The countdown, which lies over every screen.
 */
export function addRaceScreens(app, game) {
  const { router } = app;
  const screens = {
    friends: createFriendsScreen(app),
    quick: new QuickScreen(app),
    live: createLiveScreen(app),
    ghost: createGhostScreen(app),
  };
  for (const [name, screen] of Object.entries(screens)) router.add(name, () => screen);
  addRoomScreens(app, game);
  keepPresence(app);
  showEmotes(app);
  return createCountdown(app);
}

/**
 * @param {App} app
 * @param {Screen} game
 */
function addRoomScreens(app, game) {
  const { race, router, session } = app;
  const door = createDoorScreen(app);
  const lobby = createLobbyScreen(app);
  const watch = createWatchScreen(app);
  const standings = createStandingsScreen(app);

  function pick() {
    const code = addressedRoom() ?? '';
    race.approach(code);
    if (session.run?.roomCode === code) return game;
    if (race.standings?.roomCode === code) return watch.isEnding() ? watch : standings;
    if (race.room?.code !== code) return door;
    return race.field ? watch : lobby;
  }

  router.add('room', pick);
  race.on('change', () => addressedRoom() === null || pick().element.isConnected || router.refresh());
  // A link that is followed again gets another try.
  router.on('change', () => addressedRoom() === race.barred?.roomCode || (race.barred = null));
}
