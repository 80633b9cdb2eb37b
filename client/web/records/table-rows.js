// What a board's columns are called, and what its rows hold.

import { formatAge } from '../core/format.js';
import { formatNumber, tr } from '../core/text.js';
import { formatScore, isTimeTrial } from '../games/scores.js';
import { h } from '../ui/dom.js';
import { profileLink, runLinks } from './links.js';

/** @typedef {import('schema').Entry & import('schema').RatingsBody['entries'][number]} Row Either. */
/** @typedef {import('./table.js').Source} Source */

/**
 * @typedef {object} Kind
 * @property {string} path Its route.
 * @property {string[]} columns Keys of the catalogue, as is `empty`.
 * @property {string} empty
 * @property {(entry: any) => boolean} [isUnplaced] Such a row has no medal, whatever its rank.
 * @property {(entry: any, source: Source) => HTMLElement[]} cells Those after the rank and the name.
 */

/** @type {(source: Source) => Kind} */
export function kindOf({ game, mode, query, kind }) {
  if (kind) return kind;
  if (!mode) {
    const columns = ['common:rank', 'common:player', 'records:duels', 'records:rating'];
    return { path: `ratings/${game}`, columns, empty: 'records:noRatings', cells: ratingCells };
  }
  const figure = isTimeTrial({ game, mode }) ? 'common:time' : 'common:score';
  return {
    path: `leaderboards/${game}/${mode}`,
    columns: ['common:rank', 'common:player', 'records:when', figure, 'common:replay'],
    empty: query.date ? 'records:noScoresThen' : 'records:noScores',
    cells: scoreCells,
  };
}

/** @param {boolean} provisional */
export const provisionalMark = (provisional) => (
  provisional && h('abbr', { class: 'provisional', title: tr('records:provisionalWhy') }, '?')
);

/**
 * @param {Row} entry
 * @param {Source} source
 * @param {(() => void) | null} showPlace Only for the player's own row.
 */
export function boardRow(entry, source, showPlace) {
  const kind = kindOf(source);
  const look = kind.isUnplaced?.(entry) ? 'place' : `place place-${entry.rank}`;
  return h(
    'tr',
    showPlace ? { class: 'mine', 'aria-current': 'true' } : {},
    h('td', 'rank', h('span', look, formatNumber(entry.rank))),
    h('th', { scope: 'row' }, h('span', 'who', profileLink(entry), showPlace && youButton(showPlace))),
    ...kind.cells(entry, source),
  );
}

/** @param {() => void} action */
function youButton(action) {
  const title = tr('records:myPlace');
  const button = h('button', { class: 'you', type: 'button', title }, tr('common:you'));
  button.addEventListener('click', action);
  return button;
}

/**
 * @param {Row} entry
 * @param {Source} source
 */
function scoreCells({ at, score, runId, name }, { game, mode, query }) {
  const played = { game, mode: String(mode) };
  const secret = mode === 'daily' && !query.date;
  return [
    h('td', 'when', formatAge(at, Date.now())),
    h('td', 'points', formatScore(played, score)),
    h('td', 'row-links', !secret && runLinks({ runId, name, score }, played, 'player')),
  ];
}

/** @param {Row} entry */
function ratingCells({ races, rating, provisional }) {
  return [
    h('td', 'when', tr('records:duelCount', { count: races })),
    h('td', 'points rating-cell', String(rating), provisionalMark(provisional)),
  ];
}
