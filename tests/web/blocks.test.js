// The parts of Falling Blocks' view that need no page.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { rowLift } from '../../client/web/games/blocks/effects.js';
import { Gesture } from '../../client/web/games/blocks/gesture.js';
import { layOut } from '../../client/web/games/blocks/layout.js';
import { Repeater } from '../../client/web/games/blocks/repeater.js';
import { Scene } from '../../client/web/games/blocks/scene.js';

const DELAY_MS = 200;
const REPEAT_MS = 30;
const timing = () => ({ repeatDelayMs: DELAY_MS, repeatMs: REPEAT_MS });

function recorded(make) {
  const moves = [];
  return { moves, subject: make((move) => moves.push(move)) };
}

test('a held key waits, then repeats; the later of two directions wins; a drop never repeats', () => {
  const { moves, subject: keys } = recorded((act) => new Repeater(act, timing));
  keys.press('a', 'left', 0);
  keys.press('space', 'drop', 0);
  keys.tick(DELAY_MS - 1);
  assert.deepEqual(moves.splice(0), ['left', 'drop']);
  keys.tick(DELAY_MS);
  keys.tick(DELAY_MS + REPEAT_MS);
  assert.deepEqual(moves.splice(0), ['left', 'left']);
  keys.press('d', 'right', 1000);
  keys.tick(1000 + DELAY_MS);
  assert.deepEqual(moves.splice(0), ['right', 'right']);
  keys.release('d');
  keys.tick(9000);
  assert.deepEqual(moves.splice(0), ['left', 'left'], 'a late frame repeats only twice');
  keys.releaseAll();
  keys.tick(10_000);
  assert.deepEqual(moves, []);
});

test('a tap turns, a drag slides and lowers, and a flick drops or holds', () => {
  function movesOf(tookMs, ...points) {
    const { moves, subject } = recorded((act) => new Gesture({ x: 0, y: 0, atMs: 0 }, act));
    for (const [x, y] of points) subject.drag({ x, y, atMs: tookMs });
    subject.lift({ x: points.at(-1)[0], y: points.at(-1)[1], atMs: tookMs });
    return moves.join(' ');
  }
  assert.equal(movesOf(80, [0.1, 0.1]), 'cw');
  assert.equal(movesOf(900, [0, 0]), '');
  assert.equal(movesOf(200, [2.2, 0.3], [0.9, 0.3]), 'right right left');
  assert.equal(movesOf(900, [0, 3.5]), 'down down down');
  assert.equal(movesOf(120, [0.6, 1.5], [1.2, 3.1]), 'down down down drop');
  assert.equal(movesOf(120, [0, -3]), 'hold');
});

test('a lock and a win are heard once, though the server undoes them and does them again', () => {
  const { moves: heard, subject: scene } = recorded((play) => (
    new Scene({ sound: { play }, announce() {}, rules: { linesTarget: 1 } })
  ));
  const falling = { piece: null, lastLock: null, canHold: true, lines: 0, over: null };
  const lastLock = { count: 1, dropped: 3, cleared: [9], cells: Array(4) };
  const won = { ...falling, lastLock, lines: 1, over: 'won' };
  scene.cutTo(falling);
  for (const [atMs, state] of [won, { ...won }, falling, won].entries()) scene.moveTo(state, atMs);
  assert.deepEqual(heard, ['blocks.drop', 'blocks.line', 'blocks.win']);
  assert.equal(scene.clearing.atMs, 0);
});

test('rows start from where they were before a clearing, and end in their places', () => {
  assert.deepEqual([9, 8, 7, 6].map((row) => rowLift(row, [6, 8], 0)), [0, 1, 2, 2]);
  assert.deepEqual([9, 8, 7, 6].map((row) => rowLift(row, [6, 8], 1)), [0, 0, 0, 0]);
});

test('on any stage, every part is inside it and clear of the others', () => {
  const overlap = (a, b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
  for (const [w, h] of [[344, 440], [380, 700], [480, 330], [500, 520], [1400, 900]]) {
    for (const [width, height] of [[10, 20], [4, 40], [16, 6], [16, 40], [4, 6]]) {
      const { well, hold, next, buttons } = layOut({ w, h, ratio: 2 }, { width, height }, { controls: true });
      const boxes = [well, hold, next, ...Object.values(buttons)];
      const where = `${width}x${height} in ${w}x${h}`;
      const isInside = (box) => box.x >= 0 && box.y >= 0 && box.x + box.w <= w && box.y + box.h <= h;
      assert.ok(boxes.every(isInside), where);
      assert.ok(boxes.every((a) => boxes.every((b) => a === b || !overlap(a, b))), where);
    }
  }
});
