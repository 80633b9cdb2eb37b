// What a tournament's screens say, in the cases that the browser tests don't reach.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { codeIn } from '../../client/web/race/wording.js';
import { clockLine, roundResult, standingOf } from '../../client/web/tournament/wording.js';

const row = (name, rank, points) => ({ name, rank, points, games: 1 });
const evening = { format: 'rounds', game: 'match3', mode: 'blitz', phase: 'playing', round: 2, rounds: 2 };

test('a code is found in any link that holds one', () => {
  const typed = ['abc 234', 'https://x.example/play/#/t/ABC234', 'http://x.example/screen#ABC234'];
  assert.deepEqual(new Set(typed.map(codeIn)), new Set(['ABC234']));
});

test('a clock shows a start within a day, a break, and only the last minute of a round', () => {
  const lines = [
    ['waiting', null, 90_000_000], ['waiting', null, 3_725_000], ['playing', 'break', 19_200],
    ['playing', 'round', 61_000], ['playing', 'round', 15_000], ['playing', null, -5],
  ].map(([phase, step, leftMs]) => clockLine({ phase, step }, leftMs));
  const wanted = ['', 'Starts in 1:02:05', 'Next round in 0:20', '', 'Ends in 0:15', 'Ends in 0:00'];
  assert.deepEqual(lines, wanted);
});

test('a shared first place has no one winner, but each of the two has won', () => {
  const entries = [row('Ada', 1, 4), row('Bo', 1, 4), row('Cy', 3, 1)];
  const ended = { ...evening, phase: 'finished', entries, total: 3 };
  const titleFor = (mine) => standingOf({ ...ended, mine }, null).title;
  assert.deepEqual([entries[1], entries[2]].map(titleFor), ['You won the tournament!', 'A dead heat!']);
});

test('a latecomer to the last round is promised no next one', () => {
  const news = { ...evening, step: 'round', entered: true, livePlace: null };
  assert.equal(standingOf(news, null).line, 'The last round began without you.');
});

test('a round that was missed, or played too fast, says so', () => {
  const after = (last) => roundResult({
    ...evening, step: 'break', mine: { games: 1, last }, lastRound: { round: 2, players: 9 },
  });
  assert.equal(after(null).title, 'You missed round 2.');
  assert.match(after({ place: 9, score: 900, points: 0, forfeit: true }).line, /^You forfeit/);
});

test('a first round that a crash called off is still to come', () => {
  const words = standingOf({ ...evening, step: 'break', round: 0, entered: true }, null);
  assert.deepEqual(words, { title: 'Round 1 of 2', line: 'Waiting for the organiser to start.' });
});
