// What the game screen, the pause and the result share.

import { tr, trParts } from '../core/text.js';
import { FRONT } from '../games/catalog.js';
import { h } from '../ui/dom.js';

/** @param {string} game Leaving it leads to where it was chosen. */
export const exitLabel = (game) => tr(game === FRONT.id ? 'common:menu' : 'common:arcade');

/** @param {string} key It does what the button above does. */
export const keyHint = (key) => (
  h('p', 'hint key-hint', ...trParts('play:orPress', { key: h('kbd', {}, key) }))
);
