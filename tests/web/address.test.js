import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parsePractice, parseRoute } from '../../client/web/core/address.js';

const SEED = '0123456789abcdef0123456789abcdef';

test('a hash names a screen and its arguments', () => {
  for (const home of ['', '#', '#/']) assert.deepEqual(parseRoute(home), { name: '', args: [] });
  assert.deepEqual(parseRoute('#/leaderboard/week/bots/'), { name: 'leaderboard', args: ['week', 'bots'] });
});

test('only a seed or rules make a game practice', () => {
  for (const [search, practice] of [
    ['', null],
    ['?from=a-friend', null],
    ['?rules=', { rules: {} }],
    [`?seed=${SEED.toUpperCase()}`, { seed: SEED, rules: {} }],
    ['?rules=moves%3A3,+seconds:+20,', { rules: { moves: 3, seconds: 20 } }],
  ]) {
    assert.deepEqual(parsePractice(search), { practice, fault: null }, search);
  }
});

test('a malformed seed or rule is named, never dropped', () => {
  for (const [search, fault] of [
    ['?seed=', /32 hex digits/],
    [`?seed=${SEED}0`, /32 hex digits/],
    ['?rules=moves', /“moves”/],
    ['?rules=moves:-1', /“moves:-1”/],
    ['?rules=seconds:2.5', /“seconds:2.5”/],
    ['?rules=moves:3,moves:4', /twice/],
  ]) {
    assert.match(parsePractice(search).fault, fault, search);
  }
});

test('a rule in single quotes is a text', () => {
  const { practice } = parsePractice("?rules=layout:'D.%23/..T',palette:'8 12',par:2");
  assert.deepEqual(practice.rules, { layout: 'D.#/..T', palette: '8 12', par: 2 });
});
