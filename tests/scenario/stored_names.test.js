// Names and blocked words outlive a change in the rules for them: a new schema, or another ICU.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { KEEP_ALL, fixture, query, valueOf } from '../fixtures/databases.js';
import { join } from '../support/client.js';
import { runProgram } from '../support/programs.js';
import { serverFor } from '../support/scenario.js';

const CYRILLIC_ALICE = '\u0410lice';
const OLD_NAMES = ['Alice', CYRILLIC_ALICE, 'Admin', 'Pebble Bot', 'Quartz Bot 2', 'BigRat'];

const idOf = (name) => `old${OLD_NAMES.indexOf(name)}`;
const tokenOf = (name) => idOf(name).padEnd(24, 'x');

function oldDatabase() {
  const { db } = fixture(5);
  const rows = OLD_NAMES.map((name) => {
    const hash = createHash('sha256').update(tokenOf(name)).digest('hex');
    return `('${idOf(name)}', x'${hash}', '${name}', '${name.toLowerCase()}', 0, 0)`;
  });
  query(db, `INSERT INTO players (public_id, token_hash, name, name_key, bot, created_at_ms) VALUES ${rows};
             INSERT INTO blocked_words VALUES ('rat', 'Rat'), ('笨蛋', '笨蛋')`);
  return db;
}

async function operate(db, ...words) {
  const { code, stdout, stderr } = await runProgram('gemrace-server', ['--db', db, ...words]);
  assert.equal(code, 0, stderr);
  return stdout;
}

test('players keep names that would now be refused, and may change their case', async (t) => {
  const db = oldDatabase();
  const server = await serverFor(t, { db, args: KEEP_ALL });
  for (const name of OLD_NAMES) {
    const player = await join(server, { token: tokenOf(name) });
    assert.equal(player.welcome.player.name, name);
    if (name !== 'BigRat') await player.ask('rename', { name: name.toUpperCase() });
    assert.match(await operate(db, 'unban', name.toLowerCase()), RegExp(idOf(name)));
  }
  const player = await join(server);
  for (const name of ['\u0391lice', '\u0410da']) {
    assert.equal(await player.refusal('rename', { name }), 'name_taken');
  }
  for (const name of ['TheGameMaster', '你是笨蛋']) {
    assert.equal(await player.refusal('rename', { name }), 'bad_name');
  }
  assert.equal(await operate(db, 'blocked'), 'Game Master\nRat\n笨蛋\n');
});

test('a name that was kept cannot be taken again once it is given up', async (t) => {
  const server = await serverFor(t, { db: oldDatabase(), args: KEEP_ALL });
  for (const [name, code] of [[CYRILLIC_ALICE, 'name_taken'], ['Admin', 'bad_name']]) {
    const player = await join(server, { token: tokenOf(name) });
    await player.ask('rename', { name: `Once ${idOf(name)}` });
    assert.equal(await player.refusal('rename', { name }), code);
  }
});

test("another ICU's keys are worked out again, and two names that become one both stay", async (t) => {
  const db = oldDatabase();
  await (await serverFor(t, { db, args: KEEP_ALL })).stop();
  query(db, `UPDATE name_rules SET version = '1.0';
             UPDATE name_looks SET look = -look;
             UPDATE players SET name_key = 'stale' WHERE name = 'Ada';
             UPDATE players SET name = 'ALICE' WHERE name = 'BigRat';
             UPDATE blocked_words SET pattern = 'stale' WHERE words = '笨蛋';
             INSERT INTO blocked_words VALUES ('staler', 'RAT')`);
  const server = await serverFor(t, { db, args: KEEP_ALL });

  assert.equal(valueOf(db, "SELECT name_key FROM players WHERE name = 'Ada'"), 'ada');
  const player = await join(server, { token: tokenOf('BigRat') });
  assert.equal(await player.refusal('rename', { name: '\u0410da' }), 'name_taken');
  assert.equal(await player.refusal('rename', { name: '笨蛋' }), 'bad_name');
  assert.match(await operate(db, 'unban', 'ALICE'), RegExp(idOf('BigRat')));
  assert.match(await operate(db, 'unban', 'Alice'), RegExp(idOf('Alice')));
  await player.ask('rename', { name: 'alice' });
  await operate(db, 'unblock', 'RAT');
  assert.equal(await operate(db, 'blocked'), 'Game Master\n笨蛋\n');
});
