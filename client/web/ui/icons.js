// The line icons of assets/icons, drawn in the colour of the text around them.

import paths from 'generated/icons.json';
import { svg } from './dom.js';

/** @typedef {string} IconName The name of its file, without `.svg`. */

/** @param {IconName} name */
export function icon(name) {
  const outline = paths[name];
  if (!outline) throw new Error(`There is no icon called ${name}`);
  const frame = { viewBox: '0 0 24 24', class: `icon icon-${name}`, 'aria-hidden': 'true' };
  return svg('svg', frame, svg('path', { d: outline }));
}
