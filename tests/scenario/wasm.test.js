// The WebAssembly engine, taken out of the built page: the worked games, saving, and bad requests.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { loadEngine } from '../../client/web/offline/engine.js';
import { createSaves } from '../../client/web/offline/saves.js';
import { join as joinServer } from '../support/client.js';
import { ROOT, programPath } from '../support/programs.js';
import {
  EDGES_V2, VECTORS, VECTORS_V2, assertHas, assertVerifies, commitmentOf, serverFor,
} from '../support/scenario.js';

const PAGE = readFileSync(programPath('gemrace.html'));
const CODE = Buffer.from(/"(AGFzbQ[A-Za-z0-9+/=]+)"/.exec(PAGE.toString())[1], 'base64');
const LEVELS = JSON.parse(readFileSync(join(ROOT, 'common/levels.json'), 'utf8'));
const REPLAYS = join(ROOT, 'tests/fixtures/replays');

/** An engine with a clock and chances of the test's, as in one tab. */
async function openTab(stored = new Map()) {
  const clock = { nowMs: 0 };
  const saves = createSaves({ get: (key) => stored.get(key) ?? null, set: stored.set.bind(stored) });
  let draws = 0;
  const random = (bytes) => bytes.set(createHash('md5').update(`${draws++}`).digest().slice(0, bytes.length));
  const engine = await loadEngine(CODE, LEVELS, { saves, random, nowMs: () => clock.nowMs });
  const send = (type, fields) => engine.handle({ type, id: 7, ...fields });
  const ask = (type, fields) => send(type, fields).find(({ id }) => id === 7);
  return { engine, clock, send, ask };
}

function playOut({ ask, send }, request) {
  let messages = [ask('play', request)];
  const [{ tutorial }] = messages;
  while (messages.length === 1) {
    const { ply, hint } = messages[0].state;
    messages = send('move', { move: tutorial?.[ply].move ?? hint });
  }
  return messages[1];
}

test('the page is under 1 MB', () => assert.ok(PAGE.length < 1e6, `${PAGE.length} bytes`));

for (const [index, { seed, rules, board, start, turns, score, reason }] of VECTORS.entries()) {
  test(`worked game ${index + 1} of 48 ends with ${score} by ${reason}`, async () => {
    const { engine, clock, send, ask } = await openTab();
    const started = ask('play', { seed, rules, board });
    assertHas(started, { rules, ranked: false, commitment: commitmentOf(seed) });
    assert.deepEqual(started.state, start);
    const heard = [];
    let originMs = 0;
    for (const { clockMs, move, moved, error } of turns) {
      clock.nowMs = originMs + clockMs;
      heard.push(...send('move', { move }));
      const reply = heard.findLast(({ id }) => id === 7);
      if (error) {
        assert.equal(reply.code, error);
      } else {
        const { runId } = started;
        assert.deepEqual(reply, { type: 'moved', id: 7, runId, clockMs: moved.atMs, ...moved });
        originMs = clock.nowMs - moved.atMs;
      }
    }
    clock.nowMs += engine.waitMs() ?? 0;
    const [over, ...more] = [...heard, ...engine.advance()].filter(({ type }) => type === 'over');
    assertHas(over, { score, reason, seed, rank: null, leaderboard: null });
    assert.deepEqual(more, []);
  });
}

const isArrival = ({ move }) => move.startsWith('+');

/** A tab that has taken up a worked game as it stood after `count` turns, at that time. */
async function takeUp(worked, count, clockMs) {
  const { start, turns, end, ...replay } = worked;
  const saved = (moves) => ({ runId: 'worked', clockMs, replay: { ...replay, moves } });
  // Dated ahead, so that no time has passed since. The house bot has yet to think.
  const snapshot = { ...saved(replay.moves.slice(0, count)), atMs: Date.now() + 3600000 };
  const rival = { house: 'simple', ...saved([]) };
  const tab = await openTab(new Map([['v1.run.in-progress', JSON.stringify({ ...snapshot, rival })]]));
  const started = tab.send('hello', { protocol: 1 }).find(({ type }) => type === 'started');
  return { ...tab, started };
}

