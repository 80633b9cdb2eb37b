// What a board's columns are called, and what its rows hold.

import { counted, formatAge, formatNumber } from '../core/format.js';
import { h } from '../ui/dom.js';
import { profileLink, runLinks } from './links.js';

/** @typedef {import('./ranking.js').Entry} Entry */
/** @typedef {Entry & {rating: number, provisional: boolean, races: number}} Row A score's or a rating's. */
/** @typedef {import('./table.js').Source} Source */

const SCORES = {
  columns: ['Rank', 'Player', 'When', 'Score', 'Replay'],
  empty: 'No scores here yet. The top spot is there for the taking.',
};
const RATINGS = {
  columns: ['Rank', 'Player', 'Duels', 'Rating'],
  empty: 'Nobody is rated yet. One quick race puts you on the ladder.',
};

/** @param {Source} source */
export const wordsFor = ({ mode }) => (mode ? SCORES : RATINGS);

/** @param {boolean} provisional */
export function provisionalMark(provisional) {
  const label = 'Provisional: too few recent duels to be sure';
  return provisional && h('abbr', { class: 'provisional', title: label }, '?');
}

/**
 * @param {Row} entry
 * @param {Source} source
 * @param {(() => void) | null} showPlace Only for the player's own row.
 */
export function boardRow(entry, source, showPlace) {
  return h(
    'tr',
    showPlace ? { class: 'mine', 'aria-current': 'true' } : {},
    h('td', 'rank', h('span', `place place-${entry.rank}`, formatNumber(entry.rank))),
    h('th', { scope: 'row' }, h('span', 'who', profileLink(entry), showPlace && youButton(showPlace))),
    ...(source.mode ? scoreCells(entry, source) : ratingCells(entry)),
  );
}

/** @param {() => void} action */
function youButton(action) {
  const button = h('button', { class: 'you', type: 'button', title: 'Show the players around you' }, 'You');
  button.addEventListener('click', action);
  return button;
}

/**
 * @param {Row} entry
 * @param {Source} source
 */
function scoreCells({ at, score, runId, name }, { mode, query }) {
  const secret = mode === 'daily' && query.period === 'day';
  return [
    h('td', 'when', formatAge(at, Date.now())),
    h('td', 'points', formatNumber(score)),
    h('td', 'row-links', !secret && runLinks(runId, `${name}’s game`)),
  ];
}

/** @param {Row} entry */
function ratingCells({ races, rating, provisional }) {
  return [
    h('td', 'when', counted(races, 'duel')),
    h('td', 'points rating-cell', String(rating), provisionalMark(provisional)),
  ];
}
