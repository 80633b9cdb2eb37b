// How a race ended, and the rematch.

import { formatChange, formatDecimal, formatFinish } from '../core/format.js';
import { formatNumber, tr, trParts } from '../core/text.js';
import { FRONT, gamePath } from '../games/catalog.js';
import { seedProof } from '../records/proof.js';
import { button, framedSheet } from '../ui/controls.js';
import { h, playerName, setText } from '../ui/dom.js';
import { holdOnChange, holdUntilRead } from '../ui/guard.js';
import { icon } from '../ui/icons.js';
import { leaveRoom } from './actions.js';
import { headline, termsChanged } from './wording.js';
import { botChip, chip, link, ratingText, redraw, stakesLine } from './parts.js';
import { createReady } from './ready.js';

/** @typedef {import('../app/app.js').App} App */
/** @typedef {import('../net/race-types.js').Place} Place */

/**
 * @param {App} app
 * @returns {import('../ui/router.js').Screen}
 */
export function createStandingsScreen(app) {
  const { race, router, speaker } = app;
  const places = h('ol', { class: 'standings-list', 'aria-label': tr('race:standings') });
  const stakes = h('p', 'race-stakes');
  const notes = h('div', 'standings-notes');
  const ready = createReady(app);
  const lobby = button('', 'friends', tr('race:backToRoom'), () => race.dismissStandings());
  const another = button('', 'bolt', tr('race:newRival'), () => {
    router.replace('quick', ...gamePath(race.standings?.game ?? FRONT.id));
  });
  const next = h('p', { class: 'race-stakes standings-next', role: 'status' });
  const footer = h('div', 'room-foot', ready.element, h('div', 'race-row', lobby, another));
  const exit = { label: tr('race:leave'), action: () => leaveRoom(app) };
  const rule = h('p', 'hint standings-rule', tr('race:byTimeRule'));
  const body = h('div', 'standings-body', stakes, places, notes);
  const { element, heading } = framedSheet(app, tr('race:standings'), exit, rule, body, next, footer);
  element.classList.add('standings');
  /** @type {import('../net/race-types.js').Standings | null} */
  let noted = null;
  let heardRunId = '';
  /** @type {number | undefined} */
  let scrolledRound;

  function draw() {
    const { standings, room, myId } = race;
    if (!standings) return;
    setText(heading, headline(standings.places, myId));
    redraw(places, standings.places.map((place) => placeRow(app, place)));
    stakes.replaceChildren(...stakesLine(standings));
    if (noted !== standings) notes.replaceChildren(...footnotes((noted = standings)));
    another.hidden = !standings.rated && !room?.paired;
    lobby.hidden = Boolean(room?.paired);
    rule.hidden = !standings.byTime;
    drawNext(standings);
    // The room's next round comes just after the standings, and its tally makes the rows taller.
    if (scrolledRound !== room?.round) showOwnRow();
  }

  function showOwnRow() {
    scrolledRound = race.room?.round;
    places.querySelector('.own')?.scrollIntoView({ block: 'nearest' });
  }

  /** @param {import('../net/race-types.js').Standings} last */
  function drawNext(last) {
    const { room } = race;
    const changed = room !== null && termsChanged(room, last);
    if (changed) next.replaceChildren(...trParts('race:nextTerms', { terms: stakesLine(room)[0] }));
    else setText(next, room?.paired && !room.rated ? tr('race:rematchUnrated') : '');
    ready.draw(changed ? tr('race:ready') : tr('race:rematch'));
    holdOnChange(footer, [next.textContent, another.hidden, lobby.hidden]);
  }

  function enter() {
    draw();
    holdUntilRead(element);
    heading.focus();
    showOwnRow();
    const mine = race.standings?.places.find(({ playerId }) => playerId === race.myId);
    if (!mine || mine.runId === heardRunId) return;
    heardRunId = mine.runId;
    speaker.sound.play(mine.place === 1 ? 'win' : 'gameOver');
  }

  race.on('change', draw);
  return { element, title: tr('race:standings'), enter };
}

/** @param {import('../net/race-types.js').Standings} standings */
function footnotes({ saved, seed, commitment, givenBackMs }) {
  const lag = tr('race:lagGivenBack', { seconds: formatDecimal(givenBackMs / 1000, 1) });
  return [
    ...(saved ? [] : [h('p', 'note fault', tr('race:notSaved'))]),
    ...(givenBackMs >= 50 ? [h('p', 'hint', lag)] : []),
    seedProof({ seed, commitment }),
  ];
}

/** @param {Place} place */
function ratingChip({ ratingBefore, ratingAfter, provisional }) {
  if (typeof ratingBefore !== 'number' || typeof ratingAfter !== 'number') return null;
  const change = Math.round(ratingAfter) - Math.round(ratingBefore);
  const rating = ratingText(Math.round(ratingAfter), provisional);
  return chip(tr('race:ratingChange', { rating, change: formatChange(change) }), change < 0 ? 'down' : 'up');
}

/**
 * @param {App} app
 * @param {Place} place
 */
function placeRow({ race, router }, place) {
  const { playerId, runId, name } = place;
  const seat = race.room?.players.find(({ id }) => id === playerId);
  const mine = playerId === race.myId;
  const timed = race.standings?.byTime && place.reason === 'won';
  const tags = h(
    'span',
    'race-tags',
    mine && chip(tr('common:you'), 'self'),
    botChip(place),
    ratingChip(place),
    place.reason === 'resigned' && place.place > 1 && chip(tr('race:over.resigned')),
    place.reason === 'abandoned' && chip(tr('race:didNotFinish')),
    timed ? chip(tr('common:points', { count: place.score })) : null,
    seat && seat.wins > 0 ? chip(tr('race:wins', { count: seat.wins }), 'wins') : null,
    seat?.ready && !seat.house ? chip(tr('race:wantsRematch'), 'up') : null,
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
    h('span', 'standings-score', timed ? formatFinish(place.endMs ?? 0) : formatNumber(place.score)),
    link(router, ['replay', runId], { ...replay, title: tr('common:replay') }, icon('play')),
  );
}
