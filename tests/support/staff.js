// Moderators, at the shell and on the console.

import assert from 'node:assert/strict';
import { connect, join } from './client.js';
import { runProgram } from './programs.js';

export const idOf = (client) => client.welcome.player.id;
export const command = ({ db }, ...words) => runProgram('gemrace-server', ['--db', db, ...words]);

/** Runs a command that must succeed, and gives what it printed. */
export async function operate(server, ...words) {
  const { code, stdout, stderr } = await command(server, ...words);
  assert.equal(code, 0, stderr);
  return stdout;
}

/** A new player with a role; `flags` are those of `promote`. */
export async function joinStaff(server, name, ...flags) {
  const player = await join(server, { name });
  await operate(server, 'promote', name, ...flags);
  return player;
}

/** A console of that player's. `ask` must succeed; `refusal` must not, and gives the error's reason. */
export async function openConsole(server, player) {
  const client = await connect(server);
  const asking = (action, fields) => ({ token: player.welcome.token, action, ...fields });
  return {
    client,
    ask: (action, fields) => client.ask('console', asking(action, fields)),
    async refusal(action, fields) {
      const reply = await client.request('console', asking(action, fields));
      assert.equal(reply.type, 'error', `${action} gave ${JSON.stringify(reply)}`);
      return reply.reason;
    },
  };
}
