// Who stands where: provisional ratings on the ladder, and players whom the operator moves between boards.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { query } from '../fixtures/databases.js';
import { join } from '../support/client.js';
import { runProgram } from '../support/programs.js';
import { assertHas, fetched, leaderboard, serverFor } from '../support/scenario.js';

const TEST_MODE = { args: ['--test-mode', '--no-rate-limits'] };
const DAY_MS = 86_400_000;

const idOf = (client) => client.welcome.player.id;
const command = ({ db }, ...words) => runProgram('gemrace-server', ['--db', db, ...words]);
const runsOn = async (server, asked) => (await leaderboard(server, asked)).entries.map(({ runId }) => runId);

async function ladder(server, asked = '') {
  const { entries } = await fetched(server, `/api/v1/ratings/match3?${asked}`);
  return entries.map(({ rank, name, provisional }) => `${rank} ${name}${provisional ? '?' : ''}`).join(', ');
}

async function operate(server, ...words) {
  const { code, stdout, stderr } = await command(server, ...words);
  assert.equal(code, 0, stderr);
  return stdout;
}

/** Moves a player, and waits until the lobby has heard: it then sends every followed board again. */
async function move(server, player, where) {
  await player.ask('follow', { mode: 'goals' });
  await player.drain();
  const said = await operate(server, where, idOf(player));
  await player.next('leaderboard');
  return said;
}

async function moveCalmly(player) {
  await player.ask('test_advance', { ms: 2000 });
  await player.move();
}

async function calmRun(player, fields) {
  await player.play(fields);
  await moveCalmly(player);
  return player.ask('resign');
}

async function duel(winner, loser) {
  for (const player of [winner, loser]) await player.ask('queue');
  for (const ms of [10_000, 3000]) await winner.ask('test_advance', { ms });
  for (const player of [winner, loser]) await player.next('started');
  for (const player of [winner, loser]) await moveCalmly(player);
  for (const player of [loser, winner]) await player.ask('resign');
  assertHas(await winner.next('standings'), { rated: true, saved: true });
  for (const player of [winner, loser]) await player.ask('leave');
}

