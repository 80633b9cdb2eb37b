// The host's choice of mode, and of level for a campaign. A room needs no level unlocked.

import { ROOM_MODES } from '../../games/catalog.js';
import { refusal } from '../../net/connection.js';
import { h } from '../../ui/dom.js';

/** @param {import('../../app.js').App} app */
export function createModePicker({ race, connection }) {
  const modes = h('select', { 'aria-label': 'Mode' });
  modes.append(...ROOM_MODES.map(({ title }) => h('option', {}, title)));
  const levels = h('select', { 'aria-label': 'Level' });
  modes.addEventListener('change', () => {
    const { game, mode } = ROOM_MODES[modes.selectedIndex];
    race.ask({ type: 'set_room', game, mode });
  });
  levels.addEventListener('change', () => race.ask({ type: 'set_room', level: Number(levels.value) }));
  /** @type {string | null} The game whose levels are listed, or on their way. */
  let listed = null;

  /** @param {string} game */
  async function listLevels(game) {
    listed = game;
    try {
      const { total } = await connection.request({ type: 'progress', game });
      const numbers = Array.from({ length: total }, (_, index) => String(index + 1));
      levels.replaceChildren(...numbers.map((value) => h('option', { value }, `Level ${value}`)));
      levels.value = String(race.room?.level ?? 1);
    } catch (error) {
      refusal(error);
      listed = null;
    }
  }

  /** @param {import('../types.js').Room} room */
  function draw({ game, mode, level }) {
    modes.selectedIndex = ROOM_MODES.findIndex((one) => one.game === game && one.mode === mode);
    levels.hidden = mode !== 'campaign';
    levels.value = String(level ?? 1);
    if (!levels.hidden && listed !== game) listLevels(game);
  }

  return { modes, levels, draw };
}
