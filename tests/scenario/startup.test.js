// Starts that must be refused: with one line that names the cause, and with nothing changed.

import assert from 'node:assert/strict';
import { chmodSync, copyFileSync, linkSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import {
  DAMAGE, KEEP_ALL, LATEST_VERSION, assertRefused, filesBeside, fixture, query, valueOf,
} from '../fixtures/databases.js';
import { join } from '../support/client.js';
import { programPath } from '../support/programs.js';
import { serverFor } from '../support/scenario.js';
import { scratchDatabase } from '../support/server.js';
import { eventually } from '../support/wait.js';

const NOBODY = 65534;
const serving = (db) => ['--port', '0', '--db', db];
const assertNoStart = (db, cause) => assertRefused(db, serving(db), cause);

for (const [how, damage] of Object.entries(DAMAGE)) {
  test(`a database ${how} is refused`, async () => {
    const { db } = fixture();
    damage(db);
    await assertNoStart(db, `${db}: it is corrupt`);
  });
}

for (const [how, damage] of [['damaged', DAMAGE['with a damaged page']], ['emptied', truncateSync]]) {
  test(`a database that is ${how} keeps the log that a crash left`, async (t) => {
    const server = await serverFor(t, { db: fixture().db, args: KEEP_ALL });
    await join(server);
    await server.kill();
    const { db } = fixture();
    damage(db);
    copyFileSync(db, server.db);
    await assertNoStart(server.db, 'it is corrupt');
  });
}

test("a newer database, and another program's, are refused", async () => {
  const { db } = fixture();
  query(db, `PRAGMA user_version = ${LATEST_VERSION + 1}`);
  await assertNoStart(db, `from a newer Gemrace (schema version ${LATEST_VERSION + 1}`);
  const foreign = scratchDatabase();
  query(foreign, 'CREATE TABLE recipes (name)');
  await assertNoStart(foreign, 'belongs to another program');
});

test('a missing folder is named, and not made', async () => {
  const db = scratchDatabase();
  await assertRefused(db, serving(path.join(db, 'scores.db')), `the folder ${db} does not exist`);
});

/** Root may write anywhere, so it runs a copy of the server as another user. */
function assertUnwritable(db, what) {
  const uid = process.getuid() || NOBODY;
  const cause = `${what} is not writable by user `;
  if (process.getuid() !== 0) return assertRefused(db, serving(db), cause);
  const server = path.join(path.dirname(scratchDatabase()), 'gemrace-server');
  copyFileSync(programPath('gemrace-server'), server);
  chmodSync(path.dirname(server), 0o755);
  const asNobody = [`--reuid=${uid}`, `--regid=${uid}`, '--clear-groups', server, ...serving(db)];
  return assertRefused(db, asNobody, `${cause}nobody (uid ${uid})`, '/usr/bin/setpriv');
}

test('an unwritable folder, file or log is named, with the user', async () => {
  const { db } = fixture();
  const folder = path.dirname(db);
  chmodSync(folder, 0o555);
  await assertUnwritable(db, `the folder ${folder}`).finally(() => chmodSync(folder, 0o777));
  chmodSync(db, 0o444);
  await assertUnwritable(db, `the file ${db}`);
  chmodSync(db, 0o666);
  writeFileSync(`${db}-wal`, '', { mode: 0o444 });
  await assertUnwritable(db, `the file ${db}-wal`);
});

test('a disk too full for a new database is left empty', async () => {
  const db = scratchDatabase();
  const limited = ['--fsize=8192', programPath('gemrace-server'), ...serving(db)];
  await assertRefused(db, limited, db, '/usr/bin/prlimit');
});

test('a second server is refused by any path, and the first keeps its locks', async (t) => {
  const args = [...KEEP_ALL, '--backup-hours', '1'];
  const first = await serverFor(t, { args });
  await eventually(() => first.stderr().includes('backed up'));
  await assertNoStart(first.db, 'another server is running on it');
  for (const link of [symlinkSync, linkSync]) {
    const other = scratchDatabase();
    link(first.db, other);
    await assertNoStart(other, 'another server is running on it');
  }

  // A connection that closes removes the log, unless it sees another's lock.
  query(first.db, 'SELECT * FROM players');
  assert.ok(filesBeside(first.db).includes('gemrace.db-wal'));
  await join(first, { name: 'Ada' });
  await first.kill();
  await serverFor(t, { db: first.db });
  assert.equal(valueOf(first.db, "SELECT count(*) FROM players WHERE name = 'Ada'"), 1);
});

test('a port in use makes no database, and upgrades none', async (t) => {
  const { port } = await serverFor(t);
  for (const db of [scratchDatabase(), fixture(1).db]) {
    await assertRefused(db, ['--port', String(port), '--db', db], String(port));
  }
});
