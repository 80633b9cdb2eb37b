export const COUNT_UP_MS = 750;

/** A number that eases towards its target. A new target starts from wherever the number has got to. */
export class CountUp {
  constructor() {
    this.target = 0;
    /** @private */
    this.from = 0;
    /** @private */
    this.startMs = 0;
  }

  /** @param {number} value */
  jumpTo(value) {
    this.from = this.target = value;
  }

  /**
   * @param {number} target
   * @param {number} nowMs
   */
  aimAt(target, nowMs) {
    if (target === this.target) return;
    this.from = this.valueAt(nowMs);
    this.target = target;
    this.startMs = nowMs;
  }

  /** @param {number} nowMs */
  leftMs(nowMs) {
    return this.from === this.target ? 0 : Math.max(0, this.startMs + COUNT_UP_MS - nowMs);
  }

  /** @param {number} nowMs */
  valueAt(nowMs) {
    const rest = 1 - Math.min(1, Math.max(0, (nowMs - this.startMs) / COUNT_UP_MS));
    return Math.round(this.target - (this.target - this.from) * rest ** 3);
  }
}
