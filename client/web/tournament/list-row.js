// A tournament in a list, as a link to it.

import { tr } from '../core/text.js';
import { chip, link } from '../race/parts.js';
import { h, playerName } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { summaryLine, tournamentTitle } from './wording.js';

/**
 * @param {import('../app/app.js').App} app
 * @param {import('./wording.js').Summary &
 *   {role?: string | null, entered?: boolean, rank?: number | null}} one
 * @returns {HTMLElement} For a `.live-list`.
 */
export function tournamentRow({ router }, one) {
  const { code, format, phase, role, entered, rank } = one;
  const over = phase === 'finished';
  const title = h(
    'span',
    'live-title',
    playerName(tournamentTitle(one)),
    role ? chip(tr(role === 'host' ? 'tournament:organiser' : 'tournament:cohost'), 'self') : null,
    entered && !over ? chip(tr('tournament:entered'), 'up') : null,
  );
  return h('li', `tournament-row ${phase}`, link(
    router,
    ['t', code],
    { 'data-key': code },
    icon(format === 'arena' ? 'swords' : 'trophy'),
    h('span', 'race-who', title, h('span', 'hint', summaryLine(one))),
    over && rank ? h('span', `place place-${rank}`, String(rank)) : icon('forward'),
  ));
}
