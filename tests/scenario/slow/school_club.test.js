// A school of 300 behind one address, with the limits on.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { join } from '../../support/client.js';
import { get, lockDatabase, serverFor } from '../../support/scenario.js';

test('a whole school joins a club, enters its tournament and downloads the table at once', async (t) => {
  const server = await serverFor(t, { args: [] });
  const teacher = await join(server);
  const pupils = await Promise.all(Array.from({ length: 300 }, () => join(server)));
  const { clubId, code: invite } = await teacher.ask('create_club', { name: 'School' });

  // With storage held up, all of their codes are being looked for together.
  const unlock = await lockDatabase(t, server.db);
  const joined = Promise.all(pupils.map((pupil) => pupil.ask('join_club', { code: invite })));
  await get(server, '/api/v1/games');
  await unlock();
  await joined;

  const { code } = await teacher.ask('create_tournament', { format: 'rounds', clubId });
  await Promise.all(pupils.map((pupil) => pupil.ask('join_tournament', { code, name: 'Sam' })));
  const sheets = await Promise.all(pupils.map(() => get(server, `/api/v1/tournaments/${code}?format=csv`)));
  assert.deepEqual(new Set(sheets.map(({ status }) => status)), new Set([200]));
});
