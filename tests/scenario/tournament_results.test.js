// A tournament's table over HTTP, as a spreadsheet and in profiles; and what bans and erasing do to it.

import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { join } from '../support/client.js';
import { runProgram } from '../support/programs.js';
import { TEST_MODE, assertHas, fetched, get, serverFor } from '../support/scenario.js';

const COUNTDOWN_MS = 3000;

const pathOf = (code, query = '') => `/api/v1/tournaments/${code}${query}`;
const idOf = (client) => client.welcome.player.id;
const rowsOf = ({ entries }) => entries.map(({ rank, name, points }) => `${rank} ${name} ${points}`);
const podiumsOf = async (server, who) => (await fetched(server, `/api/v1/players/${idOf(who)}`)).podiums;

/** Two rounds, entered under these names. */
async function gather(t, names) {
  const server = await serverFor(t, { args: TEST_MODE });
  const host = await join(server, { name: 'Host' });
  const { code } = await host.ask('create_tournament', { format: 'rounds', rounds: 2, name: 'Friday' });
  const players = [];
  for (const name of names) {
    players.push(await join(server));
    await players.at(-1).ask('join_tournament', { code, name });
  }
  return { server, host, code, players };
}

/** All play the same moves, so whoever makes more of them is placed higher. */
async function playRound(host, round, players, moves) {
  await host.ask('start_tournament');
  await host.ask('test_advance', { ms: COUNTDOWN_MS });
  for (const [at, player] of players.entries()) {
    await player.next((message) => message.type === 'started' && message.round === round);
    for (let move = 0; move < moves[at]; move++) await player.move();
  }
  await host.ask('end_round');
  await host.next((message) => message.lastRound?.round === round);
}

async function finishedEvening(t) {
  const { server, host, code, players } = await gather(t, ['Xylophone', '=1+1']);
  await playRound(host, 1, players, [2, 1]);
  players.push(await join(server));
  await players[2].ask('join_tournament', { code, name: 'Late, "Lee"' });
  await playRound(host, 2, players, [3, 2, 1]);
  return { server, code, players };
}

test('a table is read live, in pages, and around a player', async (t) => {
  const { server, host, code, players } = await gather(t, ['Ada', 'Bo', 'Cy', 'Di']);
  await playRound(host, 1, players, [0, 1, 2, 3]);
  await players[0].close();
  const whole = await fetched(server, pathOf(code.toLowerCase()));
  assertHas(whole, { code, name: 'Friday', step: 'break', round: 1, total: 4, hostName: 'Host' });
  assert.deepEqual(rowsOf(whole), ['1 Di 4', '2 Cy 3', '3 Bo 2', '4 Ada 0']);
  assert.equal(whole.entries[0].present, true);
  assert.deepEqual(rowsOf(await fetched(server, pathOf(code, '?limit=2&offset=1'))), ['2 Cy 3', '3 Bo 2']);
  const around = await fetched(server, pathOf(code, `?limit=2&around=${idOf(players[0])}`));
  assert.deepEqual([around.offset, ...rowsOf(around)], [2, '3 Bo 2', '4 Ada 0']);
  for (const query of ['?around=nobody', '?offset=9007199254740991']) {
    assertHas(await fetched(server, pathOf(code, query)), { total: 4, entries: [] });
  }
  for (const query of ['?limit=201', '?offset=-1', '?format=xml']) {
    assert.equal((await get(server, pathOf(code, query))).status, 400, query);
  }
});

test('a finished table outlasts its server, with a column for each round, and podiums', async (t) => {
  const { server: first, code, players } = await finishedEvening(t);
  const live = await fetched(first, pathOf(code));
  await first.kill();
  const server = await serverFor(t, { db: first.db, args: TEST_MODE });
  const stored = await fetched(server, pathOf(code));
  assertHas(stored, { phase: 'finished', round: 2, lastRound: live.lastRound, hostId: live.hostId });
  assert.deepEqual(stored.entries, live.entries.map((entry) => ({ ...entry, present: false })));

  const { headers, body } = await get(server, pathOf(code, '?format=csv&limit=1'));
  assert.equal(headers['content-disposition'], `attachment; filename="tournament-${code}.csv"`);
  const [winner, second, late] = players.map(idOf);
  assert.deepEqual(body.split('\r\n'), [
    'rank,name,points,games,wins,playerId,bot,round1,round2',
    `1,"Xylophone",5,2,2,${winner},false,2,3`,
    `2,"'=1+1",3,2,0,${second},false,1,2`,
    `3,"Late, ""Lee""",1,1,0,${late},false,,1`,
    '',
  ]);
  const [podium] = await podiumsOf(server, players[1]);
  assertHas(podium, { rank: 2, name: 'Friday', format: 'rounds', total: 3, code: null });
});

test('whoever is banned or erased is off the table, and an erased name is off the disk', async (t) => {
  const { server: first, code, players } = await finishedEvening(t);
  await players[0].ask('erase', { confirm: true });
  await first.stop();
  for (const file of [first.db, `${first.db}-wal`].filter(existsSync)) {
    assert.ok(!readFileSync(file).includes('Xylophone'), file);
  }
  const server = await serverFor(t, { db: first.db, args: TEST_MODE });
  assert.deepEqual(rowsOf(await fetched(server, pathOf(code))), ['1 =1+1 3', '2 Late, "Lee" 1']);
  assertHas((await podiumsOf(server, players[1]))[0], { rank: 1, total: 2 });

  assert.equal((await runProgram('gemrace-server', ['--db', server.db, 'ban', idOf(players[1])])).code, 0);
  assert.deepEqual(rowsOf(await fetched(server, pathOf(code))), ['1 Late, "Lee" 1']);
});

test('wrong codes count against the limit of room codes', async (t) => {
  const server = await serverFor(t, { args: [] });
  const { code } = await (await join(server)).ask('create_tournament', { format: 'rounds' });
  assert.equal((await get(server, pathOf('no'))).body.code, 'no_tournament');
  const statuses = [];
  while (statuses.length < 500 && statuses.at(-1) !== 429) {
    statuses.push((await get(server, pathOf('000000'))).status);
  }
  assert.deepEqual(new Set(statuses), new Set([404, 429]));
  assert.match((await get(server, pathOf(code))).body.message, /room codes/);
});
