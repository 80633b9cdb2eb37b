// A racer's row in the standings.

import { formatChange, formatFinish } from '../core/format.js';
import { tr } from '../core/text.js';
import { modeOf } from '../games/catalog.js';
import { formatScore, isTimeTrial } from '../games/scores.js';
import { h, playerName } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { botChip, chip, link, ratingText } from './parts.js';
import { seriesOf, winsMark } from './series.js';

/** @typedef {import('../net/race-types.js').Place} Place */

/** @param {Place} place */
function ratingChip({ ratingBefore, ratingAfter, provisional }) {
  if (typeof ratingBefore !== 'number' || typeof ratingAfter !== 'number') return null;
  const change = Math.round(ratingAfter) - Math.round(ratingBefore);
  const rating = ratingText(Math.round(ratingAfter), provisional);
  return chip(tr('race:ratingChange', { rating, change: formatChange(change) }), change < 0 ? 'down' : 'up');
}

/**
 * @param {import('../app/app.js').App} app
 * @param {import('../net/race-types.js').Standings} standings
 * @param {Place} place
 */
export function placeRow({ race, router }, standings, place) {
  const { playerId, runId, name, score } = place;
  const seat = race.room?.players.find(({ id }) => id === playerId);
  const series = seriesOf(race);
  const mine = playerId === race.myId;
  // A time trial's score is its time already.
  const timed = standings.byTime && place.reason === 'won' && !isTimeTrial(standings);
  const eager = seat?.ready && !seat.house;
  const tags = h(
    'span',
    'race-tags',
    mine && chip(tr('common:you'), 'self'),
    botChip(place),
    ratingChip(place),
    place.forfeit === true && chip(tr('race:forfeit'), 'down'),
    place.reason === 'resigned' && place.place > 1 && chip(tr('race:over.resigned')),
    place.reason === 'abandoned' && chip(tr('race:didNotFinish')),
    timed && chip(tr('common:points', { count: score })),
    winsMark(series, playerId, seat?.wins),
    eager ? chip(tr(series && !series.over ? 'race:ready' : 'race:wantsRematch'), 'up') : null,
    seat?.connected === false && chip(tr('race:away'), 'down'),
    race.room && !seat && chip(tr('race:left')),
  );
  const profile = link(router, ['profile', playerId], { 'data-key': playerId }, playerName(name));
  const replay = { class: 'button round', 'aria-label': tr('race:replayOf', { name }), 'data-key': runId };
  return h(
    'li',
    { class: mine ? 'own' : '', 'data-speaker': playerId },
    h('span', `place place-${place.place}`, String(place.place)),
    h('span', 'race-who', place.house ? playerName(name) : profile, tags),
    h('span', 'standings-score', timed ? formatFinish(place.endMs ?? 0) : formatScore(standings, score)),
    // A battle has one replay for both.
    !modeOf(standings)?.duel &&
      link(router, ['replay', runId], { ...replay, title: tr('common:replay') }, icon('play')),
  );
}
