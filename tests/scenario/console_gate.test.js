// Every action of schema/console.json and every route under /console/, as each who may not use it and as an
// admin.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { query, valueOf } from '../fixtures/databases.js';
import { connect, join } from '../support/client.js';
import { assertHas, knownRun, serverFor, TEST_MODE } from '../support/scenario.js';
import { assertExact, OPENAPI, SCHEMAS } from '../support/schemas.js';
import { idOf, joinStaff, openConsole, operate } from '../support/staff.js';
import { eventually } from '../support/wait.js';

const ALLOWED_ORIGIN = 'https://friend.example';
const DEFS = SCHEMAS['console.json'].$defs;
const ACTIONS = Object.keys(DEFS).filter((name) => DEFS[name].properties?.action?.const === name);
const ROUTES = [
  '/console/runs/{runId}/playback', '/console/runs/{runId}/review', '/console/players/{playerId}/data',
];
const FOR_ADMINS = ['erase', 'promote', 'demote', 'reissue'];
const CLOSE_POLICY = 1008;

/** Fields with which each action succeeds for an admin, in this order. */
function walkOver({ playerId, runId, roomCode, tournamentCode, clubId, itemId }) {
  return {
    me: {},
    now: {},
    live: {},
    watch: { code: roomCode },
    queue: {},
    dismiss: { itemId },
    close_room: { code: roomCode },
    close_tournament: { code: tournamentCode },
    rename: { playerId, name: '<b>Pat</b>' },
    unlock_name: { playerId },
    block: { words: 'pat' },
    words: {},
    unblock: { words: 'rat' },
    funnel: {},
    announce: { text: 'Back in five minutes', standing: true },
    to_bots: { playerId },
    to_people: { playerId },
    remove_score: { runId },
    promote: { playerId, role: 'moderator' },
    demote: { playerId },
    ban: { playerId, reason: 'Rude', until: '2999-01-01' },
    find: {},
    player: { playerId },
    runs: { playerId },
    unban: { playerId },
    close_club: { clubId },
    reissue: { playerId },
    erase: { playerId },
    audit: {},
  };
}

/** Gives a player one of everything that a moderator can act on. */
async function furnish(player, reporter, desk) {
  const playerId = idOf(player);
  const { runId } = await knownRun(player);
  const { clubId } = await player.ask('create_club', { name: 'Chess' });
  const tournament = await player.ask('create_tournament', { format: 'rounds' });
  const room = await player.ask('create_room');
  await reporter.ask('report', { playerId, runId, reason: 'Too good' });
  const { itemId } = (await desk.ask('queue')).items.find((item) => item.player.playerId === playerId);
  return { playerId, runId, clubId, itemId, tournamentCode: tournament.code, roomCode: room.code };
}

async function scene(t) {
  const server = await serverFor(t, { args: [...TEST_MODE, '--allowed-origins', ALLOWED_ORIGIN] });
  const [admin, moderator, pat, other] = await Promise.all([
    joinStaff(server, 'Ada', '--admin'), joinStaff(server, 'Mo'), join(server, { name: 'Pat' }), join(server),
  ]);
  const desk = await openConsole(server, admin);
  await desk.ask('block', { words: 'rat' });
  return { server, admin, moderator, pat, other, desk, things: await furnish(pat, other, desk) };
}

/** The database and the lobby. Reviews and events are stored in the background, whoever asks what. */
async function stateOf({ server, desk }) {
  await eventually(() => valueOf(server.db, 'SELECT count(*) FROM unreviewed') === 0);
  const tables = query(server.db, `SELECT name,
    (SELECT group_concat('quote("' || name || '")', ' || '','' || ') FROM pragma_table_info(tables.name)) row
    FROM sqlite_schema AS tables WHERE type = 'table' AND name != 'events'`);
  const everything = tables.map(({ name, row }) => `SELECT '${name}: ' || ${row} AS line FROM ${name}`);
  const { rooms, tournaments } = await desk.ask('live');
  const { online, notice } = await desk.ask('now');
  return { rows: query(server.db, everything.join(' UNION ALL ')), rooms, tournaments, online, notice };
}

function fetchRoute(server, route, things, { token, origin }) {
  const headers = { ...(token && { authorization: `Bearer ${token}` }), ...(origin && { origin }) };
  return globalThis.fetch(server.url + route.replace(/{(\w+)}/, (_, name) => things[name]), { headers });
}

