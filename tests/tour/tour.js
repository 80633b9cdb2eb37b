// One visit that plays every game and opens every screen.

import { shortLevels } from '../support/blocks.js';
import { startServer } from '../support/server.js';
import { openBattles } from './battles.js';
import { watchBigScreen } from './big-screen.js';
import { runClub } from './clubs.js';
import { playBlocks, playGears, playMatch3, playSudoku } from './games.js';
import { findRivals, openMaps, openRecords, playOffline, race, reduceMotion } from './screens.js';
import { Tourist } from './tourist.js';
import { organiseTournament } from './tournaments.js';

const STOPS = {
  'changes a setting': reduceMotion,
  'plays Match-3, and opens its replay': playMatch3,
  'wins Falling Blocks': playBlocks,
  'wins Sudoku': playSudoku,
  'wins Gear Works': playGears,
  'opens the arcade, the help, and a map at its chosen level': openMaps,
  'opens the records and the player’s screens': openRecords,
  'races in a room': race,
  'opens the other ways to a race': findRivals,
  'opens the choice of a Battle’s rival, and a Battle’s replay': openBattles,
  'organises a tournament': organiseTournament,
  'watches a big screen': watchBigScreen,
  'makes a club and its season': runClub,
  'plays from the file': playOffline,
};

/** Makes each stop a subtest of `visit`. */
export async function tour(visit, openBrowser) {
  const levels = shortLevels((cleanUp) => visit.after(cleanUp), { linesTarget: 1 });
  const ada = new Tourist(await openBrowser(visit));
  const server = await startServer({ args: ['--no-rate-limits', '--levels', levels] });
  visit.after(() => server.stop());
  for (const [name, stop] of Object.entries(STOPS)) {
    await visit.test(name, async (t) => {
      await stop(ada, { server, t });
      await ada.assertFlawless();
    });
  }
}
