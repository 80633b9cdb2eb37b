// Stops that storage will not take, and the signals around a stop.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { setImmediate as turn } from 'node:timers/promises';
import { filesBeside, query, valueOf } from '../fixtures/databases.js';
import { join } from '../support/client.js';
import { assertNoSanitizerReport, launch, runProgram } from '../support/programs.js';
import {
  KNOWN_RUN, assertHas, assertVerifies, lockDatabase, replayOf, serverFor,
} from '../support/scenario.js';
import { scratchDatabase, startServer } from '../support/server.js';
import { eventually, within } from '../support/wait.js';

const limitFiles = (server, bytes) => execFileSync('prlimit', [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
const rescueOf = (db) => `${db}-rescue`;
const serveArgs = (db) => ['--port', '0', '--db', db];

async function playing(server, name) {
  const client = await join(server, { name });
  await client.play(KNOWN_RUN);
  await client.move();
  return client;
}

async function assertResumes(server, client) {
  const back = await join(server, { token: client.welcome.token });
  assertHas(await back.next('started'), { runId: client.runId, resumed: true, state: client.state });
}

/** Stops a server that can write nothing, with Ada in a run and Bob's result unsaved. */
async function rescued(t) {
  const server = await serverFor(t);
  const [ada, bob] = [await playing(server, 'Ada'), await playing(server, 'Bob')];
  limitFiles(server, 1);
  assert.equal((await bob.ask('resign')).saved, false);
  await server.stop();
  assert.match(server.stderr(), /would not take 1 results and 1 games; they are in \S+-rescue/);
  return { db: server.db, ada, bob };
}

async function assertTakenInOnce(t, { db, ada, bob }) {
  const server = await serverFor(t, { db });
  await assertResumes(server, ada);
  await assertVerifies(await replayOf(server, bob.runId));
  await server.kill();
  const again = await serverFor(t, { db });
  assert.equal((await join(again, { token: ada.welcome.token })).welcome.runId, null);
  await again.stop();
  assert.equal(valueOf(db, 'SELECT count(*) FROM runs'), 1);
  assert.equal(valueOf(db, "SELECT count(*) FROM events WHERE name = 'Level_Fail'"), 1);
  assert.equal(existsSync(rescueOf(db)), false);
}

/** Sends stopping signals without a break until the program ends, which must be cleanly. */
async function hammer({ child, exited }) {
  const signals = ['SIGTERM', 'SIGINT', 'SIGHUP'];
  for (let sent = 0; child.kill(signals[sent % signals.length]); sent++) await turn();
  const { code, signal, stderr } = await within(exited, () => 'the server to exit');
  assertNoSanitizerReport(stderr);
  assert.deepEqual({ code, signal }, { code: 0, signal: null }, stderr);
}

describe('a stop that storage will not take', { concurrency: 3 }, () => {
  test('keeps the games under a lock that no write has met yet', async (t) => {
    const first = await serverFor(t);
    const players = [await playing(first), await playing(first)];
    await eventually(() => valueOf(first.db, 'SELECT count(DISTINCT run) FROM events') === players.length);
    const unlock = await lockDatabase(t, first.db);
    await first.stop();
    await unlock();
    const second = await serverFor(t, { db: first.db });
    for (const player of players) await assertResumes(second, player);
  });

  test('keeps games, results and events under a limit on file size, and no names', async (t) => {
    const left = await rescued(t);
    assert.doesNotMatch(readFileSync(rescueOf(left.db), 'latin1'), /"Ada"|"Bob"/);
    await assertTakenInOnce(t, left);
  });

  test('outlasts a start at which storage still fails', async (t) => {
    const left = await rescued(t);
    const unlock = await lockDatabase(t, left.db);
    const { code, stdout, stderr } = await runProgram('gemrace-server', serveArgs(left.db));
    assert.deepEqual({ code, stdout }, { code: 1, stdout: '' });
    assert.match(stderr, /cannot be taken in \(database is locked\), and is kept for the next start/);
    await unlock();
    await assertTakenInOnce(t, left);
  });

  test('is stored once though a start was killed before it could empty the file', async (t) => {
    const left = await rescued(t);
    const text = readFileSync(rescueOf(left.db));
    await (await serverFor(t, { db: left.db })).stop();
    writeFileSync(rescueOf(left.db), text);
    await assertTakenInOnce(t, left);
  });

  test('is named by a backup, and taken into the database that is restored from that', async (t) => {
    const left = await rescued(t);
    const copy = scratchDatabase();
    const { stderr } = await runProgram('gemrace-server', ['backup', copy, '--db', left.db]);
    assert.match(stderr, /lacks .*-rescue/);
    assert.equal((await runProgram('gemrace-server', ['restore', copy, '--db', left.db])).code, 0);
    await assertTakenInOnce(t, left);
  });

  test('is set aside by another database', async (t) => {
    const left = await rescued(t);
    const db = scratchDatabase();
    copyFileSync(rescueOf(left.db), rescueOf(db));
    const server = await serverFor(t, { db });
    await server.stop();
    const [, kept] = /another database's, and is kept as (\S+)/.exec(server.stderr());
    assert.deepEqual(readFileSync(kept), readFileSync(rescueOf(left.db)));
    assert.deepEqual(query(db, 'SELECT 1 FROM runs UNION SELECT 1 FROM suspended'), []);
  });

  test('gives up only the torn part of its file, and says so', async (t) => {
    const { db, ada, bob } = await rescued(t);
    const torn = readFileSync(rescueOf(db));
    const middle = torn.indexOf('{"result"') + 100;
    writeFileSync(rescueOf(db), torn.fill(0, middle, middle + 100));
    const server = await serverFor(t, { db });
    await assertResumes(server, ada);
    await server.stop();
    assert.match(server.stderr(), /error part of \S+ is damaged or missing/);
    assert.equal(valueOf(db, `SELECT count(*) FROM runs WHERE public_id = '${bob.runId}'`), 0);
  });

  test('brings back nothing of players who are erased before the start', async (t) => {
    const { db } = await rescued(t);
    for (const name of ['Ada', 'Bob']) {
      assert.equal((await runProgram('gemrace-server', ['erase', name, '--db', db])).code, 0);
    }
    await (await serverFor(t, { db })).stop();
    for (const table of ['runs', 'events', 'suspended']) {
      assert.deepEqual(query(db, `SELECT 1 FROM ${table}`), []);
    }
    assert.deepEqual(filesBeside(db).filter((name) => name.includes('rescue')), []);
  });

  test('fails, and says what is lost, if the reserve has been taken away', async () => {
    const server = await startServer();
    await playing(server);
    limitFiles(server, 1);
    truncateSync(rescueOf(server.db), 0);
    await assert.rejects(server.stop(), /ended with 1:[^]*0 results and 1 games are lost/);
  });

  test('cannot overflow: new games are refused until the file can grow again', async (t) => {
    const first = await serverFor(t);
    const players = await Promise.all(Array.from({ length: 20 }, () => join(first)));
    limitFiles(first, 1);
    const replies = [];
    for (const player of players) replies.push(await player.request('create_room'));
    assertHas(replies[0], { type: 'room' });
    assertHas(replies.at(-1), { code: 'unavailable' });
    limitFiles(first, 'unlimited');
    await eventually(async () => (await players.at(-1).request('create_room')).type === 'room');
  });
});

test('no number of signals, from the start to the exit, loses a game', async (t) => {
  const first = await serverFor(t);
  const ada = await playing(first);
  await first.stop();
  const waits = [() => existsSync(rescueOf(first.db)), (output) => output.stdout.includes('listening')];
  for (const isTime of waits) {
    const program = launch('gemrace-server', serveArgs(first.db));
    while (!isTime(program.output) && program.child.exitCode === null) await turn();
    await hammer(program);
  }
  await assertResumes(await serverFor(t, { db: first.db }), ada);
});

test('a closed terminal stops the server as SIGTERM does', async (t) => {
  const first = await serverFor(t);
  const ada = await playing(first);
  process.kill(first.pid, 'SIGHUP');
  assert.equal(await ada.closed(), 1012);
  await first.stop();
  assert.match(first.stderr(), /stopping on SIGHUP/);
  await assertResumes(await serverFor(t, { db: first.db }), ada);
});
