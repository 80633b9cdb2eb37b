// Time in which the server does not run is not a connection's silence.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  connectRaw, frame, httpRequest, jsonFrame, OPCODE, openRawWebSocket,
} from '../../support/raw_socket.js';
import { serverFor } from '../../support/scenario.js';
import { eventually } from '../../support/wait.js';

const FREEZE_MS = 62_000;

async function nextPing(raw) {
  for (;;) {
    const { opcode, payload } = await raw.frame(FREEZE_MS);
    if (opcode === OPCODE.ping) return payload;
  }
}

async function roundTripMs(raw) {
  raw.write(jsonFrame({ type: 'ping' }));
  let message = await raw.message();
  while (message.type !== 'pong') message = await raw.message();
  return message.roundTripMs;
}

test('a frozen server closes no connection, and counts none of it in a round trip', async (t) => {
  const server = await serverFor(t);
  const player = await openRawWebSocket(server);
  player.write(jsonFrame({ type: 'hello', protocol: 1 }), jsonFrame({ type: 'play' }));
  const ping = await nextPing(player);
  const [idle, unfinished] = await Promise.all([connectRaw(server), connectRaw(server)]);
  t.after(() => [player, idle, unfinished].forEach((raw) => raw.destroy()));
  const request = httpRequest('/healthz');
  unfinished.write(request.slice(0, -2));
  idle.write(request);
  await idle.response();
  await sleep(20); // So that the round trip is not 0, as it is until one has been measured.

  process.kill(server.pid, 'SIGSTOP');
  await sleep(FREEZE_MS);
  process.kill(server.pid, 'SIGCONT');
  await sleep(1500); // The server looks at its time limits once a second.

  player.write(frame(OPCODE.pong, ping));
  const measuredMs = await eventually(() => roundTripMs(player));
  assert.ok(measuredMs < FREEZE_MS / 2, `${measuredMs} ms`);
  unfinished.write('\r\n');
  idle.write(request);
  for (const raw of [idle, unfinished]) assert.equal((await raw.response()).status, 200);
});
