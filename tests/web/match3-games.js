// The worked games, for the tests of the Match-3 view.

import { readFileSync } from 'node:fs';

const games = readFileSync(new URL('../vectors/match3.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

/** Every accepted move of every game, in order, with the state it was made in. */
export const turns = games.flatMap(({ start, turns: attempts }) => {
  const moves = attempts.flatMap(({ moved }) => moved ?? []);
  return moves.map((moved, i) => ({ before: i === 0 ? start : moves[i - 1].state, moved }));
});
