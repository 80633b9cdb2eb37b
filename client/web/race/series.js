// How a best of 3 or 5 stands: a player's wins as lights, and a banner that leads on to the next game.

import { formatDuration, secondsLeft } from '../core/format.js';
import { tr } from '../core/text.js';
import { button } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { chip } from './parts.js';
import { seriesLine, seriesVerdict } from './wording.js';

/** @typedef {import('../net/race.js').Race} Race */

/** @param {Race} race The room knows best; standings outlast it. */
export const seriesOf = ({ room, standings }) => (room ? room.series : standings?.series) ?? null;

/** @param {Race} race */
export function describeSeries(race) {
  const { room, standings, myId } = race;
  const series = seriesOf(race);
  /** @param {string} id */
  const nameOf = (id) => (
    room?.players.find((seat) => seat.id === id) ?? standings?.places.find((place) => place.playerId === id)
  )?.name;
  return series && series.played > 0 ? seriesVerdict(series, nameOf, myId) : null;
}

/**
 * A light for each win that the series takes; with no series, the room's tally.
 * @param {import('schema').Series | null} series
 * @param {string} playerId
 * @param {number} [tally]
 */
export function winsMark(series, playerId, tally = 0) {
  if (!series) return tally > 0 && chip(tr('race:wins', { count: tally }), 'wins');
  const count = Math.min(series.wins[playerId] ?? 0, series.bestOf);
  const length = Math.max(count, (series.bestOf + 1) / 2);
  const lights = Array.from({ length }, (_, index) => h('i', index < count ? 'lit' : ''));
  const names = { role: 'img', 'aria-label': tr('race:seriesWins', { count }) };
  return h('span', { class: 'series-lights', ...names }, ...lights);
}

/** @param {Race} race */
export function createSeriesBanner(race) {
  const stands = h('b');
  const next = h('span');
  const wait = button('quiet', 'pause', tr('race:holdOn'), () => race.ask({ type: 'ready', ready: false }));
  const element = h('div', 'series-banner', icon('trophy'), h('p', {}, stands, next), wait);
  let timer = 0;

  function draw() {
    const { room, seat, nextGameAtMs } = race;
    const series = seriesOf(race);
    const verdict = describeSeries(race);
    clearTimeout(timer);
    element.hidden = !verdict;
    if (!series || !verdict) return;
    const leftMs = room && nextGameAtMs !== null ? nextGameAtMs - performance.now() : null;
    const due = leftMs !== null && tr('race:nextGameIn', { time: formatDuration(secondsLeft(leftMs)) });
    const terms = series.over ? tr('race:bestOf', { count: series.bestOf }) : seriesLine(room);
    element.classList.toggle('over', series.over);
    setText(stands, verdict.line);
    setText(next, due ? `${terms} · ${due}` : terms);
    wait.hidden = !seat || leftMs === null;
    if (leftMs !== null && leftMs > 0) timer = window.setTimeout(draw, leftMs % 1000 || 1000);
  }

  race.on('change', draw);
  draw();
  return element;
}
