// The questions before a room or a tournament is closed. Each gives whether it was.

import { h } from '../../ui/dom.js';
import { quoted } from '../kit.js';
import { confirm, toast } from '../overlays.js';

/** @typedef {import('../staff.js').Staff} Staff */

/** @type {(staff: Staff, code: string) => Promise<boolean>} */
export const closeRoom = (staff, code) => confirm({
  title: `Close room ${code}?`,
  content: [h('p', {}, 'Everyone is sent out and told why. A race that is under way counts for nothing.')],
  verb: 'Close the room',
  danger: true,
  action: () => staff.ask('close_room', { code }).then(() => toast(`Room ${code} is closed.`)),
});

/** @type {(staff: Staff, tournament: {code: string, name: string | null}) => Promise<boolean>} */
export function closeTournament(staff, { code, name }) {
  const hide = h('input', { type: 'checkbox' });
  return confirm({
    title: `Close tournament ${code}?`,
    content: [
      h('p', {}, name ? h('b', {}, quoted(name)) : 'It', ' ends as it stands, and can’t be started again.'),
      name && h('label', 'ticked', hide, 'Remove its name too'),
    ],
    verb: 'Close the tournament',
    danger: true,
    async action() {
      await staff.ask('close_tournament', { code, hideName: hide.checked });
      toast(`Tournament ${code} is closed.`);
    },
  });
}
