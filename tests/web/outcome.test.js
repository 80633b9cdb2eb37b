import assert from 'node:assert/strict';
import { test } from 'node:test';
import { battlePlaces, headingOf, isRecord, remarkOn, resigningCost } from '../../client/web/play/outcome.js';
import { battleVerdict } from '../../client/web/race/wording.js';

test('resigning warns of a loss only while there is one to be had', () => {
  assert.match(resigningCost(true, [null]), /a loss/);
  assert.match(resigningCost(true, ['time']), /a loss/);
  assert.match(resigningCost(true, ['resigned']), /already won/);
  assert.match(resigningCost(false, [null, null]), /placed last/);
  assert.match(resigningCost(false, [null, 'resigned']), /below everyone who plays on/);
});

test('an offline Battle is told from the player’s side, however it ended', () => {
  const racers = [{ playerId: 'local', name: 'Ada' }, { playerId: 'bot', name: 'Bo', house: 'simple' }];
  const story = ([reason, score]) => {
    const { places } = battlePlaces({ racers, state: { rivalScore: 5000 } }, { reason, score }, 42_000);
    return battleVerdict(places, 'local').line;
  };
  assert.deepEqual([['won', 9000], ['lost', 0], ['time', 5100], ['time', 4900], ['time', 5000]].map(story), [
    'You knocked out Bo in 42 s.',
    'Bo got you in 42 s. Even the score?',
    'Time ran out with you 100 points ahead.',
    'You were 100 points short when time ran out. Go again?',
    'Not a point between them.',
  ]);
  assert.equal(battlePlaces({ state: {} }, { reason: 'time', score: 1 }, 0), null);
});

test('only a finished sprint is a record', () => {
  const sprint = { game: 'blocks', mode: 'sprint', newBest: true };
  const done = { ...sprint, reason: 'won', score: 3_540_000 };
  const short = { ...sprint, reason: 'lost', score: 23 };
  assert.deepEqual([done, short].map(isRecord), [true, false]);
  assert.equal(headingOf(done), 'Finished!');
});

test('a result says why it is not on the people’s board', () => {
  const said = (over, offline = false) => remarkOn({ saved: true, ...over }, { offline, practice: false });
  const bots = { ranked: true, leaderboard: 'bots' };
  assert.equal(said({ ranked: true, leaderboard: 'people' }), '');
  assert.match(said({ ...bots, hurried: true }), /faster than a person/);
  assert.match(said({ ...bots, moved: true }), /operator/);
  assert.match(said({ unranked: 'not_won' }), /Only a win/);
  assert.match(said({ unranked: 'no_move', date: '2030-01-31' }), /no move/);
  assert.match(said({ unranked: 'no_move' }, true), /no move/);
});
