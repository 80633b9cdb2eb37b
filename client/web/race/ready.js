// The buttons that ready a player, seat a watcher or start without the rest, and what the room waits for.

import { button } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';
import { holdOnChange } from '../ui/guard.js';
import { mayStartNow, waitingFor } from './wording.js';
import { relabel } from './parts.js';

/** @param {import('../net/race.js').Race} race */
export function createReady(race) {
  const status = h('p', { class: 'hint', role: 'status' });
  const action = button('gold', null, 'Ready', () => {
    const { room, seat } = race;
    if (seat) race.ask({ type: 'ready', ready: !seat.ready });
    else race.ask({ type: 'join_room', code: room?.code, watch: false });
  });
  const start = button('', null, 'Start now', () => race.ask({ type: 'start_race' }));
  const buttons = h('div', 'race-row', action, start);
  const element = h('div', 'room-ready', buttons, status);
  return {
    element,
    /** @param {string} label */
    draw(label) {
      const { room, seat, myId } = race;
      element.hidden = !room;
      if (!room) return;
      action.hidden = !seat && (room.paired || room.players.length >= room.seats);
      action.classList.toggle('gold', !seat?.ready);
      relabel(action, !seat ? 'Take a seat' : seat.ready ? 'Not ready' : label);
      start.hidden = !mayStartNow(room, myId);
      holdOnChange(buttons, start.hidden);
      const aside = start.hidden ? '' : ' If you start now, whoever isn’t ready watches.';
      setText(status, `${seat ? '' : 'You are watching. '}${waitingFor(room, myId)}${aside}`);
    },
  };
}
