// A player's bests, rating, accuracy, and latest runs and races.

import REVIEW from '../../assets/review.json';
import { formatAge, formatChange, formatDate } from '../core/format.js';
import { tr } from '../core/text.js';
import { gameTitle } from '../games/catalog.js';
import { formatScore } from '../games/scores.js';
import { fetchApi } from '../net/api.js';
import { button } from '../ui/controls.js';
import { h, playerName } from '../ui/dom.js';
import { dotted, profileLink, runLinks, runTitle } from './links.js';
import { accuracyPlot, ratingPlot } from './plot.js';
import { absence, recordSheet } from './sheet.js';
import { provisionalMark } from './table-rows.js';

/** @typedef {import('schema').ProfileBody} Profile */
/** @typedef {Profile['races'][number]} Race */

/**
 * @param {import('../app/app.js').App} app
 * @returns {import('../ui/router.js').Screen}
 */
export function createProfileScreen(app) {
  const body = h('div', 'profile-body');
  const { element, heading } = recordSheet(app, 'profile', tr('player:profile'), body);
  let revision = 0;

  /** @param {string[]} args */
  async function enter([playerId = 'none']) {
    const asked = ++revision;
    heading.focus();
    body.replaceChildren();
    const { body: profile, code } = await fetchApi(`players/${encodeURIComponent(playerId)}`);
    if (asked !== revision) return;
    const retry = button('gold', 'restart', tr('common:tryAgain'), () => enter([playerId]));
    if (profile) body.append(...layOut(profile));
    else if (code === 'not_found') body.append(absence(tr('records:noPlayer'), tr('records:noPlayerWhy')));
    else body.append(absence(tr('records:profileAway'), tr('records:notSent'), retry));
  }

  return { element, title: tr('player:profile'), enter };
}

/** @param {Pick<Profile, 'bot' | 'since'>} player A house bot has no first day. */
export function tenure({ bot, since }) {
  if (!since) return tr('records:houseBot');
  return tr(bot ? 'records:botSince' : 'records:playingSince', { month: formatDate(since, 'monthYear') });
}

/** @param {Profile['runs'][number]} run */
const kindOf = ({ race, ranked }) => (
  race ? 'records:race' : ranked ? 'play:kind.ranked' : 'records:unranked'
);

/** @param {Profile['bests'][number]} best */
const boardOf = ({ board, earlierRules, rulesVersion: version = 1 }) => dotted([
  board === 'bots' && tr('records:botsBoard'),
  earlierRules && tr('records:earlierRules', { version }),
]);

/** @param {Profile} profile */
function layOut({ id, name, bot, house, since, bests, ratings, runs, races, played, accuracy = [] }) {
  const games = !house && played !== undefined && tr('review:gamesPlayed', { count: played });
  const about = h('p', 'hint', dotted([tenure({ bot, since }), games]));
  const bestRows = bests.map((best) => runRow(best, boardOf(best)));
  const runRows = runs.map((run) => runRow(run, tr(kindOf(run))));
  const standing = [
    part('records:rating', ratings.map(ratingCard), house ? 'records:neverRated' : 'records:noDuels'),
    !house && part('review:accuracy', accuracyCards(accuracy), 'review:noAccuracy'),
    part('records:bests', bestRows, 'records:noBests'),
  ];
  const recent = [
    part('records:races', races.map((race) => raceCard(race, id)), 'records:noRaces'),
    part('records:runs', runRows, 'records:noRuns'),
  ];
  const columns = [standing, recent].map((parts) => h('div', 'record-column', ...parts));
  const who = h('div', 'profile-name', h('h2', {}, playerName(name)), about);
  return [who, h('div', 'record-columns', ...columns)];
}

/**
 * @param {string} titleKey
 * @param {HTMLElement[]} items
 * @param {string} emptyKey
 */
function part(titleKey, items, emptyKey) {
  const [title, nothing] = [tr(titleKey), tr(emptyKey)];
  const list = h('ul', 'record-list', ...(items.length > 0 ? items : [h('li', 'record-row hint', nothing)]));
  return h('section', { 'aria-label': title }, h('h3', 'caption', title), list);
}

/** @param {Profile['ratings'][number]} standing */
function ratingCard({ game, rating, deviation, provisional, races, history }) {
  const duels = tr('records:duelCount', { count: races });
  const facts = [provisional && tr('records:provisional'), `± ${deviation}`, duels];
  const figure = h('strong', 'big-figure', String(rating), provisionalMark(provisional));
  const plot = history.length > 0 && ratingPlot(history);
  const title = h('b', {}, gameTitle(game));
  return h('li', 'rating-card', title, h('p', {}, figure, h('span', 'hint', dotted(facts))), plot);
}

/** @param {NonNullable<Profile['accuracy']>} history */
function accuracyCards(history) {
  const recent = history.slice(-REVIEW.recentGames);
  if (recent.length === 0) return [];
  const mean = Math.round(recent.reduce((sum, { accuracy }) => sum + accuracy, 0) / recent.length);
  const about = h('span', 'hint', tr('review:recentAccuracy', { count: recent.length }));
  const figure = h('p', {}, h('strong', 'big-figure', String(mean)), about);
  return [h('li', 'rating-card', figure, accuracyPlot(history))];
}

/**
 * @param {Profile['bests' | 'runs'][number]} run
 * @param {string} kind
 */
function runRow(run, kind) {
  return h(
    'li',
    'record-row',
    h('div', {}, h('b', {}, runTitle(run)), h('p', 'hint', dotted([kind, formatAge(run.at, Date.now())]))),
    h('b', 'record-score', formatScore(run, run.score)),
    runLinks(run, run, 'score'),
  );
}

/**
 * @param {Race} race
 * @param {string} playerId Whose profile it is.
 */
function raceCard(race, playerId) {
  const kind = tr(race.rated ? 'records:rated' : 'records:unrated');
  const facts = [runTitle(race), kind, formatAge(race.at, Date.now())];
  const rows = race.places.map((racer) => h(
    'div',
    `record-row${racer.playerId === playerId ? ' own' : ''}`,
    h('span', `place place-${racer.place}`, String(racer.place)),
    h('div', 'who', profileLink(racer), racerNote(racer)),
    h('b', 'record-score', formatScore(race, racer.score)),
    runLinks(racer, race, 'player'),
  ));
  return h('li', 'race-card', h('p', 'hint', dotted(facts)), ...rows);
}

/** @param {Race['places'][number]} racer */
function racerNote({ house, ratingBefore, ratingAfter }) {
  if (house) return h('span', 'hint', tr('records:houseBot'));
  if (typeof ratingBefore !== 'number' || typeof ratingAfter !== 'number') return null;
  const change = ratingAfter - ratingBefore;
  return h('span', `rating-step ${change < 0 ? 'fault' : ''}`, formatChange(change));
}
