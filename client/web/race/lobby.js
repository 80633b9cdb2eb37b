// A room between races: who is here, who is ready, and the host's controls.

import { tr } from '../core/text.js';
import { GAMES, modeOf } from '../games/catalog.js';
import { button, framedSheet } from '../ui/controls.js';
import { h, playerName, setText } from '../ui/dom.js';
import { holdOnChange } from '../ui/guard.js';
import { icon } from '../ui/icons.js';
import { leaveRoom } from './actions.js';
import { createHostControls } from './host.js';
import { createInvite } from './invite.js';
import { botChip, chip, link, ratingText, redraw, stakesLine } from './parts.js';
import { createReady } from './ready.js';
import { createSeriesBanner, seriesOf, winsMark } from './series.js';
import { termsOf } from './wording.js';

/** @typedef {import('../app/app.js').App} App */
/** @typedef {import('../net/race-types.js').Room} Room */

/**
 * @param {App} app
 * @returns {import('../ui/router.js').Screen}
 */
export function createLobbyScreen(app) {
  const { race } = app;
  const invite = createInvite(app);
  const host = createHostControls(app);
  const ready = createReady(app);
  const seats = h('ul', { class: 'room-seats', 'aria-label': tr('race:seats') });
  const count = h('h2', 'caption');
  const watch = button('quiet', 'eye', tr('race:justWatch'), () => {
    race.ask({ type: 'join_room', code: race.room?.code, watch: true });
  });
  const stakes = h('p', 'race-stakes');
  const lesson = h('p', 'hint room-lesson');
  const terms = h('p', 'room-terms');
  const series = createSeriesBanner(race);
  const brief = h('p', 'hint room-brief', tr('race:battleBrief'));
  const people = h('div', 'room-people', terms, series, h('div', 'room-count', count, watch), seats, brief);
  const body = h('div', 'room-body', invite.element, people, host.element);
  const exit = { label: tr('race:leave'), action: () => leaveRoom(app) };
  const footer = h('div', 'room-foot', stakes, ready.element);
  const { element, heading } = framedSheet(app, tr('race:room'), exit, lesson, body, footer);
  element.classList.add('room');

  function draw() {
    const { room } = race;
    if (!room) return;
    const length = room.seats - room.players.length;
    const vacant = Array.from({ length }, () => h('li', 'open', tr('race:openSeat')));
    redraw(seats, [...room.players.map((seat) => seatRow(app, room, seat)), ...vacant]);
    const watchers = room.watchers > 0 ? ` · ${tr('race:watcherCount', { count: room.watchers })}` : '';
    setText(count, tr('race:seated', { count: room.players.length, seats: room.seats }) + watchers);
    setText(heading, room.round > 1 ? tr('race:round', { round: room.round }) : tr('race:room'));
    watch.hidden = !race.seat || room.paired || room.players.filter(({ house }) => !house).length < 2;
    stakes.replaceChildren(...stakesLine(room));
    terms.replaceChildren(...termsOf(room).map((term) => chip(term)));
    brief.hidden = !modeOf(room)?.duel;
    lesson.hidden = room.game in GAMES && (!race.seat || !app.tutorial.isDue(room.game));
    setText(lesson, GAMES[room.game]?.howToPlay ?? tr('race:pageLacksRoomGame'));
    invite.show(room.code);
    host.draw(room);
    ready.draw(tr('race:ready'));
    holdOnChange(body, [room.hostId, room.seats, room.players.map(({ id }) => id)]);
    holdOnChange(footer, [room.game, room.mode, room.level, room.changes, room.bestOf]);
  }

  race.on('change', draw);
  return { element, title: tr('race:room'), enter: () => heading.focus() };
}

/**
 * @param {App} app
 * @param {Room} room
 * @param {import('../net/race-types.js').Seat} seat
 */
function seatRow({ race, router }, room, seat) {
  const mine = seat.id === race.myId;
  const state = tr(!seat.connected ? 'race:away' : seat.ready ? 'race:ready' : 'race:notReady');
  const tags = h(
    'span',
    'race-tags',
    mine && link(router, ['player'], { class: 'race-chip self', 'data-key': 'me' }, tr('race:rename')),
    seat.id === room.hostId && chip(tr('race:host')),
    botChip(seat),
    seat.rating !== null && chip(ratingText(seat.rating, seat.provisional)),
    winsMark(seriesOf(race), seat.id, seat.wins),
  );
  const remove = button('round quiet', 'close', tr('race:remove', { name: seat.name }), () => {
    race.ask({ type: 'remove_player', playerId: seat.id });
  });
  remove.dataset.key = seat.id;
  const look = `${mine ? 'own' : ''} ${seat.ready ? 'ready' : ''} ${seat.connected ? '' : 'absent'}`;
  return h(
    'li',
    { class: look, 'data-speaker': seat.id },
    h('span', 'seat-mark', icon(seat.ready ? 'check' : 'player')),
    h('span', 'race-who', playerName(seat.name), tags),
    h('span', 'seat-state', state),
    room.hostId === race.myId && !mine && remove,
  );
}