for (const [index, worked] of [...VECTORS_V2, ...EDGES_V2].entries()) {
  const { mode, seed, rules, start, turns, end, endMs, reason } = worked;
  test(`worked ${mode} ${index + 1} ends by ${reason}`, async () => {
    if (mode === 'blitz') {
      const { clock, send, ask } = await openTab();
      assert.deepEqual(ask('play', { mode, seed, rules }).state, start);
      const heard = turns.flatMap((turn) => {
        clock.nowMs = turn.atMs;
        const messages = send('move', { move: turn.move });
        assertHas(messages[0], turn);
        return messages;
      });
      clock.nowMs = endMs;
      heard.push(...send('resign'));
      assertHas(heard.find(({ type }) => type === 'over'), { reason, score: end.score });
      if (reason !== 'resigned') assert.deepEqual(heard.findLast(({ state }) => state).state, end);
      return;
    }
    // Arrivals come only from a rival, or from a saved game.
    for (const [count, turn] of turns.entries()) {
      if (!isArrival(turn)) {
        assertHas((await takeUp(worked, count, turn.atMs)).ask('move', { move: turn.move }), turn);
      } else if (!turn.state.over) {
        assert.deepEqual((await takeUp(worked, count + 1, turn.atMs)).started.state, turn.state);
      }
    }
  });
}

test('an offline battle is won from a house bot through reloads, and lost by waiting', async () => {
  const stored = new Map();
  let tab = await openTab(stored);
  const rules = { lead: 1500 };
  const started = tab.ask('play', { mode: 'battle', rival: 'simple', rules });
  assert.deepEqual(started.racers.map(({ house }) => house), [null, 'simple']);
  const heard = [started];
  const mine = () => heard.findLast(({ type, state }) => state && type !== 'rival').state;
  for (let turn = 1; !mine().over; turn++) {
    heard.push(...tab.send('move', { move: mine().hint }));
    if (turn % 3 === 0 && !mine().over) {
      tab.engine.suspend();
      const { ply } = mine();
      tab = await openTab(stored);
      heard.push(...tab.send('hello', { protocol: 1 }));
      assertHas(heard.findLast(({ type }) => type === 'started'), { runId: started.runId, resumed: true });
      assert.equal(mine().ply, ply);
    }
    if (mine().over) break;
    assert.equal(mine().rivalScore, heard.findLast(({ type }) => type === 'rival').state.score);
  }
  assertHas(heard.at(-1), { type: 'over', reason: 'won', ranked: false, best: null });

  tab.ask('play', { mode: 'battle', rival: 'strong' });
  tab.clock.nowMs += 120000;
  const [update, over] = tab.engine.advance().slice(-2);
  assertHas(over, { reason: 'lost', score: 0 });
  assert.ok(update.state.board.frozen.length > 0 && update.clockMs < 120000, JSON.stringify(update));
});

test('the last offline game has a review and a playback after a reload, as does its house bot', async () => {
  const stored = new Map();
  const first = await openTab(stored);
  const earlier = playOut(first, {}).runId;
  const { runId, state } = first.ask('play', { mode: 'battle', rival: 'strong' });
  first.send('move', { move: state.hint });
  first.clock.nowMs += 6000;
  first.engine.advance();
  first.ask('resign');

  const { ask } = await openTab(stored);
  const sides = [runId, 'house'].map((id) => ask('playback', { runId: id }));
  assertHas(sides[0], { runId, rivalRunId: 'house', house: null, reason: 'resigned' });
  assertHas(sides[1], { runId: 'house', rivalRunId: runId, house: 'strong', reason: 'won' });
  await assertVerifies(...sides);
  for (const side of sides) {
    const { turns, score } = ask('review', { runId: side.runId });
    const own = side.turns.filter((turn) => !isArrival(turn));
    assert.deepEqual(turns.map(({ move }) => move), own.map(({ move }) => move));
    assert.equal(score, side.score);
  }
  for (const type of ['review', 'playback']) {
    for (const id of [earlier, undefined, '']) assert.equal(ask(type, { runId: id }).code, 'not_found');
  }
});

test('a review is the same offline as on a server', async (t) => {
  const request = { seed: VECTORS[0].seed, rules: { moves: 12, seconds: 0 } };
  const tab = await openTab();
  const ada = await joinServer(await serverFor(t));
  await ada.play(request);
  const online = await ada.ask('review', { runId: (await ada.finish()).runId });
  const offline = tab.ask('review', { runId: playOut(tab, request).runId });
  const timeless = ({ accuracy, luck, turns }) => [accuracy, luck, turns.map(({ atMs, ...turn }) => turn)];
  assert.equal(online.turns.length, 12);
  assert.deepEqual(timeless(offline), timeless(online));
});

