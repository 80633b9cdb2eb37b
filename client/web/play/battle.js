// What a battle adds to the game screen: the bar above the board, and the verdict over it.

import { tr } from '../core/text.js';
import { Tug } from '../games/match3/tug.js';
import { CUES, VERDICT_MS, verdictOf, verdictPlate, verdictWords } from '../games/match3/verdict.js';

/** @param {import('../app/app.js').App} app */
export function createBattle({ session, speaker: { sound }, notices: { announce } }) {
  const tug = new Tug({ sound, announce });
  /** @type {HTMLElement | null} */
  let plate = null;
  return {
    bar: tug.element,

    /**
     * @param {import('../games/view.js').Rules} rules
     * @param {string} [rivalName]
     */
    reset(rules, rivalName = tr('battle:rival')) {
      plate?.remove();
      plate = null;
      tug.reset(rules, [tr('common:you'), rivalName]);
    },

    /** @param {number} score As far as the board has got. */
    draw(score) {
      tug.draw(score, session.run?.state.rivalScore ?? 0);
    },

    /**
     * Tells how it ended, if it was a battle that was fought to its end.
     * @param {HTMLElement} stage
     * @param {import('../net/session.js').Result} result
     * @returns {Promise<boolean>} Whether it was, once there has been time to read that.
     */
    async conclude(stage, { score, reason }) {
      const { run } = session;
      const verdict = run && verdictOf({ ...run.state, score, over: reason }, run.rules);
      if (!verdict) return false;
      // A result comes again once a late save succeeds.
      if (!plate) {
        plate = stage.appendChild(verdictPlate(verdict));
        sound.play(CUES[verdict]);
        announce(verdictWords(verdict));
      }
      await new Promise((resolve) => setTimeout(resolve, VERDICT_MS));
      return true;
    },
  };
}
