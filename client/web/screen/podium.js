// The end: a podium that rises from third to first, and everyone else beside it.

import { formatNumber } from '../core/format.js';
import { tr } from '../core/text.js';
import { gems } from '../ui/art.js';
import { h, playerName } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { createLadder, rungOf } from './ladder.js';

/** @typedef {import('./follower.js').Tournament} Tournament */
/** @typedef {import('schema').Entrant} Entrant */

const PLACES = [1, 2, 3];
/** Of those who share a step. The rest of them head the list. */
const NAMES_MAX = 3;
const SHOWER_ROUNDS = 4;

/** @type {(tournament: Tournament) => Entrant[][]} Who stands on each step; a tie leaves the next empty. */
function stepsOf({ entries, public: isPublic }) {
  const played = entries.filter(({ games, bot }) => games > 0 && !(isPublic && bot));
  const placed = played.length >= 2 ? played.filter(({ points }) => points > 0) : [];
  return PLACES.map((place) => placed.filter(({ rank }) => rank === place)).filter(({ length }) => length);
}

/** @param {Entrant[]} sharers */
function createStep(sharers) {
  const [{ rank, points }] = sharers;
  const count = sharers.length - NAMES_MAX;
  const names = sharers.slice(0, NAMES_MAX).map(({ name }) => playerName(name));
  const more = count > 0 && h('p', {}, tr('screen:more', { count }));
  const total = h('p', {}, tr('common:points', { count: points }));
  return h(
    'li',
    `step step-${rank}`,
    h('div', `step-names${sharers.length > 1 ? ' shared' : ''}`, rank === 1 && icon('crown'), ...names, more),
    h('div', 'step-block', h('b', {}, formatNumber(rank)), total),
  );
}

function createShower() {
  const colours = Array(SHOWER_ROUNDS).fill(['red', 'yellow', 'blue', 'green', 'purple', 'orange']).flat();
  const shower = gems('shower', colours);
  shower.querySelectorAll('img').forEach(({ style }, at) => {
    style.setProperty('--across', String((at + Math.random()) / colours.length));
    style.setProperty('--delay', String(Math.random()));
    style.setProperty('--near', String(Math.random()));
  });
  return shower;
}

/** @returns {import('./show.js').Scene} */
export function createPodium() {
  const steps = h('ol', { class: 'steps', 'aria-label': tr('tournament:podium') });
  const podium = h('section', 'podium', h('div', 'rays'), createShower(), steps);
  const nothing = h('p', 'podium-none', tr('tournament:noGames'));
  const ladder = createLadder(1);
  let shownSteps = '';
  return {
    element: h('div', 'scene finale', nothing, podium, ladder.element),
    draw(tournament) {
      const { entries } = tournament;
      const groups = stepsOf(tournament);
      const facts = JSON.stringify(groups.map((group) => group.map(({ name, points }) => [name, points])));
      // The steps rise once, and not whenever someone closes their phone.
      if (facts !== shownSteps) steps.replaceChildren(...groups.map(createStep));
      shownSteps = facts;
      const honoured = groups.flatMap((group) => group.slice(0, NAMES_MAX));
      const rest = entries.filter((entry) => !honoured.includes(entry));
      nothing.hidden = entries.some(({ games }) => games > 0);
      podium.hidden = groups.length === 0;
      ladder.element.hidden = rest.length === 0 || !nothing.hidden;
      ladder.draw(rest.map(rungOf));
    },
    tick: ladder.tick,
  };
}
