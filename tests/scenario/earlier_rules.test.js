// What was stored under earlier rules versions stays readable, and apart from today's boards.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { KEEP_ALL, query } from '../fixtures/databases.js';
import { playOut, shortLevels, unclocked } from '../support/blocks.js';
import { join } from '../support/client.js';
import { ROOT, runProgram } from '../support/programs.js';
import {
  assertHas, assertVerifies, clockReaches, fetched, get, leaderboard, replayOf, serverFor,
} from '../support/scenario.js';
import { scratchDatabase } from '../support/server.js';

const DUMP = readFileSync(path.join(ROOT, 'tests/fixtures/rules_1.sql'), 'utf8');
const BLOCKS = '/api/v1/leaderboards/blocks/campaign';

const namesOn = ({ entries }) => entries.map(({ name }) => name);

test('a database from before rules version 2', async (t) => {
  const db = scratchDatabase();
  query(db, DUMP);
  // Its levels were resigned, and only wins stay on a level's board.
  query(db, "UPDATE runs SET reason = 'won' WHERE game = 'blocks'");
  const levels = shortLevels((clean) => t.after(clean));
  const server = await serverFor(t, { db, args: [...KEEP_ALL, '--levels', levels] });
  const enter = (name) => join(server, { token: new RegExp(`${name}'s token: (\\S+)`).exec(DUMP)[1] });
  const ada = await enter('Ada');
  const bestsOfAda = async () => (await fetched(server, `/api/v1/players/${ada.welcome.player.id}`)).bests
    .map(({ game, rulesVersion, earlierRules }) => [game, rulesVersion, earlierRules]);

  await t.test('has its room, as a private best of one', async () => {
    assertHas(await ada.next('room'), { rulesVersion: 1, bestOf: 1, public: false, series: null });
    assertHas(await ada.ask('set_room', { bestOf: 3 }), { rulesVersion: 2, bestOf: 3 });
  });

  await t.test("keeps Classic's board", async () => {
    const board = await leaderboard(server);
    assertHas(board, { rulesVersion: 1, rulesVersions: [1], total: 1 });
    assert.deepEqual(await leaderboard(server, { rulesVersion: 1 }), board);
  });

  await t.test('gives an earlier board by its version, though the level was another', async () => {
    assertHas(await fetched(server, BLOCKS), { rulesVersion: 2, rulesVersions: [1, 2], total: 0 });
    const earlier = await fetched(server, `${BLOCKS}?rulesVersion=1`);
    assertHas(earlier, { rulesVersion: 1, rulesVersions: [1, 2], level: 1 });
    assert.deepEqual(namesOn(earlier), ['Ada', 'Bo']);
    const replay = await replayOf(server, earlier.entries[0].runId);
    assertHas(replay, { rulesVersion: 1, rivalRunId: null });
    await assertVerifies(replay);
    const { stdout } = await runProgram('gemrace-server', [
      'export', 'blocks/campaign', '--rules-version', '1', '--db', db,
    ]);
    assert.match(stdout, /\n1,"Ada",20,.*\r\n2,"Bo",10,/);
  });

  await t.test('has an empty board where nobody played, and none of a version to come', async () => {
    const unplayed = await fetched(server, '/api/v1/leaderboards/sudoku/campaign?rulesVersion=1&level=2');
    assertHas(unplayed, { rulesVersions: [2], total: 0 });
    for (const version of ['3', '0', 'old']) {
      assert.equal((await get(server, `${BLOCKS}?rulesVersion=${version}`)).status, 400);
    }
    assert.equal(await ada.refusal('follow', { rulesVersion: 2 }), 'bad_request');
  });

  await t.test('ranks a resumed run among those of its own rules, for their followers', async () => {
    assertHas(await ada.ask('follow', { game: 'blocks', rulesVersion: 1 }), { rulesVersion: 1, total: 2 });
    const cy = await enter('Cy');
    assertHas(await cy.next('started'), { rulesVersion: 1, ranked: true });
    await playOut(unclocked(cy));
    assertHas(await cy.next('over'), { reason: 'won', rank: 1 });
    assert.deepEqual(namesOn(await ada.next('leaderboard')), ['Cy', 'Ada', 'Bo']);
    assertHas(await fetched(server, BLOCKS), { total: 0 });
  });

  await t.test("shows a profile's earlier best until there is one under today's rules", async () => {
    assert.deepEqual(await bestsOfAda(), [['blocks', 1, true], ['match3', 1, false]]);
    await ada.play({ game: 'blocks' });
    await clockReaches(ada, 600);
    await playOut(unclocked(ada));
    assertHas(await ada.next('over'), { rank: 1, newBest: true });
    assert.deepEqual((await bestsOfAda())[0], ['blocks', 2, false]);
    assertHas(await fetched(server, `${BLOCKS}?rulesVersion=1`), { total: 3 });
  });
});
