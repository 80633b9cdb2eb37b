// Match-3's specials and combos, in words and pictures.

import { tr } from '../../core/text.js';
import { h } from '../../ui/dom.js';
import { blastFigure, gemFigure } from './figures.js';

/** @typedef {import('./figures.js').Gem} Gem */
/** @typedef {import('./figures.js').Area} Area */

/** @type {(color: string, special?: Gem['special']) => Gem} */
const gem = (color, special = null) => ({ color, special });

const [RED, GREEN, BLUE, CUBE] = [...'RGB*'].map((color) => gem(color));
const STRIPED = gem('B', 'row');
const WRAPPED = gem('G', 'wrapped');

/** @type {(reach: number) => Area} */
const square = (reach) => (x, y) => Math.max(Math.abs(x), Math.abs(y)) <= reach;
/** @type {(reach: number) => Area} */
const cross = (reach) => (x, y) => Math.min(Math.abs(x), Math.abs(y)) <= reach;
/** @type {(wanted: string) => Area} */
const every = (wanted) => (_x, _y, color) => color === wanted;

/**
 * @param {string} name The catalogue's key, as is `text`.
 * @param {string} text
 * @param {(Gem | string)[]} recipe Gems, and the signs between them.
 * @param {Area} area
 * @param {Gem['special']} [turned]
 */
function card(name, text, recipe, area, turned) {
  const parts = recipe.map((part) => (typeof part === 'string' ? h('span', {}, part) : gemFigure(part)));
  const formula = h('div', { class: 'recipe', 'aria-hidden': 'true' }, ...parts);
  const source = /** @type {Gem} */ (recipe[recipe.length - 1]);
  const words = h('div', {}, h('h3', {}, tr(name)), formula, h('p', {}, tr(text)));
  return h('li', 'help-card', blastFigure(source, area, turned), words);
}

export const specialCards = () => [
  card('match3:striped', 'match3:stripedHelp', [BLUE, BLUE, BLUE, BLUE, '=', STRIPED], (_x, y) => y === 0),
  card('match3:wrapped', 'match3:wrappedHelp', [GREEN, tr('match3:wrappedShapes'), '=', WRAPPED], square(1)),
  card('match3:cube', 'match3:cubeHelp', [RED, RED, RED, RED, RED, '=', CUBE], every('R')),
];

export const comboCards = () => [
  card('match3:twoStriped', 'match3:twoStripedHelp', [gem('R', 'column'), '+', STRIPED], cross(0)),
  card('match3:stripedWrapped', 'match3:stripedWrappedHelp', [STRIPED, '+', WRAPPED], cross(1)),
  card('match3:twoWrapped', 'match3:twoWrappedHelp', [gem('P', 'wrapped'), '+', WRAPPED], square(2)),
  card('match3:gemCube', 'match3:gemCubeHelp', [RED, '+', CUBE], every('R')),
  card('match3:stripedCube', 'match3:stripedCubeHelp', [STRIPED, '+', CUBE], every('B'), 'row'),
  card('match3:wrappedCube', 'match3:wrappedCubeHelp', [WRAPPED, '+', CUBE], every('G'), 'wrapped'),
  card('match3:twoCubes', 'match3:twoCubesHelp', [CUBE, '+', CUBE], () => true),
];
