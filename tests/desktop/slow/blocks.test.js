// Falling Blocks in the desktop client: a whole sprint, and a paused run of the first rules.

import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { formatFinish } from '../../../client/web/core/format.js';
import {
  assertKicksAsAtFirst, excusePace, FIRST_RULES_RUN, playOut, WINNABLE_SPRINT,
} from '../../support/blocks.js';
import { join } from '../../support/client.js';
import { startRelay } from '../../support/relay.js';
import { get, serverFor } from '../../support/scenario.js';
import { eventually } from '../../support/wait.js';
import { playersOf } from '../blocks-players.js';
import { openDesktop } from '../harness.js';

test('a sprint shows its time and lines left, and its result and board show the time', async (t) => {
  const server = await serverFor(t, { args: ['--test-mode'] });
  const ada = await openDesktop(t, { server });
  await ada.press('Arcade');
  await ada.press('Sprint: Falling Blocks');
  await ada.sees('Skip');
  const clock = await join(server);
  await clock.ask('test_seeds', { from: WINNABLE_SPRINT });
  await ada.press('Skip');
  await ada.sees('Lines left: 40');
  await ada.sees(/^Time: 0:0[1-9]\.\d$/);
  await excusePace(clock);
  await playOut(playersOf(ada).keyboard);
  const { score } = await eventually(async () => (
    (await get(server, '/api/v1/leaderboards/blocks/sprint')).body.entries[0]
  ));
  const time = formatFinish(3_600_000 - score);
  await ada.sees(`Time: ${time}`);
  await ada.sees('New best time!');
  await ada.press('Leaderboard');
  await ada.sees('All time');
  await ada.sees(time);
});

test('a paused run of the first rules resumes, and its kicks are foreseen by those rules', async (t) => {
  const server = await serverFor(t);
  const relay = await startRelay(server);
  t.after(relay.stop);
  const first = await openDesktop(t, { server: relay });
  await first.press('Arcade');
  await first.sees('Play Falling Blocks');
  await first.stop();
  const { servers } = JSON.parse(readFileSync(`${first.settingsFolder}/settings.json`));
  const [{ token }] = Object.values(servers);
  const elsewhere = await join(server, { token });
  await elsewhere.play(FIRST_RULES_RUN);
  await elsewhere.ask('pause');
  await elsewhere.close();

  const ada = await openDesktop(t, { server: relay, home: first.home });
  await ada.press('Arcade');
  await ada.press('Resume level 1 of Falling Blocks');
  await ada.sees(/^well 0 /);
  const release = relay.hold();
  await assertKicksAsAtFirst(playersOf(ada).keyboard);
  release();
});
