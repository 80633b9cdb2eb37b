// A place in a recorded run, which time or the viewer moves.

/** @typedef {import('../games/view.js').GameState} GameState */
/** @typedef {import('../games/view.js').Moved} Moved */

export class Tape {
  /** @param {{start: GameState, end?: GameState, turns: Moved[], endMs: number}} playback */
  constructor({ start, end, turns, endMs }) {
    this.start = start;
    this.end = end;
    this.turns = turns;
    this.endMs = Math.max(endMs, turns[turns.length - 1]?.atMs ?? 0);
    this.clockMs = 0;
    /** How many turns have been made. */
    this.made = 0;
  }

  get state() {
    if (this.ended && this.end) return this.end;
    return this.turns[this.made - 1]?.state ?? this.start;
  }

  get ended() {
    return this.clockMs >= this.endMs && this.made === this.turns.length;
  }

  /**
   * @param {number} clockMs
   * @returns {Moved[]} The turns passed on the way, if it was forward.
   */
  seek(clockMs) {
    const before = this.made;
    this.clockMs = Math.min(Math.max(clockMs, 0), this.endMs);
    while (this.turns[this.made]?.atMs <= this.clockMs) this.made++;
    while (this.turns[this.made - 1]?.atMs > this.clockMs) this.made--;
    return this.turns.slice(before, this.made);
  }

  /** @param {number} made Turns, counted from the start. */
  stepTo(made) {
    this.made = Math.min(Math.max(made, 0), this.turns.length);
    this.clockMs = made > this.turns.length ? this.endMs : (this.turns[this.made - 1]?.atMs ?? 0);
  }
}
