// The review on the desktop: from a result, the standings, a replay and a profile.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { join } from '../../support/client.js';
import { startRelay } from '../../support/relay.js';
import { fetched, serverFor } from '../../support/scenario.js';
import { eventually } from '../../support/wait.js';
import { openDesktop } from '../harness.js';

const TEST_MODE = ['--no-rate-limits', '--test-mode'];
const formatted = (points) => points.toLocaleString('en');
const signed = (points) => (points < 0 ? '−' : '+') + formatted(Math.abs(points));
const reversed = (move) => move.slice(2) + move.slice(0, 2);
const reviewOf = (server, runId) => fetched(server, `/api/v1/runs/${runId}/review`);

async function playHints(desktop, count) {
  for (let made = 0; made < count; made++) {
    const hint = await desktop.hint();
    await desktop.swap(hint);
    await eventually(() => !desktop.find('board idle') || !desktop.find(`hint ${hint}`));
  }
}

/** Bo, a scripted player, races the desktop in a room. Gives Bo, and the desktop's run. */
async function raceBo(server, desktop, fields) {
  const bo = await join(server, { name: 'Bo', bot: true });
  const { code } = await bo.ask('create_room', fields);
  await desktop.press('Play with friends');
  await desktop.press('Room code');
  await desktop.enter(code);
  await bo.ask('ready');
  await desktop.press('Ready');
  const { racers } = await bo.next('started');
  return { bo, runId: racers.find(({ name }) => name !== 'Bo').runId };
}

test('a race’s review has the server’s figures and positions to try, and keeps the seat', async (t) => {
  const server = await serverFor(t, { args: TEST_MODE });
  const ada = await openDesktop(t, { server, size: [1280, 760] });
  const { bo, runId } = await raceBo(server, ada, { rules: { moves: 9, seconds: 600 } });
  await playHints(ada, 9);
  await ada.sees('Leave the room');
  await ada.press('Review');
  await ada.sees(/^Accuracy: /);
  assert.equal(ada.find('Replay'), undefined, 'the seed is still secret');
  await bo.finish();
  await ada.sees('Bo');
  await ada.press('Back to the race');
  await ada.press('Review');
  const review = await reviewOf(server, runId);
  await ada.sees(`Accuracy: ${review.accuracy}`);
  await ada.sees(`Luck: ${signed(review.luck)}`);
  await ada.sees(/^((You|They) chose|Too close)/);
  const [{ turn, choices }] = review.costliest;
  const { move, best, loss } = review.turns[turn];
  await ada.sees(`better ${best}`);
  await bo.ask('ready');
  await ada.sees(/Bo.* is ready to play again/);

  await ada.keys('Return');
  await ada.sees('Find the best swap.');
  assert.equal(ada.find(/^better /), undefined);
  const isLegal = (swap) => choices.some((choice) => [swap, reversed(swap)].includes(choice.move));
  await ada.swap(['a1b1', 'c3d3', 'e5e6', 'g7h7', 'a8b8'].find((swap) => !isLegal(swap)));
  await ada.swap(move);
  await ada.sees('That is the move that was played.');
  await ada.keys('Return');
  await ada.keys('b');
  await ada.sees(`better ${best}`);
  await ada.swap(reversed(best));
  await ada.sees('That’s the best move!');
  await ada.keys('Escape');

  await ada.press('Replay');
  await ada.sees('Show the better move', ({ enabled }) => enabled);
  await ada.keys('Home', ...Array(turn + 1).fill('Right'), 'b');
  await ada.sees(`played ${move}`);
  await ada.sees(`better ${best}`);
  await ada.sees(new RegExp(`^(Good|Weak|Miss) · Cost about ${formatted(loss)} points?$`));
  await ada.keys('space');
  await ada.gone(`better ${best}`);
  await ada.press('Review');
  await ada.press('Back to the race');
  await ada.press(/^Profile of (?!Bo$)/);
  await ada.sees(/· 1 game played$/);
  await ada.sees(`Accuracy from ${review.accuracy} to ${review.accuracy}`);
  await ada.press('Back');
  await ada.press('Rematch');
  await bo.next('started');
});

