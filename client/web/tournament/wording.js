// What the tournament screens say, worked out from the server's facts.

import { formatDate, formatHours, formatMinutes, secondsLeft } from '../core/format.js';
import { hasText, tr } from '../core/text.js';
import { modeOf, playTitle } from '../games/catalog.js';
import { formatScore } from '../games/scores.js';
import { battleVerdict, forfeitVerdict, headline } from '../race/wording.js';
import { dotted, runTitle } from '../records/links.js';

/** @typedef {import('schema').TournamentSummary} Summary */
/** @typedef {import('../net/tournament.js').News} News */
/** @typedef {{title: string, line?: string, points?: number}} Words */

const HOUR_SECONDS = 3600;
const DAY_MS = 86_400_000;
/** A round's limit is far off for most games, so it is told only when it is about to matter. */
const CLOSING_MS = 60_000;
/** After this many wins in a row, an arena's points are doubled. */
export const HOT_STREAK = 2;

/** @type {(key: string, blanks?: Record<string, string>) => string} A later server may know other words. */
const known = (key, blanks) => (hasText(key) ? tr(key, blanks) : tr('tournament:one'));

/** @param {Pick<Summary, 'name' | 'format' | 'game' | 'mode'> & {public?: boolean}} summary */
export function tournamentTitle(summary) {
  if (summary.public) return tr('tournament:hourly');
  return summary.name ?? known(`tournament:unnamed.${summary.format}`, { game: playTitle(summary) });
}

/** @param {Summary} summary When it is, in the reader's zone. */
export function whenLine({ phase, startsAt, endsAt }) {
  const time = phase === 'waiting' && startsAt && formatDate(startsAt, 'moment');
  if (time) return tr('tournament:startsAt', { time });
  return phase === 'finished' && endsAt ? formatDate(endsAt, 'moment') : known(`tournament:phase.${phase}`);
}

/** @param {Summary} summary */
export const summaryLine = (summary) => dotted([
  whenLine(summary),
  runTitle(summary),
  summary.total > 0 && tr('records:playerCount', { count: summary.total }),
]);

/** @param {News} news */
export const termsLine = (news) => dotted([
  runTitle(news),
  tr(news.rounds ? 'tournament:rounds' : 'tournament:minutes', { count: news.rounds ?? news.minutes }),
  news.clubName ?? (news.hostName && tr('tournament:organisedBy', { name: news.hostName })),
]);

/** @param {Pick<News, 'round' | 'rounds'>} news */
export const roundLine = ({ round, rounds }) => tr('tournament:roundOf', { round, rounds: rounds ?? round });

/** @param {News} news */
export const livePlaceLine = ({ livePlace, live }) => (
  livePlace && live
    ? tr('tournament:livePlace', { place: livePlace, total: live.playing + live.finished })
    : ''
);

/**
 * What happens by itself, and when.
 * @param {Pick<News, 'phase' | 'step'>} news
 * @param {number | null} leftMs
 */
export function clockLine({ phase, step }, leftMs) {
  if (leftMs === null || leftMs > DAY_MS || phase === 'finished' || step === 'countdown') return '';
  if (step === 'round' && leftMs > CLOSING_MS) return '';
  const seconds = secondsLeft(leftMs);
  const time = seconds < HOUR_SECONDS ? formatMinutes(seconds) : formatHours(seconds);
  if (phase === 'waiting') return tr('race:nextGameIn', { time });
  return tr(step === 'break' ? 'tournament:nextRoundIn' : 'tournament:endsIn', { time });
}

/**
 * How things stand for the reader.
 * @param {News} news
 * @param {number | null} leftMs
 * @returns {Words}
 */
