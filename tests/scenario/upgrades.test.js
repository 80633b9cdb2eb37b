// A database of every schema version opens whole. A new file in schema/ needs a fixture here.

import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import {
  KEEP_ALL, LATEST_VERSION, SCHEMA_FILES, assertRefused, filesBeside, fixture, query, tablesOf, valueOf,
} from '../fixtures/databases.js';
import { join } from '../support/client.js';
import { ROOT, runProgram, scratchFolder } from '../support/programs.js';
import {
  assertHas, assertVerifies, fetched, leaderboard, rankedRun, replayOf, serverFor,
} from '../support/scenario.js';
import { scratchDatabase } from '../support/server.js';

// What a start takes out of the database, or works out again for its own ICU.
const TRANSIENT_TABLES = ['suspended', 'erasures', 'name_looks', 'name_rules', 'unreviewed'];

const lasting = (tables) => Object.entries(tables).filter(([name]) => !TRANSIENT_TABLES.includes(name));
const schemaOf = (db) => query(db, 'SELECT name, sql FROM sqlite_schema ORDER BY name');

function assertFaithful(db, version) {
  const built = scratchDatabase();
  for (const file of SCHEMA_FILES.slice(0, version)) {
    query(built, readFileSync(path.join(ROOT, 'schema', file), 'utf8'));
  }
  assert.deepEqual(schemaOf(db), schemaOf(built));
  assert.equal(valueOf(db, 'PRAGMA user_version'), version);
  for (const [name, rows] of lasting(tablesOf(db))) assert.ok(rows.length > 0, `${name} is empty`);
}

async function assertServed(server, token, tables) {
  const { players, runs, ratings = [], progress = [], paused_runs: paused = [] } = tables;
  const { id, public_id: playerId } = players.find(({ name }) => name === 'Ada');
  const ada = await join(server, { token });
  assertHas(ada.welcome.player, { id: playerId, name: 'Ada' });
  const hers = (rows) => rows.filter(({ player }) => player === id);

  for (const { game, snapshot } of hers(paused)) {
    const { runId, replay } = JSON.parse(snapshot);
    assertHas(await ada.ask('resume', { game }), { runId });
    assertHas(ada.state, { ply: replay.moves.length, score: replay.score });
  }

  const { entries } = await leaderboard(server);
  assert.deepEqual(entries.map(({ name }) => name).sort(), ['Ada', 'Zoë']);
  const profile = await fetched(server, `/api/v1/players/${playerId}`);
  assert.equal(profile.runs.length, hers(runs).length);
  assert.deepEqual(profile.ratings.map(({ rating }) => rating), hers(ratings).map(({ shown }) => shown));
  assert.equal(profile.bests.filter(({ mode }) => mode === 'campaign').length, hers(progress).length);

  // A daily run is secret until its day is over, so all are also verified as they are stored.
  for (const run of runs) await assertVerifies(run.replay);
  for (const run of hers(runs).filter(({ mode }) => mode !== 'daily')) {
    const replay = await replayOf(server, run.public_id);
    assertHas(replay, { name: 'Ada', score: run.score });
    await assertVerifies(replay);
  }
  assert.equal((await rankedRun(await join(server), 0)).saved, true);
}

for (let version = 1; version <= LATEST_VERSION; version++) {
  test(`a database of schema version ${version} opens whole`, async (t) => {
    const { db, token } = fixture(version);
    assertFaithful(db, version);
    const before = tablesOf(db);
    const server = await serverFor(t, { db, args: KEEP_ALL });

    assert.equal(valueOf(db, 'PRAGMA user_version'), LATEST_VERSION);
    assert.equal(valueOf(db, 'PRAGMA integrity_check'), 'ok');
    assert.deepEqual(query(db, 'PRAGMA foreign_key_check'), []);
    const after = tablesOf(db);
    for (const [name, rows] of lasting(before)) rows.forEach((row, at) => assertHas(after[name][at], row));
    await assertServed(server, token, before);

    const copies = filesBeside(db).filter((name) => name.endsWith('.bak'));
    assert.equal(copies.length, version < LATEST_VERSION ? 1 : 0);
    for (const copy of copies.map((name) => path.join(path.dirname(db), name))) {
      assert.ok(server.stderr().includes(copy));
      assert.equal(valueOf(copy, 'PRAGMA user_version'), version);
      assert.deepEqual(tablesOf(copy), before);
    }
  });
}

