// The games that the page can draw, and the modes on its menu.

import { createView as createMatch3View } from './match3/view.js';

/** @type {Record<string, import('./view.js').CreateView>} */
export const VIEWS = { match3: createMatch3View };

/** @type {Record<string, string>} By game: all that a newcomer to a room is told. */
export const HOW_TO_PLAY = { match3: 'Swap two neighbouring gems to line up three of a colour.' };

/**
 * @typedef {object} Mode
 * @property {string} game
 * @property {string} mode
 * @property {string} title
 * @property {string} summary
 * @property {boolean} [solo] Rooms don't offer it.
 */

/** @type {Mode[]} The first is the one that "Click to play" starts. */
export const MODES = [
  { game: 'match3', mode: 'classic', title: 'Classic', summary: '60 seconds · 30 moves' },
  { game: 'match3', mode: 'daily', title: 'Daily', summary: 'One board, one try', solo: true },
  { game: 'match3', mode: 'goals', title: 'Goals', summary: 'Beat the clock' },
  { game: 'match3', mode: 'campaign', title: 'Campaign', summary: 'Earn the stars' },
];

export const ROOM_MODES = MODES.filter(({ solo }) => !solo);

/** @param {{game: string, mode: string}} run */
export function modeTitle({ game, mode }) {
  if (mode === 'tutorial') return 'Tutorial';
  return MODES.find((known) => known.game === game && known.mode === mode)?.title ?? mode;
}
