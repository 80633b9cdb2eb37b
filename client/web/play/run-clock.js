/**
 * The run's clock between messages: the server's last word, plus monotonic time since. It trails the
 * server's by the message's travel, so a move held until `readyMs` never arrives early.
 */
export class RunClock {
  /** @param {() => number} [monotonicMs] */
  constructor(monotonicMs = () => performance.now()) {
    /** @private */
    this.monotonicMs = monotonicMs;
    /** @private */
    this.zeroMs = monotonicMs();
  }

  /** @param {number} clockMs */
  sync(clockMs) {
    this.zeroMs = this.monotonicMs() - clockMs;
  }

  nowMs() {
    return Math.floor(this.monotonicMs() - this.zeroMs);
  }
}
