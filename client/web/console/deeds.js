// Lines of the audit log, as a table.

import { h } from '../ui/dom.js';
import { badge, personLink, quoted, table, time } from './kit.js';

/** @typedef {import('schema').ConsoleDeed} Deed */

/** @type {Record<string, [string, Parameters<typeof badge>[1]]>} */
const ACTIONS = {
  ban: ['Banned', 'bad'],
  unban: ['Lifted a ban', 'good'],
  ban_ended: ['Ban ended', 'good'],
  rename: ['Renamed', 'warn'],
  unlock_name: ['Unlocked a name', 'good'],
  to_bots: ['Moved to bots', 'warn'],
  to_people: ['Moved to people', 'good'],
  remove_score: ['Removed a score', 'bad'],
  erase: ['Erased', 'bad'],
  promote: ['Promoted', 'info'],
  demote: ['Demoted', 'info'],
  reissue: ['Reissued a code', 'warn'],
  export_player: ['Downloaded data', 'warn'],
  dismiss: ['Dismissed', ''],
  block: ['Blocked words', 'warn'],
  unblock: ['Unblocked words', 'good'],
  announce: ['Announced', 'info'],
  close_room: ['Closed a room', 'bad'],
  close_tournament: ['Closed a tournament', 'bad'],
  close_club: ['Closed a club', 'bad'],
};

/** Their subject is an id that leads nowhere, or a word that the action's label has. */
const SILENT_SUBJECTS = ['announce', 'dismiss', 'close_club'];

/** @param {Deed} deed */
function actorOf({ actor, action }) {
  if (actor) return personLink(actor);
  return h('span', 'faint', action === 'ban_ended' ? 'The server' : 'The shell');
}

/** @param {Deed} deed */
function actionOf({ action, subject, detail }) {
  if (action === 'announce' && subject) return badge(detail ? 'Set a notice' : 'Cleared a notice', 'info');
  return badge(...ACTIONS[action] ?? [action.replace(/_/g, ' ')]);
}

/** @param {Deed} deed */
function detailsOf({ action, subject, detail }) {
  const parts = [SILENT_SUBJECTS.includes(action) ? null : subject, detail];
  return parts.flatMap((part) => part || []).flatMap((part, at) => [at > 0 && ' · ', quoted(part)]);
}

/** @type {(deeds: Deed[], whenEmpty: string) => HTMLElement} */
export const deedTable = (deeds, whenEmpty) => table([
  { label: 'When', look: 'bare faint', cell: ({ at }) => time(at, 'moment') },
  { label: 'By', cell: actorOf },
  { label: 'Action', look: 'bare', cell: actionOf },
  { label: 'Player', cell: ({ player }) => player && personLink(player) },
  { label: 'Details', look: 'wide bare', cell: detailsOf },
], deeds, whenEmpty);
