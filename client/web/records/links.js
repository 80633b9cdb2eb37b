// What a run is called, and ways from a name or a run to its screens.

import { playTitle } from '../games/catalog.js';
import { h, playerName } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { recordIcon } from './icons.js';

/** @param {{game: string, mode: string, level?: number | null}} run */
export const runTitle = (run) => `${playTitle(run)}${run.level ? ` · Level ${run.level}` : ''}`;

/** @param {{playerId?: string | null, name: string}} player */
export function profileLink({ playerId, name }) {
  if (!playerId) return playerName(name);
  return h('a', { class: 'profile-link', href: `#/profile/${playerId}` }, playerName(name));
}

/**
 * @param {string} runId
 * @param {string} what Names the run, for those who can't see its row.
 */
export function runLinks(runId, what) {
  /** @type {(route: string, label: string, picture: Node) => HTMLElement} */
  const link = (route, label, picture) =>
    h('a', { class: 'run-link', href: `#/${route}/${runId}`, title: label, 'aria-label': label }, picture);
  return h(
    'span',
    'run-links',
    link('replay', `Watch ${what}`, recordIcon('watch')),
    link('ghost', `Race the ghost of ${what}`, icon('ghost')),
  );
}

/** @param {...string} path */
export const addressOf = (...path) => `${location.origin}${location.pathname}#/${path.join('/')}`;
