// Keeps the address and the player's place in a room in step, so that nobody holds a seat unawares.

import { parseRoute } from '../core/address.js';
import { tr } from '../core/text.js';
import { pathOf, quickPath } from './actions.js';
import { codeIn } from './wording.js';

/** Where a room's own links lead, and the screens that ask before they take a player out of one. */
const NEAR_ROOM = ['room', 'race', 'player', 'profile', 'replay', 'review', 'ghost', 'quick'];

const isNearRoom = () => NEAR_ROOM.includes(parseRoute(location.hash).name);

/** @returns {string | null} Null unless the address is a room's. */
export function addressedRoom() {
  const { name, args } = parseRoute(location.hash);
  return name === 'room' ? codeIn(args[0] ?? '') : null;
}

/**
 * Whether the room's countdown may take the screen. A watcher who is elsewhere is left in peace.
 * @param {import('../net/race.js').Race} race
 */
export const heedsCountdown = ({ room, seat }) => Boolean(seat) || room?.code === addressedRoom();

/** @param {import('../app/app.js').App} app */
export function keepPresence({ race, router, session, notices }) {
  const showRoom = () => race.room && router.replace(...pathOf(race.room));

  // A swipe at a phone's edge must not throw a race away, or its standings.
  addEventListener('popstate', () => {
    const { room, racing } = race;
    if (room && racing && !room.tournamentCode && !isNearRoom()) router.go('room', room.code);
  });
  router.on('change', () => {
    // An arena's room closes by itself, and to leave it would be to leave the arena.
    if (race.room?.tournamentCode) return;
    if (race.room && !race.racing && !race.leaving && !isNearRoom()) race.leave();
  });
  race.on('countdown', () => heedsCountdown(race) && showRoom());
  race.on('entered', () => {
    const idle = parseRoute(location.hash).name === '' && !session.run && !session.result;
    if (idle && race.seat) showRoom();
  });
  race.on('deserted', (game) => {
    router.replace(...quickPath({ game, mode: race.room?.mode ?? '' }));
    notices.toast(tr('race:deserted'));
  });
}
