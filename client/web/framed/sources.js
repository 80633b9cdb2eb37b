// What the page's address asks for, read from the server: a season's table, a leaderboard or a ladder.

import { formatDate } from '../core/format.js';
import { formatNumber, tr, translate } from '../core/text.js';
import { formatScore, isTimeTrial } from '../games/scores.js';
import { fetchApi } from '../net/api.js';

/**
 * @typedef {object} Standings
 * @property {string} club Its name.
 * @property {string[]} about Labels that say which table it is.
 * @property {string} figure The heading of the rows' figures.
 * @property {{rank: number | null, name: string, figure: string, note?: string}[]} rows
 * @property {string} count How many there are in all, in words.
 * @property {string} empty What to say with no rows.
 *
 * @typedef {import('schema').ClubBody} Club
 * @typedef {Record<string, string>} Query
 */

const USUAL_ROWS = '100';
const LADDER_MODE = 'ratings';

/** With the server's code, or `disconnected`. */
export class Refusal extends Error {}

/** @type {(path: string[], query?: Query) => Promise<any>} */
async function read(path, query) {
  const { body, code } = await fetchApi(path.map(encodeURIComponent).join('/'), query);
  if (!body) throw new Refusal(String(code));
  return body;
}

/** @param {import('schema').SeasonBody} season */
function progressOf({ phase, days, from, to }) {
  if (phase === 'waiting') return tr('framed:startsOn', { date: formatDate(from, 'full') });
  if (phase === 'finished') return tr('framed:final');
  return tr('club:dayOf', { day: days, count: 1 + (Date.parse(to) - Date.parse(from)) / 86_400_000 });
}

/** @type {(club: string, id: string, limit: string) => Promise<Standings>} */
async function readSeason(club, id, limit) {
  /** @type {import('schema').SeasonBody} */
  const season = await read(['clubs', club, 'seasons', id], { limit });
  return {
    club: season.clubName,
    about: [season.name, progressOf(season)],
    figure: tr('club:points'),
    rows: season.entries.map(({ rank, name, points, days }) => ({
      rank: points ? rank : null,
      name,
      figure: formatNumber(points),
      note: days ? tr('club:daysPlayed', { count: days }) : '',
    })),
    count: tr('club:memberCount', { count: season.total }),
    empty: tr('club:noPoints'),
  };
}

/** @type {(club: Club, game: string, title: string, query: Query) => Promise<Standings>} */
async function readLadder(club, game, title, query) {
  /** @type {import('schema').RatingsBody} */
  const { entries, total } = await read(['ratings', game], query);
  return {
    club: club.name,
    about: [title, tr('records:ratings')],
    figure: tr('records:rating'),
    rows: entries.map(({ rank, name, rating, provisional, races }) => ({
      rank,
      name,
      figure: `${rating}${provisional ? '?' : ''}`,
      note: tr('records:duelCount', { count: races }),
    })),
    count: tr('records:playerCount', { count: total }),
    empty: tr('records:noRatings'),
  };
}

/** @type {(club: Club, path: string[], titles: string[], query: Query) => Promise<Standings>} */
async function readBoard(club, path, titles, query) {
  /** @type {import('schema').Leaderboard} */
  const board = await read(['leaderboards', ...path], query);
  const level = board.level ? [tr('common:levelNumber', { level: board.level })] : [];
  return {
    club: club.name,
    about: [...titles, ...level, tr(`records:period.${board.period}`)],
    figure: tr(isTimeTrial(board) ? 'common:time' : 'common:score'),
    rows: board.entries.map(({ rank, name, score }) => ({ rank, name, figure: formatScore(board, score) })),
    count: tr('records:playerCount', { count: board.total }),
    empty: tr('records:noScores'),
  };
}

/**
 * With neither a season nor a board named, it is the current season; or this month's board, if there is none.
 * @param {Query} asked The page's query.
 * @returns {Promise<Standings>} Or else a Refusal.
 */
export async function readStandings(asked) {
  const { club: id, season, game: gameId, mode: modeId, period, level = '', board = '' } = asked;
  const limit = asked.limit || USUAL_ROWS;
  if (!id) throw new Refusal('no_club');
  if (season) return readSeason(id, season, limit);
  /** @type {Club} */
  const club = await read(['clubs', id], { limit: '1' });
  if (club.seasons.length && !(gameId || modeId || period)) return readSeason(id, 'current', limit);

  /** @type {import('schema').GamesBody} */
  const { games } = await read(['games']);
  const game = games.find((one) => !gameId || one.id === gameId);
  const query = { club: id, limit, board };
  if (game && modeId === LADDER_MODE) return readLadder(club, game.id, translate(game.title), query);
  const mode = game?.modes.find((one) => !modeId || one.id === modeId);
  if (!game || !mode) throw new Refusal('not_found');
  const titles = [game.title, mode.title].map(translate);
  return readBoard(club, [game.id, mode.id], titles, { ...query, level, period: period || 'month' });
}
