// Connections that say nothing, which takes the server most of a minute to judge.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { describe, test } from 'node:test';
import { join } from '../../support/client.js';
import {
  connectRaw, frame, handshake, httpRequest, jsonFrame, OPCODE, openRawWebSocket,
} from '../../support/raw_socket.js';
import { serverFor } from '../../support/scenario.js';

const WAIT_MS = 90_000;

describe('silence', { concurrency: true }, () => {
  test('a handshake that is never finished, and an idle HTTP connection, are closed', async (t) => {
    const server = await serverFor(t);
    const [unfinished, idle] = await Promise.all([connectRaw(server), connectRaw(server)]);
    unfinished.write(handshake().slice(0, -2));
    idle.write(httpRequest('/healthz'));
    assert.equal((await idle.response()).headers.connection, 'keep-alive');
    for (const raw of [unfinished, idle]) assert.equal((await raw.ended(WAIT_MS)).length, 0);
  });

  test('a peer that answers pings stays, and one that guesses at the answers is dropped', async (t) => {
    const server = await serverFor(t);
    const answering = await join(server);
    const firstPing = once(answering.socket, 'ping');
    const guessing = await openRawWebSocket(server);
    guessing.write(jsonFrame({ type: 'hello', protocol: 1 }));
    assert.equal((await guessing.message()).type, 'welcome');
    const { opcode, payload } = await guessing.frame(WAIT_MS);
    assert.equal(opcode, OPCODE.ping);
    const [anothersPayload] = await firstPing;
    assert.notDeepEqual(payload, anothersPayload);
    guessing.write(frame(OPCODE.pong, anothersPayload));
    await guessing.ended(WAIT_MS);
    await answering.ask('ping');
  });
});
