// How a player stands, and what the reader may do about it. The server has the last word on that.

import { formatNumber } from '../../core/format.js';
import { LANGUAGE } from '../../core/text.js';
import { h } from '../../ui/dom.js';
import { badge, personLink, quoted, table, time } from '../kit.js';

/** @typedef {import('schema').ConsoleListed} Player */
/** @typedef {import('../staff.js').Staff} Staff */

const MOMENTS = new Intl.DateTimeFormat(LANGUAGE, { dateStyle: 'medium', timeStyle: 'short' });

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;

/** @param {string | null} until */
export const banSpan = (until) => (until ? `until ${MOMENTS.format(new Date(until))}` : 'for good');

/** @param {Player} player */
export const badgesOf = ({ role, ban, bot, moved, nameLocked }) => [
  role ? badge(role === 'admin' ? 'Admin' : 'Moderator', 'info') : null,
  ban && badge('Banned', 'bad'),
  moved ? badge('Moved to bots', 'warn') : bot && badge('Bot'),
  nameLocked && badge('Name locked', 'warn'),
];

/** @type {(staff: Staff, player: Player) => boolean} */
export const isSelf = ({ me }, { playerId }) => playerId === me?.player.playerId;

/** @type {(staff: Staff, player: Player) => boolean} */
export const mayActOn = (staff, { role }) => staff.isAdmin || role !== 'admin';

/** @param {Player} player */
const banOf = ({ ban }) => ban && h(
  'span', 'faint', ` ${banSpan(ban.until)}`, ban.reason && ' · ', ban.reason && quoted(ban.reason),
);

/** @type {(players: Player[], whenEmpty: string) => HTMLElement} */
export const playerTable = (players, whenEmpty) => table([
  { label: 'Name', look: 'bare lead', cell: personLink },
  { label: 'Standing', look: 'bare wide', cell: (player) => [...badgesOf(player), banOf(player)] },
  { label: 'Id', look: 'bare faint', cell: ({ playerId }) => h('code', {}, playerId) },
  { label: 'Games', look: 'number', cell: ({ played }) => formatNumber(played) },
  { label: 'Joined', look: 'number', cell: ({ since }) => time(since) },
], players, whenEmpty);
