// A player's bests, rating, accuracy, podium finishes, and latest runs and races.

import REVIEW from '../../assets/review.json';
import { formatAge, formatDate } from '../core/format.js';
import { tr } from '../core/text.js';
import { gameTitle } from '../games/catalog.js';
import { fetchApi } from '../net/api.js';
import { createReportLink } from '../player/report.js';
import { tournamentTitle } from '../tournament/wording.js';
import { button } from '../ui/controls.js';
import { h, playerName } from '../ui/dom.js';
import { dotted, runTitle, sharedAddress } from './links.js';
import { pastRunRow, raceCard, runRow } from './past-rows.js';
import { accuracyPlot, ratingPlot } from './plot.js';
import { copy } from './share.js';
import { absence, recordSheet } from './sheet.js';
import { provisionalMark } from './table-rows.js';

/** @typedef {import('schema').ProfileBody} Profile */

/**
 * @param {import('../app/app.js').App} app
 * @returns {import('../ui/router.js').Screen}
 */
export function createProfileScreen(app) {
  const body = h('div', 'profile-body');
  const { element, heading } = recordSheet(app, 'profile', tr('player:profile'), body);
  const report = createReportLink(app, tr('report:open'));
  let revision = 0;

  /** @param {Profile} profile */
  function tools({ id, name, house }) {
    const copyLink = () => copy(app, sharedAddress('p', id), tr('records:linkCopied'));
    const share = button('quiet inline', null, tr('records:copyLink'), copyLink);
    return h('p', 'hint', share, report.offer([{ playerId: id, name, house }]));
  }

  /** @param {string[]} args */
  async function enter([playerId = 'none']) {
    const asked = ++revision;
    heading.focus();
    body.replaceChildren();
    const { body: profile, code } = await fetchApi(`players/${encodeURIComponent(playerId)}`);
    if (asked !== revision) return;
    if (profile) body.append(...layOut(profile, tools(profile)));
    else body.append(absentPlayer(code, () => enter([playerId])));
  }

  return { element, title: tr('player:profile'), enter };
}

/** @type {(code: string | null, retry: () => void) => HTMLElement} By the code that `fetchApi` gave. */
export function absentPlayer(code, retry) {
  if (code === 'not_found') return absence(tr('records:noPlayer'), tr('records:noPlayerWhy'));
  const again = button('gold', 'restart', tr('common:tryAgain'), retry);
  return absence(tr('records:profileAway'), tr('records:notSent'), again);
}

/** @param {Pick<Profile, 'bot' | 'since'>} player A house bot has no first day. */
export function tenure({ bot, since }) {
  if (!since) return tr('records:houseBot');
  return tr(bot ? 'records:botSince' : 'records:playingSince', { month: formatDate(since, 'monthYear') });
}

/** @param {Profile['bests'][number]} best */
const boardOf = ({ board, earlierRules, rulesVersion: version = 1 }) => dotted([
  board === 'bots' && tr('records:botsBoard'),
  earlierRules && tr('records:earlierRules', { version }),
]);

/**
 * @param {Profile} profile
 * @param {HTMLElement} tools
 */
function layOut(profile, tools) {
  const { id, name, bot, house, since, bests, ratings, runs, races, played } = profile;
  const { accuracy = [], podiums = [] } = profile;
  const games = !house && played !== undefined && tr('review:gamesPlayed', { count: played });
  const about = h('p', 'hint', dotted([tenure({ bot, since }), games]));
  const bestRows = bests.map((best) => runRow(best, boardOf(best)));
  /** @param {'runs' | 'races'} list */
  const all = (list) => h('a', { class: 'hint', href: `#/history/${id}/${list}` }, tr(`records:all.${list}`));
  const standing = [
    podiums.length > 0 && part('records:podiums', podiums.map(podiumRow), ''),
    part('records:rating', ratings.map(ratingCard), house ? 'records:neverRated' : 'records:noDuels'),
    !house && part('review:accuracy', accuracyCards(accuracy), 'review:noAccuracy'),
    part('records:bests', bestRows, 'records:noBests'),
  ];
  const recent = [
    part('records:races', races.map((race) => raceCard(race, id)), 'records:noRaces', all('races')),
    part('records:runs', runs.map(pastRunRow), 'records:noRuns', all('runs')),
  ];
  const columns = [standing, recent].map((parts) => h('div', 'record-column', ...parts));
  const who = h('div', 'profile-name', h('h2', {}, playerName(name)), about, tools);
  return [who, h('div', 'record-columns', ...columns)];
}

/**
 * @param {string} titleKey
 * @param {HTMLElement[]} items
 * @param {string} emptyKey
 * @param {HTMLElement} [more] A link to the rest of them.
 */
function part(titleKey, items, emptyKey, more) {
  const [title, hasAny] = [tr(titleKey), items.length > 0];
  const list = h('ul', 'record-list', ...(hasAny ? items : [h('li', 'record-row hint', tr(emptyKey))]));
  const header = h('div', 'list-header', h('h3', 'caption', title), hasAny && (more ?? null));
  return h('section', { 'aria-label': title }, header, list);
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

/** @param {NonNullable<Profile['podiums']>[number]} podium */
function podiumRow(podium) {
  const { rank, total, at, code } = podium;
  const name = playerName(tournamentTitle({ ...podium, public: Boolean(code) }));
  const title = code ? h('a', { class: 'profile-link', href: `#/t/${code}` }, name) : name;
  const facts = [runTitle(podium), tr('records:playerCount', { count: total }), formatAge(at, Date.now())];
  const words = h('div', {}, h('b', {}, title), h('p', 'hint', dotted(facts)));
  return h('li', 'record-row podium-row', h('span', `place place-${rank}`, String(rank)), words);
}
