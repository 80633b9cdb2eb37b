// What the race screens say, worked out from the server's facts.

import { counted, formatMinutes, formatNumber } from '../core/format.js';

/** @typedef {import('./types.js').Room} Room */

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
/** @type {Record<string, string>} */
const SUFFIXES = { one: 'st', two: 'nd', few: 'rd' };

/** @type {Record<string, string>} */
export const STRENGTHS = { simple: 'Simple', medium: 'Medium', strong: 'Strong' };

export const OFFLINE_NOTE = 'Offline: scores stay on this device';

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
 * @param {Partial<Record<'ranked' | 'rated' | 'race' | 'ghost' | 'offline', boolean>> &
 *   {mode?: string, cutOffMs?: number | null}} game
 */
export function stakes({ ranked, rated, race, ghost, offline, mode, cutOffMs }) {
  if (offline) return { kind: 'Offline', counts: 'Scores stay on this device' };
  if (rated && cutOffMs) return { kind: 'Rated duel', counts: `Ends at ${formatMinutes(cutOffMs / 1000)}` };
  if (rated) return { kind: 'Rated duel', counts: 'Counts for rating' };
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
  return `Waiting for ${others.length === 1 ? others[0].name : counted(others.length, 'player')}.`;
}

/**
 * @param {import('./types.js').Place[]} places In order.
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
