// What the clients' record screens are tested on: a finished battle, and boards under earlier rules.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { KEEP_ALL, query } from '../fixtures/databases.js';
import { join } from './client.js';
import { ROOT } from './programs.js';
import { KNOWN_RUN, rankedRun, serverFor } from './scenario.js';
import { scratchDatabase } from './server.js';

const isRaceStart = ({ type, roomCode }) => type === 'started' && roomCode;

/** Loser makes one move, and Winner plays hints to a knockout. Gives both `over`s, and a count of moves. */
export async function foughtBattle(server, { erasesLoser = false } = {}) {
  const pair = await Promise.all(['Winner', 'Loser'].map((name) => join(server, { name })));
  const [winner, loser] = pair;
  // A score leads from the leaderboard to the winner's profile.
  await rankedRun(winner);
  const terms = { mode: 'battle', seed: KNOWN_RUN.seed, rules: { lead: 500 } };
  const { code } = await winner.ask('create_room', terms);
  await loser.ask('join_room', { code });
  await Promise.all(pair.map((client) => client.ask('ready').then(() => client.next(isRaceStart))));
  await loser.move();
  const [won, lost] = [await winner.finish(), await loser.next('over')];
  await winner.next('standings');
  if (erasesLoser) await loser.ask('leave').then(() => loser.ask('erase', { confirm: true }));
  await Promise.all(pair.map((client) => client.close()));
  return { won, lost, moves: winner.state.ply + 1 };
}

/** Its first level of Falling Blocks has Ada with 20 and Bo with 10, under version 1 of the rules. */
export function serverWithEarlierRules(t) {
  const db = scratchDatabase();
  query(db, readFileSync(path.join(ROOT, 'tests/fixtures/rules_1.sql'), 'utf8'));
  // They resigned, and only wins stay on a level's board.
  query(db, "UPDATE runs SET reason = 'won' WHERE game = 'blocks'");
  return serverFor(t, { db, args: [...KEEP_ALL, '--no-rate-limits'] });
}
