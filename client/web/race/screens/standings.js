// How a race ended, and the rematch.

import { counted, formatNumber } from '../../core/format.js';
import { FRONT, gamePath } from '../../games/catalog.js';
import { seedProof } from '../../records/proof.js';
import { button, framedSheet } from '../../ui/controls.js';
import { h, playerName, setText } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { leaveRoom } from '../actions.js';
import { headline, signed } from '../wording.js';
import { botChip, chip, link, ratingText, redraw, stakesLine } from './parts.js';
import { createReady } from './ready.js';

/** @typedef {import('../../app.js').App} App */
/** @typedef {import('../types.js').Place} Place */

/**
 * @param {App} app
 * @returns {import('../../ui/router.js').Screen}
 */
export function createStandingsScreen(app) {
  const { race, router, speaker } = app;
  const places = h('ol', { class: 'standings-list', 'aria-label': 'Standings' });
  const stakes = h('p', 'race-stakes');
  const notes = h('div', 'standings-notes');
  const ready = createReady(race, 'Rematch');
  const lobby = button('', 'friends', 'Back to the room', () => race.dismissStandings());
  const another = button('', 'bolt', 'New rival', () => {
    router.replace('quick', ...gamePath(race.standings?.game ?? FRONT.id));
  });
  const footer = h('div', 'room-foot', ready.element, h('div', 'race-row', lobby, another));
  const exit = { label: 'Leave', action: () => leaveRoom(app) };
  const body = h('div', 'standings-body', stakes, places, notes);
  const { element, heading } = framedSheet(app, 'Standings', exit, body, footer);
  element.classList.add('standings');
  /** @type {import('../types.js').Standings | null} */
  let noted = null;
  let heardRunId = '';

  function draw() {
    const { standings, room, myId } = race;
    if (!standings) return;
    setText(heading, headline(standings.places, myId));
    redraw(places, standings.places.map((place) => placeRow(app, place)));
    stakes.replaceChildren(...stakesLine(standings));
    if (noted !== standings) notes.replaceChildren(...footnotes((noted = standings)));
    another.hidden = !standings.rated && !room?.paired;
    lobby.hidden = Boolean(room?.paired);
    ready.draw();
  }

  function enter() {
    draw();
    heading.focus();
    places.querySelector('.own')?.scrollIntoView({ block: 'nearest' });
    const mine = race.standings?.places.find(({ playerId }) => playerId === race.myId);
    if (!mine || mine.runId === heardRunId) return;
    heardRunId = mine.runId;
    speaker.sound.play(mine.place === 1 ? 'win' : 'gameOver');
  }

  race.on('change', draw);
  return { element, title: 'Standings', enter };
}

/** @param {import('../types.js').Standings} standings */
function footnotes({ saved, seed, commitment, givenBackMs }) {
  const lag = `${(givenBackMs / 1000).toFixed(1)} s was given back to you for lag.`;
  return [
    ...(saved ? [] : [h('p', 'note fault', 'Not saved yet: the server will keep trying.')]),
    ...(givenBackMs >= 50 ? [h('p', 'hint', lag)] : []),
    seedProof({ seed, commitment }),
  ];
}

/** @param {Place} place */
function ratingChip({ ratingBefore, ratingAfter, provisional }) {
  if (typeof ratingBefore !== 'number' || typeof ratingAfter !== 'number') return null;
  const change = Math.round(ratingAfter) - Math.round(ratingBefore);
  const rating = ratingText(Math.round(ratingAfter), provisional);
  return chip(`Rating ${rating} (${signed(change)})`, change < 0 ? 'down' : 'up');
}

/**
 * @param {App} app
 * @param {Place} place
 */
function placeRow({ race, router }, place) {
  const { playerId, runId, name } = place;
  const seat = race.room?.players.find(({ id }) => id === playerId);
  const mine = playerId === race.myId;
  const tags = h(
    'span',
    'race-tags',
    mine && chip('You', 'self'),
    botChip(place),
    ratingChip(place),
    place.reason === 'resigned' && place.place > 1 && chip('Resigned'),
    seat && seat.wins > 0 ? chip(counted(seat.wins, 'win'), 'wins') : null,
    seat?.ready && !seat.house ? chip('Wants a rematch', 'up') : null,
    race.room && !seat && chip('Left'),
  );
  const profile = link(router, ['profile', playerId], { 'data-key': playerId }, playerName(name));
  const replay = { class: 'button round', 'aria-label': `Replay of ${name}`, 'data-key': runId };
  return h(
    'li',
    mine ? 'own' : '',
    h('span', `place place-${place.place}`, String(place.place)),
    h('span', 'race-who', place.house ? playerName(name) : profile, tags),
    h('span', 'standings-score', formatNumber(place.score)),
    link(router, ['replay', runId], { ...replay, title: 'Replay' }, icon('play')),
  );
}
