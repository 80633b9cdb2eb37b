// Plays Falling Blocks from what a client shows, through whatever input a test gives it.

import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { eventually } from './wait.js';

export const leftOf = (cells) => Math.min(...cells.map(([x]) => x));
export const topOf = (cells) => Math.min(...cells.map(([, y]) => y));

/** A levels file whose one level is short, and whose pieces all but hang still unless it says otherwise. */
export function shortLevels(after, changes = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'gemrace-blocks-'));
  after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'levels.json');
  const level = { level: 1, speed: 60_000, linesTarget: 2, width: 6, height: 20, ...changes };
  writeFileSync(file, JSON.stringify({ blocks: [level] }));
  return file;
}

function turned(cells, turns) {
  const shape = turns ? turned(cells, turns - 1).map(([x, y]) => [-y, x]) : cells;
  return shape.map(([x, y]) => [x - leftOf(shape), y - topOf(shape)]);
}

/** Low is good, and a hole is bad. */
function costOf(rows, shape, column) {
  const at = (depth) => shape.map(([x, y]) => [x + column, y + depth]);
  const fits = (depth) => at(depth).every(([x, y]) => rows[y]?.[x] === '.');
  if (!fits(0)) return Infinity;
  let depth = 0;
  while (fits(depth + 1)) depth++;
  const cells = at(depth);
  const covers = ([x, y]) => rows[y + 1]?.[x] === '.' && !cells.some(([a, b]) => a === x && b === y + 1);
  return 9 * cells.filter(covers).length - cells.reduce((sum, [, y]) => sum + y, 0);
}

function plan({ rows, cells }) {
  const places = [0, 1, 2, 3].flatMap((turns) => [...rows[0]].map((_, column) => (
    { turns, column, cost: costOf(rows, turned(cells, turns), column) }
  )));
  return places.reduce((best, place) => (place.cost < best.cost ? place : best));
}

/**
 * Makes a move, and waits for it to show, unless gravity has ended the game first.
 * `look()` gives `{ply, rows, cells}`, where `cells` are the falling piece's, if there is one.
 */
export async function step({ look, press }, move) {
  const { ply } = await look();
  await press(move);
  return eventually(async () => {
    const seen = await look();
    return (seen.ply > ply || !seen.cells) && seen;
  });
}

/** Puts the falling piece in a good place. */
export async function placePiece(player) {
  let seen = await player.look();
  const { turns, column } = plan(seen);
  for (let turn = 0; turn < turns; turn++) seen = await step(player, 'cw');
  while (leftOf(seen.cells) > column) seen = await step(player, 'left');
  while (leftOf(seen.cells) < column) seen = await step(player, 'right');
  return step(player, 'drop');
}

/** Each of the players takes a piece in turn. Gives what is on show at the end. */
export async function playOut(...players) {
  for (let piece = 0; piece < 200; piece++) {
    const seen = await placePiece(players[piece % players.length]);
    if (!seen.cells) return seen;
  }
  return assert.fail('the game does not end');
}

/** The place, among a test server's seeds, of a sprint that `playOut` wins. */
export const WINNABLE_SPRINT = 2;

/** Lets the runs in progress pass for a person's at any speed: a leap of the date is taken for a stall. */
export const excusePace = (client) => client.ask('test_date', { at: '2099-01-01' });

/** A scripted client as a player, whose keys take no time. */
export const unclocked = (client) => ({
  look: () => ({ ply: client.state.ply, rows: client.state.board.rows, cells: client.state.piece?.cells }),
  press: (move) => client.move(move),
});

/** The same, whose every key takes that long by a test server's clock. */
export const scripted = (client, keyMs) => ({
  ...unclocked(client),
  async press(move) {
    await client.ask('test_advance', { ms: keyMs });
    await client.move(move);
  },
});

/** A practice run under rules version 1, whose first piece is a J and all but hangs still. */
export const FIRST_RULES_RUN = {
  game: 'blocks', rulesVersion: 1, seed: '05'.padEnd(32, '0'), rules: { speed: 60_000, height: 6 },
};

/** Turns the J on the floor. Version 1 kicks it straight up, and later ones up and to the left. */
export async function assertKicksAsAtFirst(player) {
  for (let row = 0; row < 4; row++) await step(player, 'down');
  assert.deepEqual((await step(player, 'cw')).cells, [[5, 3], [4, 3], [4, 4], [4, 5]]);
}
