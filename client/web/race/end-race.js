// The host's way to stop a race for everyone, which asks first because it can't be undone.

import { button } from '../ui/controls.js';
import { h } from '../ui/dom.js';

const TITLE = 'End the race for everyone?';

/**
 * @param {import('../net/race.js').Race} race
 * @param {string} look The button's.
 */
export function createEndRace(race, look) {
  const end = () => {
    dialog.close();
    race.ask({ type: 'end_race' });
  };
  const dialog = h(
    'dialog',
    { class: 'panel takeover', 'aria-label': TITLE },
    h('h2', 'title', TITLE),
    h('p', {}, 'Whoever is still playing is placed by their score so far.'),
    button('gold', 'play', 'Let it run', () => dialog.close()),
    button('', 'close', 'Yes, end it', end),
  );
  const tool = button(look, 'close', 'End race', () => dialog.showModal());
  const draw = () => {
    tool.hidden = !race.racing || race.room?.hostId !== race.myId;
    if (tool.hidden) dialog.close();
  };
  race.on('change', draw);
  draw();
  return { tool, dialog };
}
