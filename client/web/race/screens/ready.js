// The button that readies a player or seats a watcher, and what the room is waiting for.

import { button } from '../../ui/controls.js';
import { h, setText } from '../../ui/dom.js';
import { waitingFor } from '../wording.js';
import { relabel } from './parts.js';

/**
 * @param {import('../race.js').Race} race
 * @param {string} label
 */
export function createReady(race, label) {
  const status = h('p', { class: 'hint', role: 'status' });
  const action = button('gold', null, label, () => {
    const { room, seat } = race;
    if (seat) race.ask({ type: 'ready', ready: !seat.ready });
    else race.ask({ type: 'join_room', code: room?.code, watch: false });
  });
  const element = h('div', 'room-ready', action, status);
  return {
    element,
    draw() {
      const { room, seat } = race;
      element.hidden = !room;
      if (!room) return;
      action.hidden = !seat && (room.paired || room.players.length >= room.seats);
      action.classList.toggle('gold', !seat?.ready);
      relabel(action, !seat ? 'Take a seat' : seat.ready ? 'Not ready' : label);
      setText(status, `${seat ? '' : 'You are watching. '}${waitingFor(room, race.myId)}`);
    },
  };
}
