// The rooms and tournaments that are open: `#/live`, or `#/live/TEXT` for some of them.

import { formatNumber } from '../../core/format.js';
import { playTitle } from '../../games/catalog.js';
import { runTitle } from '../../records/links.js';
import { h } from '../../ui/dom.js';
import { act, badge, card, patch, personLink, quoted, table } from '../kit.js';
import { closeRoom, closeTournament } from './closing.js';

/** @typedef {import('schema').ConsoleLiveReply} Live */

const REFRESH_MS = 3000;
const TYPING_MS = 200;
const SEARCH_MAX = 64;

/** @type {Record<string, string>} */
const PHASES = { lobby: 'Lobby', waiting: 'Waiting', countdown: 'Starting', playing: 'Playing' };

/** @param {{phase: string}} event */
const phaseBadge = ({ phase }) => badge(PHASES[phase] ?? phase, phase === 'playing' ? 'good' : '');

/** @param {{phase: string, rated: boolean}} room */
export const roomBadges = (room) => [phaseBadge(room), room.rated && badge('Rated', 'info')];

/** @type {(shown: unknown[], total: number) => HTMLElement} */
const tally = ({ length }, total) => (
  h('span', 'faint', length < total ? `${length} of ${formatNumber(total)}` : formatNumber(total))
);

/** @type {(label: string, href: string, spoken: string, target?: string) => HTMLElement} */
const rowLink = (label, href, spoken, target = '_self') => (
  h('a', { class: 'act small', href, target, 'aria-label': spoken }, label)
);

/** @type {(spoken: string, close: () => Promise<unknown>) => HTMLElement} */
const closeButton = (spoken, close) => act('Close', close, 'small danger', spoken);

/** @param {import('../visit.js').Visit} visit */
export function createLive(visit) {
  const { staff } = visit;
  const search = h('input', {
    type: 'search', placeholder: 'Code, player or name', 'aria-label': 'Search', maxlength: `${SEARCH_MAX}`,
  });
  search.value = visit.args[0] ?? '';
  visit.tools.append(search);
  const lists = h('div', 'page-body');
  const text = () => search.value.trim();

  /** @param {Live['rooms']} rooms */
  const roomTable = (rooms) => table([
    { label: 'Room', look: 'bare', cell: ({ code }) => h('code', {}, code) },
    { label: 'Game', look: 'bare', cell: playTitle },
    { label: 'State', look: 'bare', cell: roomBadges },
    {
      label: 'Players',
      look: 'wide bare',
      cell: ({ players }) => players.flatMap((player, at) => [at > 0 && ', ', personLink(player)]),
    },
    { label: 'Watchers', look: 'number', cell: ({ watchers }) => formatNumber(watchers) },
    {
      label: 'Actions',
      look: 'tools',
      cell: ({ code }) => [
        rowLink('Watch', `#/room/${code}`, `Watch room ${code}`),
        closeButton(`Close room ${code}`, () => closeRoom(staff, code).then(refresh)),
      ],
    },
  ], rooms, text() ? 'No room matches.' : 'No room is open.');

  /** @param {Live['tournaments'][number]} tournament */
  const nameOf = ({ name, format }) => [
    name && quoted(name), name && ' ', h('span', 'faint', format === 'arena' ? 'Arena' : 'Rounds'),
  ];

  /** @param {Live['tournaments']} tournaments */
  const tournamentTable = (tournaments) => table([
    { label: 'Code', look: 'bare', cell: ({ code }) => h('code', {}, code) },
    { label: 'Game', look: 'bare', cell: runTitle },
    { label: 'State', look: 'bare', cell: phaseBadge },
    { label: 'Name', look: 'wide bare', cell: nameOf },
    { label: 'Host', cell: ({ host }) => (host ? personLink(host) : h('span', 'faint', 'The server')) },
    { label: 'Here', look: 'number', cell: ({ present, total }) => `${present} of ${total}` },
    {
      label: 'Actions',
      look: 'tools',
      cell: (one) => [
        rowLink('Watch', `screen#${one.code}`, `Watch tournament ${one.code} in a new tab`, '_blank'),
        closeButton(`Close tournament ${one.code}`, () => closeTournament(staff, one).then(refresh)),
      ],
    },
  ], tournaments, text() ? 'No tournament matches.' : 'No tournament is open.');

  /** @type {() => Promise<void>} */
  const refresh = visit.load('live', () => ({ text: text() || null }), (live) => patch(
    lists,
    card(['Tournaments', tally(live.tournaments, live.tournamentTotal)], tournamentTable(live.tournaments)),
    card(['Rooms', tally(live.rooms, live.roomTotal)], roomTable(live.rooms)),
  ));
  // Rows that moved under the pointer would hand a press to another room.
  const isAiming = () => matchMedia('(hover: hover)').matches && lists.querySelector('td.tools:hover');
  visit.repeat(REFRESH_MS, () => isAiming() || refresh());

  let typing = 0;
  search.addEventListener('input', () => {
    clearTimeout(typing);
    typing = window.setTimeout(() => {
      visit.setAddress('live', text());
      refresh();
    }, TYPING_MS);
  });
  visit.onEnd(() => clearTimeout(typing));
  return lists;
}
