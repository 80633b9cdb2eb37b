// Play under way: the leading boards, beside a round's running order or an arena's table.

import { tr } from '../core/text.js';
import { GAMES } from '../games/catalog.js';
import { formatScore } from '../games/scores.js';
import { Boards } from '../race/boards.js';
import { dotted } from '../records/links.js';
import { gems } from '../ui/art.js';
import { h, setText } from '../ui/dom.js';
import { createLadder, rungOf } from './ladder.js';

/** @typedef {import('./follower.js').Tournament} Tournament */

const ARENA_ROWS = 10;

/** @type {(tournament: Tournament) => import('./ladder.js').Rung[]} */
function runningOrder(tournament) {
  const top = tournament.live?.top ?? [];
  return top.map(({ playerId, name, score, over }, at) => {
    // The server's order stands, as a race to a target isn't by score. Only those still playing can be level.
    const level = over ? at : top.findIndex((other) => !other.over && other.score === score);
    const figure = formatScore(tournament, score);
    return { playerId, name, rank: level + 1, figure, scored: score > 0, done: over };
  });
}

/** @param {Tournament} tournament */
const arenaTable = ({ entries }) => (
  entries.slice(0, ARENA_ROWS).map((entry) => ({ ...rungOf(entry), streak: entry.streak }))
);

/** @type {(tournament: Tournament) => string} */
function tally({ live, step, present }) {
  if (!step) return tr('tournament:here', { count: present });
  return live?.playing ? tr('screen:playing', { count: live.playing }) : '';
}

/** @type {(follower: import('./follower.js').Follower) => import('./show.js').Scene} */
export function createLive(follower) {
  const boards = new Boards('gallery');
  const ladder = createLadder(1);
  const [heading, count, note, wait] = [h('h2', 'caption'), h('span'), h('p', 'live-note'), h('p')];
  const waiting = h('div', 'live-waiting', gems('crest', ['red', 'cube', 'blue']), wait);
  const floor = h('section', 'live-boards', h('div', 'watch-floor', boards.element, waiting), note);
  const side = h('section', 'live-order', h('header', {}, heading, count), ladder.element);
  return {
    element: h('div', 'scene live', floor, side),
    draw(tournament) {
      const { field } = follower;
      const { step, live } = tournament;
      boards.show(field);
      boards.element.hidden = !field;
      waiting.hidden = Boolean(field);
      setText(wait, step ? tr('screen:boardsToCome') : tr('screen:duelToCome'));
      setText(heading, step ? tr('tournament:thisRound') : tr('race:standings'));
      setText(count, tally(tournament));
      setText(note, dotted([
        step && !live?.playing && tr('tournament:adding'),
        field?.byTime && tr('race:firstToTarget'),
        field && GAMES[field.game].drawsVeiled && tr('race:answersHidden'),
        field?.delayMs && tr('race:shownLate', { count: field.delayMs / 1000 }),
      ]));
      ladder.draw(step ? runningOrder(tournament) : arenaTable(tournament));
    },
    tick: () => boards.tick(),
    settled: () => boards.settled(),
    destroy: () => boards.show(null),
  };
}
