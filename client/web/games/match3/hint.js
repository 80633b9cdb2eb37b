// Pulses the hint after every ten idle seconds.

import EFFECTS from '../../../assets/match3/effects.json';

const PULSES = 2;

export class HintTimer {
  /** @type {number | null} */
  startMs = null;
  cancel = () => {};

  /**
   * @param {Pick<import('./director.js').Stage, 'nowMs' | 'schedule'>} time
   * @param {(isFirst: boolean) => void} onPulse
   */
  constructor(time, onPulse) {
    this.time = time;
    this.onPulse = onPulse;
  }

  /** @param {boolean} idle Whether to start counting again, or only to stop. */
  reset(idle) {
    this.cancel();
    this.startMs = null;
    if (idle) this.wait();
  }

  /** @returns {number | null} From 0 to 1 while pulsing. */
  strength() {
    const t = this.startMs === null ? 1 : (this.time.nowMs() - this.startMs) / EFFECTS.hint.pulsesMs;
    return t < 1 ? Math.sin(t * PULSES * Math.PI) ** 2 : null;
  }

  /** @private */
  wait() {
    this.cancel = this.time.schedule(() => {
      const isFirst = this.startMs === null;
      this.startMs = this.time.nowMs();
      this.wait();
      this.onPulse(isFirst);
    }, EFFECTS.hint.idleMs);
  }
}
