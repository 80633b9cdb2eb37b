// The buttons that ready a player, seat a watcher or start without the rest, and what the room waits for.

import { tr } from '../core/text.js';
import { button } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';
import { holdOnChange } from '../ui/guard.js';
import { createEmotes } from './emotes.js';
import { mayStartNow, waitingFor } from './wording.js';
import { relabel } from './parts.js';

/** @param {import('../app/app.js').App} app */
export function createReady(app) {
  const { race } = app;
  const status = h('p', { class: 'hint', role: 'status' });
  const action = button('gold', null, tr('race:ready'), () => {
    const { room, seat } = race;
    if (seat) race.ask({ type: 'ready', ready: !seat.ready });
    else race.ask({ type: 'join_room', code: room?.code, watch: false });
  });
  const start = button('', null, tr('race:startNow'), () => race.ask({ type: 'start_race' }));
  const emotes = createEmotes(app, 'round');
  const buttons = h('div', 'race-row', action, start, emotes.tool);
  const element = h('div', 'room-ready', buttons, status, emotes.tray);
  return {
    element,
    /** Says ready, if that is on offer. */
    accept: () => race.seat && !race.seat.ready && action.click(),
    /** @param {string} label */
    draw(label) {
      const { room, seat, myId } = race;
      element.hidden = !room;
      if (!room) return;
      action.hidden = !seat && (room.paired || room.players.length >= room.seats);
      action.classList.toggle('gold', !seat?.ready);
      const awaited = room.players.some(({ ready, house }) => ready && !house);
      action.classList.toggle('awaited', seat?.ready === false && awaited);
      relabel(action, !seat ? tr('race:takeSeat') : seat.ready ? tr('race:notReady') : label);
      start.hidden = !mayStartNow(room, myId);
      buttons.classList.toggle('both', !start.hidden && !action.hidden);
      holdOnChange(buttons, start.hidden);
      const sentences = [
        !seat && tr('race:youAreWatching'), waitingFor(room, myId), !start.hidden && tr('race:startNowCost'),
      ];
      setText(status, sentences.filter(Boolean).join(' '));
    },
  };
}
