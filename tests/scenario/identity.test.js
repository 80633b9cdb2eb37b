// Players: tokens, recovery codes, and one connection each.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { connect, join } from '../support/client.js';
import { assertHas, leaderboard, rankedRun, replayOf, serverFor } from '../support/scenario.js';

test('hello makes a player, under an invented name if none is given', async (t) => {
  const server = await serverFor(t);
  const { welcome } = await join(server);
  assertHas(welcome, { type: 'welcome', protocol: 1, runId: null, roomCode: null });
  assert.ok(Array.isArray(welcome.features));
  assert.match(welcome.version, /^\d+\.\d+\.\d+/);
  assert.match(welcome.token, /^.{16,64}$/);
  assert.match(welcome.recoveryCode, /^[0-9A-Z]{4}(-[0-9A-Z]{4}){5}$/);
  assert.match(welcome.player.id, /^.{1,64}$/);
  assert.match(welcome.player.name, /^.{1,20}$/u);
  assert.equal(welcome.player.bot, false);
});

test('players made at once all differ', async (t) => {
  const server = await serverFor(t);
  const clients = await Promise.all(Array.from({ length: 100 }, () => join(server)));
  const marks = clients.flatMap(({ welcome: { token, recoveryCode, player } }) => {
    return [token, recoveryCode, `id ${player.id}`, player.name];
  });
  assert.equal(new Set(marks).size, 400);
});

test('a token is that player again, whatever name and bot say', async (t) => {
  const server = await serverFor(t);
  const first = await join(server, { name: 'Ada', bot: true });
  await first.close();
  const { token, player, recoveryCode } = first.welcome;
  assertHas(player, { name: 'Ada', bot: true });
  for (const name of ['Grace', '']) {
    assertHas((await join(server, { token, name, bot: false })).welcome, { token, player, recoveryCode });
  }
});

test('a wrong token or recovery code gets bad_token, and hello may be tried again', async (t) => {
  const server = await serverFor(t);
  const { token, recoveryCode, player } = (await join(server)).welcome;
  const nearMisses = (secret) => {
    return [(secret[0] === '2' ? '3' : '2') + secret.slice(1), secret.slice(0, -1), `${secret}2`];
  };
  const client = await connect(server);
  for (const field of ['token', 'recoveryCode']) {
    const secret = { token, recoveryCode }[field];
    for (const wrong of [...nearMisses(secret), '', player.id, "' --", 'é'.repeat(24), 'A'.repeat(999)]) {
      assert.equal(await client.refusal('hello', { protocol: 1, [field]: wrong }), 'bad_token', wrong);
    }
  }
  assert.deepEqual((await client.hello({ token })).player, player);
});

test('a recovery code moves a player to another device, however it is typed', async (t) => {
  const server = await serverFor(t);
  const { recoveryCode: code, player } = (await join(server, { name: 'Ada' })).welcome;
  for (const typed of [code, code.toLowerCase(), code.replaceAll('-', ''), code.replaceAll('-', ' ')]) {
    const { welcome } = await join(server, { recoveryCode: typed });
    assertHas(welcome, { player, recoveryCode: code });
    assert.deepEqual((await join(server, { token: welcome.token })).welcome.player, player);
  }
});

test('neither secret is stored, logged or published', async (t) => {
  const server = await serverFor(t);
  const client = await join(server, { name: 'Findable' });
  const { runId } = await rankedRun(client);
  const published = JSON.stringify([await leaderboard(server), await replayOf(server, runId)]);
  await server.kill();

  const folder = path.dirname(server.db);
  const stored = Buffer.concat(readdirSync(folder).map((file) => readFileSync(path.join(folder, file))));
  assert.ok(stored.includes('Findable'));
  const { token, recoveryCode } = client.welcome;
  for (const secret of [token, recoveryCode, recoveryCode.replaceAll('-', '')]) {
    assert.ok(!stored.includes(secret));
    assert.ok(!(published + server.stderr()).includes(secret));
  }
  if (/^[0-9a-f]+$/i.test(token)) assert.ok(!stored.includes(Buffer.from(token, 'hex')));
});

test('a newer connection takes over, and the older gets replaced and 4001', async (t) => {
  const server = await serverFor(t);
  let older = await join(server);
  for (const field of ['token', 'recoveryCode']) {
    const newer = await join(server, { [field]: older.welcome[field] });
    assertHas(await older.next(), { type: 'error', code: 'replaced', id: undefined });
    assert.equal(await older.closed(), 4001);
    assert.deepEqual(await newer.drain(), []);
    older = newer;
  }
});

test('of many connections that claim one player at once, one remains', async (t) => {
  const server = await serverFor(t);
  const first = await join(server);
  await first.close();
  const clients = await Promise.all(Array.from({ length: 8 }, () => connect(server)));
  const hello = { protocol: 1, token: first.welcome.token };
  await Promise.allSettled(clients.map((client) => client.request('hello', hello)));
  const outcomes = clients.map((client) =>
    client.ask('ping').then(
      ({ type }) => type,
      () => client.closed(),
    ),
  );
  assert.deepEqual((await Promise.all(outcomes)).sort(), [...Array(7).fill(4001), 'pong']);
});

test('players who vanish during hello do no harm', async (t) => {
  const server = await serverFor(t);
  for (let count = 0; count < 20; count++) {
    const client = await connect(server);
    client.send({ type: 'hello', protocol: 1 });
    client.send({ type: 'play' });
    await client.drop();
  }
  assert.equal((await rankedRun(await join(server))).saved, true);
});
