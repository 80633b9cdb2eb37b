// A scripted moderator.

import assert from 'node:assert/strict';
import { connect, join } from './client.js';
import { runProgram } from './programs.js';

/** Promotes a new player, and gives their console's connection with ways to ask it. */
export async function consoleOf(server) {
  const moderator = await join(server, { name: 'Mod' });
  const { token, player } = moderator.welcome;
  await moderator.close();
  assert.equal((await runProgram('gemrace-server', ['promote', player.id, '--db', server.db])).code, 0);
  const client = await connect(server);
  const act = (action, fields) => client.ask('console', { token, action, ...fields });
  const refusal = async (action, fields) =>
    (await client.request('console', { token, action, ...fields })).reason;
  const deeds = async (wanted) => (await act('audit')).deeds.filter(({ action }) => action === wanted);
  return { client, act, refusal, deeds };
}
