// Ways into and out of a room that several screens offer.

import { FRONT, homeOf } from '../games/catalog.js';

/** @typedef {import('../app/app.js').App} App */

/** Enough that a link sent to a group seats more than its first reader. */
export const NEW_ROOM_SEATS = 4;

/**
 * Opens a room and goes there. A practice address gives it its seed and rules.
 * @param {App} app
 * @param {{game: string, mode?: string, seats?: number}} terms
 * @returns {Promise<boolean>}
 */
async function createRoom({ caution, connection, race, router, session, practice }, terms) {
  await new Promise((resolve) => caution.beforeLeaving(() => resolve(null)));
  session.leave();
  await connection.whenOnline();
  const room = await race.ask({ type: 'create_room', ...terms, ...practice });
  if (room) router.replace('room', room.code);
  return room !== null;
}

/** @type {(app: App, game?: string) => Promise<boolean>} */
export const openRoom = (app, game = FRONT.id) => createRoom(app, { game, seats: NEW_ROOM_SEATS });

/**
 * @param {App} app
 * @param {{game: string, mode: string}} choice
 * @param {string} strength
 */
export async function raceHouseBot(app, { game, mode }, strength) {
  await app.race.leave();
  const opened = await createRoom(app, { game, mode });
  if (opened && (await app.race.ask({ type: 'add_bot', strength }))) app.race.ask({ type: 'ready' });
}

/** @param {App} app */
export function leaveRoom({ race, router }) {
  const home = homeOf(race.room?.game ?? race.standings?.game);
  race.leave();
  router.replace(...home);
}