test('days in a row from before streaks were stored still count', async (t) => {
  const { db } = fixture(5);
  const today = Math.floor(Date.UTC(2040, 0, 10) / 86400000);
  for (const [game, ago] of [1, 2, 3, 5, 6].map((days) => ['match3', days]).concat([['sudoku', 4]])) {
    query(db, `INSERT INTO runs (public_id, player, game, mode, level, ranked, bots, score, reason,
      ended_at_ms, replay, day) SELECT 'ago${ago}', id, '${game}', 'daily', 0, 1, 0, 0, 'time', 0, '{}',
      ${today - ago} FROM players WHERE name = 'Ada'`);
  }
  await serverFor(t, { db, args: KEEP_ALL });
  const tries = query(db, `SELECT ${today} - streak_from AS ago FROM runs WHERE public_id LIKE 'ago%'`);
  assert.deepEqual(tries.map(({ ago }) => ago), [3, 3, 3, 6, 6, 4]);
});

const DAY_MS = 86_400_000;
const MONDAY = Date.UTC(2025, 0, 6) / DAY_MS;

/** SQL that stores a ranked run of Zoë's as a release did, and as her best on each board that it tops. */
function storedRun([id, mode, rulesVersion, daysOn, score, moves, reason = 'resigned']) {
  const day = MONDAY + daysOn;
  const level = Number(mode === 'campaign');
  const replay = { format: 1, rulesVersion, rules: { moves: 30 }, moves: Array(moves).fill([0, 'a1b1']) };
  const rules = JSON.stringify([rulesVersion, replay.rules]);
  const boards = [['all', 0], ['week', Math.floor((day + 3) / 7)], ['day', day]].map(([period, number]) => (
    `'match3', '${mode}', ${level}, '${rules}', 0, '${period}', ${number}`
  ));
  const key = '(game, mode, level, rules, bots, period, number)';
  const offers = boards.map((board) => `INSERT OR IGNORE INTO boards ${key} VALUES (${board});
    INSERT INTO bests SELECT (SELECT id FROM boards WHERE ${key} = (${board})), player, score, ended_at_ms, id
    FROM runs WHERE public_id = '${id}' ON CONFLICT DO UPDATE
    SET score = excluded.score, at_ms = excluded.at_ms, run = excluded.run WHERE excluded.score > score;`);
  return `INSERT INTO runs
    (public_id, player, game, mode, level, ranked, bots, score, reason, ended_at_ms, replay)
    SELECT '${id}', id, 'match3', '${mode}', ${level}, 1, 0, ${score}, '${reason}', ${day * DAY_MS + 1},
    '${JSON.stringify(replay)}' FROM players WHERE name = 'Zoë'; ${offers.join('')}`;
}

