// What the race screens say, worked out from the server's facts.

import { counted, formatMinutes, formatNumber } from '../core/format.js';

/** @typedef {import('../net/race-types.js').Room} Room */

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
/** @type {Record<string, string>} */
const SUFFIXES = { one: 'st', two: 'nd', few: 'rd' };

/** @type {Record<string, string>} */
export const STRENGTHS = { simple: 'Simple', medium: 'Medium', strong: 'Strong' };

export const OFFLINE_NOTE = 'Offline: scores stay on this device';
export const BY_TIME_RULE = 'First to the target wins; the rest are placed by score.';
export const DUELS_SPENT = 'Only three duels a day with one rival are rated';

/** @param {number} place */
export const ordinal = (place) => `${place}${SUFFIXES[ORDINALS.select(place)] ?? 'th'}`;

/**
 * A room's code from whatever was typed or pasted, a whole invite link included.
 * @param {string} text
 */
export function roomCodeIn(text) {
  return text.normalize('NFKC').replace(/^.*#\/room\//s, '').replace(/%20|[^a-z0-9]/gi, '').toUpperCase();
}

/**
 * What kind of game this is, and what it counts for.
 * @param {Partial<Record<'ranked' | 'rated' | 'race' | 'paired' | 'ghost' | 'offline', boolean>> &
 *   {mode?: string, cutOffMs?: number | null}} game
 */
export function stakes({ ranked, rated, race, paired, ghost, offline, mode, cutOffMs }) {
  if (offline) return { kind: 'Offline', counts: 'Scores stay on this device' };
  if (rated && cutOffMs) return { kind: 'Rated duel', counts: `Ends at ${formatMinutes(cutOffMs / 1000)}` };
  if (rated) return { kind: 'Rated duel', counts: 'Counts for rating' };
  if (paired) return { kind: 'Unrated duel', counts: DUELS_SPENT };
  if (ranked && mode === 'daily') return { kind: 'Ranked', counts: 'Counts for today’s board' };
  if (ranked) return { kind: 'Ranked', counts: 'Counts for high score' };
  const kind = race ? 'Friendly race' : ghost ? 'Ghost race' : 'Practice';
  return { kind, counts: 'No high score or rating' };
}

/**
 * What a room's next race is waiting for.
 * @param {Room} room
 * @param {string | undefined} myId
 */
export function waitingFor({ phase, players }, myId) {
  if (phase !== 'lobby') return 'The race is on.';
  if (players.length < 2) return 'A race takes two: invite a friend, or seat a house bot.';
  const others = players.filter(({ id, ready }) => !ready && id !== myId);
  if (others.length === 0) return 'Everyone is waiting for you.';
  if (others.length > 1) return `Waiting for ${counted(others.length, 'player')}.`;
  return `Waiting for ${others[0].name}${others[0].connected === false ? ', who is away' : ''}.`;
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
 * Whether the room's next race is another game, mode or level than its last.
 * @param {Room} room
 * @param {import('../net/race-types.js').Standings} last
 */
export const termsChanged = (room, { game, mode, level = room.level }) => (
  room.game !== game || room.mode !== mode || room.level !== level
);

/**
 * To the hundredth of a second, since that can decide a race.
 * @param {number} endMs
 */
export function finishTime(endMs) {
  const seconds = Math.floor(endMs / 1000);
  const hundredths = String(Math.floor((endMs % 1000) / 10)).padStart(2, '0');
  return seconds < 60 ? `${seconds}.${hundredths} s` : `${formatMinutes(seconds)}.${hundredths}`;
}

/**
 * @param {import('../net/race-types.js').Place[]} places In order.
 * @param {string | undefined} myId
 */
export function headline(places, myId) {
  const mine = places.find(({ playerId }) => playerId === myId);
  const winners = places.filter(({ place }) => place === 1);
  if (places.some(({ reason }) => reason === 'aborted')) return 'Race interrupted';
  if (winners.length > 1 && (!mine || mine.place === 1)) return 'A dead heat!';
  if (mine?.place === 1) return 'You win!';
  return mine && places.length > 2 ? `You came ${ordinal(mine.place)}` : `${places[0].name} wins`;
}

/** @param {number} change */
export const signed = (change) => `${change < 0 ? '−' : '+'}${formatNumber(Math.abs(change))}`;

/**
 * @param {number} score
 * @param {{name: string, score: number}} ghost
 */
export function ghostVerdict(score, ghost) {
  const gap = counted(Math.abs(score - ghost.score), 'point');
  const rival = `${ghost.name}’s ghost`;
  if (score === ghost.score) return `A dead heat with ${rival}!`;
  return score > ghost.score ? `You beat ${rival} by ${gap}!` : `${rival} wins by ${gap}.`;
}
