// Scripts that pass for people: they play Match-3 at a chosen pace, by moving a test server's clock.

import assert from 'node:assert/strict';
import { skipCountdown } from './duels.js';
import { runProgram } from './programs.js';

/**
 * Plays a run to its end, or resigns it after `moves`, and gives its `over`. `thinkMs(sinceMoveMs)` is the
 * wait once the board is ready, which is that long after the last move.
 */
export async function playPaced(client, { mode, thinkMs, choose = ({ hint }) => hint, moves = Infinity }) {
  const { runId, rules } = await client.play({ mode });
  let lastMs = 0;
  for (let made = 0; !client.state.over; made++) {
    if (made === moves) return client.ask('resign');
    const { readyMs } = client.state;
    const move = await choose(client.state, rules);
    const { clockMs } = await client.ask('ping');
    const ms = Math.round(readyMs + thinkMs(readyMs - lastMs) - clockMs);
    if (ms > 0) await client.ask('test_advance', { ms });
    const reply = await client.request('move', { move });
    if (reply.type !== 'moved') break;
    lastMs = reply.atMs;
  }
  return client.next((message) => message.type === 'over' && message.runId === runId);
}

/** A rated duel, in which each makes a move and the loser resigns first. */
export async function throwDuel(winner, loser) {
  const pair = [loser, winner];
  for (const player of pair) await player.ask('queue');
  // Ratings far apart are paired only after a wait.
  while (!(await winner.drain()).some(({ type }) => type === 'countdown')) {
    await winner.ask('test_advance', { ms: 2000 });
  }
  await skipCountdown(loser);
  await winner.next('started');
  await winner.ask('test_advance', { ms: 1500 });
  for (const player of pair) await player.move();
  for (const player of pair) await player.ask('resign');
  for (const player of pair) await player.next('standings');
  for (const player of pair) await player.drain();
}

/** What `gemrace-server suspects` prints of each player, by id. */
export async function suspectsOf(server) {
  const { code, stdout, stderr } = await runProgram('gemrace-server', ['suspects', '--db', server.db]);
  assert.equal(code, 0, stderr);
  const entries = stdout.split('\n\n').slice(0, -1);
  return new Map(entries.map((entry) => [entry.split(' ')[0], entry]));
}
