// Lines of the audit log, as a table.

import { h } from '../ui/dom.js';
import { badge, personLink, quoted, table, time } from './kit.js';

/** @typedef {import('schema').ConsoleDeed} Deed */

/** @type {Record<string, [string, Parameters<typeof badge>[1]]>} */
const ACTIONS = {
  ban: ['Banned', 'bad'],
  unban: ['Lifted a ban', 'good'],
  rename: ['Renamed', 'warn'],
  unlock_name: ['Unlocked a name', 'good'],
  to_bots: ['Moved to bots', 'warn'],
  to_people: ['Moved to people', 'good'],
  remove_score: ['Removed a score', 'bad'],
  erase: ['Erased', 'bad'],
  promote: ['Promoted', 'info'],
  demote: ['Demoted', 'info'],
  reissue: ['Reissued a code', 'warn'],
  dismiss: ['Dismissed', ''],
  block: ['Blocked words', 'warn'],
  unblock: ['Unblocked words', 'good'],
  announce: ['Announced', 'info'],
  close_room: ['Closed a room', 'bad'],
  close_tournament: ['Closed a tournament', 'bad'],
  close_club: ['Closed a club', 'bad'],
};

/** @param {Deed} deed */
const actionOf = ({ action }) => badge(...ACTIONS[action] ?? [action.replace(/_/g, ' ')]);

/** @param {Deed} deed */
const detailsOf = ({ subject, detail }) => [
  subject && quoted(subject), subject && detail && ' · ', detail && h('span', 'faint', quoted(detail)),
];

/** @type {(deeds: Deed[], whenEmpty: string) => HTMLElement} */
export const deedTable = (deeds, whenEmpty) => table([
  { label: 'When', look: 'bare faint', cell: ({ at }) => time(at, 'moment') },
  { label: 'By', cell: ({ actor }) => (actor ? personLink(actor) : h('code', {}, 'shell')) },
  { label: 'Action', look: 'bare', cell: actionOf },
  { label: 'Player', cell: ({ player }) => player && personLink(player) },
  { label: 'Details', look: 'wide bare', cell: detailsOf },
], deeds, whenEmpty);
