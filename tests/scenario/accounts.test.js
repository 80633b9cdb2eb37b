// New recovery codes, a player's data, and the routes that take a token.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { fixture, KEEP_ALL, query, valueOf } from '../fixtures/databases.js';
import { getAs } from '../support/bearer.js';
import { connect, join } from '../support/client.js';
import { ROOT, runProgram } from '../support/programs.js';
import { assertHas, assertVerifies, get, knownRun, serverFor, TEST_MODE } from '../support/scenario.js';
import { eventually } from '../support/wait.js';

const KEY = 'a key that is long enough';

/** Each table that has players' rows, and where the file has them. */
const IN_THE_FILE = {
  players: 'player', played: 'player', bans: 'ban', past_names: 'pastNames', deeds: 'moderation',
  progress: 'progress', ratings: 'ratings', bests: 'bests', places: 'races', entrants: 'tournaments',
  entrant_games: 'tournamentGames', tournament_hosts: 'tournamentsHosted', club_members: 'clubs',
  club_removals: 'clubRemovals', rosters: 'seasons', paused_runs: 'pausedRuns', events: 'events',
  runs: 'runs', reviews: 'runs', reports: 'reportsSent',
};
const LEFT_OUT = {
  renewals: 'secrets', ended_tokens: 'secrets',
  name_looks: 'an index of their name', rated_places: 'an index of their races',
  orders: 'a signal to a running server', erasures: 'they are gone',
  suspicions: 'it would teach a script how to pass', suspects: 'the same',
};

const command = ({ db }, ...words) => runProgram('gemrace-server', ['--db', db, ...words]);
const idOf = (client) => client.welcome.player.id;
const undated = (file) => ({ ...file, exportedAt: null });

async function ran(server, ...words) {
  const { code, stdout, stderr } = await command(server, ...words);
  assert.equal(code, 0, stderr);
  return stdout;
}

async function greeting(server, fields) {
  const client = await connect(server);
  const reply = await client.request('hello', { protocol: 1, ...fields });
  return reply.type === 'error' ? reply.reason : reply.token;
}

async function staff(server, role) {
  const client = await join(server);
  query(server.db, `UPDATE players SET role = ${role} WHERE public_id = '${idOf(client)}'`);
  return client.welcome.token;
}

