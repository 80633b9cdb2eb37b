// Between rounds: the table as it was, sliding into what it is, and who did best and rose most.

import { formatNumber } from '../core/format.js';
import { tr } from '../core/text.js';
import { formatScore } from '../games/scores.js';
import { h, playerName, reducedMotion } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { createLadder, riseMark, rungOf } from './ladder.js';

/** @typedef {import('./follower.js').Tournament} Tournament */
/** @typedef {import('schema').Entrant} Entrant */

/** How long the old order stands. */
const SUSPENSE_MS = 1800;
const RISERS_MAX = 4;
const WINNERS_MAX = 2;

/** @param {Entrant} entrant */
const gainOf = ({ last }) => last?.points ?? 0;

/** @param {Entrant} entrant */
const rungAfter = (entrant) => ({ ...rungOf(entrant), gain: gainOf(entrant), rise: entrant.rise });

/** @param {Entrant} entrant */
function rungBefore(entrant) {
  const [rank, gain] = [entrant.rank + entrant.rise, gainOf(entrant)];
  return { ...rungOf(entrant), rank, gain, figure: formatNumber(entrant.points - gain) };
}

/** @param {Tournament} tournament */
function winnerCard(tournament) {
  const winners = tournament.entries.filter(({ last }) => last?.place === 1 && last.points > 0);
  const best = winners[0]?.last;
  const count = winners.length - WINNERS_MAX;
  return Boolean(best) && h(
    'section',
    `panel results-winner${winners.length > 1 ? ' shared' : ''}`,
    icon('crown'),
    h('h2', 'caption', tr('screen:roundWinner', { count: winners.length })),
    ...winners.slice(0, WINNERS_MAX).map(({ name }) => playerName(name)),
    count > 0 && h('p', {}, tr('screen:more', { count })),
    h('p', {}, tr('screen:scored', { score: formatScore(tournament, best?.score ?? 0) })),
  );
}

/** @param {Tournament} tournament */
function risersCard({ entries }) {
  const risers = entries.filter(({ rise }) => rise > 0).sort((a, b) => b.rise - a.rise).slice(0, RISERS_MAX);
  return risers.length > 0 && h(
    'section',
    'panel results-risers',
    h('h2', 'caption', tr('screen:risers')),
    h('ol', {}, ...risers.map(({ name, rise }) => h('li', {}, playerName(name), riseMark(rise)))),
  );
}

/** @returns {import('./show.js').Scene} */
export function createResults() {
  const ladder = createLadder(2);
  const honours = h('aside', 'results-honours');
  const revealMs = performance.now() + (reducedMotion() ? 0 : SUSPENSE_MS);
  /** @type {Tournament | null} While the old order is on show. */
  let withheld = null;

  /** @param {Tournament} tournament */
  function draw(tournament) {
    const { entries, round } = tournament;
    withheld = round > 1 && performance.now() < revealMs ? tournament : null;
    if (withheld) ladder.draw(entries.map(rungBefore).sort((a, b) => a.rank - b.rank));
    else ladder.draw(entries.map(round > 1 ? rungAfter : rungOf));
    const cards = [winnerCard(tournament), risersCard(tournament)];
    honours.replaceChildren(...cards.filter((card) => card !== false));
  }

  return {
    element: h('div', 'scene results', ladder.element, honours),
    draw,
    tick() {
      if (withheld && performance.now() >= revealMs) draw(withheld);
      ladder.tick();
    },
  };
}
