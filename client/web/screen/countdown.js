// The last seconds before a round, or before a scheduled arena.

import { formatNumber, secondsLeft } from '../core/format.js';
import { tr } from '../core/text.js';
import { GAMES } from '../games/catalog.js';
import { gems } from '../ui/art.js';
import { h, pulse, setText } from '../ui/dom.js';

/** @type {(follower: import('./follower.js').Follower) => import('./show.js').Scene} */
export function createCountdown(follower) {
  const [heading, digit, how] = [h('h2', 'title'), h('b', 'title'), h('p')];
  const orbit = gems('orbit', ['red', 'orange', 'yellow', 'green', 'blue', 'purple']);
  const dial = h('div', { class: 'count-dial', role: 'timer' }, orbit, digit);
  return {
    element: h('div', 'scene count', heading, dial, how),
    draw({ game, round, rounds }) {
      const number = round === rounds && round > 1 ? tr('screen:lastRound') : tr('race:round', { round });
      setText(heading, rounds ? number : tr('tournament:getReady'));
      setText(how, GAMES[game]?.howToPlay ?? '');
    },
    tick() {
      const figure = formatNumber(Math.max(1, secondsLeft(follower.leftMs ?? 0)));
      if (figure !== digit.textContent) pulse(digit, 1.5);
      setText(digit, figure);
    },
  };
}
