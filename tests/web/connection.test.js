import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as settle } from 'node:timers/promises';
import {
  Connection, DEAD_MS, QUIET_MS, RESTART_MS, RESTART_RETRY_MS, RETRY_FIRST_MS, RETRY_MAX_MS,
} from '../../client/web/net/connection.js';

/** A connection whose lines and timer are worked by hand. */
function rig() {
  const lines = [];
  const timers = new Set();
  const transport = (events) => {
    const line = { ...events, sent: [], closed: false };
    lines.push(line);
    return { send: (message) => line.sent.push(message), close: () => (line.closed = true) };
  };
  const connection = new Connection(transport, (action, delayMs) => {
    const timer = { action, delayMs };
    timers.add(timer);
    return () => timers.delete(timer);
  });
  connection.open((ask) => ask({ type: 'hello' }));
  const reply = (message) => lines.at(-1).onMessage({ id: lines.at(-1).sent.at(-1).id, ...message });
  return {
    connection,
    lines,
    timers,
    reply,
    async greet(answer = { type: 'welcome' }) {
      lines.at(-1).onOpen();
      reply(answer);
      await settle();
    },
    /** Runs the one timer, and gives its delay. */
    expire() {
      assert.equal(timers.size, 1);
      const [timer] = timers;
      timers.clear();
      timer.action();
      return timer.delayMs;
    },
  };
}

test('replies and refusals find their requests, and events their listeners', async () => {
  const { connection, lines, greet } = rig();
  await greet();
  const events = [];
  connection.on('over', (message) => events.push(message.score));
  const [move, ping] = [connection.request({ type: 'move' }), connection.request({ type: 'ping' })];
  const [, moveId, pingId] = lines[0].sent.map(({ id }) => id);
  lines[0].onMessage({ type: 'over', score: 50 });
  lines[0].onMessage({ type: 'error', id: moveId, code: 'no_run', message: 'No game.' });
  lines[0].onMessage({ type: 'pong', id: pingId, clockMs: 7 });
  await assert.rejects(move, { code: 'no_run', message: 'No game.' });
  assert.equal((await ping).clockMs, 7);
  assert.deepEqual(events, [50]);
});

test('a request fails if its line drops, or if there is none', async () => {
  const { connection, lines, greet } = rig();
  await assert.rejects(connection.request({ type: 'ping' }), { code: 'disconnected' });
  await greet();
  const request = connection.request({ type: 'ping' });
  lines[0].onClose(1006);
  await assert.rejects(request, { code: 'disconnected' });
  assert.equal(connection.status, 'away');
});

test('retries back off to a limit, and start over after a welcome', async () => {
  const { lines, greet, expire } = rig();
  const failAndWait = () => {
    lines.at(-1).onClose(1006);
    return expire();
  };
  for (let failures = 0; failures < 9; failures++) {
    const fullMs = Math.min(RETRY_MAX_MS, RETRY_FIRST_MS * 2 ** failures);
    const delayMs = failAndWait();
    assert.ok(delayMs >= fullMs / 2 && delayMs <= fullMs, `waited ${delayMs} ms after ${failures}`);
  }
  await greet();
  assert.ok(failAndWait() <= RETRY_FIRST_MS);
});

test('after a restart’s close code it tries often for half a minute, and then backs off', async () => {
  const { lines, greet, expire } = rig();
  await greet();
  lines[0].onClose(1012);
  for (let waitedMs = 0; waitedMs < RESTART_MS; lines.at(-1).onClose(1006)) {
    const delayMs = expire();
    assert.ok(delayMs <= RESTART_RETRY_MS, `waited ${delayMs} ms after ${waitedMs}`);
    waitedMs += delayMs;
  }
  for (let tries = 0; tries < 6; tries++) {
    expire();
    lines.at(-1).onClose(1006);
  }
  assert.ok(expire() >= RETRY_MAX_MS / 2);
});

test('a quiet line is pinged, and given up if it stays silent', async () => {
  const { connection, lines, greet, reply, expire } = rig();
  await greet();
  assert.equal(expire(), QUIET_MS);
  assert.equal(lines[0].sent.at(-1).type, 'ping');
  reply({ type: 'pong' });
  assert.deepEqual([expire(), connection.status], [QUIET_MS, 'online']);
  assert.deepEqual([expire(), connection.status, lines[0].closed], [DEAD_MS, 'away', true]);
});

test('a line that never opens is given up', () => {
  const { connection, lines, expire } = rig();
  assert.deepEqual([expire(), connection.status, lines[0].closed], [DEAD_MS, 'away', true]);
});

test('waking pings a live line once, and redials a dropped one at once', async () => {
  const { connection, lines, greet } = rig();
  await greet();
  connection.wake();
  connection.wake();
  assert.deepEqual(lines[0].sent.map(({ type }) => type), ['hello', 'ping']);
  lines[0].onClose(1006);
  connection.wake();
  assert.equal(lines.length, 2);
});

test('a refused hello is reported, and tried again', async () => {
  const { connection, lines, greet, expire } = rig();
  const refused = [];
  connection.on('refused', ({ code }) => refused.push(code));
  await greet({ type: 'error', code: 'unavailable', message: 'Try again.' });
  expire();
  assert.deepEqual([refused, lines.length], [['unavailable'], 2]);
});

for (const [status, how, dismiss] of [
  ['replaced', 'error', (line) => line.onMessage({ type: 'error', code: 'replaced' })],
  ['replaced', 'close code', (line) => line.onClose(4001)],
  ['banned', 'error', (line) => line.onMessage({ type: 'error', code: 'banned' })],
  ['banned', 'close code', (line) => line.onClose(4002)],
]) {
  test(`once ${status}, by ${how}, it never reconnects by itself`, async () => {
    const { connection, lines, timers, greet } = rig();
    await greet();
    dismiss(lines[0]);
    connection.wake();
    assert.deepEqual([connection.status, timers.size, lines.length], [status, 0, 1]);
    connection.reconnect();
    await greet();
    assert.equal(connection.status, 'online');
  });
}
