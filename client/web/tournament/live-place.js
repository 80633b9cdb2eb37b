// Beside the board of a tournament's game: the player's place as it changes, and a round's leaders.

import { tr } from '../core/text.js';
import { formatScore } from '../games/scores.js';
import { h, playerName, setText } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { streakMark } from './marks.js';
import { livePlaceLine, roundLine } from './wording.js';

/** @typedef {import('../net/tournament.js').News} News */

const ROWS = 6;

/**
 * The leaders of the round under way, as rows of a `.chase-list`.
 * @param {News} news
 * @param {number} count
 */
export function leaderRows(news, count) {
  const top = news.live?.top ?? [];
  return top.slice(0, count).map(({ playerId, name, score }, index) => {
    const mine = playerId === news.mine?.playerId;
    const place = (mine && news.livePlace) || index + 1;
    return leaderRow(place, name, formatScore(news, score), mine);
  });
}

/** @type {(place: number, name: string, score: string, mine: boolean) => HTMLElement} */
const leaderRow = (place, name, score, mine) => h(
  'li',
  mine ? 'own' : '',
  h('span', `place place-${place}`, String(place)),
  playerName(name),
  h('span', 'chase-score', score),
);

/** @param {News} news */
const arenaLine = ({ mine, total }) => (
  mine ? [tr('tournament:livePlace', { place: mine.rank, total }), streakMark(mine.streak) || ''] : []
);

/** @param {import('../app/app.js').App} app */
export function createLivePlace({ tournament, session }) {
  const title = h('span');
  const list = h('ol', 'chase-list leaders');
  const panel = h('section', 'panel chase', h('h2', 'caption', icon('trophy'), title), list);
  const place = h('b', 'live-place');

  function draw() {
    const { run } = session;
    const { news } = tournament;
    panel.hidden = !run?.tournamentCode || Boolean(run.roomCode);
    if (!run || !news || news.code !== run.tournamentCode) return;
    if (run.roomCode) return place.replaceChildren(...arenaLine(news));
    // The round's end takes its leaders away while the last board is still on show.
    if (news.step !== 'round' && session.result) return;
    setText(title, roundLine(news));
    setText(place, livePlaceLine(news) || roundLine(news));
    const rows = leaderRows(news, ROWS);
    if (news.mine && news.livePlace && !rows.some((row) => row.matches('.own'))) {
      const score = formatScore(run, run.state.score);
      rows.splice(ROWS - 1, 1, leaderRow(news.livePlace, news.mine.name, score, true));
    }
    list.replaceChildren(...rows);
  }

  tournament.on('change', draw);
  return {
    panel,
    /** @param {import('../net/session.js').Run} run It has a line if it counts for a tournament. */
    line(run) {
      setText(place, '');
      draw();
      return run.tournamentCode && !run.warmUp ? place : null;
    },
  };
}
