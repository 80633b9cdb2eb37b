// An arena through a restart and a kill -9, and the hourly one's setting.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { join } from '../support/client.js';
import { assertHas, fetched, serverFor, TEST_MODE } from '../support/scenario.js';

const rejoin = (server, earlier) => join(server, { token: earlier.welcome.token });

/** Turns the clock until both are in a game, and gives the first one's `started`. */
async function nextGame(winner, loser) {
  await winner.ask('test_advance', { ms: 9000 });
  await loser.next('started');
  return winner.next('started');
}

async function beat(winner, loser) {
  await loser.move();
  await loser.ask('resign');
  return (await winner.next('standings')).places[0].points;
}

test('an arena keeps its game through a restart, and its points through kill -9', async (t) => {
  let server = await serverFor(t, { args: TEST_MODE });
  const { db } = server;
  let [ada, bo] = await Promise.all([join(server, { name: 'Ada' }), join(server, { name: 'Bo' })]);
  const comeBack = async () => {
    server = await serverFor(t, { args: TEST_MODE, db });
    ada = await rejoin(server, ada);
    bo = await rejoin(server, bo);
  };
  const { code } = await ada.ask('create_tournament', { format: 'arena', mode: 'battle' });
  await ada.ask('join_tournament', { code });
  await bo.ask('join_tournament', { code });
  await ada.ask('start_tournament');
  await nextGame(ada, bo);
  assert.equal(await beat(ada, bo), 2);
  const { runId } = await nextGame(ada, bo);

  await server.stop();
  await comeBack();
  assertHas(await ada.next('started'), { runId, resumed: true, tournamentCode: code });
  await bo.next('started');
  assert.equal(await beat(ada, bo), 2);
  const lost = await nextGame(ada, bo);
  await bo.move();

  await server.kill();
  await comeBack();
  assertHas(ada.welcome, { tournamentCode: code, runId: null });
  assertHas((await ada.next('tournament')).mine, { points: 4, games: 2, streak: 2 });
  assert.notEqual((await nextGame(ada, bo)).runId, lost.runId);
  assert.equal(await beat(ada, bo), 4);

  await server.kill();
  await comeBack();
  const { entries } = await fetched(server, `/api/v1/tournaments/${code}`);
  const figures = entries.map(({ name, points, games }) => [name, points, games]);
  assert.deepEqual(figures, [['Ada', 8, 3], ['Bo', 0, 3]]);
});

test('--hourly-arena sets how long the public arena lasts, and 0 holds none', async (t) => {
  const announced = async (...args) => {
    const ada = await join(await serverFor(t, { args: [...TEST_MODE, ...args] }));
    await ada.ask('test_date', { at: '2030-01-31T09:10:00Z' });
    return (await ada.ask('activity')).arena;
  };
  const [usual, brief, none] = await Promise.all([
    announced(), announced('--hourly-arena', '5'), announced('--hourly-arena', '0'),
  ]);
  assertHas(usual, { public: true, mode: 'battle', phase: 'playing' });
  assert.equal(Date.parse(usual.endsAt), Date.parse('2030-01-31T09:30:00Z'));
  assert.equal(Date.parse(brief.startsAt), Date.parse('2030-01-31T10:00:00Z'));
  assert.equal(none, null);
});
