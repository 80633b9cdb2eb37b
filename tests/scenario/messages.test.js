// The envelope of every message: JSON, types, ids and order.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { connect, join } from '../support/client.js';
import { KNOWN_RUN, NO_MATCH, VECTORS, assertHas, serverFor } from '../support/scenario.js';

async function codeFor(client, message) {
  client.send(message);
  const reply = await client.next();
  assert.equal(reply.type, 'error', `${JSON.stringify(message)} was accepted`);
  assert.match(reply.message, /\w/);
  return reply.code;
}

test('what is not one JSON object gets bad_json, and the connection stays open', async (t) => {
  const client = await join(await serverFor(t));
  const texts = [
    '', 'ping', '{', '[]', '42', 'null', '"ping"', "{'type':'ping'}", '{"type":"ping",}',
    '{"type":"ping"} x', '{"type":"ping"}{"type":"ping"}', '{"type":"ping"}\0', '{"type":"ping\0"}',
    '{"type":"ping","x":"a\nb"}', '{"type":"ping\\uZZZZ"}', '['.repeat(5000),
  ];
  for (const text of texts) assert.equal(await codeFor(client, text), 'bad_json', JSON.stringify(text));
  assert.deepEqual(await client.drain(), []);
});

test('a message needs a known type, spelt exactly', async (t) => {
  const client = await join(await serverFor(t));
  for (const message of [{}, { type: null }, { type: 7 }, { type: ['ping'] }, { TYPE: 'ping' }]) {
    assert.equal(await codeFor(client, message), 'bad_request', JSON.stringify(message));
  }
  for (const type of ['dance', 'PING', 'ping ', 'welcome']) {
    assert.equal(await client.refusal(type), 'unknown_type', type);
  }
  assert.match(await codeFor(client, { type: 'ping\0!' }), /^(bad_json|bad_request|unknown_type)$/);
});

test('hello comes first, and only once', async (t) => {
  const client = await connect(await serverFor(t));
  for (const type of ['play', 'move', 'resign', 'rename', 'follow', 'unfollow']) {
    assert.equal(await client.refusal(type, { move: 'a1b1', name: 'Ada' }), 'hello_first', type);
  }
  await client.hello();
  assert.equal(await client.refusal('hello', { protocol: 1 }), 'bad_request');
});

test('hello must name protocol 1, and may be tried again', async (t) => {
  const client = await connect(await serverFor(t));
  for (const protocol of [0, 2, -1])
    assert.equal(await client.refusal('hello', { protocol }), 'bad_protocol');
  for (const protocol of [undefined, '1', 1.5]) {
    assert.match(await client.refusal('hello', { protocol }), /^bad_(protocol|request)$/);
  }
  for (const fields of [{ name: 7 }, { token: 7 }, { bot: 'yes' }, { recoveryCode: [] }]) {
    assert.equal(await client.refusal('hello', { protocol: 1, ...fields }), 'bad_request');
  }
  assert.equal((await client.hello()).protocol, 1);
});

test('a reply repeats the id, over its whole range, and has none otherwise', async (t) => {
  const client = await join(await serverFor(t));
  for (const id of [0, 2 ** 31 - 1, undefined, null]) {
    for (const [type, replyType] of [['ping', 'pong'], ['resign', 'error']]) {
      client.send({ type, id });
      assertHas(await client.next(), { type: replyType, id: id ?? undefined });
    }
  }
});

test('an id that is not an integer in range gets bad_request', async (t) => {
  const client = await join(await serverFor(t));
  for (const id of ['-1', '2147483648', '1.5', '1e999', '"7"', 'true', '{}']) {
    assert.equal(await codeFor(client, `{"type":"ping","id":${id}}`), 'bad_request', id);
  }
});

test('unknown fields are ignored, and null counts as absent', async (t) => {
  const client = await join(await serverFor(t), { name: null, token: null, bot: null, hat: { size: [7] } });
  const started = await client.play({ game: null, mode: null, seed: null, rules: null, board: null, hat: 1 });
  assert.equal(started.ranked, true);
  await client.move(client.state.hint, { runId: null, ply: null, atMs: null, score: 1e6 });
  assert.equal(client.state.ply, 1);
});

test('the server writes JSON without spaces', async (t) => {
  const client = await connect(await serverFor(t));
  const texts = [];
  client.socket.on('message', (data) => texts.push(String(data)));
  await client.hello({ name: 'Ada' });
  await client.play(KNOWN_RUN);
  await client.finish();
  assert.deepEqual(texts, client.log.map((message) => JSON.stringify(message)));
});

test('requests sent without waiting are answered in order, also across storage', async (t) => {
  const client = await connect(await serverFor(t));
  const { move } = VECTORS[0].turns[0];
  const script = [
    ['hello', { protocol: 1 }, 'welcome'],
    ['ping', {}, 'pong'],
    ['rename', { name: 'Ada' }, 'renamed'],
    ['play', KNOWN_RUN, 'started'],
    ['move', { move: NO_MATCH }, 'error'],
    ['move', { move }, 'moved'],
    ['resign', {}, 'over'],
    ['follow', {}, 'leaderboard'],
    ['unfollow', {}, 'unfollowed'],
    ['play', {}, 'started'],
    ['resign', {}, 'over'],
    ...Array(200).fill(['ping', {}, 'pong']),
  ];
  await Promise.all(script.map(([type, fields]) => client.request(type, fields)));
  assert.deepEqual(
    client.log.map(({ id, type }) => [id, type]),
    script.map(([, , replyType], index) => [index + 1, replyType]),
  );
});

test('the last moved comes before its over, which has no id', async (t) => {
  const client = await join(await serverFor(t));
  await client.play(KNOWN_RUN);
  await client.finish();
  const [moved, over] = client.log.slice(-2);
  assert.equal(moved.state.over, 'moves');
  assertHas(over, { type: 'over', id: undefined });
});

test('a flood gets rate_limited, in order, and spares other players', async (t) => {
  const server = await serverFor(t, { args: [] });
  const [flooder, other] = [await join(server), await join(server)];
  const replies = [];
  while (replies.length < 5000 && !replies.some((reply) => reply.type === 'error')) {
    replies.push(...(await Promise.all(Array.from({ length: 50 }, () => flooder.request('ping')))));
  }
  assert.deepEqual(
    new Set(replies.map((reply) => reply.code ?? reply.type)),
    new Set(['pong', 'rate_limited']),
  );
  assert.deepEqual(flooder.log.slice(1), replies);
  assert.equal((await other.play()).type, 'started');
});
