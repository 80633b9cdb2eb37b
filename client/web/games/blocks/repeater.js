// Repeats a held key or button: a pause, then quickly. The system's own repeat is too slow.

/** @type {Record<string, string | undefined>} On each axis, the last move pressed repeats. */
const AXES = { left: 'across', right: 'across', down: 'down' };
/** So that a frame that comes late doesn't throw the piece across the well. */
const BURST_MAX = 2;

export class Repeater {
  /** @private @type {Map<string, {move: string, dueMs: number}>} By what holds it, oldest first. */
  held = new Map();

  /**
   * @param {(move: string) => void} act
   * @param {() => {repeatDelayMs: number, repeatMs: number}} timing
   */
  constructor(act, timing) {
    /** @private */
    this.timing = timing;
    /** @private */
    this.act = act;
  }

  /**
   * @param {string} holder A key's or a finger's name.
   * @param {string} move
   * @param {number} nowMs
   */
  press(holder, move, nowMs) {
    this.held.delete(holder);
    this.held.set(holder, { move, dueMs: nowMs + this.timing().repeatDelayMs });
    this.act(move);
  }

  /** @param {string} holder */
  release(holder) {
    this.held.delete(holder);
  }

  releaseAll() {
    this.held.clear();
  }

  /** @param {string} move */
  holds(move) {
    return [...this.held.values()].some((hold) => hold.move === move);
  }

  /** @param {number} nowMs */
  tick(nowMs) {
    const { repeatMs } = this.timing();
    const latest = new Map([...this.held.values()].map((hold) => [AXES[hold.move], hold]));
    latest.delete(undefined);
    for (const hold of latest.values()) {
      hold.dueMs = Math.max(hold.dueMs, nowMs - (BURST_MAX - 1) * repeatMs);
      for (; hold.dueMs <= nowMs; hold.dueMs += repeatMs) this.act(hold.move);
    }
  }
}
