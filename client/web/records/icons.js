// The icons of replays and records, on the same 24-unit grid as the page's others.

import { button } from '../ui/controls.js';
import { h } from '../ui/dom.js';

const SHIELD = 'M12 3l7.5 3v5.5c0 4.5-3 7.8-7.5 9.5-4.5-1.7-7.5-5-7.5-9.5V6z';

const PATHS = {
  broken: `${SHIELD}M9.5 9.5l5 5m0-5l-5 5`,
  download: 'M12 4v11M7 10.5l5 5 5-5M5 20h14',
  link: 'M9.5 14.5l5-5M11 6.5L12.5 5a4.6 4.6 0 016.5 6.5L17.5 13M13 17.5L11.5 19A4.6 4.6 0 015 12.5L6.5 11',
  lock: 'M5.5 11h13v9.5h-13zM8 11V8a4 4 0 018 0v3',
  next: 'M6 6v12l8.5-6zM18 6v12',
  pause: 'M7 5h2v14H7zM15 5h2v14h-2z',
  previous: 'M18 6v12l-8.5-6zM6 6v12',
  proved: `${SHIELD}M8.7 12l2.4 2.4 4.2-4.6`,
  watch: 'M12 3a9 9 0 100 18 9 9 0 000-18zM10.3 9v6l4.7-3z',
};

/** @typedef {keyof typeof PATHS} RecordIconName */

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {RecordIconName} name */
export function recordIcon(name) {
  const attributes = { viewBox: '0 0 24 24', class: 'icon', 'aria-hidden': 'true' };
  return svg('svg', attributes, svg('path', { d: PATHS[name] }));
}

/**
 * @param {string} look
 * @param {RecordIconName} iconName
 * @param {string} label
 * @param {() => void} onClick
 */
export function recordButton(look, iconName, label, onClick) {
  const element = button(look, null, label, onClick);
  element.prepend(h('span', 'button-icon', recordIcon(iconName)));
  return element;
}
