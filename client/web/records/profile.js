// A player's bests, rating, and latest runs and races.

import { counted, formatAge, formatNumber } from '../core/format.js';
import { gameTitle } from '../games/catalog.js';
import { fetchApi } from '../net/api.js';
import { button } from '../ui/controls.js';
import { h, playerName } from '../ui/dom.js';
import { profileLink, runLinks, runTitle } from './links.js';
import { ratingPlot } from './plot.js';
import { absence, recordSheet } from './sheet.js';
import { provisionalMark } from './table-rows.js';
import { formatChange } from './words.js';

/** @typedef {{game: string, mode: string, level?: number | null, at: string}} Played */
/** @typedef {Played & {runId: string, score: number}} Scored */
/** @typedef {{ratingBefore: number | null, ratingAfter: number | null}} Change */
/** @typedef {Change & {playerId: string, name: string, house: string | null, place: number}} Racer */
/** @typedef {Played & {rated: boolean, places: (Racer & {score: number, runId: string})[]}} Race */
/** @typedef {import('./plot.js').Point} Point */

/**
 * @typedef {object} Profile
 * @property {string} id
 * @property {string} name
 * @property {boolean} bot
 * @property {string | null} house
 * @property {string} since
 * @property {(Scored & {board: string})[]} bests
 * @property {{game: string, rating: number, deviation: number, provisional: boolean, races: number,
 *   history: Point[]}[]} ratings
 * @property {(Scored & {ranked: boolean, race: boolean})[]} runs
 * @property {Race[]} races
 */

const MONTHS = new Intl.DateTimeFormat('en-GB', { month: 'long', year: 'numeric' });

/**
 * @param {import('../app/app.js').App} app
 * @returns {import('../ui/router.js').Screen}
 */
export function createProfileScreen(app) {
  const body = h('div', 'profile-body');
  const { element, heading } = recordSheet(app, 'profile', 'Profile', body);
  let revision = 0;

  /** @param {string[]} args */
  async function enter([playerId = 'none']) {
    const asked = ++revision;
    heading.focus();
    body.replaceChildren();
    const { body: profile, code } = await fetchApi(`players/${encodeURIComponent(playerId)}`);
    if (asked !== revision) return;
    const retry = button('gold', 'restart', 'Try again', () => enter([playerId]));
    if (profile) body.append(...layOut(profile));
    else if (code === 'not_found') body.append(absence('No such player', 'The link may be cut short.'));
    else body.append(absence('The profile can’t be had just now', 'The server didn’t send it.', retry));
  }

  return { element, title: 'Profile', enter };
}

/** @param {Profile} profile */
function layOut({ id, name, bot, house, since, bests, ratings, runs, races }) {
  const kind = house ? 'House bot' : bot ? 'Bot' : 'Playing';
  const about = h('p', 'hint', `${kind} since ${MONTHS.format(new Date(since))}`);
  const bestRows = bests.map((best) => runRow(best, best.board === 'bots' ? 'Bots’ board' : ''));
  const runRows = runs.map((run) => runRow(run, run.race ? 'Race' : run.ranked ? 'Ranked' : 'Practice'));
  const standing = [
    part('Rating', ratings.map(ratingCard), house ? 'House bots are never rated.' : 'No rated duels yet.'),
    part('Bests', bestRows, 'No ranked games yet.'),
  ];
  const recent = [
    part('Recent races', races.map((race) => raceCard(race, id)), 'No races yet.'),
    part('Recent games', runRows, 'No games yet.'),
  ];
  const columns = [standing, recent].map((parts) => h('div', 'record-column', ...parts));
  const who = h('div', 'profile-name', h('h2', {}, playerName(name)), about);
  return [who, h('div', 'record-columns', ...columns)];
}

/**
 * @param {string} title
 * @param {HTMLElement[]} items
 * @param {string} nothing
 */
function part(title, items, nothing) {
  const list = h('ul', 'record-list', ...(items.length > 0 ? items : [h('li', 'record-row hint', nothing)]));
  return h('section', { 'aria-label': title }, h('h3', 'caption', title), list);
}

/** @param {Profile['ratings'][number]} standing */
function ratingCard({ game, rating, deviation, provisional, races, history }) {
  const facts = `${provisional ? 'Provisional · ' : ''}± ${deviation} · ${counted(races, 'duel')}`;
  const figure = h('strong', 'big-figure', String(rating), provisionalMark(provisional));
  const plot = history.length > 0 && ratingPlot(history);
  const title = h('b', {}, gameTitle(game));
  return h('li', 'rating-card', title, h('p', {}, figure, h('span', 'hint', facts)), plot);
}

/**
 * @param {Scored} run
 * @param {string} kind
 */
function runRow(run, kind) {
  const facts = [kind, formatAge(run.at, Date.now())].filter(Boolean).join(' · ');
  const score = formatNumber(run.score);
  return h(
    'li',
    'record-row',
    h('div', {}, h('b', {}, runTitle(run)), h('p', 'hint', facts)),
    h('b', 'record-score', score),
    runLinks(run.runId, `the game of ${score} points`),
  );
}

/**
 * @param {Race} race
 * @param {string} playerId Whose profile it is.
 */
function raceCard(race, playerId) {
  const facts = [runTitle(race), race.rated ? 'Rated' : 'Unrated', formatAge(race.at, Date.now())];
  const rows = race.places.map((racer) => h(
    'div',
    `record-row${racer.playerId === playerId ? ' own' : ''}`,
    h('span', `place place-${racer.place}`, String(racer.place)),
    h('div', 'who', profileLink(racer), racer.house && h('span', 'hint', 'House bot'), ratingChange(racer)),
    h('b', 'record-score', formatNumber(racer.score)),
    runLinks(racer.runId, `${racer.name}’s game`),
  ));
  return h('li', 'race-card', h('p', 'hint', facts.join(' · ')), ...rows);
}

/** @param {Change} change */
function ratingChange({ ratingBefore, ratingAfter }) {
  if (typeof ratingBefore !== 'number' || typeof ratingAfter !== 'number') return null;
  const change = ratingAfter - ratingBefore;
  return h('span', `rating-step ${change < 0 ? 'fault' : ''}`, formatChange(change));
}
