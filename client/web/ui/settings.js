// This page's settings and keyboard layout, for any screen or view to read.

import keys from '../../assets/keys.json';
import spec from '../../assets/settings.json';
import { tr } from '../core/text.js';
import { Layout } from './key-layout.js';
import { Preferences } from './preferences.js';

/** @type {import('./bindings.js').KeyTable} */
export const KEYS = keys;
/** @type {import('./bindings.js').Bindings} Falling Blocks' moves, with their usual keys. */
export const MOVES = spec.moves;
export const NUMBERS = spec.numbers;

export const settings = new Preferences(spec, KEYS);

/** @type {Layout | null} */
let layout = null;

/** @param {string} code */
export const keyLabel = (code) => layout?.label(code) ?? code;

/** @param {string} move */
export const moveLabel = (move) => tr(`player:move.${move}`);

/** @param {import('../core/storage.js').Store} store */
function followLayout(store) {
  const followed = new Layout(KEYS, store);
  addEventListener('keydown', (event) => followed.learn(event), { capture: true });
  const { keyboard } = /** @type {{keyboard?: {getLayoutMap(): Promise<Map<string, string>>}}} */ (navigator);
  // A page in a frame is refused.
  keyboard?.getLayoutMap().then((told) => {
    followed.told = told;
    settings.emit('change');
  }, () => {});
  return followed;
}

/** The styles, and `reducedMotion()`, go by the root's class. */
function followMotion() {
  const system = matchMedia('(prefers-reduced-motion: reduce)');
  const apply = () => {
    document.documentElement.classList.toggle('calm', settings.values.reducedMotion ?? system.matches);
  };
  system.addEventListener('change', apply);
  settings.on('change', apply);
}

/** @param {import('../core/storage.js').Store} store */
export function openSettings(store) {
  layout = followLayout(store);
  followMotion();
  addEventListener('storage', () => settings.reload());
  settings.open(store);
}
