// Match-3's specials and combos, in words and pictures.

import { h } from '../../ui/dom.js';
import { blastFigure, gemFigure } from './figures.js';

/** @typedef {import('./figures.js').Gem} Gem */

/**
 * @typedef {object} Entry
 * @property {string} name
 * @property {string} text
 * @property {(Gem | string)[]} recipe Gems, and the signs between them.
 * @property {import('./figures.js').Area} area
 * @property {Gem['special']} [turned]
 */

/** @type {(color: string, special?: Gem['special']) => Gem} */
const gem = (color, special = null) => ({ color, special });

const [RED, GREEN, BLUE, CUBE] = [...'RGB*'].map((color) => gem(color));
const STRIPED = gem('B', 'row');
const WRAPPED = gem('G', 'wrapped');

/** @type {(reach: number) => Entry['area']} */
const square = (reach) => (x, y) => Math.max(Math.abs(x), Math.abs(y)) <= reach;
/** @type {(reach: number) => Entry['area']} */
const cross = (reach) => (x, y) => Math.min(Math.abs(x), Math.abs(y)) <= reach;
/** @type {(wanted: string) => Entry['area']} */
const every = (wanted) => (_x, _y, color) => color === wanted;

/** @type {Entry[]} */
const SPECIALS = [
  {
    name: 'Striped gem',
    text: 'Match four in a line. Matched in its turn, it clears a row or column, as its arrows point.',
    recipe: [BLUE, BLUE, BLUE, BLUE, '=', STRIPED],
    area: (_x, y) => y === 0,
  },
  {
    name: 'Wrapped gem',
    text: 'Match two lines that meet, as in an L or a T. Matched in its turn, it clears the 3×3 around it.',
    recipe: [GREEN, 'L or T', '=', WRAPPED],
    area: square(1),
  },
  {
    name: 'Hypercube',
    text: 'Match five in a line. Caught in a blast, it takes every gem of the most common colour with it.',
    recipe: [RED, RED, RED, RED, RED, '=', CUBE],
    area: every('R'),
  },
];

/** @type {Entry[]} */
const COMBOS = [
  {
    name: 'Striped + striped',
    text: 'Clears a whole row and a whole column.',
    recipe: [gem('R', 'column'), '+', STRIPED],
    area: cross(0),
  },
  {
    name: 'Striped + wrapped',
    text: 'Clears three rows and three columns.',
    recipe: [STRIPED, '+', WRAPPED],
    area: cross(1),
  },
  {
    name: 'Wrapped + wrapped',
    text: 'Clears the 5×5 around them.',
    recipe: [gem('P', 'wrapped'), '+', WRAPPED],
    area: square(2),
  },
  {
    name: 'Any gem + hypercube',
    text: 'Clears every gem of that colour.',
    recipe: [RED, '+', CUBE],
    area: every('R'),
  },
  {
    name: 'Striped + hypercube',
    text: 'Every gem of that colour turns striped, and they all fire.',
    recipe: [STRIPED, '+', CUBE],
    area: every('B'),
    turned: 'row',
  },
  {
    name: 'Wrapped + hypercube',
    text: 'Every gem of that colour turns wrapped, and they all fire.',
    recipe: [WRAPPED, '+', CUBE],
    area: every('G'),
    turned: 'wrapped',
  },
  { name: 'Two hypercubes', text: 'Clears the whole board.', recipe: [CUBE, '+', CUBE], area: () => true },
];

/** @param {Entry} entry */
function card({ name, text, recipe, area, turned }) {
  const parts = recipe.map((part) => (typeof part === 'string' ? h('span', {}, part) : gemFigure(part)));
  const formula = h('div', { class: 'recipe', 'aria-hidden': 'true' }, ...parts);
  const source = /** @type {Gem} */ (recipe[recipe.length - 1]);
  const words = h('div', {}, h('h3', {}, name), formula, h('p', {}, text));
  return h('li', 'help-card', blastFigure(source, area, turned), words);
}

export const specialCards = () => SPECIALS.map(card);
export const comboCards = () => COMBOS.map(card);