for (const name of readdirSync(REPLAYS)) {
  test(`the stored replay ${name} ends as it did on the server`, async () => {
    const { game, mode, level, rulesVersion, seed, rules, board, moves, endMs, score, reason } = (
      JSON.parse(readFileSync(join(REPLAYS, name), 'utf8'))
    );
    const { engine, clock, send } = await openTab();
    const heard = send('play', { game, mode, level, rulesVersion, seed, rules, board });
    for (const [atMs, move] of moves) {
      clock.nowMs = atMs;
      heard.push(...send('move', { move }));
    }
    clock.nowMs = endMs;
    heard.push(...engine.advance());
    assert.deepEqual(heard.filter(({ type }) => type === 'error'), []);
    assertHas([...heard, ...send('resign')].find(({ type }) => type === 'over'), { score, reason });
  });
}

test('every level of every game is as in the levels file', async () => {
  const { ask } = await openTab();
  const { games } = ask('games');
  assert.deepEqual(games.map(({ id }) => id), Object.keys(LEVELS));
  for (const { id: game } of games) {
    const offered = ask('progress', { game }).levels.map(({ rules, ...rest }) => ({ ...rules, ...rest }));
    assert.equal(offered.length, LEVELS[game].length);
    offered.forEach((level, index) => assertHas(level, LEVELS[game][index]));
  }
});

test('the campaign is that of the levels file', async () => {
  const { levels } = (await openTab()).ask('progress');
  assert.equal(levels.length, LEVELS.match3.length);
  for (const { level, description = null, ...rules } of LEVELS.match3) {
    assertHas(levels[level - 1], { level, description });
    assertHas(levels[level - 1].rules, rules);
  }
});

test('two tabs add to each other’s progress, scores and events', async () => {
  const stored = new Map();
  const [first, second] = [await openTab(stored), await openTab(stored)];
  second.ask('play');
  const { score } = playOut(first, {});
  assertHas(playOut(first, { mode: 'tutorial' }), { reason: 'won' });
  assertHas(second.ask('resign'), { score: 0, best: score, newBest: false });
  assertHas(second.ask('hello', { protocol: 1 }), { tutorialsSeen: ['match3'], token: null });
  const names = first.ask('events', { limit: 2 }).events.map(({ eventName }) => eventName);
  assert.deepEqual(names, ['Level_Fail', 'Tutorial_Complete']);
});

test('damaged storage loses only what is damaged', async () => {
  const won = { game: 'match3', mode: 'campaign', level: 1, stars: 2, best: 450 };
  const damaged = [null, 3, { ...won, level: 2, stars: 9 }, { ...won, level: 2, best: 'x' }, { game: 'go' }];
  const stored = new Map([['v1.records', JSON.stringify([...damaged, won])], ['v1.events', '[{"eve']]);
  const { ask } = await openTab(stored);
  assert.equal(ask('progress').reached, 2);
  assertHas(ask('play', { mode: 'campaign' }), { level: 2 });
  assert.equal(ask('events').events.length, 1);
});

test('bad requests are refused, and start nothing', async () => {
  const { ask } = await openTab();
  const plays = [
    { game: 'go' }, { mode: 'daily' }, { mode: 7 }, { seed: 'ab' }, { seed: 'a'.repeat(9000) }, { rules: [] },
    { rules: { movs: 3 } }, { rules: { moves: 1.5 } }, { rules: { colors: 99 } }, { board: { rows: ['R'] } },
    { board: { rows: Array(99).fill('R') } }, { mode: 'campaign', level: 2 }, { mode: 'campaign', level: 0 },
    { mode: 'battle' }, { mode: 'battle', rival: 'weak' }, { rival: 'simple' }, { rulesVersion: 2 },
  ];
  for (const play of plays) assert.equal(ask('play', play).code, 'bad_request', JSON.stringify(play));
  assert.equal(ask('events', { limit: 201 }).code, 'bad_request');
  assert.equal(ask('rename', { name: 'Ada' }).code, 'unknown_type');
  assert.equal(ask('resign').code, 'no_run');
});
