// Logos, games' pictures, and gems as ornaments.

import blue from '../../assets/gems/blue.svg';
import cube from '../../assets/gems/cube.svg';
import green from '../../assets/gems/green.svg';
import orange from '../../assets/gems/orange.svg';
import purple from '../../assets/gems/purple.svg';
import red from '../../assets/gems/red.svg';
import yellow from '../../assets/gems/yellow.svg';
import { h } from './dom.js';

const GEMS = { red, green, blue, yellow, purple, orange, cube };

/** @typedef {keyof typeof GEMS} GemName */

/** @param {string} svg */
export const image = (svg) => (
  h('img', { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: '', draggable: 'false' })
);

/**
 * @param {string} className
 * @param {GemName[]} names
 */
export function gems(className, names) {
  const images = names.map((name) => image(GEMS[name]));
  return h('div', { class: `gems ${className}`, 'aria-hidden': 'true' }, ...images);
}

/** @param {import('../games/view.js').Game} game */
export function gamePicture({ picture }) {
  const element = image(picture);
  element.className = 'game-picture';
  return element;
}

/**
 * A title as a heading. The style sheet draws its depth and shine from `data-text`.
 * @param {string} title
 */
export function logo(title) {
  const text = title.toUpperCase();
  const face = h('span', 'logo-face', text);
  const heading = h('h1', { class: 'logo', 'data-text': text, 'aria-label': text }, face);
  heading.style.setProperty('--letters', String(text.length));
  return heading;
}
