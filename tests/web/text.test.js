// The catalogue against the code that uses it, and the page's way of filling it in.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import entries from 'generated/text.json';
import { tr, translate, trParts } from '../../client/web/core/text.js';
import { straysAmong } from '../support/pseudo.js';
import { sourcesIn } from '../support/sources.js';

const PARTS_FOLDER = new URL('../../client/assets/text', import.meta.url);
const parts = readdirSync(PARTS_FOLDER).map((name) => name.slice(0, -4));
const KEY = `(?:${[...parts, 'error'].join('|')}):\\w[\\w.]*|error:`;
const keys = Object.keys(entries).filter((key) => key.match(`^(${KEY})$`));
const code = [...sourcesIn('client/web', 'client/sdl').values()].join('\n').replace(/^\s*\/\/.*$/gm, '');
const uses = [...new Set([...code.matchAll(new RegExp(`["'\`](${KEY})`, 'g'))].map(([, key]) => key))];
// A use that ends in a dot or a colon is the start of several keys.
const names = (use, key) => (/[.:]$/.test(use) ? key.startsWith(use) : key === use);
const blanksOf = (sentence) => [...new Set(sentence.match(/\{\w+\}/g))].sort();

test('the catalogue has every key that a client uses, and no other', () => {
  assert.deepEqual(uses.filter((use) => !keys.some((key) => names(use, key))), []);
  assert.deepEqual(keys.filter((key) => !uses.some((use) => names(use, key))), []);
});

test('no sentence stands twice', () => {
  const sentences = keys.map((key) => [entries[key]].flat().at(-1)).filter((words) => words.includes(' '));
  assert.deepEqual(sentences.filter((words, at) => sentences.indexOf(words) !== at), []);
});

test('no entry is a fragment, and plural forms have the same blanks', () => {
  for (const key of keys) {
    const forms = [entries[key]].flat();
    for (const form of forms) assert.match(form, /^[^\s,.;:·](.*[^\s,;·])?$/s, key);
    assert.doesNotMatch(forms[0], /\(s\)|\{s\}/, key);
    const [one, other = one] = forms.map((form) => blanksOf(form).filter((name) => name !== '{count}'));
    assert.deepEqual(one, other, key);
  }
});

test("gettext's own tools take the template", () => {
  const template = join(process.env.GEMRACE_BIN, '../generated/gemrace.pot');
  const english = execFileSync('msginit', ['--no-translator', '-l', 'en', '-i', template, '-o', '-']);
  const { length } = execFileSync('msgfmt', ['--check-format', '-o', '-', '-'], { input: english });
  assert.ok(length > JSON.stringify(entries).length);
});

test('a count picks its form and is written as a number, and a blank stays text', () => {
  assert.deepEqual([0, 1, 1200].map((count) => tr('common:points', { count })),
    ['0 points', '1 point', '1,200 points']);
  assert.equal(tr('common:levelNumber', { level: '{level} $&' }), 'Level {level} $&');
  const element = {};
  assert.equal(trParts('common:levelNumber', { level: element })[1], element);
  assert.throws(() => tr('common:levelNumber'), /needs its level/);
});

test("a level designer's words are left as they are", () => {
  const own = ['My {own} level', 'constructor', 'common:points'];
  assert.deepEqual(own.map(translate), own);
});

test('the pseudo-language check finds a word with no dot, but no name or code', () => {
  const fine = ['Play\u0323 as\u0323 Ada', 'ABCDE', 'http://127.0.0.1/#/room', '1,200', 'Mine'];
  const stray = ['Play', 'Play\u0323 again', 'Adam'];
  assert.deepEqual(straysAmong([...fine, ...stray], ['Mine']), stray);
});
