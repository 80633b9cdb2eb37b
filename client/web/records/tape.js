// A place in a recorded run, or in a battle's two, which time or the viewer moves.

/** @typedef {import('../games/view.js').GameState} GameState */
/** @typedef {import('../games/view.js').Moved} Moved */
/** @typedef {{start: GameState, end?: GameState, turns: Moved[], endMs: number}} Reel */
/** @typedef {Moved & {side: number}} Turn The side is its reel's place among the tape's. */

/** @param {Moved | undefined} turn Whether it came from a battle's rival, and so is no move. */
const isArrival = (turn) => Boolean(turn?.move?.startsWith('+'));

/**
 * In order of time, with each side's own order kept, and a move before the arrival that it caused.
 * @param {Reel[]} reels
 */
function interleave(reels) {
  const sided = reels.map((reel, side) => reel.turns.map((turn) => ({ ...turn, side })));
  const [left, right = []] = sided.map((turns) => turns.reverse());
  /** @type {Turn[]} */
  const turns = [];
  while (left.length > 0 && right.length > 0) {
    const [ours, theirs] = [left[left.length - 1], right[right.length - 1]];
    const isFirst = ours.atMs === theirs.atMs ? !isArrival(ours) : ours.atMs < theirs.atMs;
    turns.push(isFirst ? ours : theirs);
    (isFirst ? left : right).pop();
  }
  return turns.concat(left.reverse(), right.reverse());
}

export class Tape {
  /** @param {...Reel} reels One or two, on one clock. */
  constructor(...reels) {
    this.reels = reels;
    this.turns = interleave(reels);
    this.endMs = Math.max(...reels.map(({ endMs }) => endMs), this.turns.at(-1)?.atMs ?? 0);
    this.clockMs = 0;
    /** How many turns have been made. */
    this.made = 0;
    this.moveCount = 0;
    /** @private How many moves there are among the first so many turns. */
    this.movesAmong = [0, ...this.turns.map((turn) => (this.moveCount += isArrival(turn) ? 0 : 1))];
  }

  get movesMade() {
    return this.movesAmong[this.made];
  }

  get ended() {
    return this.clockMs >= this.endMs && this.made === this.turns.length;
  }

  /** @returns {GameState[]} By side. */
  get states() {
    return this.reels.map(({ start, end }, side) => {
      if (this.ended && end) return end;
      let at = this.made - 1;
      while (at >= 0 && this.turns[at].side !== side) at--;
      return this.turns[at]?.state ?? start;
    });
  }

  /**
   * The last move made, with its place among its side's moves and the state that it was made from.
   * @param {number} [side] By default, either.
   */
  latestMove(side) {
    const made = this.turns.slice(0, this.made);
    const move = made.filter((turn) => !isArrival(turn) && turn.side === (side ?? turn.side)).at(-1);
    if (!move) return null;
    const earlier = made.slice(0, made.indexOf(move)).filter((turn) => turn.side === move.side);
    const before = earlier.at(-1)?.state ?? this.reels[move.side].start;
    return { side: move.side, index: earlier.filter((turn) => !isArrival(turn)).length, before };
  }

  /**
   * @param {number} clockMs
   * @returns {Turn[]} The turns passed on the way, if it was forward.
   */
  seek(clockMs) {
    const before = this.made;
    this.clockMs = Math.min(Math.max(clockMs, 0), this.endMs);
    while (this.turns[this.made]?.atMs <= this.clockMs) this.made++;
    while (this.turns[this.made - 1]?.atMs > this.clockMs) this.made--;
    return this.turns.slice(before, this.made);
  }

  /**
   * @param {number} moves Counted from the start. One more than there are is the end.
   * @returns {Turn[]} As for `seek`.
   */
  stepTo(moves) {
    const { turns, made: before } = this;
    const past = moves > this.moveCount;
    this.made = past ? turns.length : this.movesAmong.indexOf(Math.max(moves, 0));
    this.clockMs = past ? this.endMs : (turns[this.made - 1]?.atMs ?? 0);
    while (isArrival(turns[this.made]) && turns[this.made].atMs <= this.clockMs) this.made++;
    return turns.slice(before, this.made);
  }
}
