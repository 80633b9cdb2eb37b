// The desktop client, when its server has stood still.

import { test } from 'node:test';
import { topOf } from '../../support/blocks.js';
import { startRelay } from '../../support/relay.js';
import { serverFor } from '../../support/scenario.js';
import { frozen } from '../../support/stalls.js';
import { eventually } from '../../support/wait.js';
import { openDesktop } from '../harness.js';

const ROWS_AHEAD = 5;

for (const givesUp of [false, true]) {
  test(`a game goes back to where the server stood, on ${givesUp ? 'a new' : 'its'} line`, async (t) => {
    const server = await serverFor(t);
    const relay = await startRelay(server);
    t.after(relay.stop);
    const ada = await openDesktop(t, { server: relay, args: ['--game', 'blocks'], size: [720, 520] });
    const row = async () => topOf(JSON.parse((await ada.sees(/^piece /)).label.split(' ')[1]));
    await ada.press('Play');
    await ada.press('Skip');
    await ada.gone('hint left');

    const ranTo = await frozen(server, async () => {
      const stoodAt = await row();
      await eventually(async () => (await row()) >= stoodAt + ROWS_AHEAD);
      if (givesUp) relay.cut();
      return stoodAt + ROWS_AHEAD;
    });
    await eventually(async () => (await row()) < ranTo);
    await ada.gone('Reconnecting…');
    await ada.keys('space');
    await ada.sees(/^well 1 /);
  });
}
