// Erasing a player with many rows, and what earlier versions left of those they erased.

import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { KEEP_ALL, fixture, query, valueOf } from '../fixtures/databases.js';
import { join } from '../support/client.js';
import { runProgram } from '../support/programs.js';
import { fetched, get, leaderboard, serverFor } from '../support/scenario.js';
import { startServer } from '../support/server.js';
import { eventually } from '../support/wait.js';

const RUNS = 10_000;

function isOnDisk(db, text) {
  return [db, `${db}-wal`].some((file) => existsSync(file) && readFileSync(file).includes(text));
}

/** A database as the release made it, in which Ada has many runs. */
function veteran() {
  const { db, token } = fixture(5);
  query(db, `
    INSERT INTO runs (public_id, player, game, mode, level, ranked, bots, score, reason, ended_at_ms, replay)
    SELECT printf('vet%09d', value), id, 'match3', 'classic', 0, 1, 0, 0, 'time', 0, '{}'
    FROM generate_series(1, ${RUNS}), players WHERE name = 'Ada'`);
  return { db, token };
}

function assertNothingLeft(db) {
  assert.deepEqual(query(db, 'PRAGMA foreign_key_check'), []);
  assert.equal(isOnDisk(db, 'vet0'), false);
}

const finished = (db) => eventually(() => valueOf(db, 'SELECT count(*) FROM erasures') === 0);

test('a veteran is gone with the answer, and the rest goes even after a crash', async (t) => {
  const { db, token } = veteran();
  const server = await startServer({ db, args: KEEP_ALL });
  t.after(() => server.kill());
  const ada = await join(server, { token });
  assert.equal((await ada.ask('erase', { confirm: true })).type, 'erased');
  assert.equal((await get(server, `/api/v1/runs/vet${String(RUNS).padStart(9, '0')}`)).status, 404);
  assert.equal((await get(server, `/api/v1/players/${ada.welcome.player.id}`)).status, 404);
  await server.kill();

  const next = await serverFor(t, { db, args: KEEP_ALL });
  assert.deepEqual((await leaderboard(next)).entries.map(({ name }) => name), ['Zoë']);
  await finished(db);
  assertNothingLeft(db);
});

for (const serving of [true, false]) {
  test(`the command finishes the job, ${serving ? 'beside a' : 'with no'} server`, async (t) => {
    const { db } = veteran();
    const server = await serverFor(t, { db, args: KEEP_ALL });
    if (!serving) await server.stop();
    const { code, stderr } = await runProgram('gemrace-server', ['--db', db, 'erase', 'Ada']);
    assert.deepEqual([code, stderr], [0, '']);
    assert.equal(valueOf(db, "SELECT count(*) FROM runs WHERE public_id LIKE 'vet%'"), 0);
    await finished(db);
    assertNothingLeft(db);
  });
}

test('an upgrade clears what was erased before it, and keeps the history of ratings', async (t) => {
  const { db } = fixture(5);
  query(db, `
    PRAGMA secure_delete = OFF;
    INSERT INTO players (public_id, token_hash, name, name_key, bot, created_at_ms)
    SELECT value, randomblob(32), 'Scrap ' || value, 'scrap ' || value, 0, 0 FROM generate_series(1, 3000);
    DELETE FROM players WHERE name LIKE 'Scrap %'`);
  assert.ok(isOnDisk(db, 'crap '));
  const [place] = query(db, 'SELECT * FROM places JOIN players ON id = player WHERE rating_after');
  const server = await serverFor(t, { db, args: KEEP_ALL });
  assert.equal(isOnDisk(db, 'crap '), false);
  const { ratings } = await fetched(server, `/api/v1/players/${place.public_id}`);
  assert.equal(ratings[0].history[0].rating, place.rating_after);
});