for (const version of [1, 5]) {
  test(`runs with no move, and lost levels, leave the boards of schema version ${version}`, async (t) => {
    const { db } = fixture(version);
    const runs = [
      ['t-idle', 'goals', 1, 0, 0, 0], ['t-poor', 'goals', 1, 1, 0, 1], ['t-alone', 'goals', 2, 0, 0, 0],
      ['t-lost', 'campaign', 1, 0, 900, 3, 'moves'], ['t-won', 'campaign', 1, 0, 500, 2, 'won'],
      ['t-next-week', 'campaign', 1, 7, 600, 2, 'won'], ['t-tie', 'campaign', 1, 7, 600, 2, 'won'],
      ['t-quit', 'campaign', 1, 1, 700, 1], ['t-new-rules', 'campaign', 2, 0, 800, 2, 'won'],
    ];
    query(db, runs.map(storedRun).join(''));
    const server = await serverFor(t, { db, args: ['--keep-practice-days', '1'] });
    const bests = () => query(db, `SELECT public_id || ' ' || period AS best FROM bests
      JOIN runs ON runs.id = run JOIN boards ON boards.id = board WHERE public_id LIKE 't-%' ORDER BY 1`)
      .map(({ best }) => best.slice(2)).join(', ');
    const others = 'poor all, poor day, poor month, poor week';
    const newRules = 'new-rules all, new-rules day, new-rules month, new-rules week';
    const nextWeek = 'next-week all, next-week day, next-week month, next-week week';
    assert.equal(bests(), `${newRules}, ${nextWeek}, ${others}, won day, won week`);

    const remove = (id) => runProgram('gemrace-server', ['--db', db, 'remove-score', id]);
    for (const id of ['t-next-week', 't-tie', 't-poor']) assert.equal((await remove(id)).code, 0);
    assert.equal(bests(), `${newRules}, won all, won day, won month, won week`);
    assert.match((await remove('t-lost')).stderr, /not ranked/);
    await server.stop();
    assert.equal(valueOf(db, "SELECT count(*) FROM runs WHERE public_id LIKE 't-%' AND ranked"), runs.length);
  });
}

test('a daily run with no move keeps its replay and its try through an upgrade', async (t) => {
  const { db, token } = fixture(5);
  query(db, `CREATE TABLE test_mode (unused);
    UPDATE runs SET replay = json_set(replay, '$.moves', json('[]')) WHERE mode = 'daily'`);
  const [{ day, public_id: runId }] = query(db, "SELECT * FROM runs WHERE mode = 'daily'");
  const server = await serverFor(t, { db, args: [...KEEP_ALL, '--test-mode'] });
  const ada = await join(server, { token });
  await ada.ask('test_date', { at: new Date(day * DAY_MS).toISOString() });
  assertHas(await ada.ask('daily'), { tried: true, streak: 1, total: 0, mine: null });
  await ada.ask('test_advance', { ms: 2 * DAY_MS });
  assertHas(await replayOf(server, runId), { ranked: false, moves: [] });
});

// Add a line to this file, and change none, when what is suspended changes.
const SUSPENDED = readFileSync(path.join(ROOT, 'tests/fixtures/suspended.jsonl'), 'utf8').trim().split('\n');

for (const [index, line] of SUSPENDED.entries()) {
  test(`suspended game ${index + 1} of an earlier build goes on`, async (t) => {
    const { state, snapshot } = JSON.parse(line);
    const { db, token } = fixture(LATEST_VERSION);
    query(db, `INSERT INTO suspended (snapshot) VALUES ('${snapshot}')`);
    const ada = await join(await serverFor(t, { db }), { token });
    assertHas(await ada.next('started'), { resumed: true, paused: false });
    assertHas(ada.state, state);
    assert.equal((await ada.move()).state.ply, state.ply + 1);
  });
}

test('there is no upgrade without its copy, which goes to the folder for backups', async (t) => {
  const { db } = fixture(1);
  const folder = path.join(scratchFolder(), 'copies');
  const args = ['--port', '0', '--db', db, '--backup-dir', path.join(folder, 'deeper')];
  await assertRefused(db, args, `the copy that comes first failed: the folder ${folder} does not exist`);
  assert.ok(!existsSync(folder));
  await serverFor(t, { db, args: ['--backup-dir', folder] });
  assert.match(readdirSync(folder).join(), /^gemrace\.db\.schema1-[\d.-]+\.bak$/);
});

test('an upgrade that fails halfway is undone', async () => {
  const { db } = fixture(1);
  query(db, 'CREATE TABLE events (in_the_way)');
  await assertRefused(db, ['--port', '0', '--db', db], 'table events already exists');
});
