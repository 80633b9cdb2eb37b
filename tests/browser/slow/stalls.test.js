// The page, when its server has stood still.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { topOf } from '../../support/blocks.js';
import { startRelay } from '../../support/relay.js';
import { frozen } from '../../support/stalls.js';
import { eventually } from '../../support/wait.js';
import { openHarness } from '../harness.js';

const { server, visit, close } = await openHarness();
after(close);

const WELL = '.blocks[role=application]';
const ROWS_AHEAD = 3;
const LEAD_MAX_MS = 500;

for (const givesUp of [false, true]) {
  test(`a game goes back to where the server stood, on ${givesUp ? 'a new' : 'its'} line`, async (t) => {
    const relay = await startRelay(server);
    t.after(relay.stop);
    const ada = await visit(t, { at: relay, path: '#/arcade', newcomer: true, dropsConnections: true });
    await ada.page.getByRole('button', { name: /^Play.* Falling Blocks$/ }).click();
    await ada.page.getByRole('button', { name: /^Skip/ }).click();
    const { runId } = await ada.nth('started', 2);
    await ada.page.locator(`${WELL}[data-ply="0"]:not(:has(.wanted))`).waitFor();
    const row = async () => topOf(JSON.parse(await ada.page.locator(WELL).getAttribute('data-piece')).cells);

    await frozen(server, async () => {
      const stoodAt = await row();
      await eventually(async () => (await row()) > stoodAt + ROWS_AHEAD);
      if (givesUp) relay.cut();
    });
    await eventually(() => ada.received.some((message) => (givesUp ? message.resumed : message.stalled)));
    await ada.page.locator('.table:not(.away)').waitFor();
    await eventually(async () => (await row()) <= topOf(ada.state.piece.cells));
    await ada.page.keyboard.press('ArrowLeft');
    const moved = await ada.nth('moved');
    assert.equal(moved.runId, runId);
    assert.ok(ada.sent.findLast(({ type }) => type === 'move').atMs < moved.atMs + LEAD_MAX_MS);
  });
}
