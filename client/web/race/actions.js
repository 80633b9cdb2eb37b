// Ways into and out of a room that several screens offer.

import { FRONT, gamePath, homeOf, modeOf } from '../games/catalog.js';

/** @typedef {import('../app/app.js').App} App */

/** Enough that a link sent to a group seats more than its first reader. */
export const NEW_ROOM_SEATS = 4;
const LISTED_KEY = 'listedRoom';

/**
 * Opens a room and goes there. A practice address gives it its seed and rules.
 * @param {App} app
 * @param {{game: string, mode?: string, seats?: number, public?: boolean}} terms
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

/** @param {App} app */
export const openPublicRoom = (app) => (
  createRoom(app, { game: FRONT.id, seats: NEW_ROOM_SEATS, public: true })
);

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

/** @param {{game: string, mode: string}} duel The address of its queue. */
export const quickPath = (duel) => ['quick', ...gamePath(duel.game), ...(modeOf(duel) ? [duel.mode] : [])];

/**
 * Enters a room that the live screen lists, to which leaving it then leads back.
 * @param {App} app
 * @param {string} code
 * @param {boolean} watch
 */
export function visitRoom({ race, router, store }, code, watch) {
  store.set(LISTED_KEY, code);
  race.join(code, watch);
  router.go('room', code);
}

/**
 * A tournament's games are played at its own address.
 * @param {{code?: string, roomCode?: string | null, tournamentCode?: string | null}} place A room or a run.
 */
export function pathOf({ code, roomCode = code, tournamentCode }) {
  if (tournamentCode) return ['t', tournamentCode];
  return roomCode ? ['room', roomCode] : [];
}

/** @param {App} app */
export function leaveRoom({ race, router, store }) {
  if (race.room?.tournamentCode) return void race.leave();
  const listed = store.get(LISTED_KEY) === (race.room?.code ?? race.standings?.roomCode ?? '');
  const home = listed ? ['live'] : homeOf(race.room?.game ?? race.standings?.game);
  race.leave();
  router.replace(...home);
}
