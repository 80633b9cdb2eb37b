// Ways to play, for the floods and the school alike.

import { setTimeout as sleep } from 'node:timers/promises';
import { answers } from '../../support/sudoku.js';
import { anyOf } from './plan.js';

/** For each game, what chooses a run's moves, given its first state. */
const STYLES = {
  match3: () => ({ hint }) => hint,
  blocks: () => () => anyOf(['left', 'right', 'left', 'right', 'cw', 'down', 'down', 'drop']),
  sudoku({ board }) {
    const digits = answers(board.rows);
    return ({ blanks }) => `${digits.at(-blanks).cell}=${digits.at(-blanks).digit}`;
  },
};

/** Plays the live run, if there is one, until its `over`. `paceMs` is the mean time between moves. */
export async function playOut(player, game, paceMs = 0) {
  const choose = player.state && STYLES[game](player.state);
  const isLive = () => player.isOpen && player.state && !player.state.over;
  while (isLive()) {
    if (paceMs) await sleep(paceMs * (0.5 + Math.random()));
    if (isLive()) await player.ask('move', { move: choose(player.state) });
  }
  await player.until(() => !player.state);
}

/** Seats the players in a new room, with a house bot of each strength in `bots`. */
export async function gather([host, ...guests], room, bots = []) {
  const { type, code } = await host.ask('create_room', { seats: 8, ...room });
  if (type !== 'room') return;
  for (const strength of bots) await host.ask('add_bot', { strength });
  await Promise.all(guests.map((guest) => guest.ask('join_room', { code })));
}

/** Readies a seated player, and plays the round to its standings. */
export async function race(player, game, paceMs) {
  const { type, round } = await player.ask('ready');
  if (type !== 'room') return;
  await player.until(() => player.state);
  await playOut(player, game, paceMs);
  await player.until(() => player.room.round > round);
}
