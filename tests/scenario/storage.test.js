// A database that another process has locked.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { connect, join } from '../support/client.js';
import {
  KNOWN_RUN, assertHas, get, leaderboard, lockDatabase, rankedRun, replayOf, serverFor,
} from '../support/scenario.js';
import { eventually } from '../support/wait.js';

const readiness = (server, status) =>
  eventually(async () => (await get(server, '/readyz')).status === status);

// Each of these waits out the server's five seconds.
describe('while the database is locked', { concurrency: true }, () => {
  test('a result is reported unsaved, and is saved once when the lock goes', async (t) => {
    const server = await serverFor(t);
    const client = await join(server);
    const unlock = await lockDatabase(t, server.db);
    const { runId, score, saved } = await rankedRun(client);
    assert.equal(saved, false);
    await readiness(server, 503);
    assert.equal((await get(server, '/healthz')).status, 200);

    await unlock();
    assertHas(await client.next(), { type: 'over', id: undefined, runId, saved: true, best: score, rank: 1 });
    await readiness(server, 200);
    assert.deepEqual(await client.drain(), []);
    await server.kill();
    const errors = server.stderr().match(/error .*\)/g);
    assert.deepEqual(errors, ['error storage is failing (database is locked)']);
    const restarted = await serverFor(t, { db: server.db });
    assert.deepEqual((await leaderboard(restarted)).entries.map((entry) => entry.runId), [runId]);
  });

  test('a player plays on, and results kept waiting are saved though they have left', async (t) => {
    const server = await serverFor(t);
    const client = await join(server);
    const unlock = await lockDatabase(t, server.db);
    const overs = [await rankedRun(client), await rankedRun(client)];
    assert.deepEqual(overs.map((over) => over.saved), [false, false]);
    await client.drop();

    await unlock();
    await eventually(async () => (await get(server, `/api/v1/runs/${overs[1].runId}`)).status === 200);
    for (const { runId, score } of overs) assert.equal((await replayOf(server, runId)).score, score);
    const back = await join(server, { token: client.welcome.token });
    assertHas(await back.next(), { type: 'over', runId: overs[1].runId, saved: true });
  });

  test('hello and rename get unavailable, and change nothing', async (t) => {
    const server = await serverFor(t);
    const [newcomer, player] = [await connect(server), await join(server, { name: 'Ada' })];
    const unlock = await lockDatabase(t, server.db);
    const codes = await Promise.all([
      newcomer.refusal('hello', { protocol: 1, name: 'Grace' }),
      player.refusal('rename', { name: 'Edith' }),
    ]);
    assert.deepEqual(codes, ['unavailable', 'unavailable']);

    await unlock();
    await readiness(server, 200);
    assert.equal((await newcomer.hello({ name: 'Grace' })).player.name, 'Grace');
    assert.equal((await join(server, { name: 'Edith' })).welcome.player.name, 'Edith');
    assert.equal((await join(server, { token: player.welcome.token })).welcome.player.name, 'Ada');
  });

  test('requests wait behind one that needs storage, while other players do not', async (t) => {
    const server = await serverFor(t);
    const [waiting, other] = [await join(server), await join(server)];
    await waiting.play(KNOWN_RUN);
    const unlock = await lockDatabase(t, server.db);
    const replies = Promise.all([waiting.request('resign'), waiting.request('ping')]);
    await other.play(KNOWN_RUN);
    await other.move();
    assert.equal(waiting.log.at(-1).type, 'started');

    await unlock();
    await replies;
    assert.deepEqual(waiting.log.slice(2, 4).map((message) => message.type), ['over', 'pong']);
  });

  test('a run keeps its player busy until its over', async (t) => {
    const server = await serverFor(t);
    const client = await join(server);
    await client.play({ rules: { moves: 1 } });
    const unlock = await lockDatabase(t, server.db);
    await client.move();
    const reply = await client.request('play');
    // The server may refuse at once, or hold the request until the over has gone.
    assert.ok(reply.code === 'busy' || client.log.at(-2).type === 'over', JSON.stringify(reply));
    await unlock();
    await client.next((message) => message.saved);
  });
});
