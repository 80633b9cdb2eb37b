// Clubs, as their members and other sites meet them. test_store_clubs.c has the seasons' arithmetic.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { join } from '../support/client.js';
import { clubOf, playAndResign, playDaily } from '../support/clubs.js';
import { runProgram } from '../support/programs.js';
import { assertHas, fetched, get, serverFor, TEST_MODE } from '../support/scenario.js';
import { eventually } from '../support/wait.js';

const DAY_MS = 86_400_000;

const idOf = (client) => client.welcome.player.id;
const namesOf = (rows) => rows.map(({ name }) => name);
const reasonOf = async (client, type, fields) => (await client.request(type, fields)).reason;
const linesOf = async (server, path) => (await fetched(server, `${path}format=csv`)).trim().split('\r\n');

test('a league runs for its days, through a restart, and is exported', async (t) => {
  const server = await serverFor(t, { args: TEST_MODE });
  const { clubId, code, members: [ada, bo, sum] } = await clubOf(server, ['Ada', 'Bo', '=SUM(1,2)']);
  await ada.ask('test_date', { at: '2030-02-28T10:00:00Z' });
  const { seasonId } = await ada.ask('set_season', { clubId, from: '2030-03-01', to: '2030-03-02', drop: 1 });
  const path = `/api/v1/clubs/${clubId}/seasons/${seasonId}`;
  assertHas(await fetched(server, path), { name: '2030-03-01 – 2030-03-02', phase: 'waiting', days: 0 });

  await ada.ask('test_advance', { ms: DAY_MS });
  const stranger = await join(server);
  for (const [player, moves] of [[ada, 1], [bo, 2], [sum, 3], [stranger, 4]]) await playDaily(player, moves);
  await ada.ask('test_advance', { ms: DAY_MS });
  await playDaily(bo, 1);
  await playDaily(ada, 2);
  const table = await fetched(server, path);
  assertHas(table, { clubName: 'Gem Cutters', phase: 'playing', days: 2, total: 3 });
  assert.deepEqual(table.entries.map(({ rank, name, points, dropped }) => [rank, name, points, dropped]),
    [[1, '=SUM(1,2)', 3, 0], [2, 'Ada', 2, 1], [2, 'Bo', 2, 1]]);
  assert.deepEqual(namesOf((await fetched(server, `${path}?limit=1&around=${idOf(bo)}`)).entries), ['Bo']);

  await ada.ask('test_advance', { ms: DAY_MS });
  await stranger.ask('join_club', { code });
  await sum.ask('leave_club', { clubId });
  await server.stop();
  const again = await serverFor(t, { args: TEST_MODE, db: server.db });
  await (await join(again)).ask('test_date', { at: '2030-04-01' });
  assertHas(await fetched(again, path), { phase: 'finished', days: 2, entries: table.entries });
  assert.deepEqual(await linesOf(again, `${path}?limit=1&`), [
    'rank,name,points,dailyPoints,tournamentPoints,days,dropped,playerId',
    `1,"'=SUM(1,2)",3,3,0,1,0,${idOf(sum)}`, `2,"Ada",2,2,0,2,1,${idOf(ada)}`, `2,"Bo",2,2,0,2,1,${idOf(bo)}`,
  ]);
});

test("a club's tournament is its members', counts in its season, and outlasts it", async (t) => {
  const server = await serverFor(t, { args: TEST_MODE });
  const { clubId, members: [ada, bo, cy] } = await clubOf(server, ['Ada', 'Bo', 'Cy']);
  const stranger = await join(server);
  await ada.ask('test_date', { at: '2030-03-01T10:00:00Z' });
  await ada.ask('set_season', { clubId });
  const evening = { format: 'rounds', rounds: 1, clubId };
  assert.equal(await bo.refusal('create_tournament', evening), 'not_admin');
  const { code } = await ada.ask('create_tournament', evening);
  assert.equal(await reasonOf(stranger, 'join_tournament', { code }), 'members_only');
  for (const player of [bo, cy]) await player.ask('join_tournament', { code });
  await ada.ask('start_tournament');
  await ada.ask('test_advance', { ms: 10_000 });
  for (const [player, moves] of [[bo, 1], [cy, 2]]) {
    await player.next('started');
    await playAndResign(player, moves);
  }
  await ada.next(({ phase }) => phase === 'finished');

  const path = `/api/v1/clubs/${clubId}`;
  const { entries, tournaments } = await eventually(async () => {
    const season = await fetched(server, `${path}/seasons/current`);
    return season.tournaments > 0 && season;
  });
  assert.deepEqual([tournaments, ...entries.map(({ name, tournamentPoints }) => [name, tournamentPoints])],
    [1, ['Cy', 2], ['Bo', 1], ['Ada', 0]]);
  assertHas((await fetched(server, path)).tournaments[0], { code, clubId, phase: 'finished', total: 2 });

  const next = await ada.ask('create_tournament', evening);
  await ada.ask('close_club', { clubId, confirm: true });
  assertHas(await stranger.ask('join_tournament', { code: next.code }), { clubId: null, total: 1 });
});

