// The race in which both clients' frames are timed: eight players set off the same huge cascade at once.

import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { join } from '../support/client.js';

export const BOARDS = 8;
export const WINDOW = { width: 1280, height: 760 };

/** Of the first million seeds with four colours, the one whose first hint clears the most. */
const ROOM = {
  seats: BOARDS,
  seed: '000000000000000000000000000b77d0',
  rules: { colors: 4, seconds: 600 },
};
const CASCADE = { gems: 247, steps: 19 };
/** How long the player looks at the new board before moving. */
export const LOOK_MS = 1500;
/** Debris and captions outlast the last step by this much. */
const AFTERGLOW_MS = 800;
/** For this share of the cascade at least, every board must be seen to move. */
const SHOWN_SHARE_MIN = 0.9;

/** Takes the folder of the programs from the command line. */
export function usePrograms(usage) {
  if (process.argv.length !== 3) {
    console.error(`usage: ${usage} BIN_DIR`);
    process.exit(2);
  }
  process.env.GEMRACE_BIN = process.argv[2];
}

/** Stands in for a test, which the harnesses hand their clean-ups to. They run last first. */
export async function withCleanUp(action) {
  const cleanUps = [];
  try {
    return await action({ after: (cleanUp) => cleanUps.unshift(cleanUp) });
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}

/** Opens the room, with every seat but one taken and ready. */
export async function seatRivals(server) {
  const rivals = await Promise.all(Array.from({ length: BOARDS - 1 }, () => join(server)));
  const { code } = await rivals[0].ask('create_room', ROOM);
  for (const rival of rivals.slice(1)) await rival.ask('join_room', { code });
  return { code, rivals, ready: () => Promise.all(rivals.map((rival) => rival.ask('ready'))) };
}

/** Has the rivals copy the client's move the moment it is made, and waits until it has played out. */
export async function playCascade(rivals, makeMove) {
  const copy = async () => {
    const seen = await rivals[0].next('rival');
    return [seen, ...(await Promise.all(rivals.map((rival) => rival.move())))];
  };
  const [moves] = await Promise.all([copy(), makeMove()]);
  for (const { steps } of moves) {
    assert.deepEqual({ gems: steps.flatMap(({ cleared }) => cleared).length, steps: steps.length }, CASCADE);
  }
  const [{ atMs, state }] = moves;
  const lengthMs = state.readyMs - atMs;
  await sleep(lengthMs + AFTERGLOW_MS);
  return { lengthMs, score: state.score };
}

export function spread(timesMs) {
  const sorted = [...timesMs].sort((a, b) => a - b);
  const at = (share) => Number(sorted[Math.ceil(share * sorted.length) - 1].toFixed(3));
  return { medianMs: at(0.5), p99Ms: at(0.99), maxMs: at(1) };
}

/** Sums up frames of `{atMs, boards, ownMs}`, where `boards` counts those that moved. */
export function summarise(frames, { lengthMs }) {
  const full = frames.filter(({ boards }) => boards >= BOARDS);
  const shownMs = full.length > 0 ? full.at(-1).atMs - full[0].atMs : 0;
  assert.ok(shownMs >= SHOWN_SHARE_MIN * lengthMs, `all boards moved for ${shownMs} of ${lengthMs} ms`);
  return {
    ...spread(frames.map(({ ownMs }) => ownMs)),
    frames: frames.length,
    framesWithAllBoards: full.length,
    ...CASCADE,
  };
}
