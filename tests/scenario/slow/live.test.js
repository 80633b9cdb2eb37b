// The console while storage fails, which takes seconds to show.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { join } from '../../support/client.js';
import { consoleOf } from '../../support/moderator.js';
import { lockDatabase, serverFor } from '../../support/scenario.js';

test('the console answers while writes fail, and does nothing that it cannot audit', async (t) => {
  const server = await serverFor(t);
  const { client, act, refusal } = await consoleOf(server);
  const [ada, bo] = [await join(server), await join(server)];
  const { code } = await bo.ask('create_room');
  await ada.play();
  const unlock = await lockDatabase(t, server.db);
  assert.equal((await ada.ask('resign')).saved, false);
  const { storage } = await act('now');
  assert.ok(!storage.ready && storage.unsaved > 0);
  assert.equal(await refusal('close_room', { code }), 'unavailable');
  assert.equal(await refusal('announce', { text: 'Hello' }), 'unavailable');
  assert.equal((await act('live')).roomTotal, 1);
  await unlock();
  await act('announce', { text: 'Back' });
  assert.equal((await client.next('notice')).text, 'Back');
});