test('the current season is the one under way, else the last, else the next', async (t) => {
  const server = await serverFor(t, { args: TEST_MODE });
  const { clubId, members: [ada] } = await clubOf(server, ['Ada']);
  const path = `/api/v1/clubs/${clubId}/seasons/current`;
  assert.equal((await get(server, path)).body.reason, 'no_such_season');
  for (const month of ['05', '03', '07']) {
    await ada.ask('set_season', { clubId, name: month, from: `2030-${month}-01` });
  }
  for (const [day, name] of [['01-01', '03'], ['04-30', '03'], ['05-01', '05'], ['12-01', '07']]) {
    await ada.ask('test_date', { at: `2030-${day}` });
    assertHas(await fetched(server, path), { name });
  }
});

test("a club's id reads its members in pages, and gives no way in", async (t) => {
  const server = await serverFor(t);
  const { clubId, code, members: [ada, , cy] } = await clubOf(server, ['Ada', 'Bo', 'Cy'], ' <b>Chess</b> ');
  await ada.ask('set_member', { clubId, playerId: idOf(cy), role: 'admin' });
  const path = `/api/v1/clubs/${clubId}`;
  const club = await fetched(server, path);
  assertHas(club, { id: clubId, name: '<b>Chess</b>', total: 3, seasons: [], tournaments: [] });
  assert.deepEqual(club.members.map(({ name, role }) => `${name} ${role}`),
    ['Ada admin', 'Cy admin', 'Bo member']);
  assert.deepEqual(namesOf((await fetched(server, `${path}?offset=1&limit=1`)).members), ['Cy']);
  const rows = await linesOf(server, `${path}?limit=1&`);
  assert.deepEqual(rows.map((row) => row.split(',', 2).join()),
    ['name,role', '"Ada",admin', '"Cy",admin', '"Bo",member']);
  assert.ok(!JSON.stringify([club, rows]).includes(code));

  const stranger = await join(server);
  assert.equal(await stranger.refusal('join_club', { code: clubId }), 'no_club');
  assert.equal(await reasonOf(stranger, 'club', { clubId }), 'not_member');
  const spoken = ` ${code.slice(0, 4)}-${code.slice(4)} `.toLowerCase();
  const twice = await Promise.all([1, 2].map(() => stranger.ask('join_club', { code: spoken })));
  for (const reply of twice) assertHas(reply, { clubId, role: 'member', total: 4 });

  for (const [wrong, status, reason] of [
    [`${path}x`, 404, 'no_club'], [`${path}x/seasons/a`, 404, 'no_club'],
    [`${path}/seasons/a`, 404, 'no_such_season'], [`${path}/seasons/a?format=csv`, 404, 'no_such_season'],
    [`${path}?limit=0`, 400, 'invalid'], [`${path}?format=xls`, 400, 'invalid'],
  ]) {
    const reply = await get(server, wrong);
    assert.deepEqual([reply.status, reply.body.reason], [status, reason], wrong);
  }
});

