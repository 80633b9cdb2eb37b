/** The server forgives a move that is this early, so a clock that leads by no more is always safe. */
export const LEAD_MAX_MS = 250;

/**
 * The run's clock between messages: the server's last word, plus monotonic time since. Once a move has
 * measured the line, it shows when a move made now would arrive. The next move can then leave while the
 * server still waits for `readyMs`, and lag costs nothing even after the server's allowance is spent.
 */
export class RunClock {
  /** @param {() => number} [monotonicMs] */
  constructor(monotonicMs = () => performance.now()) {
    /** @private */
    this.monotonicMs = monotonicMs;
    /** @private */
    this.zeroMs = monotonicMs();
    /** @private @type {number | null} What it shows while it stands still. */
    this.heldMs = null;
  }

  /**
   * @param {number} clockMs
   * @param {number} [roundTripMs] Of the move that this answers.
   */
  sync(clockMs, roundTripMs = 0) {
    this.zeroMs = this.monotonicMs() - clockMs - Math.min(roundTripMs, LEAD_MAX_MS);
    if (this.heldMs !== null) this.heldMs = clockMs;
  }

  /** @param {boolean} held Whether it stands still. It goes on from where it stood. */
  hold(held) {
    if (!held && this.heldMs !== null) this.zeroMs = this.monotonicMs() - this.heldMs;
    this.heldMs = held ? this.nowMs() : null;
  }

  /**
   * For a reading that may have been slow to come: it can only show that this clock is behind.
   * @param {number} clockMs
   */
  catchUp(clockMs) {
    if (clockMs > this.nowMs()) this.sync(clockMs);
  }

  nowMs() {
    return this.heldMs ?? Math.floor(this.monotonicMs() - this.zeroMs);
  }
}
