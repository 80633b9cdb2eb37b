// A pointer on the well: drag to slide or lower the piece, tap to turn it, flick to drop or hold it.

import EFFECTS from '../../../assets/blocks/effects.json';

/** @typedef {{x: number, y: number, atMs: number}} Touch In cells. */

const { tapMs, tapReach, flickMs, flickReach } = EFFECTS.gesture;
const STEPS_MAX = 40;

export class Gesture {
  /**
   * @param {Touch} start
   * @param {(move: string) => void} act
   */
  constructor(start, act) {
    /** @private */
    this.start = start;
    /** @private Where the last step left off. */
    this.anchor = { ...start };
    /** @private */
    this.act = act;
    /** @private */
    this.strayed = false;
  }

  /** @param {Touch} at */
  drag({ x, y }) {
    const { anchor, start } = this;
    this.strayed ||= Math.hypot(x - start.x, y - start.y) > tapReach;
    const [across, down] = [x - anchor.x, y - anchor.y];
    // A step on one axis forgives the drift on the other, so that a flick doesn't slip a column.
    const sideways = Math.abs(across) > Math.abs(down);
    const steps = Math.trunc(sideways ? across : down);
    if (!steps) return;
    this.anchor = sideways ? { ...anchor, x: anchor.x + steps, y } : { ...anchor, x, y: anchor.y + steps };
    if (!sideways && steps < 0) return;
    const sideMove = steps < 0 ? 'left' : 'right';
    const count = Math.min(Math.abs(steps), STEPS_MAX);
    for (let step = 0; step < count; step++) this.act(sideways ? sideMove : 'down');
  }

  /** @param {Touch} at */
  lift({ x, y, atMs }) {
    const { start } = this;
    const [down, tookMs] = [y - start.y, atMs - start.atMs];
    const flicked = tookMs <= flickMs && Math.abs(down) >= Math.max(flickReach, 2 * Math.abs(x - start.x));
    if (flicked) this.act(down > 0 ? 'drop' : 'hold');
    else if (!this.strayed && tookMs <= tapMs) this.act('cw');
  }
}
