// Turns wheels at their speeds. They share one start, so that teeth which interlock at rest stay so.

import EFFECTS from '../../../assets/gears/effects.json';

/** A faster train is shown slowed down, all of it alike, or its teeth would strobe. */
const TEETH_A_SECOND_MAX = EFFECTS.teethPerSecondMax;
const COAST_MS = 260;
/** Every count of teeth is a multiple of four, so a wheel looks the same after a quarter turn. */
const REST_TURN = 1 / 4;

/** @typedef {{element: HTMLElement, rpm: number}} Shaft */

export class Spin {
  /** @type {{wheel: Element, animation: Animation, turnMs: number}[]} `turnMs` is negative anticlockwise. */
  turning = [];

  /** @param {Shaft[]} shafts */
  start(shafts) {
    this.stop();
    const wheels = shafts.flatMap(({ element, rpm }) => (
      [...element.querySelectorAll('canvas')].map((wheel) => ({ wheel, rpm }))
    ));
    const teethPerMinute = wheels.map(({ wheel, rpm }) => Math.abs(rpm * Number(wheel.dataset.teeth)));
    const fastest = Math.max(...teethPerMinute) / 60;
    const slowing = Math.max(1, fastest / TEETH_A_SECOND_MAX);
    this.turning = wheels.map(({ wheel, rpm }) => {
      const turnMs = (slowing * 60_000) / rpm;
      const frames = { transform: ['rotate(0turn)', `rotate(${Math.sign(rpm)}turn)`] };
      const animation = wheel.animate(frames, { duration: Math.abs(turnMs), iterations: Infinity });
      animation.startTime = document.timeline.currentTime;
      return { wheel, animation, turnMs };
    });
  }

  /** Lets each wheel coast to its next place of rest. */
  stop() {
    for (const { wheel, animation, turnMs } of this.turning.splice(0)) {
      const short = ((Number(animation.currentTime) / turnMs) % REST_TURN) - Math.sign(turnMs) * REST_TURN;
      animation.cancel();
      const transform = [`rotate(${short}turn)`, 'rotate(0turn)'];
      wheel.animate({ transform }, { duration: COAST_MS, easing: 'ease-out' });
    }
  }
}
