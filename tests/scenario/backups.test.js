// Backup, restore, and what a server does by itself. Finer points are in tests/unit/test_upkeep.c.

import assert from 'node:assert/strict';
import { copyFileSync, existsSync, statSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import {
  DAMAGE, KEEP_ALL, LATEST_VERSION, assertRefused, filesBeside, fixture, query, tablesOf, valueOf,
} from '../fixtures/databases.js';
import { join } from '../support/client.js';
import { programPath, runProgram } from '../support/programs.js';
import { lockDatabase, rankedRun, serverFor } from '../support/scenario.js';
import { scratchDatabase } from '../support/server.js';
import { eventually } from '../support/wait.js';

const namesIn = (db) => query(db, 'SELECT name FROM players WHERE NOT bot').map(({ name }) => name);

async function succeed(...args) {
  const { code, stdout, stderr } = await runProgram('gemrace-server', args);
  assert.deepEqual([code, stderr], [0, '']);
  return stdout.trim();
}

const backUp = (db, destination = scratchDatabase()) => succeed('backup', destination, '--db', db);
const restore = async (db, copy) => /kept as (.+)/.exec(await succeed('restore', copy, '--db', db))?.[1];

/** A database whose player Grace is only in its log, and a copy from before her. */
async function crashed(t) {
  const server = await serverFor(t);
  await join(server, { name: 'Ada' });
  const copy = await backUp(server.db);
  await join(server, { name: 'Grace' });
  await assertRefused(server.db, ['restore', copy, '--db', server.db], 'another server is running on it');
  await server.kill();
  assert.ok(statSync(`${server.db}-wal`).size > 0);
  return { db: server.db, copy };
}

test('a backup during play is one private file with every result acknowledged before it', async (t) => {
  const server = await serverFor(t);
  const ada = await join(server);
  const saved = [(await rankedRun(ada, 0)).runId];
  let playing = true;
  const play = (async () => {
    while (playing) {
      const over = await rankedRun(ada, 0);
      assert.equal(over.saved, true);
      saved.push(over.runId);
    }
  })();
  await eventually(() => saved.length > 5);
  const earlier = [...saved];
  const copy = await backUp(server.db).finally(() => (playing = false));
  await play;

  assert.deepEqual(filesBeside(copy), ['gemrace.db']);
  assert.equal(statSync(copy).mode & 0o777, 0o600);
  assert.equal(valueOf(copy, 'PRAGMA integrity_check'), 'ok');
  assert.equal(valueOf(copy, 'PRAGMA journal_mode'), 'delete');
  const copied = tablesOf(copy).runs.map((run) => run.public_id);
  assert.deepEqual(copied, saved.slice(0, Math.max(copied.length, earlier.length)));

  const unlock = await lockDatabase(t, server.db);
  assert.equal(tablesOf(await backUp(server.db)).runs.length, saved.length);
  await unlock();
});

test('a backup takes any schema version, and names its own file in a folder', async () => {
  for (const version of [1, LATEST_VERSION + 1]) {
    const { db } = fixture(1);
    query(db, `PRAGMA user_version = ${version}`);
    const copy = await backUp(db, `${path.dirname(db)}/`);
    assert.match(copy, /[^/]\/gemrace\.db\.manual-\d{8}-\d{6}\.\d{3}\.bak$/);
    assert.deepEqual(filesBeside(db), ['gemrace.db', path.basename(copy)]);
    assert.equal(valueOf(copy, 'PRAGMA user_version'), version);
    assert.deepEqual(tablesOf(copy), tablesOf(db));
  }
});

test('a backup replaces nothing, and one that fails leaves nothing', async () => {
  const { db } = fixture();
  const refused = (destination, cause) => assertRefused(db, ['backup', destination, '--db', db], cause);
  symlinkSync(db, `${db}.link`);
  for (const same of [db, `${db}.link`, `${db}-journal`]) await refused(same, 'is the database itself');
  await refused(await backUp(db, `${db}.copy`), 'exists already');
  await backUp(db, `${db}.old-wal`);
  await refused(`${db}.old`, '.old-wal exists already');
  for (const missing of [`${db}.none/`, `${db}.none/copy`]) await refused(missing, 'does not exist');
  await assertRefused(db, ['backup', `${db}.new`, '--db', `${db}.none`], 'No such file');
  const limited = ['--fsize=40000', programPath('gemrace-server'), 'backup', `${db}.new`, '--db', db];
  await assertRefused(db, limited, 'cannot back up', '/usr/bin/prlimit');
});

test('a restore is not undone by the log of a crash, and keeps what it replaces', async (t) => {
  const { db, copy } = await crashed(t);
  const kept = await restore(db, copy);
  assert.deepEqual(filesBeside(db), ['gemrace.db', path.basename(kept)]);
  await serverFor(t, { db });
  assert.deepEqual(namesIn(db), ['Ada']);
  assert.deepEqual(namesIn(kept), ['Ada', 'Grace']);
});

test('a restore works over a corrupt database, whose log it keeps too, and over none', async (t) => {
  const { db, copy } = await crashed(t);
  DAMAGE['cut to one byte'](db);
  const kept = await restore(db, copy);
  assert.equal(statSync(kept).size, 1);
  assert.ok(existsSync(`${kept}-wal`));
  assert.deepEqual(namesIn(db), ['Ada']);

  const fresh = scratchDatabase();
  copyFileSync(`${kept}-wal`, `${fresh}-wal`);
  await restore(fresh, copy);
  assert.deepEqual(namesIn(fresh), ['Ada']);
});

test('a restore checks the copy first', async () => {
  const { db } = fixture();
  const refused = (copy, cause, to = db) => assertRefused(to, ['restore', copy, '--db', to], cause);
  for (const damage of Object.values(DAMAGE)) {
    const copy = fixture().db;
    damage(copy);
    await refused(copy, 'cannot use the copy: it is corrupt');
  }
  const newer = fixture().db;
  query(newer, `PRAGMA user_version = ${LATEST_VERSION + 1}`);
  await refused(newer, 'from a newer Gemrace');
  const empty = scratchDatabase();
  query(empty, 'VACUUM');
  await refused(empty, 'not a Gemrace database');
  await refused(db, 'is the database itself');
  await refused(`${db}.none`, 'No such file', scratchDatabase());
});

test('a restore leaves out the saved runs, and upgrades nothing', async () => {
  const [db, copy] = [scratchDatabase(), fixture().db];
  query(copy, "INSERT INTO suspended (snapshot) VALUES ('{}')");
  const before = tablesOf(copy);
  assert.equal(await restore(db, copy), undefined);
  assert.deepEqual(tablesOf(db), { ...before, suspended: [] });
  assert.deepEqual(tablesOf(copy), before);
  await restore(db, fixture(1).db);
  assert.equal(valueOf(db, 'PRAGMA user_version'), 1);
});

test('a server copies on schedule across restarts, and removes only old practice and events', async (t) => {
  const { db } = fixture();
  query(db, 'UPDATE runs SET ended_at_ms = 0; UPDATE events SET at_ms = 0; DELETE FROM suspended');
  const before = tablesOf(db);
  const copies = () => filesBeside(db).filter((name) => name.includes('scheduled'));
  async function serveUntil(line, ...flags) {
    const server = await serverFor(t, { db, args: [...KEEP_ALL, '--backup-hours', '1', ...flags] });
    await eventually(() => server.stderr().includes(line));
    await server.stop();
  }

  await serveUntil('removed events older than 30 days', '--keep-events-days', '30');
  const [copy] = copies();
  const { mtimeMs, size } = statSync(path.join(path.dirname(db), copy));
  const after = {
    ...before,
    events: [],
    level_tallies: before.level_tallies.map((row) => ({ ...row, starts: 0, wins: 0, losses: 0 })),
    last_backup: [{ at_ms: Math.floor(mtimeMs / 1000) * 1000, bytes: size }],
  };
  assert.deepEqual(tablesOf(db), after);
  assert.deepEqual(tablesOf(path.join(path.dirname(db), copy)), before);

  await serveUntil('removed practice runs older than 7 days', '--keep-practice-days', '7');
  const runs = before.runs.filter(({ ranked, race }) => ranked || race);
  const keptBy = (id) => runs.filter(({ player }) => player === id).length;
  const played = before.played.map((row) => ({ ...row, kept_runs: keptBy(row.player) }));
  assert.deepEqual(tablesOf(db), { ...after, runs, played });
  assert.deepEqual(filesBeside(db), ['gemrace.db', copy]);
});
