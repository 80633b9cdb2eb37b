// Before a ghost race: whose run it is, and the score to beat.

import { tr } from '../core/text.js';
import { GAMES, modeOf } from '../games/catalog.js';
import { formatScore, scoreIsTime } from '../games/scores.js';
import { button, sheet } from '../ui/controls.js';
import { h, playerName } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { fetchGhost } from '../net/playback.js';
import { botChip, stakesLine } from './parts.js';

/** @typedef {import('../app/app.js').App} App */

/**
 * @param {App} app
 * @param {string} runId
 * @param {import('../net/ghost.js').Playback} playback
 */
function challenge({ caution, ghost }, runId, playback) {
  const race = () => caution.beforeStarting(playback, () => ghost.start(runId, playback));
  const score = h('strong', 'title', formatScore(playback, playback.score));
  const caption = tr(scoreIsTime(playback, playback.score) ? 'records:timeToBeat' : 'race:scoreToBeat');
  return [
    h('span', 'ghost-figure', icon('ghost')),
    h('p', 'ghost-name', playerName(playback.name), botChip({ ...playback, bot: false })),
    h('p', {}, h('span', 'caption', caption), score),
    h('p', 'hint', tr('race:sameGame')),
    button('gold', 'play', tr('race:raceGhost'), race),
    h('p', 'race-stakes', ...stakesLine({ ...playback, ghost: true })),
  ];
}

/**
 * @param {App} app
 * @returns {import('../ui/router.js').Screen}
 */
export function createGhostScreen(app) {
  const body = h('div', 'race-prompt ghost-card');
  const { element, heading } = sheet(app, tr('play:kind.ghost'), body);
  let latest = 0;

  /** @param {string[]} args */
  async function enter([runId = '']) {
    const attempt = ++latest;
    heading.focus();
    body.replaceChildren(h('span', 'spinner'));
    const { playback, fault } = await fetchGhost(runId);
    if (attempt !== latest) return;
    if (playback && modeOf(playback)?.duel) {
      const watch = button('gold', 'watch', tr('common:replay'), () => app.router.replace('replay', runId));
      return body.replaceChildren(h('p', { role: 'alert' }, tr('records:noGhost')), watch);
    }
    if (playback && playback.game in GAMES) return body.replaceChildren(...challenge(app, runId, playback));
    body.replaceChildren(
      h('p', { role: 'alert' }, fault ?? tr('race:pageLacksGame')),
      button('gold', 'trophy', tr('race:findGhost'), () => app.router.replace('leaderboard')),
      button('', 'restart', tr('common:tryAgain'), () => enter([runId])),
    );
  }

  return { element, title: tr('play:kind.ghost'), enter };
}
