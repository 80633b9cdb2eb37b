// What an operator sees of a running server: its log, /metrics and the health command.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { test } from 'node:test';
import { connect, join } from '../support/client.js';
import { runProgram } from '../support/programs.js';
import { connectRaw, handshake } from '../support/raw_socket.js';
import { assertHas, fetched, KNOWN_RUN, lockDatabase, NO_MATCH, serverFor } from '../support/scenario.js';
import { eventually } from '../support/wait.js';

/** Each sample's value, by its name without the prefix and with any labels. */
async function metrics(server) {
  const samples = (await fetched(server, '/metrics')).matchAll(/^gemrace_(\S+) (\S+)$/gm);
  return Object.fromEntries([...samples].map(([, name, value]) => [name, Number(value)]));
}

function health(port, ...args) {
  return runProgram('gemrace-server', ['health', '--port', String(port), ...args]);
}

test('the metrics follow connections, runs, rooms, the queue, moves and refusals', async (t) => {
  const server = await serverFor(t);
  const idle = { connections: 0, runs: 0, rooms: 0, queued: 0, moves_total: 0, storage_ready: 1 };
  assertHas(await metrics(server), idle);
  const [ada, bo, cy] = await Promise.all([join(server), join(server), join(server)]);
  await ada.play(KNOWN_RUN);
  await ada.refusal('move', { move: NO_MATCH });
  await ada.move();
  await bo.ask('create_room');
  await cy.ask('queue');
  const busy = await metrics(server);
  assertHas(busy, { connections: 3, runs: 1, rooms: 1, queued: 1, moves_total: 1, move_seconds_count: 1 });
  assertHas(busy, { 'refusals_total{code="no_match"}': 1, 'refusals_total{code="busy"}': 0 });
  const info = Object.keys(busy).find((name) => name.startsWith('build_info'));
  assert.match(info, new RegExp(`version="[\\d.]+",build="${ada.welcome.build}"`));
  await ada.finish();
  assertHas(await metrics(server), { runs: 0, moves_total: 3 });
});

test('each histogram fills, and its buckets rise to its count', async (t) => {
  const server = await serverFor(t);
  const ada = await join(server);
  await ada.play(KNOWN_RUN);
  await ada.finish();
  await eventually(async () => (await metrics(server)).loop_delay_seconds_sum > 0);
  const seen = await metrics(server);
  for (const name of ['move_seconds', 'loop_delay_seconds', 'commit_seconds']) {
    const buckets = Object.keys(seen).flatMap((key) => (key.startsWith(`${name}_bucket`) ? seen[key] : []));
    assert.deepEqual(buckets, [...buckets].sort((a, b) => a - b));
    assert.equal(buckets.at(-1), seen[`${name}_count`]);
    assert.ok(buckets.at(-2) > 0 && seen[`${name}_sum`] > 0, name);
  }
});

test('the metrics show storage failing, and the result that waits', async (t) => {
  const server = await serverFor(t);
  const ada = await join(server);
  await ada.play(KNOWN_RUN);
  const unlock = await lockDatabase(t, server.db);
  await ada.finish();
  await eventually(async () => (await metrics(server)).storage_ready === 0);
  assert.ok((await metrics(server)).unsaved_results >= 1);
  await unlock();
  await eventually(async () => (await metrics(server)).unsaved_results === 0);
});

const READ_LINE = {
  text: (line) => /^(?<time>\S+) (?<level>info|warn|error) (?<message>.+)$/.exec(line).groups,
  json: JSON.parse,
};

for (const [format, readLine] of Object.entries(READ_LINE)) {
  test(`a ${format} log has one valid line an event, whatever it quotes, and no token`, async (t) => {
    const server = await serverFor(t, { args: ['--log-format', format] });
    const { token } = (await join(server)).welcome;
    const guesser = await connect(server);
    assert.equal(await guesser.refusal('hello', { protocol: 1, token: `${token}x` }), 'bad_token');
    await join(server, { token });
    const raw = await connectRaw(server);
    t.after(() => raw.destroy());
    const origin = 'a"b\\c\td\xff\xc3\xa9\xed\xa0\x80\xe2\x80\xa8e\xc3';
    raw.write(Buffer.from(handshake(`/ws?token=${token}`, { Origin: origin }), 'latin1'));
    assert.equal((await raw.response()).status, 403);
    await server.stop();
    const events = server.stderr().trimEnd().split('\n').map((line) => readLine(line));
    assert.ok(events.every(({ time }) => Date.parse(time) > 0));
    assert.ok(events.find(({ level }) => level === 'warn').message.includes('"a"b\\c d?é???   e?"'));
    assert.ok(events.some(({ message }) => message.includes('SIGTERM')));
    assert.ok(!(server.stdout() + server.stderr()).includes(token));
  });
}

test('health succeeds while the server runs, on loopback for a wildcard host', async (t) => {
  const server = await serverFor(t);
  for (const host of ['127.0.0.1', 'localhost', '0.0.0.0']) {
    assertHas(await health(server.port, '--host', host), { code: 0, stdout: 'ok\n' });
  }
  await server.stop();
  const { code, stderr } = await health(server.port, '--host', '0.0.0.0');
  assert.equal(code, 1);
  assert.match(stderr, /^gemrace-server: no healthy server on 127\.0\.0\.1 port \d+: .*refused\n$/);
});

test('health fails on a wrong answer, and gives up on none', async (t) => {
  for (const [answer, cause] of [['HTTP/1.1 503 No\r\n\r\n', /not 200/], ['', /no answer in time/]]) {
    const other = createServer((socket) => socket.on('error', () => {}).resume().write(answer));
    t.after(() => other.close());
    await once(other.listen(0, '127.0.0.1'), 'listening');
    const { code, stderr } = await health(other.address().port, '--host', '127.0.0.1');
    assert.equal(code, 1);
    assert.match(stderr, cause);
  }
});
