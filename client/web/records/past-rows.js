// Past runs and races, as the items of a `.record-list`.

import { formatAge, formatChange } from '../core/format.js';
import { tr } from '../core/text.js';
import { formatScore } from '../games/scores.js';
import { h } from '../ui/dom.js';
import { dotted, profileLink, runLinks, runTitle } from './links.js';

/** @typedef {import('schema').ProfileBody} Profile */
/** @typedef {Profile['races'][number]} Race */

/** @type {(raceId: string | null | undefined, words: string) => HTMLElement | string} */
const raceLink = (raceId, words) => (raceId ? h('a', { href: `#/race/${raceId}` }, words) : words);

/** @param {Profile['runs'][number]} run */
export function pastRunRow(run) {
  const kind = run.race ? 'records:race' : run.ranked ? 'play:kind.ranked' : 'records:unranked';
  return runRow(run, raceLink(run.raceId, tr(kind)));
}

/**
 * @param {Profile['bests' | 'runs'][number]} run
 * @param {HTMLElement | string} kind
 */
export function runRow(run, kind) {
  const about = h('p', 'hint', kind, kind && ' · ', formatAge(run.at, Date.now()));
  return h(
    'li',
    'record-row',
    h('div', {}, h('b', {}, runTitle(run)), about),
    h('b', 'record-score', formatScore(run, run.score)),
    runLinks(run, run, 'score'),
  );
}

/** @param {Race} race */
export const raceTitle = (race) => (
  dotted([runTitle(race), tr(race.rated ? 'records:rated' : 'records:unrated')])
);

/** @type {(race: Race, playerId: string) => HTMLElement} That player's place stands out. */
export function raceCard(race, playerId) {
  const age = formatAge(race.at, Date.now());
  const about = h('p', 'hint', raceLink(race.raceId, raceTitle(race)), ' · ', age);
  return h('li', 'race-card', about, ...placeRows(race, playerId));
}

/** @type {(race: Race, playerId: string | undefined) => HTMLElement[]} */
export function placeRows(race, playerId) {
  return race.places.map((racer) => h(
    'div',
    `record-row${racer.playerId === playerId ? ' own' : ''}`,
    h('span', `place place-${racer.place}`, String(racer.place)),
    h('div', 'who', profileLink(racer), racerNote(racer)),
    h('b', 'record-score', formatScore(race, racer.score)),
    runLinks(racer, race, 'player'),
  ));
}

/** @param {Race['places'][number]} racer */
function racerNote({ house, ratingBefore, ratingAfter }) {
  if (house) return h('span', 'hint', tr('records:houseBot'));
  if (typeof ratingBefore !== 'number' || typeof ratingAfter !== 'number') return null;
  const change = ratingAfter - ratingBefore;
  return h('span', `rating-step ${change < 0 ? 'fault' : ''}`, formatChange(change));
}
