// Falling Blocks in the page: a whole sprint, and runs under the first rules.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { formatFinish } from '../../../client/web/core/format.js';
import {
  assertKicksAsAtFirst, excusePace, FIRST_RULES_RUN, placePiece, playOut, scripted, WINNABLE_SPRINT,
} from '../../support/blocks.js';
import { join } from '../../support/client.js';
import { startRelay } from '../../support/relay.js';
import { serverFor } from '../../support/scenario.js';
import { playersOf, WELL } from '../blocks-players.js';
import { openHarness, SERVER_ARGS } from '../harness.js';

const { server, visit, close } = await openHarness();
after(close);

test('a sprint shows its time and lines left, and its result and board show times', async (t) => {
  const at = await serverFor(t, { args: [...SERVER_ARGS, '--test-mode'] });
  const bo = await join(at, { name: 'Bo' });
  await bo.play({ game: 'blocks', mode: 'sprint' });
  while (bo.state.lines < 2) await placePiece(scripted(bo, 50));
  const unfinished = await bo.ask('resign');

  const ada = await visit(t, { at, path: '#/arcade', dropsConnections: true });
  await ada.press('Sprint: Falling Blocks');
  await ada.nth('started');
  await bo.ask('test_seeds', { from: WINNABLE_SPRINT });
  await ada.press('Skip');
  await ada.page.getByRole('group', { name: 'Lines left' }).getByText('40').waitFor();
  await ada.page.locator('.stat-score').getByText(/^0:0[1-9]\.\d$/).waitFor();
  await excusePace(bo);
  await playOut(playersOf(ada).keyboard);
  await ada.result.waitFor();
  assert.deepEqual([ada.over.reason, ada.over.rank], ['won', 1]);
  const time = formatFinish(3_600_000 - ada.over.score);
  assert.deepEqual((await ada.figures()).slice(0, 2), [time, time]);
  await ada.press('Leaderboard');
  await ada.page.getByRole('cell', { name: `${unfinished.score} lines`, exact: true }).waitFor();
  await ada.page.getByRole('cell', { name: time, exact: true }).waitFor();
});

test('against a ghost of the first rules, a kick is foreseen by those rules', async (t) => {
  const bo = await join(server);
  await bo.play(FIRST_RULES_RUN);
  await bo.move('drop');
  const { runId } = await bo.ask('resign');
  bo.close();
  const relay = await startRelay(server);
  t.after(relay.stop);
  const ada = await visit(t, { at: relay, path: `#/ghost/${runId}`, dropsConnections: true });
  await ada.press('Race the ghost');
  await ada.page.locator(`${WELL}[data-rows]`).waitFor();
  const release = relay.hold();
  await assertKicksAsAtFirst(playersOf(ada).keyboard);
  release();
  const { state } = await ada.nth('moved', 5);
  assert.deepEqual(state.piece.cells, (await playersOf(ada).keyboard.look()).cells);
});
