// What a run is called, and ways from a name or a run to its screens.

import { tr } from '../core/text.js';
import { modeOf, playTitle } from '../games/catalog.js';
import { describeScore } from '../games/scores.js';
import { h, playerName } from '../ui/dom.js';
import { icon } from '../ui/icons.js';

/** @param {unknown[]} labels Those that are falsy are left out. */
export const dotted = (labels) => labels.filter(Boolean).join(' · ');

/** @param {{game: string, mode: string, level?: number | null}} run */
export const runTitle = (run) => (
  dotted([playTitle(run), run.level && tr('common:levelNumber', { level: run.level })])
);

/** @param {{playerId?: string | null, name?: string}} player */
export function profileLink({ playerId, name = '' }) {
  if (!playerId) return playerName(name);
  return h('a', { class: 'profile-link', href: `#/profile/${playerId}` }, playerName(name));
}

/**
 * @param {{runId: string | null, name?: string, score: number}} run
 * @param {{game: string, mode: string}} played
 * @param {'player' | 'score' | 'winner'} by What names the run, for those who can't see its row.
 */
export function runLinks({ runId, name = '', score }, played, by) {
  if (!runId) return null;
  const blanks = { name, score: describeScore(played, score) };
  /** @type {(route: string, label: string, picture: Node) => HTMLElement} */
  const link = (route, label, picture) =>
    h('a', { class: 'run-link', href: `#/${route}/${runId}`, title: label, 'aria-label': label }, picture);
  return h(
    'span',
    'run-links',
    link('replay', tr(`records:watch.${by}`, blanks), icon('watch')),
    !modeOf(played)?.duel && link('ghost', tr(`records:ghost.${by}`, blanks), icon('ghost')),
  );
}

/** @param {...string} path */
export const addressOf = (...path) => `${location.origin}${location.pathname}#/${path.join('/')}`;

/**
 * The server's own address for a screen, which chat apps unfurl, and which leads on to the screen.
 * @param {'r' | 't' | 'replay' | 'p'} kind
 * @param {string} id
 */
export const sharedAddress = (kind, id) => new URL(`${kind}/${id}`, location.origin + location.pathname).href;
