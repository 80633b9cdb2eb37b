// The worked games of Falling Blocks in WebAssembly, as the offline engine and the predictor play them.

import assert from 'node:assert/strict';
import { randomFillSync } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Predictor } from '../../client/web/games/predictor.js';
import { engineCode } from '../../client/web/offline/code.js';
import { loadEngine } from '../../client/web/offline/engine.js';
import { createSaves } from '../../client/web/offline/saves.js';
import levels from '../../common/levels.json';
import { eventually } from '../support/wait.js';

const gamesOf = (version) => (
  readFileSync(new URL(`../vectors/blocks-v${version}.jsonl`, import.meta.url), 'utf8')
    .trim().split('\n').map((line) => JSON.parse(line))
);

const pieceIn = ({ piece }) => piece && [piece.kind, piece.turn, piece.x, piece.y, piece.resets].join(' ');

async function play({ rulesVersion, mode, rules, seed, turns, end }) {
  let nowMs = 0;
  const saves = createSaves({ get: () => null, set() {} });
  const engine = await loadEngine(engineCode(), { blocks: levels.blocks }, {
    saves, random: randomFillSync, nowMs: () => nowMs,
  });
  const ask = (request) => engine.handle({ ...request, id: 1 }).find(({ id }) => id === 1);
  const started = ask({ type: 'play', game: 'blocks', mode, rulesVersion, rules, seed });
  assert.deepEqual([started.rulesVersion, started.rules], [rulesVersion, rules]);
  let { state } = started;
  const predictor = new Predictor('blocks', started);
  predictor.confirm(state);
  // Until its module has loaded, it hands back the very state that it was given.
  await eventually(() => predictor.guess(0) !== state);
  for (const [atMs, move, piece, score] of turns) {
    predictor.move(move, atMs, () => true);
    const guess = predictor.guess(atMs);
    nowMs = atMs;
    ({ state } = ask({ type: 'move', move }));
    assert.deepEqual([pieceIn(state), state.score], [piece, score], `${seed} at ${atMs}`);
    assert.deepEqual({ ...guess, next: state.next }, state, `${seed} at ${atMs}`);
    predictor.confirm(state);
  }
  nowMs = end.readyMs;
  assert.deepEqual(engine.advance().findLast((message) => message.state)?.state ?? state, end);
}

for (const version of [1, 2]) {
  test(`the worked games of version ${version} are played and foreseen as written`, async () => {
    for (const game of gamesOf(version)) await play(game);
  });
}
