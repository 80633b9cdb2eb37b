// Starts, wins and losses for each level: `#/funnel`, or `#/funnel/GAME`.

import { formatNumber } from '../../core/format.js';
import { GAMES, gameTitle, modeTitle } from '../../games/catalog.js';
import { choice } from '../../ui/controls.js';
import { h } from '../../ui/dom.js';
import { badge, card, nothingHere, patch, table } from '../kit.js';

/** @typedef {import('schema').ConsoleFunnelReply['levels'][number]} Tally */

/** A level is marked if less than this share of its games is won, once enough have ended to tell. */
const HARD = { share: 0.3, ended: 20 };

/** @param {Tally} tally */
const unfinished = ({ starts, wins, losses }) => Math.max(0, starts - wins - losses);

/** @type {(tally: Tally, most: number) => HTMLElement} */
function bar(tally, most) {
  const counts = { won: tally.wins, lost: tally.losses, open: unfinished(tally) };
  return h('div', 'funnel-bar', ...Object.entries(counts).map(([look, count]) => {
    const part = h('i', look);
    part.style.width = `${(100 * count) / most}%`;
    return part;
  }));
}

/** @param {Tally} tally */
function winRate({ wins, losses }) {
  const ended = wins + losses;
  if (ended === 0) return '–';
  const rate = `${Math.round((100 * wins) / ended)}%`;
  return ended >= HARD.ended && wins / ended < HARD.share ? badge(rate, 'bad') : rate;
}

const legend = () => h('span', 'funnel-legend', ...Object.entries({
  won: 'Won', lost: 'Lost', open: 'Unfinished',
}).map(([look, label]) => h('span', {}, h('i', look), label)));

/** @type {(title: string, heading: string, tallies: Tally[], nameOf: (tally: Tally) => string) => Node} */
function funnelCard(title, heading, tallies, nameOf) {
  const most = Math.max(1, ...tallies.map(({ starts, wins, losses }) => Math.max(starts, wins + losses)));
  const element = card([title, legend()], table([
    { label: heading, cell: nameOf },
    { label: 'Starts', look: 'number', cell: ({ starts }) => formatNumber(starts) },
    { label: 'Outcomes', look: 'wide', cell: (tally) => bar(tally, most) },
    { label: 'Wins', look: 'number', cell: ({ wins }) => formatNumber(wins) },
    { label: 'Losses', look: 'number', cell: ({ losses }) => formatNumber(losses) },
    { label: 'Won', look: 'number', cell: winRate },
  ], tallies, ''));
  element.classList.add('funnel');
  return element;
}

/** @param {Tally[]} tallies Of one game. */
function funnelCards(tallies) {
  const isLevelled = (/** @type {string} */ mode) => (
    tallies.some((tally) => tally.mode === mode && (mode === 'campaign' || tally.level > 1))
  );
  const levelled = [...new Set(tallies.map(({ mode }) => mode))].filter(isLevelled);
  const others = tallies.filter(({ mode }) => !levelled.includes(mode));
  return [
    ...levelled.map((mode) => {
      const levels = tallies.filter((tally) => tally.mode === mode).sort((a, b) => a.level - b.level);
      return funnelCard(modeTitle(levels[0]), 'Level', levels, ({ level }) => String(level));
    }),
    others.length > 0 && funnelCard('Modes with no levels', 'Mode', others, modeTitle),
    tallies.length === 0 && card(null, nothingHere('Nobody has played this game yet.')),
  ];
}

/** @param {import('../visit.js').Visit} visit */
export function createFunnel(visit) {
  const cards = h('div', 'page-body');
  /** @type {Tally[]} */
  let tallies = [];
  const draw = () => patch(cards, ...funnelCards(tallies.filter(({ game }) => game === picker.value())));
  const titles = Object.fromEntries(Object.keys(GAMES).map((id) => [id, gameTitle(id)]));
  const picker = choice('Game', titles, () => {
    visit.setAddress('funnel', picker.value());
    draw();
  });
  picker.select(visit.args[0]);
  visit.tools.append(picker.element);
  visit.load('funnel', () => ({}), ({ levels }) => {
    tallies = levels;
    draw();
  });
  const note = `Practice counts too. A level is marked if under ${100 * HARD.share}% of its games are won.`;
  return [cards, h('p', 'faint', note)];
}
