// What an operator does to a server while people play.

import assert from 'node:assert/strict';
import { runProgram } from '../support/programs.js';
import { startServer } from '../support/server.js';

/** A server for the test `t` that can be stopped with SIGTERM, and started on the same port and database. */
export async function operatedServer(t, moreArgs = []) {
  const args = ['--no-rate-limits', ...moreArgs];
  let current = await startServer({ args });
  const { url, wsUrl, db, port } = current;
  t.after(() => current.stop());
  return {
    url,
    wsUrl,
    db,
    stop: () => current.stop(),
    async start() {
      current = await startServer({ args, db, port });
    },
    async command(...words) {
      const { code, stderr } = await runProgram('gemrace-server', [...words, '--db', db]);
      assert.equal(code, 0, stderr);
    },
  };
}
