// Solo games in the desktop client, from the menu to the result.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertHas, assertVerifies, leaderboard, replayOf, serverFor } from '../support/scenario.js';
import { eventually } from '../support/wait.js';
import { openDesktop } from './harness.js';

const MOVES_BY_MOUSE = 6;

/** The arrow keys from one cell to another. */
function arrows(from, to) {
  const along = (index, back, forth) => {
    const steps = to.charCodeAt(index) - from.charCodeAt(index);
    return Array(Math.abs(steps)).fill(steps < 0 ? back : forth);
  };
  return [...along(0, 'Left', 'Right'), ...along(1, 'Up', 'Down')];
}

/** Makes each hinted move with `swap` until `end` is on screen, and gives the moves. */
async function playUntil(desktop, end, swap = (move) => desktop.swap(move)) {
  const moves = [];
  for (;;) {
    const { label } = await desktop.sees(new RegExp(`^(board idle|${end})$`));
    if (label !== 'board idle') return moves;
    const hint = desktop.find(/^hint /)?.label.slice('hint '.length);
    if (!hint) continue;
    await swap(hint, moves);
    moves.push(hint);
    await eventually(() => !desktop.find('board idle') || !desktop.find(`hint ${hint}`));
  }
}

async function skipTutorial(t, server) {
  const desktop = await openDesktop(t, { server });
  await desktop.press('Click to play');
  await desktop.press('Skip');
  await desktop.sees('Moves: 30');
  return desktop;
}

test('a whole ranked game by mouse and keyboard is what the server records', async (t) => {
  const server = await serverFor(t);
  const ada = await skipTutorial(t, server);
  await ada.sees('Counts for high score');
  const made = await playUntil(ada, 'result ready', (move, before) => {
    if (before.length < MOVES_BY_MOUSE) return ada.swap(move, { drag: before.length % 2 === 1 });
    const [cursor, from, to] = [before.at(-1).slice(2), move.slice(0, 2), move.slice(2)];
    return ada.keys(...arrows(cursor, from), 'space', ...arrows(from, to));
  });

  const [entry] = (await leaderboard(server)).entries;
  const replay = await replayOf(server, entry.runId);
  const recorded = replay.moves.map(([, move]) => move);
  // The deadline may fall on the last move.
  assert.deepEqual(recorded, made.slice(0, Math.max(recorded.length, made.length - 1)));
  assert.ok(recorded.length > MOVES_BY_MOUSE);
  assertHas(replay, { ranked: true, mode: 'classic' });
  await assertVerifies(replay);
  await ada.sees(`Score: ${entry.score.toLocaleString('en')}`);
  for (const text of ['New high score!', '#1', 'Best move']) await ada.sees(text);
  await ada.press('Fair play');
  await ada.sees('Seed matches its commitment');

  await ada.press('Name and recovery code');
  await ada.sees('Your name');
  await ada.keys('Escape');
  await ada.sees('result ready');
  await ada.keys('Return');
  await ada.sees('Moves: 30');
  await ada.sees(entry.name);
});

test('a game resumes after the client closes, and Escape leads to Menu, which keeps its score', async (t) => {
  const server = await serverFor(t);
  const first = await skipTutorial(t, server);
  await first.swap(await first.hint());
  await first.sees('Moves: 29');
  await first.stop();

  const again = await openDesktop(t, { server, home: first.home });
  await again.sees('Moves: 29');
  await again.keys('Escape');
  await again.keys('Return');
  await again.press('End game');
  await again.sees('Click to play');
  const entry = await eventually(async () => (await leaderboard(server)).entries[0]);
  const replay = await replayOf(server, entry.runId);
  assert.deepEqual([replay.reason, replay.moves.length], ['resigned', 1]);
});

test('offline, the tutorial leads on to the campaign level that was asked for', async (t) => {
  const ada = await openDesktop(t, { args: ['--offline'], size: [420, 760] });
  await ada.sees('Offline: scores stay on this device');
  for (const label of ['Daily', 'Quick race', 'Leaderboard']) assert.equal(ada.find(label), undefined);
  await ada.press('Campaign');
  await ada.sees('Level 1');
  await ada.keys('Return');
  await ada.sees(/^Step 1 of/);
  await playUntil(ada, 'Well played');
  await ada.sees('Goal: 400');
  await playUntil(ada, 'result ready');
  await ada.sees('Level 1 won!');
  await ada.keys('space');
  await ada.press('Mute');
  await ada.sees('Unmute');
  await ada.sees('Level 1 won!');
  await ada.press('Next level');
  await ada.sees('Goal: 1,300');
});
