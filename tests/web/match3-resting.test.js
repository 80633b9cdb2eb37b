// The canvas of gems that lie still, on a stand-in that notes what is drawn.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Board } from '../../client/web/games/match3/board.js';
import { Resting } from '../../client/web/games/match3/resting.js';

const LAYOUT = { size: 2, sidePx: 22, cellPx: 10, borderPx: 1 };
const PIECES = Board.from({ rows: ['RG', 'BY'], specials: {} }).gems();
const sprites = { gem: ({ color }) => color };
const anything = new Proxy(() => {}, { get: () => anything, apply: () => anything, set: () => true });

globalThis.Path2D = class {};
globalThis.document = {
  createElement() {
    const drawn = [];
    const drawImage = (image, x, y) => drawn.push(`${typeof image === 'string' ? image : 'frame'} ${x},${y}`);
    const context = new Proxy({ drawImage }, { get: (known, name) => known[name] ?? anything });
    return Object.assign(new EventTarget(), { drawn, getContext: () => context });
  },
};

const ALL = ['frame 0,0', 'R 1,1', 'G 11,1', 'B 1,11', 'Y 11,11'];

function boardAtRest() {
  const resting = new Resting();
  resting.resize(LAYOUT);
  assert.deepEqual(resting.take(PIECES, sprites), []);
  assert.deepEqual(resting.canvas.drawn.splice(0), ALL);
  return resting;
}

test('a gem is drawn once, wiped when it stirs in any way, and drawn again when it rests', () => {
  const resting = boardAtRest();
  const stirs = { row: -1, column: 0.5, scale: 1.1, squash: 0.1, alpha: 0.9, flash: 1 };
  for (const [name, value] of Object.entries(stirs)) {
    const stirred = { ...PIECES[0], [name]: value };
    assert.deepEqual(resting.take([stirred, ...PIECES.slice(1)], sprites), [stirred]);
    resting.take(PIECES, sprites);
    resting.take(PIECES, sprites);
    assert.deepEqual(resting.canvas.drawn.splice(0), ['frame 1,1', 'R 1,1']);
  }
});

test('a wiped canvas gets its frame and gems back', () => {
  const resting = boardAtRest();
  resting.canvas.dispatchEvent(new Event('contextrestored'));
  assert.deepEqual(resting.canvas.drawn.splice(0), ALL);
  resting.resize(LAYOUT);
  resting.take(PIECES, sprites);
  assert.deepEqual(resting.canvas.drawn, ALL);
});
