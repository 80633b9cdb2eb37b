import assert from 'node:assert/strict';
import { test } from 'node:test';

import { cellName, parseCell } from '../../client/web/games/match3/board.js';
import { Input } from '../../client/web/games/match3/input.js';
import { cellAt, fitBoard, pointOnBoard } from '../../client/web/games/match3/layout.js';

function setUp({ enabled = true } = {}) {
  const swaps = [];
  const input = new Input({ onSwap: (move) => swaps.push(move), onSelect() {} });
  input.reset(8, enabled);
  /** Presses the middle of a cell, moves by so many cells, and lets go. */
  const gesture = (name, x = 0, y = 0) => {
    const { column, row } = parseCell(name);
    input.press({ x: column + 0.5, y: row + 0.5 });
    input.drag({ x: column + 0.5 + x / 2, y: row + 0.5 + y / 2 });
    input.drag({ x: column + 0.5 + x, y: row + 0.5 + y });
    input.release();
  };
  const type = (...keys) => keys.map((key) => input.key(key));
  return { input, swaps, gesture, type };
}

test('tapping two neighbours swaps them, even with an unsteady finger', () => {
  const { input, swaps, gesture } = setUp();
  gesture('c4', 0.2, -0.1);
  gesture('c5');
  assert.deepEqual(swaps, ['c4c5']);
  assert.equal(input.selected, null);
});

test('a tap on a diagonal moves the selection, and a second tap there clears it', () => {
  const { input, swaps, gesture } = setUp();
  gesture('c4');
  gesture('d5');
  assert.equal(cellName(input.selected), 'd5');
  gesture('d5');
  assert.deepEqual([input.selected, swaps], [null, []]);
});

test('a drag makes one swap along its main direction, and none off the edge', () => {
  const { swaps, gesture } = setUp();
  gesture('c4', 3, 1);
  gesture('c4', 0.3, -0.6);
  gesture('a1', -1, 0);
  gesture('h8', 0, 1);
  assert.deepEqual(swaps, ['c4d4', 'c4c3']);
});

test('a drag that starts beside the selected gem is still a drag', () => {
  const { swaps, gesture } = setUp();
  gesture('c4');
  gesture('d4', 0, 1);
  assert.deepEqual(swaps, ['d4d5']);
});

test('a cancelled press selects nothing', () => {
  const { input } = setUp();
  input.press({ x: 1.5, y: 1.5 });
  input.cancel();
  input.release();
  assert.equal(input.selected, null);
});

test('arrows move the cursor within the board; after Space or Enter they swap', () => {
  const { input, swaps, type } = setUp();
  type('ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown', ' ', 'ArrowDown');
  type('End', 'Enter', 'ArrowRight', 'ArrowLeft');
  assert.deepEqual(swaps, ['b2b3', 'h3g3']);
  assert.equal(cellName(input.cursor), 'g3');
});

test('Escape belongs to the board only while a gem is selected', () => {
  const { swaps, type } = setUp();
  assert.deepEqual(type(' ', 'Escape', 'Escape', 'm', 'ArrowRight'), [true, true, false, false, true]);
  assert.deepEqual(swaps, []);
});

test('a disabled board can be read but not played, and leaves Enter to the page', () => {
  const { input, swaps, gesture, type } = setUp({ enabled: false });
  gesture('c4', 1, 0);
  assert.deepEqual(type('Enter', 'ArrowDown'), [false, true]);
  assert.deepEqual([swaps, cellName(input.cursor)], [[], 'a2']);
});

test('the cursor stays on a board that shrinks', () => {
  const { input, type } = setUp();
  type('End');
  input.reset(5, true);
  assert.equal(cellName(input.cursor), 'e1');
});

test('the board is the largest centred square, in whole device pixels', () => {
  for (const [width, height, ratio] of [[390, 600, 3], [700, 311, 2.625], [3000, 2000, 1], [97, 97, 1.1]]) {
    for (const size of [5, 6, 7, 8]) {
      const { sidePx, cellPx, borderPx, leftPx, topPx } = fitBoard({ width, height }, ratio, size);
      const sparePx = Math.min(width, height) * ratio - sidePx;
      assert.ok([cellPx, borderPx, leftPx, topPx].every(Number.isInteger));
      assert.ok(sparePx >= 0 && sparePx < 2);
      assert.equal(sidePx, size * cellPx + 2 * borderPx);
      assert.ok(Math.abs(2 * leftPx + sidePx - width * ratio) < 2);
      assert.ok(Math.abs(2 * topPx + sidePx - height * ratio) < 2);
    }
  }
  assert.equal(fitBoard({ width: 0, height: 500 }, 2, 8), null);
});

test('a pointer finds its cell, and none outside the board', () => {
  const box = { left: 10, top: 20, width: 400, height: 400 };
  const hit = (clientX, clientY) => cellAt(pointOnBoard({ clientX, clientY }, box, 8), 8);
  assert.deepEqual([hit(10, 20), hit(409, 419), hit(135, 195)].map(cellName), ['a1', 'h8', 'c4']);
  assert.deepEqual([hit(9, 20), hit(410, 20), hit(10, 420)], [null, null, null]);
});
