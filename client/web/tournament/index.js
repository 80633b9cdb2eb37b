// Tournaments' addresses, and which screen a tournament's address shows.

import { parseRoute } from '../core/address.js';
import { offers } from '../net/features.js';
import { createWatchScreen } from '../race/watch.js';
import { keepAwake } from './awake.js';
import { createHallScreen } from './hall.js';
import { createListScreen } from './list.js';
import { createOrganiseScreen } from './organise.js';
import { addressedTournament, keepPresence } from './presence.js';

/**
 * @param {import('../app/app.js').App} app
 * @param {import('../ui/router.js').Screen} game
 */
export function addTournamentScreens(app, game) {
  const { router, race, session, tournament, connection } = app;
  const list = createListScreen(app);
  const organise = createOrganiseScreen(app);
  const hall = createHallScreen(app);
  const watch = createWatchScreen(app);

  function pick() {
    const code = addressedTournament() ?? '';
    if (offers(app, 'tournaments')) tournament.look(code);
    if (session.run?.tournamentCode === code) return game;
    if (race.room?.tournamentCode === code && race.field) {
      if (race.standings ? watch.isEnding() : race.racing) return watch;
    }
    const editing = parseRoute(location.hash).args[1] === 'settings';
    return editing && tournament.news?.code === code && tournament.own?.role ? organise : hall;
  }

  router.add('tournaments', () => list);
  router.add('organise', () => organise);
  router.add('t', pick);
  const review = () => addressedTournament() === null || pick().element.isConnected || router.refresh();
  // Once all who listen have heard the message, so that a game that it starts has its board.
  for (const source of [race, tournament]) source.on('change', () => queueMicrotask(review));
  connection.on('status', review);
  keepPresence(app);
  keepAwake(app);
}
