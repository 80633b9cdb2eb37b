// What the race screens say, worked out from the server's facts.

import ROOMS from '../../assets/rooms.json';
import { formatDuration, formatMinutes } from '../core/format.js';
import { hasText, tr } from '../core/text.js';
import { describeMargin } from '../games/scores.js';

/** @typedef {import('../net/race-types.js').Room} Room */
/** @typedef {import('../net/race-types.js').Place} Place */

export const STRENGTHS = ['simple', 'medium', 'strong'];

/** The rules that a host can set. */
export const LIMITS = /** @type {(keyof typeof ROOMS.limits)[]} */ (Object.keys(ROOMS.limits));

const VERDICTS = {
  knockout: {
    won: 'battle:verdict.knockout', lost: 'battle:verdict.knockedOut', seen: 'race:winsByKnockout',
  },
  time: { won: 'battle:verdict.ahead', lost: 'battle:verdict.behind', seen: 'race:winsOnPoints' },
};

/**
 * A spoken code from whatever was typed or pasted, a whole link included.
 * @param {string} text
 */
export function codeIn(text) {
  const plain = text.normalize('NFKC');
  const shared = /^[^#]*\/[rt]\/(\w+)[^#]*$/.exec(plain)?.[1];
  return (shared ?? plain.replace(/^.*#(\/\w+\/)?/s, '')).replace(/%20|[^a-z0-9]/gi, '').toUpperCase();
}

/**
 * What kind of game this is, and what it counts for.
 * @param {Partial<Record<'ranked' | 'rated' | 'race' | 'paired' | 'ghost' | 'offline', boolean>> &
 *   {mode?: string, cutOffMs?: number | null, unrated?: string | null, tournamentCode?: string | null,
 *   warmUp?: boolean}} game
 */
export function stakes(game) {
  const { ranked, rated, unrated, race, paired, ghost, offline, mode, cutOffMs, tournamentCode } = game;
  /** @type {(kind: string, counts: string, blanks?: {time: string}) => {kind: string, counts: string}} */
  const say = (kind, counts, blanks) => ({ kind: tr(kind), counts: tr(counts, blanks) });
  const cutOff = cutOffMs ? { time: formatMinutes(cutOffMs / 1000) } : undefined;
  if (offline) return say('play:kind.offline', 'play:counts.offline');
  if (tournamentCode && game.warmUp) return say('tournament:warmUp', 'tournament:warmUpCounts');
  if (tournamentCode) return say(race ? 'tournament:format.arena' : 'tournament:one', 'tournament:counts');
  if (rated) return say('play:kind.rated', cutOff ? 'play:counts.cutOff' : 'play:counts.rating', cutOff);
  if (hasText(`race:unrated.${unrated}`)) return say('race:unratedDuel', `race:unrated.${unrated}`);
  if (paired || unrated === 'pair_limit') return say('race:unratedDuel', 'race:duelsSpent');
  if (ranked && mode === 'daily') return say('play:kind.ranked', 'play:counts.daily');
  if (ranked) return say('play:kind.ranked', 'play:counts.highScore');
  const kind = race ? 'play:kind.friendly' : ghost ? 'play:kind.ghost' : 'play:kind.practice';
  return say(kind, 'play:counts.nothing');
}

/**
 * What a room's next race is waiting for.
 * @param {Room} room
 * @param {string | undefined} myId
 */
export function waitingFor({ phase, players }, myId) {
  if (phase !== 'lobby') return tr('race:raceIsOn');
  if (players.length < 2) return tr('race:takesTwo');
  const others = players.filter(({ id, ready }) => !ready && id !== myId);
  if (others.length === 0) return tr('race:waitingForYou');
  if (others.length > 1) return tr('race:waitingFor', { count: others.length });
  const [{ name, connected }] = others;
  return tr(connected === false ? 'race:waitingForAbsent' : 'race:waitingForOne', { name });
}

/**
 * Whether the player can start the race without someone who isn't ready.
 * @param {Room} room
 * @param {string | undefined} myId
 */
export function mayStartNow({ phase, players, hostId, openStart }, myId) {
  const allowed = hostId === myId || (openStart && players.some(({ id, ready }) => id === myId && ready));
  const others = players.filter(({ id }) => id !== myId);
  const someReady = others.some(({ ready }) => ready) && others.some(({ ready }) => !ready);
  return Boolean(phase === 'lobby' && allowed && someReady);
}

/**
 * Whether the room's next race has another game, mode, level or limit than its last.
 * @param {Room} room
 * @param {import('../net/race-types.js').Standings} last
 */
export const termsChanged = (room, { game, mode, level = room.level, rules = room.rules }) => (
  room.game !== game || room.mode !== mode || room.level !== level ||
  LIMITS.some((name) => room.rules[name] !== rules[name])
);

/**
 * @param {Pick<Place, 'playerId' | 'name' | 'place' | 'reason'>[]} places In order.
 * @param {string | undefined} myId
 */
export function headline(places, myId) {
  const mine = places.find(({ playerId }) => playerId === myId);
  const winners = places.filter(({ place }) => place === 1);
  if (places.some(({ reason }) => reason === 'aborted')) return tr('race:interrupted');
  if (winners.length > 1 && (!mine || mine.place === 1)) return tr('race:deadHeat');
  if (mine?.place === 1) return tr('play:over.won');
  const came = `race:youCame.${mine?.place}`;
  return places.length > 2 && hasText(came) ? tr(came) : tr('race:winner', { name: places[0].name });
}

/**
 * How a duel ended in which someone hurried; else null.
 * @param {Pick<Place, 'playerId' | 'name' | 'place' | 'reason' | 'forfeit'>[]} places In order.
 * @param {string | undefined} myId
 */
export function forfeitVerdict(places, myId) {
  const [first, last = first] = places;
  if (!last.forfeit) return null;
  if (first.forfeit) return { title: tr('race:noContest'), line: tr('race:forfeited.both') };
  const key = last.playerId === myId ? 'race:forfeited.mine' : 'race:forfeited.other';
  return { title: headline(places, myId), line: tr(key, { name: last.name }) };
}

/**
 * How a battle was decided.
 * @param {Pick<Place, 'playerId' | 'name' | 'place' | 'score' | 'reason' | 'endMs'>[]} places Both, in order.
 * @param {string | undefined} myId
 */
export function battleVerdict(places, myId) {
  const [winner, loser = winner] = places;
  const side = winner.playerId === myId ? 'won' : loser.playerId === myId ? 'lost' : 'seen';
  const how = loser.reason === 'lost' ? 'knockout' : loser.reason === 'time' ? 'time' : null;
  const plain = headline(places, myId);
  if (loser.place === 1) return { title: plain, line: how ? tr('race:story.level') : '' };
  if (!how) {
    const gaveUp = loser.reason === 'resigned' && side !== 'lost';
    return { title: plain, line: gaveUp ? tr('race:story.gaveUp', { name: loser.name }) : '' };
  }
  const { name } = side === 'won' ? loser : winner;
  const time = formatDuration(Math.max(1, Math.round(winner.endMs / 1000)));
  const blanks = { name, time, count: winner.score - loser.score };
  return { title: tr(VERDICTS[how][side], blanks), line: tr(`race:story.${how}.${side}`, blanks) };
}

/**
 * "Best of 3 · Game 2" for the game that is on or comes next; empty where there is no series.
 * @param {Pick<Room, 'bestOf' | 'series'> | null} room
 */
export function seriesLine(room) {
  const count = room?.bestOf ?? 1;
  const number = room?.series && !room.series.over ? room.series.played + 1 : 1;
  const game = number > count ? tr('race:decider') : tr('race:gameNumber', { number });
  return count === 1 ? '' : `${tr('race:bestOf', { count })} · ${game}`;
}

/**
 * How a series stands, and once it is over, its title.
 * @param {import('schema').Series} series
 * @param {(playerId: string) => string | undefined} nameOf Nothing for one who is no longer known.
 * @param {string | undefined} myId
 */
export function seriesVerdict({ wins, over, winnerId }, nameOf, myId) {
  const [[leaderId, most] = ['', 0], [, next] = ['', 0]] = Object.entries(wins).sort((a, b) => b[1] - a[1]);
  const aheadId = over ? winnerId : most > next ? leaderId : null;
  const name = (aheadId && nameOf(aheadId)) ?? tr('battle:rival');
  const whose = !aheadId ? 'level' : aheadId === myId ? 'mine' : 'other';
  const ending = winnerId && (winnerId !== leaderId || most === next) ? 'forfeit' : whose;
  const score = `${most}–${next}`;
  return {
    title: over ? tr(`race:seriesWon.${whose}`, { name }) : '',
    line: tr(over ? `race:seriesEnded.${ending}` : `race:seriesStands.${whose}`, { name, score }),
  };
}

/** @type {(name: string, value: number) => string} Of `seconds` or `moves`. */
export const limitText = (name, value) => (
  name === 'seconds' ? formatDuration(value) : tr('common:moveCount', { count: value })
);

/**
 * What a room has beyond its game and mode: its limits, its series, and whether it is public.
 * @param {Room} room
 */
export function termsOf(room) {
  const limits = LIMITS.filter((name) => room.rules[name]).map((name) => limitText(name, +room.rules[name]));
  return [...limits, seriesLine(room), room.public ? tr('race:public') : ''].filter(Boolean);
}

/**
 * @param {number} score
 * @param {{name: string, score: number} & import('../games/scores.js').Played} ghost
 */
export function ghostVerdict(score, ghost) {
  const { name, score: its } = ghost;
  if (score === its) return tr('race:ghostTied', { name });
  const margin = describeMargin(ghost, score, its);
  if (margin === null) return tr(score > its ? 'race:ghostOutlasted' : 'race:ghostOutlasts', { name });
  return tr(score > its ? 'race:ghostBeaten' : 'race:ghostWins', { name, margin });
}
