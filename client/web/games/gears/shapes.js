// What a Gear Works state and move must be like for the view to draw them.

import { all, between, count, flag, list, matching, object, optional, word } from '../../core/shapes.js';

const SIDE_MAX = 7;
const PEGS_MAX = SIDE_MAX * SIDE_MAX;
const NUMBER_MAX = 2 ** 31;

const teeth = between(4, 48);
const speed = all(list(between(-NUMBER_MAX, NUMBER_MAX), 2, 2), ([over, under]) => over !== 0 && under > 0);
const part = { kind: matching(/^(drive|target|gear|compound|belt)$/), driven: teeth, driving: teeth };

/** @type {import('../view.js').ShapesFor} */
export function shapesFor({ layout }) {
  const side = typeof layout === 'string' ? layout.split('/').length : 0;
  if (!between(2, SIDE_MAX)(side)) return null;
  const peg = matching(new RegExp(`^[${'abcdefg'.slice(0, side)}][1-${side}]$`));
  const board = object({
    rows: list(matching(new RegExp(`^[DT#.]{${side}}$`)), side, side),
    pieces: list(object({ ...part, peg, powered: flag, speed: optional(speed) }), PEGS_MAX),
    meshes: list(object({ from: peg, to: peg, kind: word, binds: flag }), 2 * PEGS_MAX),
    palette: list(object({ ...part, left: count }), PEGS_MAX),
  });
  const progress = { used: count, reach: between(0, 100), failedRuns: count, verdict: optional(word) };
  return {
    state: object({ ...progress, driveSpeed: speed, targetSpeed: speed, board }),
    move: word,
    steps: list(object({ action: word, peg }), 1, 1),
  };
}
