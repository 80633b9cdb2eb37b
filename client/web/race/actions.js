// Ways into and out of a room that several screens offer.

import { FRONT, homeOf } from '../games/catalog.js';

/** @typedef {import('../app/app.js').App} App */

/** Enough that a link sent to a group seats more than its first reader. */
const NEW_ROOM_SEATS = 4;

/**
 * Opens a room and goes there. A practice address gives it its seed and rules.
 * @param {App} app
 * @param {string} [game]
 * @returns {Promise<boolean>}
 */
export async function openRoom({ caution, connection, race, router, session, practice }, game = FRONT.id) {
  await new Promise((resolve) => caution.beforeLeaving(() => resolve(null)));
  session.leave();
  await connection.whenOnline();
  const room = await race.ask({ type: 'create_room', game, seats: NEW_ROOM_SEATS, ...practice });
  if (room) router.replace('room', room.code);
  return room !== null;
}

/**
 * @param {App} app
 * @param {string} game
 * @param {string} strength
 */
export async function raceHouseBot(app, game, strength) {
  await app.race.leave();
  const seated = (await openRoom(app, game)) && (await app.race.ask({ type: 'add_bot', strength }));
  if (seated) app.race.ask({ type: 'ready' });
}

/** @param {App} app */
export function leaveRoom({ race, router }) {
  const home = homeOf(race.room?.game ?? race.standings?.game);
  race.leave();
  router.replace(...home);
}
