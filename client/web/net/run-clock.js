/** The server forgives a move that is this early, so a clock that leads by no more is always safe. */
export const LEAD_MAX_MS = 250;
/** While it sheds a lead, the clock loses this much of each millisecond. */
const SLOWING = 0.1;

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
    /** @private When it will have shed its lead over the server's last word. */
    this.easedAtMs = 0;
  }

  /**
   * @param {number} clockMs
   * @param {number} [roundTripMs] Of the move that this answers.
   */
  sync(clockMs, roundTripMs = 0) {
    this.zeroMs = this.monotonicMs() - clockMs - Math.min(roundTripMs, LEAD_MAX_MS);
    this.easedAtMs = 0;
    if (this.heldMs !== null) this.heldMs = clockMs;
  }

  /**
   * As `sync`, but a clock that is a little ahead runs slow for a while, and so never goes back.
   * @param {number} clockMs
   * @param {number} roundTripMs
   */
  steer(clockMs, roundTripMs) {
    const beforeMs = this.nowMs();
    this.sync(clockMs, roundTripMs);
    const aheadMs = beforeMs - this.nowMs();
    if (aheadMs > 0 && aheadMs <= LEAD_MAX_MS) this.easedAtMs = this.monotonicMs() + aheadMs / SLOWING;
  }

  /** @param {boolean} held Whether it stands still. It goes on from where it stood. */
  hold(held) {
    if (!held && this.heldMs !== null) this.sync(this.heldMs);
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
    const atMs = this.monotonicMs();
    return this.heldMs ?? Math.floor(atMs - this.zeroMs + SLOWING * Math.max(0, this.easedAtMs - atMs));
  }
}