describe('standing', { concurrency: true }, () => {
  test('provisional ratings come last, and idle days make a rating so everywhere', async (t) => {
    const server = await serverFor(t, TEST_MODE);
    const [ada, bo] = await Promise.all(['Ada', 'Bo', 'Cy', 'Di'].map((name) => join(server, { name })));
    await duel(ada, bo);
    for (const [name, rating, deviation] of [['Cy', 1450, 100], ['Di', 1338, 60]]) {
      query(server.db, `INSERT INTO ratings SELECT id, 'match3', 0, ${rating}, ${rating}, ${deviation},
        0.06, 30, (SELECT max(updated_at_ms) FROM ratings) FROM players WHERE name = '${name}'`);
    }
    assert.equal(await ladder(server), '1 Cy, 2 Di, 3 Ada?, 4 Bo?');
    assert.equal(await ladder(server, 'offset=1&limit=2'), '2 Di, 3 Ada?');
    assert.equal(await ladder(server, `around=${idOf(ada)}&limit=1`), '3 Ada?');

    const { playerId } = (await fetched(server, '/api/v1/ratings/match3')).entries[0];
    const cy = async () => (await fetched(server, `/api/v1/players/${playerId}`)).ratings[0];
    await ada.ask('test_advance', { ms: 19 * DAY_MS });
    assert.equal(await ladder(server), '1 Cy, 2 Di, 3 Ada?, 4 Bo?');
    assertHas(await cy(), { provisional: false, deviation: 110 });
    await ada.ask('test_advance', { ms: DAY_MS });
    assert.equal(await ladder(server), '1 Di, 2 Ada?, 3 Cy?, 4 Bo?');
    assert.equal(await ladder(server, `around=${playerId}&limit=1`), '3 Cy?');
    assertHas(await cy(), { provisional: true });
  });

  test('a moved player is among bots until brought back, with all but their hurried runs', async (t) => {
    const server = await serverFor(t, TEST_MODE);
    const [ada, bo] = await Promise.all(['Ada', 'Bo'].map((name) => join(server, { name })));
    const tin = await join(server, { name: 'Tin', bot: true });
    await ada.ask('test_date', { at: '2040-01-04T12:00:00Z' });
    const calm = await calmRun(ada);
    assertHas(calm, { leaderboard: 'people', moved: false });
    await ada.play();
    const hurried = await ada.finish();
    await duel(ada, bo);
    const boards = async (board) => [
      await runsOn(server, { board }), await runsOn(server, { board, period: 'day' }),
      await ladder(server, `board=${board}`),
    ].join('; ');
    const before = [await boards('people'), await boards('bots')];
    assert.equal(before[0], `${calm.runId}; ${calm.runId}; 1 Ada?, 2 Bo?`);

    assert.equal(await move(server, ada, 'to-bots'), `moved to the bots' boards: Ada (${idOf(ada)})\n`);
    assert.equal(await boards('people'), '; ; 1 Bo?');
    assert.equal(await boards('bots'), `${hurried.runId}; ${hurried.runId}; 1 Ada?`);
    assert.match(await operate(server, 'to-bots', 'Ada'), /^already among bots/);
    assert.match(await operate(server, 'find', 'Ada'), / moved +active +Ada/);
    const daily = await calmRun(ada, { mode: 'daily' });
    assertHas(daily, { leaderboard: 'bots', moved: true, hurried: false, rank: 1 });
    await bo.ask('queue');
    await duel(ada, tin);
    await bo.ask('leave');

    await move(server, ada, 'to-people');
    assert.deepEqual([await boards('people'), await boards('bots')], [before[0], `${before[1]}1 Tin?`]);
    const { entries } = await fetched(server, '/api/v1/leaderboards/match3/daily?period=day');
    assertHas(entries[0], { runId: daily.runId });
    assertHas(await calmRun(ada), { leaderboard: 'people', moved: false });

    assert.match(await operate(server, 'to-bots', 'Tin'), /^already among bots/);
    const refusals = { Tin: /said that they are a bot/, 'Pebble Bot': /house/, Nobody: /no player/ };
    for (const [name, cause] of Object.entries(refusals)) {
      const { code, stderr } = await command(server, 'to-people', name);
      assert.equal(code, 1);
      assert.match(stderr, cause);
    }
  });

  test('a player moved while the server is stopped finishes their run among bots', async (t) => {
    const first = await serverFor(t, TEST_MODE);
    const ada = await join(first, { name: 'Ada' });
    await ada.play({ game: 'blocks', mode: 'sprint' });
    await ada.ask('test_advance', { ms: 500 });
    await ada.move('drop');
    await ada.ask('resign');
    await calmRun(ada, { mode: 'blitz' });
    await ada.play();
    await moveCalmly(ada);
    await first.stop();
    const bests = () => query(first.db, 'SELECT * FROM bests');
    const before = bests();
    for (const where of ['to-bots', 'to-people']) await operate(first, where, 'Ada');
    assert.deepEqual([bests().length, bests()], [8, before]);

    await operate(first, 'to-bots', 'Ada');
    const server = await serverFor(t, { ...TEST_MODE, db: first.db });
    const back = await join(server, { token: ada.welcome.token });
    assert.deepEqual(back.welcome.bests.map(({ mode }) => mode), ['blitz', 'sprint']);
    assertHas(await back.ask('resign'), { leaderboard: 'bots', moved: true });
  });
});

test('a rematch is not rated once one of the two has been moved to the bots', async (t) => {
  const server = await serverFor(t, TEST_MODE);
  const pair = await Promise.all([join(server), join(server)]);
  async function playRound(begin) {
    await Promise.all(pair.map((player) => player.ask(begin)));
    await pair[0].ask('test_advance', { ms: (await pair[0].next('countdown')).inMs });
    const [{ rated }] = await Promise.all(pair.map((player) => player.next('started')));
    for (const player of pair) await moveCalmly(player);
    for (const player of pair) await player.ask('resign');
    await Promise.all(pair.map((player) => player.next('standings')));
    return rated;
  }
  assert.equal(await playRound('queue'), true);
  await move(server, pair[0], 'to-bots');
  assert.equal(await playRound('ready'), false);
});
