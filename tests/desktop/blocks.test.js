// Falling Blocks in the desktop client, by keys and the mouse, over a slow line.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { leftOf, placePiece, playOut, shortLevels, step, topOf } from '../support/blocks.js';
import { startRelay } from '../support/relay.js';
import { firstLevelLeader, get, serverFor } from '../support/scenario.js';
import { eventually } from '../support/wait.js';
import { playersOf } from './blocks-players.js';
import { openDesktop } from './harness.js';

const TUTORIAL = ['left', 'drop', 'hold', 'cw', 'right', 'right', 'down', 'drop'];

test('the tutorial is followed by mouse, and a level is won by keys over a 200 ms round trip', async (t) => {
  const server = await serverFor(t, { args: ['--levels', shortLevels(after)] });
  const relay = await startRelay(server, { delayMs: 100 });
  const ada = await openDesktop(t, { server: relay, args: ['--game', 'blocks'], size: [720, 520] });
  t.after(relay.stop);
  const { keyboard, mouse } = playersOf(ada);
  await ada.press('Play');
  await ada.sees('hint left');
  await ada.keys('space');
  assert.equal(keyboard.look().ply, 0, 'the tutorial takes only its own move');
  for (const move of TUTORIAL) await step(mouse, move);
  const well = await ada.sees(/^well 0 /);

  const release = relay.hold();
  const before = await step(keyboard, 'hold');
  await ada.xdotool('keydown', 'a');
  await eventually(() => leftOf(keyboard.look().cells) === 0);
  await ada.xdotool('keyup', 'a', 'keydown', 's');
  await eventually(() => topOf(keyboard.look().cells) > 2);
  await ada.input('keyup', 's');
  const [x, y] = [well.x + 10, well.y + 100];
  await ada.input('mousemove', x, y, 'mousedown', 1, 'mousemove', x + well.w / 4, y, 'mouseup', 1);
  assert.equal(leftOf(keyboard.look().cells), 1, 'a drag slides it');
  assert.notDeepEqual((await placePiece(keyboard)).rows, before.rows, 'all that showed before any reply');
  release();

  const shown = await playOut(keyboard);
  const { runId } = await eventually(() => firstLevelLeader(server, 'blocks'));
  const { end } = (await get(server, `/api/v1/runs/${runId}/playback`)).body;
  assert.deepEqual([end.over, end.ply, end.board.rows], ['won', shown.ply, shown.rows]);
});
