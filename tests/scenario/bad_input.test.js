// Where a JSON parser might read something other than what was sent, and valid JSON in odd forms.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { connect, join } from '../support/client.js';
import { assertHas, KNOWN_RUN, serverFor, VECTORS } from '../support/scenario.js';

const { move: MOVE } = VECTORS[0].turns[0];
const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
const moveWith = (fields) => `{"type":"move","move":"${MOVE}",${fields}}`;

function answer(client, text) {
  client.send(text);
  return client.next();
}

async function assertRefused(client, cases) {
  for (const [text, code] of cases) {
    assertHas({ ...(await answer(client, text)), text }, { text, type: 'error', code });
  }
}

/** Each would move, rename or erase if it were read carelessly. */
const TRAPS = {
  'a string is not cut short': [
    [`{"type":"move","move":"${MOVE}\\u0000x"}`, 'bad_move'],
    [`{"type":"move","move":"${MOVE}\0x"}`, 'bad_json'],
    [`{"type":"move","move":"${MOVE}\\uZZZZ"}`, 'bad_json'],
    [`{"type":"move","move":"${MOVE}\\u00"}`, 'bad_json'],
    [`{"type":"move","move":"${MOVE}\\ud800"}`, 'bad_move'],
    [`{"type":"move","move\\u0000x":"${MOVE}"}`, 'bad_request'],
    ['{"type":"resign\\u0000x"}', 'unknown_type'],
    ['{"type":"rename","name":"Eve\\u0000x"}', 'bad_name'],
    ['{"type":"erase","confirm\\u0000x":true}', 'bad_request'],
  ],
  'trailing text and raw control characters are refused': [
    ...['x', '}', ',', '\0', '\v', '//'].map((tail) => [`{"type":"resign"}${tail}`, 'bad_json']),
    ...['\x01', '\t', '\x1f'].map((control) => [moveWith(`"x":"${control}"`), 'bad_json']),
    ['\x01{"type":"resign"}', 'bad_json'],
    ['{"type"\f:"resign"}', 'bad_json'],
  ],
  'nesting stops at 32': [32, 999, 1001, 8000].map((depth) => [moveWith(`"x":${nested(depth)}`), 'bad_json']),
  'a key in another case is another key': [
    [`{"type":"move","MOVE":"${MOVE}"}`, 'bad_request'],
    ['{"Type":"resign"}', 'bad_request'],
    ['{"type":"rename","Name":"Eve"}', 'bad_request'],
    ['{"type":"erase","Confirm":true}', 'bad_request'],
  ],
  'a later copy of a key does not override the first': [
    ['{"type":"dance","type":"resign"}', 'unknown_type'],
    ['{"type":"erase","confirm":false,"confirm":true}', 'bad_request'],
    [moveWith('"ply":7,"ply":0'), 'stale'],
  ],
  'a number is neither rounded nor clamped': [
    ...['1e999', '-1e999', '0.5', '9007199254740993'].flatMap((number) => (
      ['ply', 'atMs', 'id'].map((key) => [moveWith(`"${key}":${number}`), 'bad_request'])
    )),
    [moveWith('"id":4294967296'), 'bad_request'],
  ],
};

test('what a careless parser would misread gets its code, and changes nothing', async (t) => {
  const server = await serverFor(t);
  for (const [kind, cases] of Object.entries(TRAPS)) {
    await t.test(kind, async () => {
      const ada = await join(server);
      const { runId, state } = await ada.play(KNOWN_RUN);
      await assertRefused(ada, cases);
      assert.deepEqual(await ada.drain(), []);
      const again = await join(server, { token: ada.welcome.token });
      assert.deepEqual(again.welcome.player, ada.welcome.player);
      assertHas(await again.next('started'), { runId, state });
      await again.move(MOVE);
    });
  }
});

test('a token, a room code or a seed with more after a NUL is not that one', async (t) => {
  const server = await serverFor(t);
  const [ada, bo, stranger] = await Promise.all([join(server), join(server), connect(server)]);
  const { code } = await ada.ask('create_room');
  for (const key of ['token', 'recoveryCode']) {
    const fields = { protocol: 1, [key]: `${ada.welcome[key]}\0x` };
    assert.equal(await stranger.refusal('hello', fields), 'bad_token');
  }
  assert.equal(await bo.refusal('join_room', { code: `${code}\0x` }), 'no_room');
  assert.equal(await bo.refusal('play', { seed: `${KNOWN_RUN.seed}\0x` }), 'bad_request');
  assert.deepEqual(await ada.drain(), []);
});

test('a number beyond its range starts no run and no room', async (t) => {
  const ada = await join(await serverFor(t));
  const forms = [
    '"play","rules":{"moves":N}', '"play","mode":"campaign","level":N', '"create_room","seats":N',
    '"events","limit":N', '"progress","from":N',
  ];
  const texts = forms.flatMap((form) => ['1e999', '4294967298', '2.5'].map((n) => form.replace('N', n)));
  await assertRefused(ada, texts.map((text) => [`{"type":${text}}`, 'bad_request']));
  assert.equal(await ada.refusal('resign'), 'no_run');
  assert.equal(await ada.refusal('ready'), 'no_room');
});

const ODD_VALUES = [
  '-0', '0e0', '1E+2', '1e-999', '1e999', '-1.5e-3', '9'.repeat(40), `0.${'0'.repeat(80)}1`, '1'.repeat(400),
  'true', 'null', '""', '"\\u0000"', '"\\"\\\\\\/\\b\\f\\n\\r\\t"', '"\\\\u0000"', '"\\\\"',
  '"\\ud83d\\udc8e"', '"\\uDBFF\\uDFFF"', '"\x7f\u2028\uffff\u{10ffff}"', `"${'[{'.repeat(40)}"`,
  '[]', '{}', '{"":0}', '{"a":1,"a":2}', '{"type":"resign","id":9}', ' [ 1 ,\t2\r\n] ', nested(31),
  '"\\udc00\\ud800"', `[${'[],'.repeat(99)}0]`,
];

test('any valid JSON in an unknown field is ignored, before or after the known ones', async (t) => {
  const ada = await join(await serverFor(t));
  for (const value of ODD_VALUES) {
    for (const text of [`{"x":${value},"type":"ping","id":1}`, `{"type":"ping","id":1,"x":${value}}`]) {
      assertHas({ ...(await answer(ada, text)), text }, { text, type: 'pong', id: 1 });
    }
  }
});

test('known fields may be escaped, spaced, and written with exponents', async (t) => {
  const ada = await join(await serverFor(t));
  const text = '\r\n {\t"\\u0074ype" : "pl\\u0061y", "id":1.2e1, "rules":{"moves":30E-1}} \n';
  const reply = await answer(ada, text);
  assertHas(reply, { type: 'started', id: 12 });
  assert.equal(reply.rules.moves, 3);
});
