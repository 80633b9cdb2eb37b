// Picks one of the catalog's games.

import { tr } from '../core/text.js';
import { GAMES } from '../games/catalog.js';
import { h } from '../ui/dom.js';

/** @param {(game: string) => void} onPick */
export function gamePicker(onPick) {
  const options = Object.values(GAMES).map(({ id, title }) => h('option', { value: id }, title));
  const list = h('select', { class: 'game-picker', 'aria-label': tr('app:game') }, ...options);
  list.addEventListener('change', () => onPick(list.value));
  return list;
}
