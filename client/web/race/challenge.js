// Before a ghost race: whose run it is, and the score to beat.

import { formatNumber } from '../core/format.js';
import { GAMES } from '../games/catalog.js';
import { runTitle } from '../records/links.js';
import { button, sheet } from '../ui/controls.js';
import { h, playerName } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { fetchGhost } from '../net/playback.js';
import { stakes } from './wording.js';
import { botChip } from './parts.js';

/** @typedef {import('../app/app.js').App} App */

/**
 * @param {App} app
 * @param {string} runId
 * @param {import('../net/ghost.js').Playback} playback
 */
function challenge({ caution, ghost }, runId, playback) {
  const { kind, counts } = stakes({ ghost: true });
  const race = () => caution.beforeStarting(playback, () => ghost.start(runId, playback));
  return [
    h('span', 'ghost-figure', icon('ghost')),
    h('p', 'ghost-name', playerName(playback.name), botChip({ ...playback, bot: false })),
    h('p', {}, h('span', 'caption', 'Score to beat'), h('strong', 'title', formatNumber(playback.score))),
    h('p', 'hint', 'You get the very same game.'),
    button('gold', 'play', 'Race the ghost', race),
    h('p', 'race-stakes', h('b', {}, `${runTitle(playback)} · ${kind}`), h('span', {}, counts)),
  ];
}

/**
 * @param {App} app
 * @returns {import('../ui/router.js').Screen}
 */
export function createGhostScreen(app) {
  const body = h('div', 'race-prompt ghost-card');
  const { element, heading } = sheet(app, 'Ghost race', body);
  let latest = 0;

  /** @param {string[]} args */
  async function enter([runId = '']) {
    const attempt = ++latest;
    heading.focus();
    body.replaceChildren(h('span', 'spinner'));
    const { playback, fault } = await fetchGhost(runId);
    if (attempt !== latest) return;
    if (playback && playback.game in GAMES) return body.replaceChildren(...challenge(app, runId, playback));
    body.replaceChildren(
      h('p', { role: 'alert' }, fault ?? 'This page can’t draw that game.'),
      button('gold', 'trophy', 'Find another ghost', () => app.router.replace('leaderboard')),
      button('', 'restart', 'Try again', () => enter([runId])),
    );
  }

  return { element, title: 'Ghost race', enter };
}
