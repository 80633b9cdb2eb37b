import assert from 'node:assert/strict';
import { test } from 'node:test';
import '../../client/web/games/catalog.js';
import { bodyFits, Inspector } from '../../client/web/net/inspector.js';

const rows = ['RGBYP', 'GBYPR', 'BYPRG', 'YPRGB', 'PRGBY'];
const state = {
  ply: 0, score: 0, level: 1, readyMs: 0, over: null, board: { rows, specials: {} }, hint: 'a1b1',
};
const rules = {
  gridSize: 5, colors: 5, moves: 0, seconds: 60, targetScore: 0, levelPoints: 0, levelPenalty: 0, baseGoal: 0,
  gemPoints: 10,
};
const started = {
  type: 'started', runId: 'r', game: 'match3', mode: 'classic', rulesVersion: 1, rules, ranked: false,
  commitment: 'ab'.repeat(32), clockMs: 0, state,
};
const step = { points: 10, cleared: ['a1'], fired: {}, made: {}, spawned: ['R', '', '', '', ''] };
const moved = { type: 'moved', runId: 'r', move: 'a1b1', atMs: 0, clockMs: 0, steps: [step], state };

const read = (inspector, message) => inspector.read(JSON.stringify(message));

test('added fields, types, modes and kinds pass untouched', () => {
  const inspector = new Inspector();
  const messages = [
    { ...started, mode: 'zen', hat: [{}] },
    { ...moved, steps: [{ ...step, fired: { a1: 'comet' } }], reset: 'storm' },
    { type: 'later', state: 7 },
  ];
  for (const message of messages) assert.deepEqual(read(inspector, message), message);
});

test('a move must fit the board of a run that has started', () => {
  const inspector = new Inspector();
  assert.equal(read(inspector, moved), null);
  read(inspector, started);
  const changes = [
    { move: 'e1f1' },
    { steps: [{ ...step, spawned: ['RR', '', '', '', ''] }] },
    { state: { ...state, board: { rows: rows.slice(1), specials: {} } } },
  ];
  for (const change of changes) assert.equal(read(inspector, { ...moved, ...change }), null);
  assert.deepEqual(read(inspector, moved), moved);
});

test('a board must be whole even where a veiled state would do, and a rival that moves must show one', () => {
  const inspector = new Inspector();
  const racers = [{ playerId: 'p', name: 'Ada', runId: 'r' }];
  read(inspector, { ...started, roomCode: 'ABCDE', racers });
  const veiled = { ...state, board: undefined };
  const rival = { ...moved, type: 'rival', playerId: 'p' };
  const still = { ...rival, move: undefined, steps: undefined };
  const fitting = [
    rival, { ...still, state: veiled },
    { ...rival, state: veiled }, { ...still, state: { ...state, board: {} } },
  ].map((message) => read(inspector, message) !== null);
  assert.deepEqual(fitting, [true, true, false, false]);
});

test("an earlier server's welcome passes, so that the page can learn of its build", () => {
  const welcome = {
    type: 'welcome', protocol: 1, version: '1.0.0', build: 'b', features: [], token: 't', recoveryCode: 'c',
    player: { id: 'p', name: 'Ada', bot: false }, tutorialsSeen: [], runId: null, roomCode: null,
  };
  assert.deepEqual(read(new Inspector(), welcome), welcome);
  assert.equal(read(new Inspector(), { ...welcome, token: undefined }), null);
});

test('a reply must be of the kind that was asked for, or a refusal', () => {
  const inspector = new Inspector();
  inspector.sent({ type: 'play', id: 1 });
  inspector.sent({ type: 'ping', id: 2 });
  for (const message of [{ type: 'pong', id: 1 }, { type: 'erased', id: 2 }, { type: 'erased' }]) {
    assert.equal(read(inspector, message), null);
  }
  assert.equal(read(inspector, { type: 'error', id: 1, code: 'busy', message: 'Busy.' }).code, 'busy');
});

test('a body must fit its route', () => {
  const good = { game: 'match3', board: 'people', total: 0, offset: 0, entries: [] };
  assert.equal(bodyFits('ratings/match3', good), true);
  const changes = [{ entries: undefined }, { entries: [null] }, { total: 1e99 }, { game: 'constructor' }];
  for (const body of [null, [], ...changes.map((change) => ({ ...good, ...change }))]) {
    assert.equal(bodyFits('ratings/match3', body), false);
  }
});

test('a game that the page cannot draw is passed over, and is not nonsense', () => {
  const inspector = new Inspector();
  const foreign = { ...started, game: 'chess', roomCode: 'ABCDE', state: {} };
  const types = [foreign, { type: 'update' }, { type: 'rival' }, { ...foreign, type: 'watching' }, started]
    .map((message) => read(inspector, message).type);
  assert.deepEqual(types, ['undrawable', 'unwanted', 'unwanted', 'unwanted', 'started']);
  assert.equal(read(inspector, { type: 'update' }), null);
});