describe('accounts', { concurrency: 4 }, () => {
  test('a new code ends the old one everywhere, and the game goes on', async (t) => {
    const server = await serverFor(t);
    const ada = await join(server);
    const old = ada.welcome;
    await ada.play();
    const { token, recoveryCode } = await ada.ask('new_recovery_code');
    await ada.move();
    assert.equal(await greeting(server, { token: old.token }), 'token_ended');
    assert.equal(await greeting(server, { recoveryCode: old.recoveryCode }), 'token_ended');
    assert.equal((await getAs(server, old.token)).status, 401);
    assert.equal(await greeting(server, { recoveryCode }), token);
  });

  test('a crash after the commit locks nobody out', async (t) => {
    const first = await serverFor(t);
    const [ada, bo] = [await join(first), await join(first)];
    for (const client of [ada, bo]) client.socket.pause();
    ada.send({ type: 'new_recovery_code', retryKey: KEY });
    bo.send({ type: 'new_recovery_code' });
    await eventually(() => valueOf(first.db, 'SELECT count(*) FROM renewals') === 2);
    await first.kill();
    for (const client of [ada, bo]) client.socket.terminate();
    const server = await serverFor(t, { db: first.db });
    assert.equal(await greeting(server, { token: ada.welcome.token }), 'token_ended');
    const token = await greeting(server, { token: ada.welcome.token, retryKey: KEY });
    assert.equal((await getAs(server, token)).body.player.id, idOf(ada));
    assert.equal(await greeting(server, { token: bo.welcome.token }), bo.welcome.token);
    assert.equal((await getAs(server, bo.welcome.token)).status, 200);
  });

  test('a link code is read as people type it, in either box', async (t) => {
    const server = await serverFor(t);
    let client = await join(server);
    for (const field of ['linkCode', 'recoveryCode']) {
      const { code } = await client.ask('link_device');
      const next = await join(server, { [field]: code.toLowerCase().replace(/.../g, '$& ') });
      assert.equal(next.welcome.token, client.welcome.token);
      client = next;
    }
    assert.equal(await client.refusal('link_device', { link: 'x'.repeat(251) }), 'bad_request');
  });

  test('reissuing disconnects the player, from the shell or the console', async (t) => {
    const server = await serverFor(t);
    const ada = await join(server, { name: 'Ada' });
    const recoveryCode = (await ran(server, 'reissue', 'ada')).trim().split(/\s/).at(-1);
    assertHas(await ada.next('error'), { code: 'bad_token', reason: 'token_ended' });
    assert.equal(await ada.closed(), 4002);
    const back = await join(server, { recoveryCode });
    assert.equal(idOf(back), idOf(ada));

    const desk = await connect(server);
    const token = await staff(server, 2);
    const ask = (playerId) => desk.request('console', { token, action: 'reissue', playerId });
    for (const nobody of ['Ada', '', 'house-simple']) assert.equal((await ask(nobody)).type, 'error');
    const reply = await ask(idOf(ada));
    assert.equal(await back.closed(), 4002);
    assert.equal(idOf(await join(server, { recoveryCode: reply.recoveryCode })), idOf(ada));
    assert.equal(valueOf(server.db, "SELECT count(*) FROM deeds WHERE action = 'reissue'"), 2);
    for (const code of [recoveryCode, reply.recoveryCode, token]) assert.ok(!server.stderr().includes(code));
    for (const words of [['reissue', 'nobody'], ['reissue', 'Pebble Bot'], ['export-player', 'nobody']]) {
      assertHas(await command(server, ...words), { code: 1, stdout: '' });
    }
  });

  test('the player, the console and the shell get the same file, with every table', async (t) => {
    const { db, token } = fixture();
    const server = await serverFor(t, { db, args: KEEP_ALL });
    const { headers, body, raw } = await getAs(server, token);
    assert.equal(headers['content-disposition'], `attachment; filename="gemrace-${body.player.id}.json"`);
    assert.match(headers['cache-control'], /no-store/);
    assert.equal(headers['access-control-allow-origin'], undefined);
    assert.ok(!raw.includes(token));
    assert.equal(body.runs.length, valueOf(db, 'SELECT count(*) FROM runs WHERE player = 4'));
    await assertVerifies(body.runs[0].replay);
    const fromConsole = await getAs(server, token, `/console/players/${body.player.id}/data`);
    // Reviews are made in the background, and may come between two files.
    const settled = (file) => ({ ...undated(file), runs: file.runs.map(({ replay }) => replay) });
    assert.deepEqual(settled(fromConsole.body), settled(body));
    assert.deepEqual(settled(JSON.parse(await ran(server, 'export-player', 'Ada'))), settled(body));
    const exports = "SELECT actor FROM deeds WHERE action = 'export_player' AND at_ms > 0 ORDER BY id";
    assert.deepEqual(query(db, exports), [{ actor: body.player.id }, { actor: '' }]);
    await eventually(() => server.stderr().match(/export_player on player/g)?.length === 2);

    const tables = query(db, `SELECT DISTINCT t.name FROM sqlite_schema AS t WHERE t.type = 'table' AND (
      t.name = 'players' OR EXISTS (SELECT 1 FROM pragma_table_info(t.name) WHERE name = 'player')
      OR EXISTS (SELECT 1 FROM pragma_foreign_key_list(t.name) WHERE "table" = 'players'))`);
    const accounted = Object.keys({ ...IN_THE_FILE, ...LEFT_OUT });
    assert.deepEqual(tables.map(({ name }) => name).sort(), accounted.sort());
    const sections = Object.keys(body).slice(2);
    assert.deepEqual(new Set(sections), new Set(Object.values(IN_THE_FILE)));
    const manual = readFileSync(`${ROOT}/docs/accounts.md`, 'utf8');
    assert.deepEqual(sections.filter((name) => !manual.includes(`\`${name}\``)), []);
  });

  test('a file of many pages has each row once', async (t) => {
    const server = await serverFor(t, { args: TEST_MODE });
    const ada = await join(server, { name: 'Ada "A" \\' });
    const { runId } = await knownRun(ada);
    query(server.db, `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 999)
      INSERT INTO runs (public_id, player, game, mode, level, ranked, bots, score, reason, ended_at_ms,
                        replay)
      SELECT 'r' || i, player, game, mode, level, 0, 0, i, reason, ended_at_ms, replay FROM n, runs`);
    const { body } = await getAs(server, ada.welcome.token);
    assert.equal(body.player.name, 'Ada "A" \\');
    const copies = Array.from({ length: 999 }, (_, index) => `r${index + 1}`);
    assert.deepEqual(body.runs.map((run) => run.runId), [runId, ...copies]);
  });

  test('no file has a seed that is still secret', async (t) => {
    const server = await serverFor(t, { args: TEST_MODE });
    const [ada, bo] = [await join(server, { name: 'Ada' }), await join(server)];
    await ada.ask('test_date', { at: '2999-01-01T12:00:00Z' });
    await ada.play({ mode: 'daily' });
    await ada.move();
    await ada.ask('resign');
    await ada.play({ game: 'sudoku' });
    await ada.ask('pause');
    await bo.ask('join_room', { code: (await ada.ask('create_room')).code });
    const started = Promise.all([ada, bo].map((each) => each.next('started')));
    for (const each of [ada, bo]) await each.ask('ready');
    await ada.ask('test_advance', { ms: 4000 });
    await started;
    await ada.ask('resign');
    const seedsOf = (file) => [...file.runs, file.pausedRuns[0].snapshot].map(({ replay }) => replay.seed);
    const seeds = async () => seedsOf((await getAs(server, ada.welcome.token)).body);
    assert.deepEqual(await seeds(), [null, null, null]);
    assert.deepEqual(seedsOf(JSON.parse(await ran(server, 'export-player', 'Ada'))), [null, null, null]);

    await bo.ask('resign');
    await ada.ask('test_advance', { ms: 24 * 3600 * 1000 });
    assert.equal(valueOf(server.db, 'SELECT sum(published) FROM daily_seeds'), 0);
    assert.deepEqual((await seeds()).map((seed) => seed !== null), [true, true, false]);
    assert.equal(valueOf(server.db, 'SELECT sum(published) FROM daily_seeds'), 1);
  });

  test('a banned player has their data, and moderators their runs', async (t) => {
    const server = await serverFor(t, { args: [...TEST_MODE, '--allowed-origins', '*'] });
    const ada = await join(server, { name: 'Ada' });
    const { token } = ada.welcome;
    const { runId } = await knownRun(ada, 2);
    const [moderator, admin] = [await staff(server, 1), await staff(server, 2)];
    await ran(server, 'ban', 'Ada');
    assert.notEqual((await getAs(server, token)).body.ban, null);
    for (const part of ['playback', 'review']) {
      assert.equal((await get(server, `/api/v1/runs/${runId}/${part}`)).status, 404);
      const { body, headers } = await getAs(server, moderator, `/console/runs/${runId}/${part}`);
      assert.equal(body.runId, runId);
      assert.match(headers['cache-control'], /no-store/);
    }

    const data = `/console/players/${idOf(ada)}/data`;
    assert.equal((await getAs(server, moderator, data)).body.reason, 'admins_only');
    for (const path of [data, `/console/runs/${runId}/playback`, `/console/runs/${runId}/review`]) {
      assert.equal((await get(server, path)).status, 403);
      assert.equal((await getAs(server, token, path)).status, 403);
    }
    for (const foreign of [{ Origin: 'https://example.com' }, { 'Sec-Fetch-Site': 'same-site' }]) {
      for (const path of ['/identity/data', data, `/console/runs/${runId}/review`]) {
        assert.equal((await getAs(server, admin, path, foreign)).status, 403);
      }
    }
    const twice = { Authorization: [`Bearer ${admin}`, `Bearer ${admin}`] };
    for (const header of [twice, { Authorization: `Basic ${admin}` }, { Authorization: 'Bearer' }]) {
      assert.equal((await getAs(server, admin, '/identity/data', header)).status, 401);
    }
    assert.ok(!server.stderr().includes(admin));
  });
});
