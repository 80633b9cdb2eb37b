// 3, 2, 1 over whatever is on show, until the race starts or is called off.

import { secondsLeft } from '../core/format.js';
import { tr } from '../core/text.js';
import { runTitle } from '../records/links.js';
import { roundLine } from '../tournament/wording.js';
import { h, playerName } from '../ui/dom.js';
import { heedsCountdown } from './presence.js';
import { botChip, chip, ratingText, stakesLine } from './parts.js';
import { seriesOf, winsMark } from './series.js';
import { termsOf } from './wording.js';

/**
 * @param {import('../net/race-types.js').Seat} seat
 * @param {import('schema').Series | null} series
 */
function entrant(seat, series) {
  const rating = seat.rating !== null && chip(ratingText(seat.rating, seat.provisional));
  const marks = [botChip(seat), rating, winsMark(series, seat.id)];
  return h('li', { 'data-versus': tr('race:versus') }, playerName(seat.name), ...marks);
}

/** @param {import('../app/app.js').App} app */
export function createCountdown({ race, tournament, session, speaker, notices }) {
  const digit = h('div', { class: 'countdown-digit', 'aria-hidden': 'true' });
  const entrants = h('ul', 'countdown-entrants');
  const stakes = h('p', 'race-stakes');
  const terms = h('p', 'room-terms');
  const element = h('div', { class: 'countdown', hidden: '' }, entrants, digit, stakes, terms);
  let timer = 0;

  /** @param {number} endMs */
  function tick(endMs) {
    const leftMs = endMs - performance.now();
    const seconds = Math.max(1, secondsLeft(leftMs));
    if (digit.textContent !== String(seconds)) {
      digit.replaceChildren(h('span', 'title', String(seconds)));
      speaker.sound.play('countdown');
      notices.announce(String(seconds));
    }
    if (seconds > 1) timer = window.setTimeout(() => tick(endMs), leftMs - 1000 * (seconds - 1));
  }

  function hide() {
    clearTimeout(timer);
    digit.replaceChildren();
    element.hidden = true;
  }

  race.on('countdown', (inMs) => {
    if (!race.room || !heedsCountdown(race)) return;
    hide();
    entrants.replaceChildren(...race.room.players.map((seat) => entrant(seat, seriesOf(race))));
    terms.replaceChildren(...termsOf(race.room).map((term) => chip(term)));
    stakes.replaceChildren(...stakesLine(race.room));
    element.hidden = false;
    tick(performance.now() + inMs);
  });
  tournament.on('change', () => {
    const { own, counting, nextAtMs } = tournament;
    if (!own || !counting || race.room || race.queued || session.run || !element.hidden) return;
    entrants.replaceChildren(h('li', {}, roundLine(own)));
    terms.replaceChildren();
    stakes.replaceChildren(h('b', {}, runTitle(own)), h('span', {}, tr('tournament:getReady')));
    element.hidden = false;
    tick(nextAtMs ?? 0);
  });
  for (const source of [race, tournament]) {
    source.on('change', () => race.room?.phase === 'countdown' || tournament.counting || hide());
  }
  session.on('started', hide);
  return element;
}
