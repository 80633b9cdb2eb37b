// Beside the board, where there is room: the top scores, with this game's climbing through them.

import { tr } from '../core/text.js';
import { formatScore, isTimeTrial } from '../games/scores.js';
import { chaseRows } from '../records/ranking.js';
import { fetchLeaderboard } from '../net/api.js';
import { h, playerName, setText } from '../ui/dom.js';
import { icon } from '../ui/icons.js';

const ROWS = 6;
const TOP_FETCHED = 100;

/** @param {import('../net/session.js').Run} run */
async function fetchRivals(run) {
  const { mode, level, date } = run;
  const page = await fetchLeaderboard(run, {
    limit: String(TOP_FETCHED),
    ...(mode === 'campaign' && { level: String(level) }),
    ...(mode === 'daily' && { period: 'day' }),
  });
  // Each day has other gems, and a game that is resumed after midnight is no longer on today's.
  return (page?.entries ?? []).filter(({ at }) => mode !== 'daily' || at.slice(0, 10) === date);
}

export function createChase() {
  const title = h('span', {}, tr('play:scoresToBeat'));
  const list = h('ol', 'chase-list');
  const myScore = h('span', 'chase-score');
  const myName = h('span', 'name', tr('play:thisGame'));
  const mine = h('li', 'mine', h('span', 'place', icon('play')), myName, myScore);
  /** @type {import('../records/ranking.js').Entry[]} */
  let top = [];
  let drawnScore = -1;
  let runId = '';
  /** @type {import('../games/scores.js').Played} */
  let played = {};

  /** @param {import('../records/ranking.js').Entry | null | undefined} entry */
  const row = (entry) => {
    if (entry === null) return mine;
    if (!entry) return h('li', { class: 'vacant', 'aria-hidden': 'true' }, h('span', 'place'), h('span'));
    const place = h('span', `place place-${entry.rank}`, String(entry.rank));
    const score = h('span', 'chase-score', formatScore(played, entry.score));
    return h('li', {}, place, playerName(entry.name), score);
  };

  return {
    element: h('section', 'panel chase', h('h2', 'caption', icon('trophy'), title), list),
    /** @param {import('../net/session.js').Run} run */
    async load(run) {
      top = [];
      drawnScore = -1;
      runId = run.id;
      played = run;
      setText(title, tr(isTimeTrial(run) ? 'games:timesToBeat' : 'play:scoresToBeat'));
      const rivals = await fetchRivals(run);
      if (runId !== run.id) return;
      top = rivals;
      drawnScore = -1;
    },
    /** @param {number} score */
    draw(score) {
      if (score === drawnScore) return;
      const passed = drawnScore < 0 || top.some((entry) => entry.score < score !== entry.score < drawnScore);
      drawnScore = score;
      setText(myScore, formatScore(played, score));
      if (!passed) return;
      const rows = chaseRows(top, score, ROWS);
      list.replaceChildren(...Array.from({ length: ROWS }, (_, index) => row(rows[index])));
    },
  };
}
