// Gear Works in the desktop client, by the mouse and keys.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertVerifies, firstLevelLeader, replayOf, serverFor } from '../support/scenario.js';
import { centreOf, openDesktop } from './harness.js';

async function drag(desktop, ...labels) {
  await desktop.sees('board idle');
  const [from, to] = (await Promise.all(labels.map((label) => desktop.sees(label)))).map(centreOf);
  await desktop.input('mousemove', ...from, 'mousedown', 1);
  await desktop.input('mousemove', ...to);
  await desktop.input('mouseup', 1);
}

async function click(desktop, label) {
  await desktop.sees('board idle');
  await desktop.input('mousemove', ...centreOf(await desktop.sees(label)), 'click', 1);
}

async function type(desktop, ...keys) {
  await desktop.sees('board idle');
  await desktop.keys(...keys);
}

test('a newcomer follows the tutorial, and wins level 1 by mouse and keys', async (t) => {
  const server = await serverFor(t);
  const ada = await openDesktop(t, { server, args: ['--game', 'gears'], size: [720, 520] });
  await ada.press('Play');
  await drag(ada, 'piece 16', 'cell b2');
  await click(ada, 'cell c2');
  await drag(ada, 'piece belt', 'cell c3');
  await click(ada, 'Run');
  await ada.sees(/^Too slow: 10\srpm, not\s40\.$/);
  await click(ada, 'cell c2');
  await click(ada, 'Run');

  await drag(ada, 'piece 20', 'cell c3');
  await drag(ada, 'cell c3', 'cell b2');
  await type(ada, 'Down', '1');
  await type(ada, 'g');
  await ada.sees('The motion never reaches the target.');
  await type(ada, 'Down', 'space');
  await drag(ada, 'cell b4', 'piece 8');
  await type(ada, 'Up', 'Right', '3');
  await type(ada, 'g');
  await ada.sees('Next level');

  const { runId } = await firstLevelLeader(server, 'gears');
  const replay = await replayOf(server, runId);
  assert.equal(replay.moves.map(([, move]) => move).join(' '), 'c3=20 c3b2 b3=8 run b4=12 b4=off c3=16 run');
  await assertVerifies(replay);
});
