// What earlier releases wrote and said, which every later build must still agree with. Never record these
// fixtures again: a new rules version or a new part of the protocol gets a file of its own.
//
// A transcript has one step a line: {client, send}, {client, receive} or {get, status, body}. In it,
// "<number>" and "<string>" stand for any such value, and any other "<name>" for the same text each time.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import { connect } from '../support/client.js';
import { ROOT } from '../support/programs.js';
import { assertVerifies, get, serverFor, verify } from '../support/scenario.js';

const REPLAYS = join(ROOT, 'tests/fixtures/replays');
const TRANSCRIPTS = join(ROOT, 'tests/fixtures/transcripts');
const PLACEHOLDER = /^<\w+>$/;
const GROWING_LISTS = ['features', 'games', 'modes'];
// Their keys are cells, so one more is a different game and not an added field.
const CELL_MAPS = ['specials', 'fired', 'made'];

const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** Gives `actual` in the transcript's terms, without what was added since; `names` gains what it binds. */
function inTermsOf(expected, actual, names, key) {
  if (typeof expected === 'string' && PLACEHOLDER.test(expected)) {
    if (['<number>', '<string>'].includes(expected)) return `<${typeof actual}>`;
    return typeof actual === 'string' && (names[expected] ??= actual) === actual ? expected : actual;
  }
  if (Array.isArray(expected) && Array.isArray(actual)) {
    if (!GROWING_LISTS.includes(key)) return actual.map((item, at) => inTermsOf(expected[at], item, names));
    return expected.filter((wanted) => actual.some((item) => agrees(wanted, item, names)));
  }
  if (!isObject(expected) || !isObject(actual) || CELL_MAPS.includes(key)) return actual;
  return Object.fromEntries(
    Object.entries(expected).map(([name, value]) => [name, inTermsOf(value, actual[name], names, name)]),
  );
}

function agrees(expected, actual, names) {
  return isDeepStrictEqual(inTermsOf(expected, actual, { ...names }), expected);
}

/** Plays a transcript's steps against a server. */
class Performance {
  #names = {};
  #clients = {};
  /** For each client, how far into its log the transcript has come. */
  #reached = new Map();

  constructor(server) {
    this.server = server;
  }

  #fill(text) {
    return text.replaceAll(/<\w+>/g, (name) => this.#names[name]);
  }

  #assertAgrees(expected, actual) {
    assert.deepEqual(inTermsOf(expected, actual, this.#names), expected);
  }

  async #receive(client, expected) {
    const inOrder = (message) => client.log.indexOf(message) >= (this.#reached.get(client) ?? 0);
    const isEvent = (message) => inOrder(message) && agrees(expected, message, this.#names);
    const message = await client.next('id' in expected ? ({ id }) => id === expected.id : isEvent);
    this.#assertAgrees(expected, message);
    // On a slow machine a countdown may run out by itself, before the clock is moved on.
    if (message.type === 'test_clock') return;
    assert.ok(inOrder(message), `${message.type} came too early`);
    this.#reached.set(client, client.log.indexOf(message));
  }

  async perform(step) {
    if (step.get) {
      const { status, body } = await get(this.server, this.#fill(step.get));
      this.#assertAgrees(step, { get: step.get, status, body });
      return;
    }
    const client = (this.#clients[step.client] ??= await connect(this.server));
    if (step.send) client.send(this.#fill(JSON.stringify(step.send)));
    else await this.#receive(client, step.receive);
  }
}

/**
 * What has been changed on purpose since, as the changelog tells: a line's steps under today's rules.
 * A duel is now rated only if its loser has moved, so Bo makes a move before he resigns, on line 174.
 */
function amended(name, number, line) {
  if (name !== 'protocol-1.jsonl' || number < 174) return [line];
  if (number === 174) return [JSON.stringify({ client: 'bo', send: { type: 'move', move: 'd2e2' } }), line];
  const moved = { '"score":0': '"score":50', '"ply":0': '"ply":1', '"movesLeft":30': '"movesLeft":29' };
  return [line.replaceAll(/"\w+":\d+/g, (field) => moved[field] ?? field)];
}

for (const name of readdirSync(TRANSCRIPTS).filter((file) => file.endsWith('.jsonl'))) {
  test(`the server still speaks as in ${name}`, async (t) => {
    const args = ['--test-mode', '--levels', join(TRANSCRIPTS, 'levels.json')];
    const performance = new Performance(await serverFor(t, { args }));
    const lines = readFileSync(join(TRANSCRIPTS, name), 'utf8').trim().split('\n');
    for (const [index, line] of lines.entries()) {
      for (const step of amended(name, index + 1, line)) {
        await performance.perform(JSON.parse(step)).catch((error) => {
          assert.fail(`${name}:${index + 1}: ${step}\n${error.message}`);
        });
      }
    }
  });
}

test('a transcript allows additions, and no other change', () => {
  const expected = { runId: '<run>', atMs: '<number>', rows: ['RG'], made: {}, features: ['a'], goal: null };
  const actual = { ...expected, runId: 'x', atMs: 5 };
  const allows = (change) => agrees(expected, { ...actual, ...change }, { '<run>': 'x' });
  assert.ok(allows({ extra: 1, features: ['b', 'a'] }));
  const changes = [
    { runId: 'y' }, { atMs: null }, { rows: [] }, { rows: ['RG', 'RG'] }, { made: { a1: 'row' } },
    { features: ['b'] }, { goal: undefined }, { goal: 0 },
  ];
  assert.deepEqual(changes.filter(allows), []);
});

for (const name of readdirSync(REPLAYS)) {
  test(`the replay ${name} still verifies, and only with its own score`, async () => {
    const replay = JSON.parse(readFileSync(join(REPLAYS, name), 'utf8'));
    await assertVerifies(replay);
    const { code, said } = await verify({ ...replay, score: replay.score + 1 });
    assert.equal(code, 1);
    assert.match(said, new RegExp(`the moves make ${replay.score}\\b`));
  });
}