export function standingOf(news, leftMs) {
  const { phase, format, entered, mine } = news;
  if (phase === 'finished') return endingOf(news);
  if (phase === 'waiting') {
    const wait = news.startsAt ? whenLine(news) : news.role ? '' : tr('tournament:waitingForHost');
    if (entered && mine) return { title: tr('tournament:youAreIn', { name: mine.name }), line: wait };
    const title = tr(news.locked ? 'tournament:locked' : 'tournament:open');
    return { title, line: news.startsAt ? wait : '' };
  }
  const words = format === 'arena' ? arenaStanding(news, leftMs) : roundStanding(news);
  return mine && !entered && !news.role ? { ...words, line: tr('tournament:withdrawn') } : words;
}

/** @type {(news: News) => Words} */
function endingOf({ mine, total, entries }) {
  if (!entries.some(({ games }) => games > 0)) {
    return { title: tr('tournament:phase.finished'), line: tr('tournament:noGames') };
  }
  if (mine?.rank === 1 && mine.points > 0) return { title: tr('tournament:youWon') };
  const shared = entries[1]?.rank === 1 || entries[0].points === 0;
  return {
    title: shared ? tr('race:deadHeat') : tr('race:winner', { name: entries[0].name }),
    line: mine ? tr('tournament:youFinished', { place: mine.rank, total }) : '',
  };
}

/** The server makes no pairs so near the end. */
const LAST_PAIRING_MS = 20_000;

/** @type {(news: News, leftMs: number | null) => Words} */
function arenaStanding({ entered, mine }, leftMs) {
  if (leftMs !== null && leftMs < LAST_PAIRING_MS) return { title: tr('tournament:lastGames') };
  if (!entered) return { title: tr('tournament:phase.playing') };
  const hot = mine && mine.streak >= HOT_STREAK;
  return { title: tr('tournament:pairing'), line: hot ? tr('tournament:doubled') : '' };
}

/** @type {(news: News) => Words} */
function roundStanding(news) {
  const { step, round, rounds, live, entered, role, nextInMs } = news;
  const waits = !role && !nextInMs;
  if (step === 'countdown') return { title: roundLine(news), line: tr('tournament:getReady') };
  // A crash has called the first round off.
  if (step === 'break' && round === 0) {
    return { title: roundLine({ round: 1, rounds }), line: waits ? tr('tournament:waitingForHost') : '' };
  }
  if (step === 'break') {
    const title = tr('tournament:afterRound', { round, rounds: rounds ?? round });
    return { title, line: waits ? tr('tournament:waitingForNext') : '' };
  }
  if (entered && !news.livePlace) {
    const line = tr(round === rounds ? 'tournament:tooLate' : 'tournament:joinNext');
    return { title: roundLine(news), line };
  }
  const count = live?.playing ?? 0;
  const line = count > 0 ? tr('tournament:stillPlaying', { count }) : tr('tournament:adding');
  return { title: livePlaceLine(news) || roundLine(news), line };
}

/**
 * How the reader did in the round that has just been played.
 * @param {News} news
 * @returns {Words | null}
 */
export function roundResult(news) {
  const { step, mine, lastRound } = news;
  if (step !== 'break' || !mine || !lastRound) return null;
  const { round, players: total } = lastRound;
  if (!mine.last) return mine.games > 0 ? { title: tr('tournament:missedRound', { round }) } : null;
  const { place, score, points, forfeit } = mine.last;
  const line = tr(forfeit ? 'race:forfeited.mine' : 'tournament:scored', { score: formatScore(news, score) });
  return { title: tr('tournament:roundPlace', { round, place, total }), line, points };
}

/**
 * How the reader's last game in an arena went.
 * @param {import('../net/tournament.js').Duel} duel
 * @param {string | undefined} myId
 * @returns {Words}
 */
export function duelResult(duel, myId) {
  const { places, warmUp } = duel;
  const fought = modeOf(duel)?.duel ? battleVerdict(places, myId) : { title: headline(places, myId) };
  const points = places.find(({ playerId }) => playerId === myId)?.points ?? 0;
  if (warmUp) return { title: tr('tournament:warmUp'), line: tr('tournament:warmUpCounts') };
  return { ...(forfeitVerdict(places, myId) ?? fought), points };
}
