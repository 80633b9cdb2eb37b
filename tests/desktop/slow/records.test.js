// The desktop client's leaderboards, profiles, replays and daily board.

import assert from 'node:assert/strict';
import { mkdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { join } from '../../support/client.js';
import { scratchFolder } from '../../support/programs.js';
import { assertVerifies, fetched, rankedRun, replayOf, serverFor } from '../../support/scenario.js';
import { openDesktop } from '../harness.js';

const formatted = (score) => score.toLocaleString('en');

async function duel(winner, loser) {
  const pair = [loser, winner];
  await Promise.all(pair.map((client) => client.ask('queue').then(() => client.next('countdown'))));
  await Promise.all(pair.map((client) => client.next(({ roomCode, state }) => roomCode && state)));
  await loser.move();
  for (const client of pair) await client.request('resign');
  return (await winner.next('standings')).places[0];
}

test('a live score leads to its replay, and the ladder to a profile', async (t) => {
  const server = await serverFor(t);
  const [zoe, ivan, mei] = await Promise.all(['Zoë', 'Иван', '宝石'].map((name) => join(server, { name })));
  const duelled = duel(ivan, mei);
  const home = scratchFolder();
  mkdirSync(`${home}/Downloads`);
  const ada = await openDesktop(t, { server, home, env: { HOME: home } });
  await ada.press('Leaderboard');
  await ada.sees(/^No scores here yet/);
  const { runId, score } = await rankedRun(zoe, 2);
  await ada.sees(formatted(score));

  await ada.press('Watch Zoë’s game');
  await ada.sees('Seed matches its commitment');
  await ada.keys('Home');
  await ada.sees('Move 0 of 2');
  await ada.keys('Right');
  await ada.sees(`Score: ${formatted(zoe.log.find(({ type }) => type === 'moved').state.score)}`);
  await ada.press('Previous move');
  await ada.sees('Score: 0');
  await ada.press('4×');
  await ada.keys('space');
  await ada.sees('Move 2 of 2');
  await ada.sees('Paused');
  await ada.press('Position');
  const { moves, endMs } = await replayOf(server, runId);
  await ada.sees(`Move ${moves.filter(([atMs]) => atMs <= endMs / 2).length} of 2`);
  await ada.press('Save file');
  const { label: path } = await ada.sees(`${home}/Downloads/gemrace-${runId}.json`);
  await assertVerifies(readFileSync(path, 'utf8'));
  await ada.press('Done');
  await ada.gone('Done');
  await ada.press('Back');

  const { ratingAfter } = await duelled;
  await ada.press('Ratings');
  await ada.sees(String(ratingAfter));
  await ada.press('Иван');
  await ada.sees(new RegExp(`^Rating from \\d+ to ${ratingAfter}$`));
  await ada.sees('Race the ghost of 宝石’s game');
  await ada.press('Back');
  await ada.sees('2 players · Provisional ratings (?) come last');
  await ada.press('Bots');
  await ada.sees(/^Nobody is rated yet/);
  await ada.press('Classic');
  await ada.press('People');
  await ada.press('Race the ghost of Zoë’s game');
  await ada.gone('Ratings');
  await ada.sees(/Zoë/);
});

test('the daily try is confirmed first, stays secret, and ranks the player among the others', async (t) => {
  const server = await serverFor(t);
  const rivals = await Promise.all(Array.from({ length: 26 }, () => join(server)));
  await Promise.all(rivals.map(async (rival) => {
    await rival.play({ mode: 'daily' });
    await rival.move();
    await rival.ask('resign');
  }));
  const today = '/api/v1/leaderboards/match3/daily?period=day';
  const ada = await openDesktop(t, { server });
  await ada.press('Daily');
  await ada.press('Play today’s board');
  await ada.press('Not yet');
  await ada.gone('Not yet');
  await ada.press('Play today’s board');
  await ada.press('Start');
  await ada.press(/^Skip/);
  await ada.swap(await ada.hint());
  await ada.sees('Moves: 29');
  await ada.press('Menu');
  await ada.press('End game');
  await ada.sees('Leaderboard');
  await ada.press('Daily');
  await ada.sees(/^You are #\d+ of 27 players today$/);
  const { total, entries } = await fetched(server, today);
  assert.equal(total, 27);
  await ada.sees('You');
  await ada.press('Share result');
  await ada.sees(/^Result copied/);

  await ada.press(entries[0].name);
  await ada.press(/^Watch the game of/);
  await ada.sees('This replay is still secret');
});