test('a series’ next game fetches a player from the review of a game with no move', async (t) => {
  const server = await serverFor(t, { args: TEST_MODE });
  const ada = await openDesktop(t, { server, size: [360, 480] });
  const { bo } = await raceBo(server, ada, { mode: 'battle', bestOf: 3 });
  await bo.move();
  await bo.ask('resign');
  await ada.sees('Review');
  await ada.press('Review');
  await ada.sees('No move to review');
  await ada.sees(/^Starts in /);
  await bo.ask('test_advance', { ms: 20_000 });
  await ada.sees('board idle');
});

test('a review that was asked for with the line down comes once it is back', async (t) => {
  const server = await serverFor(t, { args: TEST_MODE });
  const relay = await startRelay(server);
  t.after(() => relay.stop());
  const clock = await join(server);
  const ada = await openDesktop(t, { server: relay, size: [360, 480] });
  await ada.press('Click to play');
  await ada.press('Skip');
  await ada.sees('Moves: 30');
  await playHints(ada, 2);
  await clock.ask('test_advance', { ms: 120_000 });
  await ada.sees('result ready');
  relay.refuse();
  relay.cut();
  await ada.sees('Reconnecting…');
  await ada.press('Review');
  await ada.sees(/once the connection is back/);
  relay.accept();
  await ada.sees(/^Too few moves to judge/);
  await ada.keys('Escape');
  await ada.sees('result ready');
});

test('offline, a battle is reviewed beside its bot, and both sides are graded in its replay', async (t) => {
  const ada = await openDesktop(t, { args: ['--offline'] });
  await ada.press('Battle');
  await ada.press('Strong bot');
  await ada.press('Skip');
  await ada.sees('Step 1 of 5');
  await ada.press('Skip');
  await ada.sees(/^Tug of war/);
  await playHints(ada, 1);
  await ada.sees('result ready', undefined, 130_000);
  await ada.press('Review');
  await ada.sees('Diamond Bot');
  await ada.press('Replay');
  await ada.press('Show the better move');
  await ada.keys('End');
  const count = (pattern) => ada.screen.items.filter(({ label }) => pattern.test(label)).length;
  await eventually(() => count(/^better /) === 2 && count(/^(Best|Good|Weak|Miss)\b/) === 2);
  assert.equal(ada.find('Copy link'), undefined);
});

test('a perfect game is praised, and a ghost is reviewed beside its racer', async (t) => {
  const server = await serverFor(t, { args: TEST_MODE });
  const ada = await openDesktop(t, { server });
  const { bo } = await raceBo(server, ada, { rules: { moves: 1 } });
  const { runId } = await bo.finish();
  await ada.swap((await bo.ask('review', { runId })).turns[0].best);
  await ada.sees('Rematch');
  await ada.press('Review');
  await ada.sees(/^Nothing to improve/);
  await ada.press('Back');
  await ada.press('Replay of Bo');
  await ada.press('Review');
  await ada.sees(/^Bo scored/);
  await ada.press('Back');
  await ada.press('Race this ghost');
  await ada.press('Race the ghost');
  await ada.sees('Moves: 1');
  await playHints(ada, 1);
  await ada.sees('result ready');
  await ada.press('Review');
  await ada.sees(/^You scored/);
  await ada.sees('Bo');
});

test('today’s daily is reviewed for its player, and is secret from others', async (t) => {
  const server = await serverFor(t, { args: TEST_MODE });
  const bo = await join(server, { name: 'Bo' });
  await bo.play({ mode: 'daily' });
  for (let made = 0; made < 8; made++) {
    await bo.ask('test_advance', { ms: 2500 });
    await bo.move();
  }
  await bo.ask('resign');
  const profile = () => fetched(server, `/api/v1/players/${bo.welcome.player.id}`);
  await eventually(async () => (await profile()).accuracy.length > 0);
  const ada = await openDesktop(t, { server });
  await ada.press('Daily');
  await ada.press('Bo');
  await ada.press(/^Accuracy from/);
  await ada.sees('This review is still secret');
  await ada.press('Back');
  await ada.press('Back');
  await ada.press('Play today’s board');
  await ada.press('Start');
  await ada.press('Skip');
  await ada.sees('Moves: 30');
  await playHints(ada, 1);
  await bo.ask('test_advance', { ms: 120_000 });
  await ada.press('Review');
  await ada.sees(/^You scored/);
  assert.equal(ada.find('Replay'), undefined);
});
