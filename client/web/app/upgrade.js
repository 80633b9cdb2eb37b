// Fetches the page anew once the server has a newer one, at a moment when that costs the player nothing.

import { parseRoute } from '../core/address.js';

/** The queue, and screens where the player is watching, typing or about to race. */
const BUSY_ROUTES = [
  'quick', 'ghost', 'replay', 'friends', 'player', 'tournaments', 'organise', 'clubs', 'club', 'invite',
  'link',
];

/** @param {import('./app.js').App} app */
function isBetweenGames({ session, race, tournament }) {
  const { name } = parseRoute(location.hash);
  if (session.run || session.result || session.starting || race.queued || tournament.counting) return false;
  if (document.querySelector('dialog[open] :is(input, textarea)')) return false;
  if (race.room && (race.room.phase !== 'lobby' || race.seat?.ready)) return false;
  return !BUSY_ROUTES.includes(name) && !(name === 'room' && race.standings);
}

/**
 * The first build is remembered in memory alone, so a reloaded page has nothing to reload for.
 * @param {import('./app.js').App} app
 */
export function reloadOnNewBuild(app) {
  const { connection, session, race, router } = app;
  /** @type {string | undefined} */
  let firstBuild;
  let outdated = false;
  let caughtUp = false;
  const check = () => {
    if (!outdated || !caughtUp || connection.status !== 'online' || !isBetweenGames(app)) return;
    outdated = false;
    location.reload();
  };
  // Leaving one screen is often the first step towards the next.
  const checkSoon = () => outdated && setTimeout(check);
  connection.on('welcome', ({ build }) => {
    firstBuild ??= build;
    outdated = Boolean(build) && build !== firstBuild;
    caughtUp = false;
  });
  // Whatever resumes comes before the `pong`.
  connection.on('status', () => outdated && connection.status === 'online' && connection.wake());
  connection.on('pong', () => {
    caughtUp = true;
    checkSoon();
  });
  session.on('closed', checkSoon);
  for (const source of [race, router]) source.on('change', checkSoon);
}
