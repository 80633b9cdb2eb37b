// The settings as they are stored, the keys' bindings, and their labels.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { commandOf } from '../../client/web/games/sudoku/keys.js';
import { rebind } from '../../client/web/ui/bindings.js';
import { Layout, placeOf } from '../../client/web/ui/key-layout.js';
import { Preferences } from '../../client/web/ui/preferences.js';

const asset = (name) => JSON.parse(readFileSync(new URL(`../../client/assets/${name}`, import.meta.url)));
const [SPEC, KEYS] = ['settings.json', 'keys.json'].map(asset);

const storeOf = (texts) => ({ get: (key) => texts[key] ?? null, set: (key, text) => (texts[key] = text) });

function opened(texts) {
  const settings = new Preferences(SPEC, KEYS);
  settings.open(storeOf(texts));
  return settings;
}

const USUAL = opened({}).values;

test('a damaged setting falls back alone, and a change is kept', () => {
  const texts = { volume: '35', hints: 'false', repeatMs: '0', repeatDelayMs: '{', reducedMotion: '"no"' };
  assert.deepEqual(opened(texts).values, { ...USUAL, volume: 35, hints: false });
  opened(texts).set('repeatMs', 70);
  assert.deepEqual(opened(texts).values, { ...USUAL, volume: 35, hints: false, repeatMs: 70 });
});

test('a move with unusable keys gets those of its own that are free', () => {
  const keys = { left: ['KeyD'], right: ['KeyD'], down: ['KeyP'], cw: [], ccw: 7, drop: ['constructor'] };
  assert.deepEqual(
    opened({ keys: JSON.stringify(keys) }).values.keys,
    { ...USUAL.keys, left: ['KeyD'], right: ['ArrowRight'] },
  );
});

test('a key in use trades places, and no move loses its last key', () => {
  const keys = { left: ['KeyA', 'KeyB'], right: ['KeyD'] };
  const put = (move, index, code) => rebind(keys, { move, index }, code);
  assert.deepEqual(put('left', 0, 'KeyD'), { left: ['KeyD', 'KeyB'], right: ['KeyA'] });
  assert.deepEqual(put('right', 2, 'KeyA'), { left: ['KeyB'], right: ['KeyD', 'KeyA'] });
  assert.deepEqual(put('left', 0, 'KeyB'), { left: ['KeyB', 'KeyA'], right: ['KeyD'] });
  assert.deepEqual(put('left', 0, null), { left: ['KeyB'], right: ['KeyD'] });
  assert.equal(put('left', 2, 'KeyD'), null);
  assert.equal(put('right', 0, null), null);
});

test('labels come from the browser and from presses, and go with a change of layout', () => {
  const store = storeOf({ keyLabels: '{"KeyZ": 5}' });
  const labels = (layout) => ['KeyA', 'KeyZ', 'Minus', 'Digit1'].map((code) => layout.label(code)).join('');
  const layout = new Layout(KEYS, store);
  layout.told = new Map([['KeyA', 'q'], ['Minus', 'ß'], ['Digit1', '&']]);
  assert.equal(labels(layout), 'QZß1');
  layout.learn({ code: 'KeyZ', key: 'я' });
  layout.learn({ code: 'KeyA', key: 'ф' });
  layout.learn({ code: 'Minus', key: '_', shiftKey: true });
  assert.equal(labels(new Layout(KEYS, store)), 'ФЯ-1');
  layout.learn({ code: 'KeyA', key: 'a' });
  assert.equal(labels(new Layout(KEYS, store)), 'AZ-1');
});

test('keys go by place, and the keypad by Num Lock', () => {
  assert.equal(placeOf({ code: 'Numpad4', key: 'ArrowLeft' }), 'ArrowLeft');
  assert.equal(placeOf({ code: 'Numpad4', key: '4' }), 'Numpad4');
  assert.deepEqual(commandOf({ code: 'KeyN', key: 'т' }), { tool: 'pencil' });
  assert.equal(commandOf({ code: 'KeyP', key: 'p' }), undefined);
});
