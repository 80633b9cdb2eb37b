// The host's choice of game and mode, and of level for a campaign. A room needs no level unlocked.

import { tr } from '../core/text.js';
import { modeOf, modesOf } from '../games/catalog.js';
import { refusal } from '../net/connection.js';
import { h } from '../ui/dom.js';
import { gamePicker } from '../app/game-picker.js';
import { NEW_ROOM_SEATS } from './actions.js';

/** @param {string} game */
const roomModes = (game) => modesOf(game).filter(({ solo }) => !solo);

/** @param {import('../app/app.js').App} app */
export function createModePicker({ race, connection }) {
  const games = gamePicker((game) => pick(game, roomModes(game)[0].mode));
  const modes = h('select', { 'aria-label': tr('race:mode') });
  const levels = h('select', { 'aria-label': tr('common:level') });
  modes.addEventListener('change', () => pick(games.value, modes.value));
  levels.addEventListener('change', () => race.ask({ type: 'set_room', level: Number(levels.value) }));
  /** @type {string | null} The game whose levels are listed, or on their way. */
  let listed = null;

  /** @type {(game: string, mode: string) => void} The seats that a battle took away come back after it. */
  function pick(game, mode) {
    const widens = race.room && modeOf(race.room)?.duel && !modeOf({ game, mode })?.duel;
    race.ask({ type: 'set_room', game, mode, ...(widens && { seats: NEW_ROOM_SEATS }) });
  }

  /** @param {string} game */
  async function listLevels(game) {
    listed = game;
    try {
      const { total } = await connection.request({ type: 'progress', game });
      if (listed !== game) return;
      levels.replaceChildren(...Array.from({ length: total }, (_, index) => (
        new Option(tr('common:levelNumber', { level: index + 1 }), String(index + 1))
      )));
      levels.value = String(race.room?.level ?? 1);
    } catch (error) {
      refusal(error);
      listed = null;
    }
  }

  /** @param {import('../net/race-types.js').Room} room */
  function draw({ game, mode, level }) {
    games.value = game;
    if (modes.dataset.of !== game) {
      modes.replaceChildren(...roomModes(game).map((one) => h('option', { value: one.mode }, one.title)));
    }
    modes.dataset.of = game;
    modes.value = mode;
    modes.hidden = modes.length < 2;
    levels.hidden = mode !== 'campaign';
    levels.value = String(level ?? 1);
    if (!levels.hidden && listed !== game) listLevels(game);
  }

  return { lists: [games, modes, levels], draw };
}