test("only a club's own admins change it, and bad input changes nothing", async (t) => {
  const server = await serverFor(t);
  const { clubId, members: [ada, bo] } = await clubOf(server, ['Ada', 'Bo']);
  const other = await clubOf(server, ['Cy']);
  const [cy] = other.members;
  const dates = { from: '2030-01-01', to: '2030-01-10' };
  const { seasonId } = await ada.ask('set_season', { clubId, name: 'Winter', drop: 3, ...dates });
  assert.equal((await runProgram('gemrace-server', ['--db', server.db, 'block', 'turnip'])).code, 0);
  const before = await fetched(server, `/api/v1/clubs/${clubId}`);

  const all = { clubId, seasonId, playerId: idOf(ada), role: 'member', confirm: true, newCode: true };
  const types = ['set_club', 'close_club', 'set_member', 'remove_member', 'set_season', 'remove_season'];
  for (const type of types) {
    for (const player of [bo, cy]) assert.equal(await player.refusal(type, all), 'not_admin', type);
    assert.equal(await ada.refusal(type, { ...all, clubId: `${clubId}x` }), 'no_club', type);
    assert.equal(await ada.refusal(type, { ...all, clubId: 7 }), 'bad_request', type);
  }
  for (const type of ['set_season', 'remove_season']) {
    assert.equal(await reasonOf(cy, type, { clubId: other.clubId, seasonId }), 'no_such_season');
  }
  for (const [type, fields, reason] of [
    ['create_club', {}, 'invalid'], ['create_club', { name: ' ' }, 'name_empty'],
    ['create_club', { name: 'A Turnip' }, 'name_blocked'], ['set_club', { name: 'Turnip' }, 'name_blocked'],
    ['set_season', { name: 'Turnip' }, 'name_blocked'], ['set_club', { name: 'a\u202eb' }, 'name_invisible'],
    ['close_club', {}, 'invalid'], ['set_member', { playerId: idOf(bo), role: 'owner' }, 'invalid'],
    ['set_member', { playerId: idOf(bo) }, 'invalid'], ['set_season', { seasonId: '' }, 'no_such_season'],
    ['remove_member', { playerId: idOf(cy) }, 'no_such_member'],
    ...[
      { to: '2029-12-31' }, { to: '2031-01-02' }, { to: '2030-01-03' }, { drop: 10 }, { drop: -1 },
      { from: '2030-02-30' }, { from: '2030-01-02T00:00:00Z' }, { game: 'chess' },
    ].map((change) => ['set_season', { seasonId, ...change }, 'invalid']),
  ]) {
    assert.equal(await reasonOf(ada, type, { clubId, ...fields }), reason, JSON.stringify([type, fields]));
  }
  assert.deepEqual(await fetched(server, `/api/v1/clubs/${clubId}`), before);

  await ada.ask('set_season', { clubId, seasonId, game: 'sudoku', to: '2031-01-01' });
  assertHas((await fetched(server, `/api/v1/clubs/${clubId}`)).seasons[0],
    { name: 'Winter', game: 'sudoku', from: '2030-01-01', to: '2031-01-01', drop: 3 });
});

test("a club's board follows its members, and the club outlives its founder's erasure", async (t) => {
  const server = await serverFor(t, { args: TEST_MODE });
  const { clubId, code, members: [ada, bo] } = await clubOf(server, ['Ada', 'Bo']);
  const cy = await join(server, { name: 'Cy' });
  await ada.ask('test_date', { at: '2030-03-01T10:00:00Z' });
  for (const [player, moves] of [[ada, 1], [cy, 2]]) await playDaily(player, moves);
  const follow = { mode: 'daily', period: 'day', club: clubId };
  assert.deepEqual(namesOf((await bo.ask('follow', follow)).entries), ['Ada']);
  const boardBecomes = async (...names) => {
    await bo.ask('test_advance', { ms: 1000 });
    await bo.next(({ type, entries }) => type === 'leaderboard' && namesOf(entries).join() === names.join());
  };

  await cy.ask('join_club', { code });
  await boardBecomes('Cy', 'Ada');
  await playDaily(bo, 3);
  await boardBecomes('Bo', 'Cy', 'Ada');
  await ada.ask('erase', { confirm: true });
  await boardBecomes('Bo', 'Cy');
  assertHas(await bo.ask('remove_member', { clubId, playerId: idOf(cy) }), { role: 'admin', total: 1 });
  await boardBecomes('Bo');

  assert.equal(await reasonOf(cy, 'join_club', { code }), 'member_removed');
  const replaced = await bo.ask('set_club', { clubId, newCode: true });
  assertHas(await cy.ask('join_club', { code: replaced.code }), { role: 'member', total: 2 });
});

test('new clubs and wrong invites are limited, and right ones are not', async (t) => {
  const server = await serverFor(t, { args: [] });
  const { code, members: [ada, bo] } = await clubOf(server, ['Ada', 'Bo']);
  for (let asked = 0; asked < 30; asked++) await bo.ask('join_club', { code, preview: true });
  const tries = async (count, attempt) => {
    const reasons = new Set();
    for (let made = 0; made < count; made++) reasons.add(await attempt(made));
    return [...reasons];
  };
  assert.deepEqual(await tries(35, () => reasonOf(bo, 'join_club', { code: '22222222' })),
    ['no_club', 'connection_room_guesses']);
  assert.deepEqual(await tries(62, (made) => reasonOf(made % 2 ? ada : bo, 'create_club', { name: 'More' })),
    [undefined, 'address_clubs']);
});
