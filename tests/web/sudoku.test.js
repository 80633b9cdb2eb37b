// The parts of Sudoku's view that need no page: digits on their way, notes, and keys.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as turn } from 'node:timers/promises';
import { kindOf, parseMove, stepFrom } from '../../client/web/games/sudoku/grid.js';
import { commandOf } from '../../client/web/games/sudoku/keys.js';
import { Notes } from '../../client/web/games/sudoku/notes.js';
import { Outbox } from '../../client/web/games/sudoku/outbox.js';

function typing(...moves) {
  const [sent, replies, heard] = [[], [], []];
  const submit = (move) => new Promise((resolve) => sent.push(move) && replies.push(resolve));
  const outbox = new Outbox(submit, (moved) => heard.push(moved));
  for (const move of moves) outbox.add(parseMove(move));
  const answer = (correct, over = null) => {
    replies.shift()(correct === null ? null : { steps: [{ correct }], state: { over } });
    return turn();
  };
  return { outbox, sent, heard, answer };
}

test('a digit typed twice is sent once, and other cells do not wait', () => {
  assert.deepEqual(typing('a1=1', 'a1=1', 'b1=2').sent, ['a1=1', 'b1=2']);
});

test('a second digit for a cell goes only if the first was wrong', async () => {
  const { outbox, sent, answer } = typing('a1=1', 'a1=2', 'a1=3');
  await answer(false);
  await answer(true);
  assert.deepEqual(sent, ['a1=1', 'a1=2']);
  assert.deepEqual(outbox.entries, []);
});

test('a long burst is sent in order, a few at a time', async () => {
  const moves = [...'abcdefghi'].flatMap((column) => [`${column}1=1`, `${column}2=2`]);
  const { sent, heard, answer } = typing(...moves);
  assert.equal(sent.length, 8);
  while (heard.length < moves.length) await answer(true);
  assert.deepEqual(sent, moves);
});

test('nothing more is sent after a refusal or the end', async () => {
  for (const ending of [[null], [false, 'lost']]) {
    const { outbox, sent, answer } = typing('a1=1', 'a1=2');
    await answer(...ending);
    assert.deepEqual([sent, outbox.entries], [['a1=1'], []]);
  }
});

test('a placed digit is rubbed out of its row, column and box, and no others', () => {
  const notes = new Notes();
  const entries = ['i1=5', 'a9=5', 'c3=5', 'd2=5', 'b1=6', 'a1=7'].map(parseMove);
  for (const entry of entries) notes.toggle(entry);
  notes.place(parseMove('a1=5'));
  assert.deepEqual(entries.map(({ cell }) => notes.marksAt(cell)), [[], [], [], [5], [6], []]);
});

test('notes are written as the desktop reads them, and any other text is passed over', () => {
  let kept;
  const keeper = { recall: () => kept, keep: (text) => (kept = text) };
  const notes = new Notes(keeper);
  for (const move of ['a1=1', 'a1=9', 'b1=5']) notes.toggle(parseMove(move));
  notes.ruleOut(parseMove('i9=4'));
  assert.equal(kept, `101010${'000'.repeat(159)}008`);
  const read = (text) => {
    const again = new Notes({ recall: () => text });
    return [again.marksAt(0), again.wrongAt(80)];
  };
  assert.deepEqual([read(kept), read(kept.slice(0, 243))], [[[1, 9], [4]], [[1, 9], []]]);
  for (const text of ['', '101', `f${kept.slice(1)}`, `${kept}000`]) assert.deepEqual(read(text), [[], []]);
});

test('digits go by the key’s place on any layout', () => {
  const press = (code, key, more = {}) => (
    commandOf({ code, key, shiftKey: false, getModifierState: () => Boolean(more.numLock), ...more })
  );
  assert.deepEqual(press('Digit2', 'é'), { digit: 2, pencil: false });
  assert.deepEqual(press('Digit2', '@', { shiftKey: true }), { digit: 2, pencil: true });
  assert.deepEqual(press('', '3'), { digit: 3, pencil: false });
  assert.deepEqual(press('Numpad4', '4', { numLock: true }), { digit: 4, pencil: false });
  assert.deepEqual(press('Numpad4', 'ArrowLeft', { numLock: true }), { digit: 4, pencil: true });
  assert.deepEqual(press('Numpad4', 'ArrowLeft'), { step: { x: -1, y: 0 } });
  assert.deepEqual(press('Digit0', '0'), { tool: 'erase' });
  assert.equal(press('Digit2', '2', { ctrlKey: true }), undefined);
});

test('the cursor wraps round, and a veiled state may hold anything', () => {
  assert.deepEqual([stepFrom(0, -1, 0), stepFrom(0, 0, -1), stepFrom(80, 1, 0)], [8, 72, 72]);
  for (const filled of [undefined, 7, [null], [{}]]) assert.equal(kindOf({ filled }, 0), 'blank');
});
