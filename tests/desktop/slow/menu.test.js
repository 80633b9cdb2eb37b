// The desktop client's ways to Blitz, Battle, the sprint and the daily boards, and what follows them.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { foughtBattle, serverWithEarlierRules } from '../../support/records.js';
import { serverFor } from '../../support/scenario.js';
import { openDesktop } from '../harness.js';

test('a first Blitz follows the tutorial and its lesson, which a later start remembers', async (t) => {
  const server = await serverFor(t);
  const ada = await openDesktop(t, { server });
  await ada.press('Blitz');
  await ada.press('Skip');
  await ada.sees('Heat');
  await ada.press('Skip');
  await ada.press('Menu');
  await ada.sees('Click to play');
  await ada.stop();
  const again = await openDesktop(t, { server, home: ada.home });
  await again.press('Blitz');
  await again.sees('Restart');
});

test('the menu shows today’s result and the streak, and leads to a Battle with a bot', async (t) => {
  const ada = await openDesktop(t, { server: await serverFor(t) });
  await ada.press('Daily');
  await ada.press('Play today’s board');
  await ada.press('Start');
  await ada.press('Skip');
  await ada.swap(await ada.hint());
  await ada.sees('Moves: 29');
  await ada.press('Menu');
  await ada.press('End game');
  await ada.sees('1-day streak');
  await ada.sees(/^[\d,]+ · #1$/);
  await ada.press('Battle');
  await ada.press('Medium bot');
  await ada.press('Skip');
  await ada.sees('Resign');
});

test('an offline Battle’s result says who won and how, and leads to the same bot again', async (t) => {
  const ada = await openDesktop(t, { args: ['--offline'] });
  await ada.press('Battle');
  await ada.sees('Simple bot');
  assert.equal(ada.find('Quick race'), undefined);
  await ada.press('Strong bot');
  await ada.press('Skip');
  await ada.sees('You');
  await ada.press('Skip');
  await ada.gone('Skip');
  await ada.swap(await ada.hint());
  await ada.sees('Rivals', undefined, 150_000);
  await ada.sees(/ got you in /);
  await ada.sees('Best move');
  await ada.press('Click to play again');
  await ada.gone('Rivals');
  await ada.sees(/^Diamond Bot/);
});

test('a Battle’s replay steps through both players’ moves, and has no ghost', async (t) => {
  const server = await serverFor(t);
  const { won, moves } = await foughtBattle(server);
  const ada = await openDesktop(t, { server, ownWords: ['Winner', 'Loser'] });
  await ada.press('Leaderboard');
  await ada.sees('Blitz');
  assert.equal(ada.find('Battle'), undefined);
  await ada.press('Winner');
  await ada.sees('Watch Loser’s game');
  assert.equal(ada.find('Race the ghost of Loser’s game'), undefined);
  await ada.press('Watch Loser’s game');
  await ada.sees('Copy link');
  await ada.keys('Home');
  await ada.sees(`Move 0 of ${moves}`);
  await ada.keys('Right');
  await ada.sees(`Move 1 of ${moves}`);
  await ada.keys('End');
  await ada.sees(won.score.toLocaleString('en'));
  assert.equal(ada.find('Race this ghost'), undefined);
});

test('a board under earlier rules can be chosen, and its ghost raced', async (t) => {
  const ada = await openDesktop(t, { server: await serverWithEarlierRules(t) });
  await ada.press('Arcade');
  await ada.press('Daily: Sudoku');
  await ada.sees('Everyone solves the same puzzle today.');
  await ada.press('Back');
  await ada.press('Scores: Falling Blocks');
  await ada.sees(/^No scores here yet/);
  await ada.press('Rules next');
  await ada.sees('Closed · 2 players');
  await ada.press('Race the ghost of Ada’s game');
  await ada.press('Race the ghost');
  await ada.sees('Restart');
});
