// Reviews in the background: a profile's accuracy, and the operator's list of suspects.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { query, valueOf } from '../fixtures/databases.js';
import { join } from '../support/client.js';
import { playPaced, suspectsOf, throwDuel } from '../support/paced.js';
import { runProgram } from '../support/programs.js';
import { fetched, serverFor } from '../support/scenario.js';
import { eventually } from '../support/wait.js';

const args = ['--test-mode', '--no-rate-limits'];
const idOf = (client) => client.welcome.player.id;
const profileOf = (server, client) => fetched(server, `/api/v1/players/${idOf(client)}`);
const allReviewed = ({ db }) => eventually(() => valueOf(db, 'SELECT count(*) FROM unreviewed') === 0);

function unevenPace() {
  let made = 0;
  return () => [600, 1400, 900][made++ % 3];
}

test("a profile has the accuracy of a person's longer games, also after a restart", async (t) => {
  const first = await serverFor(t, { args });
  const [ada, robot] = [await join(first), await join(first, { bot: true })];
  const { runId } = await playPaced(ada, { mode: 'blitz', thinkMs: unevenPace(), moves: 8 });
  await playPaced(ada, { mode: 'blitz', thinkMs: unevenPace(), moves: 7 });
  await playPaced(robot, { mode: 'blitz', thinkMs: unevenPace(), moves: 8 });
  await allReviewed(first);
  const { accuracy } = await ada.ask('review', { runId });
  const profile = await profileOf(first, ada);
  assert.equal(profile.played, 2);
  assert.deepEqual(profile.accuracy, [{ at: profile.runs[1].at, accuracy, runId, mode: 'blitz' }]);
  assert.deepEqual((await profileOf(first, robot)).accuracy, []);
  await first.stop();

  query(first.db, 'INSERT INTO unreviewed SELECT run, 0 FROM reviews; DELETE FROM reviews');
  const server = await serverFor(t, { args, db: first.db });
  await allReviewed(server);
  assert.deepEqual((await profileOf(server, ada)).accuracy, profile.accuracy);
  assert.equal((await suspectsOf(server)).size, 0);
});

test('a metronome is listed with its runs, and stays on the board until the operator acts', async (t) => {
  const server = await serverFor(t, { args });
  const name = '%s%n <b>Tick';
  const tick = await join(server, { name });
  const runs = [];
  while (runs.length < 2) runs.push(await playPaced(tick, { mode: 'blitz', thinkMs: () => 2500, moves: 15 }));
  await allReviewed(server);
  const entry = (await suspectsOf(server)).get(idOf(tick));
  assert.ok(entry.startsWith(`${idOf(tick)}  ${name}\n  machine-even timing:\n`), entry);
  for (const { runId, score } of runs) assert.match(entry, RegExp(`${runId} .* score ${score}, 15 moves`));
  assert.equal((await fetched(server, '/api/v1/leaderboards/match3/blitz')).entries[0].name, name);

  const listedAfter = { 'to-bots': 0, 'to-people': 1, ban: 0, unban: 1, erase: 0 };
  for (const [command, listed] of Object.entries(listedAfter)) {
    await runProgram('gemrace-server', [command, idOf(tick), '--db', server.db]);
    assert.equal((await suspectsOf(server)).size, listed, command);
  }
  for (const table of ['played', 'reviews', 'suspicions']) {
    assert.deepEqual(query(server.db, `SELECT * FROM ${table}`), []);
  }
});

test('eight wins against new players put the winner on the list', async (t) => {
  const server = await serverFor(t, { args });
  const farmer = await join(server);
  for (let wins = 0; wins < 7; wins++) await throwDuel(farmer, await join(server));
  assert.equal((await suspectsOf(server)).size, 0);
  await throwDuel(farmer, await join(server));
  const suspects = await suspectsOf(server);
  assert.deepEqual([...suspects.keys()], [idOf(farmer)]);
  assert.equal(suspects.get(idOf(farmer)).match(/rival joined \d+ min before/g).length, 8);
});
