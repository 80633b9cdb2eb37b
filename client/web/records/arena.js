// What stands around a battle's replay: the bar, and over each board its player, heat and score.

import { formatFigure, formatNumber } from '../core/format.js';
import { tr } from '../core/text.js';
import { GAMES } from '../games/catalog.js';
import { Tug } from '../games/match3/tug.js';
import { verdictOf, verdictPlate } from '../games/match3/verdict.js';
import { h, setText } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { profileLink } from './links.js';

/** @typedef {import('./replay.js').Playback} Playback */
/** @typedef {import('../games/view.js').GameState} GameState */

/** @param {Playback} playback */
function createLane(playback) {
  const { game, rules, name = '' } = playback;
  const [board, heat, score] = [h('div', 'board-slot'), h('span', 'lane-heat'), h('b', 'lane-score')];
  const square = h('div', 'lane-board', board);
  const who = profileLink(playback);
  const head = h('div', 'lane-head', who, heat, score);
  return {
    who,
    board,
    score,
    element: h('section', { class: 'lane', 'aria-label': name }, head, square),
    /** @param {GameState} state */
    rest(state) {
      const { label, value, meter } = GAMES[game].stats(state, rules, state).find((stat) => stat.meter) ?? {};
      heat.replaceChildren(...(meter ? [icon(meter.mark), h('span', 'unseen', label ?? '')] : []));
      heat.append(formatFigure(value ?? ''));
      const verdict = verdictOf(state, rules);
      square.querySelector('.battle-verdict')?.remove();
      if (verdict) square.append(verdictPlate(verdict));
    },
  };
}

/**
 * @param {Playback[]} playbacks Both runs. If the rival's can't be had, the first tells that score.
 * @returns {import('./stand.js').Stand & {element: HTMLElement, names: HTMLElement[]}}
 */
export function createArena(playbacks) {
  const [{ rules, name = '' }, rival] = playbacks;
  const lanes = playbacks.map(createLane);
  const tug = new Tug();
  const scores = [0, 0];
  tug.reset(rules, [name, rival?.name ?? tr('battle:rival')]);

  /** @type {(side: number, state: GameState) => void} */
  function expect(_side, { rivalScore = 0 }) {
    if (!rival) scores[1] = rivalScore;
  }

  /** @type {(side: number, state: GameState) => void} */
  function onSettled(side, state) {
    scores[side] = state.score;
    lanes[side].rest(state);
  }

  return {
    element: h('div', 'arena', tug.element, h('div', 'lanes', ...lanes.map(({ element }) => element))),
    boards: lanes.map(({ board }) => board),
    names: lanes.map(({ who }) => who),
    expect,
    onSettled,
    jumpTo(states) {
      expect(0, states[0]);
      states.forEach((state, side) => onSettled(side, state));
    },
    onScore: (side, score) => (scores[side] = score),
    draw() {
      tug.draw(scores[0], scores[1]);
      lanes.forEach(({ score }, side) => setText(score, formatNumber(scores[side])));
    },
  };
}