test('whoever has no role, or comes from another origin, is refused everything', async (t) => {
  const world = await scene(t);
  const { server, admin, pat, other, desk, things } = world;
  const [demoted, banned] = await Promise.all([join(server), join(server)]);
  for (const player of [demoted, banned]) {
    await desk.ask('promote', { playerId: idOf(player), role: 'admin' });
    const own = await openConsole(server, player);
    await own.ask('watch', { code: things.roomCode });
    await desk.ask(player === demoted ? 'demote' : 'ban', { playerId: idOf(player) });
    assert.equal(await own.client.closed(), CLOSE_POLICY);
  }
  await banned.closed();
  const callers = [
    { reason: 'forbidden' },
    { reason: 'forbidden', token: 'x'.repeat(24) },
    ...[other, demoted, banned].map(({ welcome }) => ({ reason: 'forbidden', token: welcome.token })),
    { reason: 'foreign_console', token: admin.welcome.token, origin: ALLOWED_ORIGIN },
  ];
  const walk = walkOver(things);
  assert.deepEqual(Object.keys(walk).sort(), [...ACTIONS].sort());
  const described = Object.keys(OPENAPI.paths).filter((path) => path.startsWith('/console/'));
  assert.deepEqual(described.filter((path) => !ROUTES.includes(path)), []);
  const before = await stateOf(world);
  await pat.drain();

  for (const { reason, token, origin } of callers) {
    await Promise.all([...ACTIONS, 'no_such_action'].map(async (action) => {
      const client = await connect(server, { origin });
      const reply = await client.request('console', { token, action, ...walk[action] });
      assertHas({ action, ...reply }, { action, type: 'error', code: 'forbidden', reason });
      assert.equal(await client.closed(), CLOSE_POLICY);
      assert.deepEqual(client.log, [reply]);
    }));
  }
  const ban = { token: admin.welcome.token, action: 'ban', ...walk.ban };
  assert.equal(await pat.refusal('console', ban), 'forbidden');
  assert.equal(await desk.client.refusal('hello', { protocol: 1, token: pat.welcome.token }), 'bad_request');
  const stranger = { reason: 'foreign_console', token: admin.welcome.token, origin: 'https://foe.example' };
  await assert.rejects(connect(server, { origin: stranger.origin }), /403/);
  for (const caller of [...callers, stranger]) {
    for (const route of ROUTES) {
      const response = await fetchRoute(server, route, things, caller);
      assert.equal(response.status, 403, route);
      assert.match(await response.text(), new RegExp(`"reason":"${caller.reason}"`));
    }
  }

  assert.deepEqual(await stateOf(world), before);
  // A tournament tells its followers of a change a moment later, so one from before may still come.
  assert.deepEqual((await pat.drain()).filter(({ type }) => type !== 'tournament'), []);
});

test("a moderator cannot act on an admin, or do what is an admin's to do", async (t) => {
  const world = await scene(t);
  const { server, admin, moderator, other, desk, things } = world;
  const admins = walkOver(await furnish(admin, other, desk));
  const own = await openConsole(server, moderator);
  const before = await stateOf(world);

  for (const action of FOR_ADMINS) {
    assert.equal(await own.refusal(action, walkOver(things)[action]), 'admins_only', action);
  }
  for (const action of ['ban', 'unban', 'rename', 'unlock_name', 'to_bots', 'to_people', 'remove_score']) {
    assert.equal(await own.refusal(action, admins[action]), 'outranked', action);
  }
  for (const action of ['dismiss', 'close_club', 'close_tournament', 'close_room']) {
    assert.match(await own.refusal(action, admins[action]), /outranked|no_such_item/, action);
  }
  assert.equal(await own.refusal('ban', { playerId: idOf(moderator) }), 'own_account');
  for (const action of ['ban', 'erase', 'demote', 'promote']) {
    assert.equal(await desk.refusal(action, admins[action]), 'own_account', action);
  }
  for (const route of ROUTES) {
    const { status } = await fetchRoute(server, route, things, moderator.welcome);
    assert.equal(status, route.endsWith('/data') ? 403 : 200, route);
  }

  assert.deepEqual(await stateOf(world), before);
});

test('an admin can do everything, each reply fits its schema, and each change is logged once', async (t) => {
  const { server, admin, desk, things } = await scene(t);
  for (const route of ROUTES) {
    const response = await fetchRoute(server, route, things, admin.welcome);
    assert.equal(response.status, 200, route);
    assert.match(response.headers.get('cache-control'), /no-store/);
  }
  const [{ deedId: earlier }] = (await desk.ask('audit')).deeds;
  const walk = walkOver(things);

  for (const [action, fields] of Object.entries(walk)) {
    assertExact(`console.json#/$defs/${action}`, { action, ...fields });
    const { type, id, action: answered, ...reply } = await desk.ask(action, fields);
    assert.deepEqual([type, typeof id, answered], ['console', 'number', action]);
    if (DEFS[`${action}_reply`]) assertExact(`console.json#/$defs/${action}_reply`, reply);
    else assert.deepEqual(reply, {});
  }

  const reads = ['me', 'now', 'live', 'watch', 'queue', 'words', 'funnel', 'find', 'player', 'runs', 'audit'];
  const deeds = (await desk.ask('audit')).deeds.filter(({ deedId }) => deedId > earlier).reverse();
  const changes = Object.keys(walk).filter((name) => !reads.includes(name));
  assert.deepEqual(deeds.map(({ action }) => action), changes);
  for (const { deedId, action, actor } of deeds) {
    assert.deepEqual(actor, { playerId: idOf(admin), name: 'Ada' });
    const line = new RegExp(`audit ${deedId}: ${action} .*by ${idOf(admin)}\n`);
    await eventually(() => line.test(server.stderr()));
  }
  assert.doesNotMatch(server.stderr(), new RegExp(`Pat|${things.roomCode}|${admin.welcome.token}`));
  assert.doesNotMatch(await operate(server, 'audit'), /Pat/);
  assert.deepEqual((await admin.drain()).filter(({ type }) => type !== 'notice'), []);
});
