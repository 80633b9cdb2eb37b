// One room, as its watchers see it: `#/room/CODE`.

import { GAMES } from '../../games/catalog.js';
import { formatScore } from '../../games/scores.js';
import { refusal } from '../../net/connection.js';
import { Field } from '../../net/field.js';
import { Boards } from '../../race/boards.js';
import { dotted, runTitle } from '../../records/links.js';
import { h } from '../../ui/dom.js';
import { act, badge, card, linkButton, nothingHere, patch, personLink, table } from '../kit.js';
import { closeRoom } from './closing.js';
import { roomBadges } from './live.js';

/** @typedef {import('schema').RoomMessage} Room */
/** @typedef {import('schema').StandingsMessage} Standings */

const TICK_MS = 250;

/** @param {Room} room */
const seatTable = ({ players, hostId, phase }) => table([
  { label: 'Player', look: 'wide bare', cell: ({ id, name }) => personLink({ playerId: id, name }) },
  {
    label: 'State',
    look: 'tools',
    cell: ({ id, bot, ready, connected }) => [
      id === hostId && badge('Host', 'info'),
      bot && badge('Bot'),
      !connected && badge('Away', 'warn'),
      phase === 'lobby' && ready && badge('Ready', 'good'),
    ],
  },
], players, 'Nobody is seated.');

/** @param {Standings} standings */
const placeTable = (standings) => table([
  { label: 'Place', look: 'bare', cell: ({ place }) => String(place) },
  { label: 'Player', look: 'wide bare', cell: personLink },
  { label: 'Score', look: 'number bare', cell: ({ score }) => formatScore(standings, score) },
], standings.places, '');

/** @param {Field} field */
const caveats = ({ game, delayMs }) => dotted([
  GAMES[game].drawsVeiled && 'Answers are hidden', delayMs > 0 && `Shown ${delayMs / 1000} s late`,
]);

/** @param {import('../visit.js').Visit} visit */
export function createRoom(visit) {
  const { staff } = visit;
  const code = (visit.args[0] ?? '').toUpperCase();
  const boards = new Boards('gallery');
  const floor = h('div', 'watch-floor', boards.element);
  const [about, wait, tables] = [h('div', 'acts'), h('div', { role: 'status' }), h('div', 'columns')];
  const stage = card(null, about, floor, wait);
  const close = act('Close the room', () => closeRoom(staff, code), 'danger');
  /** @type {Room | null} */
  let room = null;
  /** @type {Standings | null} */
  let standings = null;
  let absence = '';

  function draw() {
    const { field } = boards;
    const waiting = room?.phase === 'countdown' ? 'The race is about to start.' : 'No race is under way.';
    floor.hidden = !field;
    close.hidden = about.hidden = !room;
    patch(wait, !field && nothingHere(room ? waiting : absence));
    const lastRace = standings && card('Last race', placeTable(standings));
    patch(tables, room && card('Seats', seatTable(room)), lastRace);
    if (!room) return;
    field?.noteAbsences(room.players);
    const notes = h('span', 'faint', field && caveats(field));
    patch(about, h('b', {}, runTitle(room)), ...roomBadges(room), notes);
  }

  /** @param {string} why */
  function lose(why) {
    room = standings = null;
    absence = why;
    boards.show(null);
    draw();
  }

  const watch = () => staff.ask('watch', { code }).catch((error) => {
    const fault = refusal(error);
    if (visit.isOver || fault.code === 'disconnected') return;
    lose(fault.code === 'no_room' ? 'No such room is open.' : fault.message);
  });

  /** @type {Record<string, (message: any) => void>} What was on its way from another room is passed over. */
  const news = {
    room(latest) {
      if (latest.code === code) room = latest;
    },
    countdown: () => boards.show(null),
    watching: (race) => room && boards.show(new Field(race, race.racers)),
    standings(latest) {
      if (room) standings = latest;
    },
    left: () => room && lose('This room has closed.'),
    status(status) {
      boards.field?.hold(status !== 'online');
      if (status !== 'online') return;
      boards.show(null);
      watch();
    },
  };
  for (const [type, hear] of Object.entries(news)) {
    visit.onEnd(staff.connection.on(type, (message) => {
      hear(message);
      draw();
    }));
  }
  visit.onEnd(staff.connection.on('rival', (rival) => boards.field?.report(rival.playerId, rival)));
  visit.onEnd(() => {
    boards.show(null);
    staff.ask('watch').catch(refusal);
  });
  visit.repeat(TICK_MS, () => boards.tick());
  visit.setTitle(`Room ${code}`);
  visit.tools.append(linkButton('All rooms', '#/live'), close);
  draw();
  watch();
  return [stage, tables];
}
