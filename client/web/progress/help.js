// How to play: the controls, the specials and combos, and the modes.

import { MODES } from '../games/catalog.js';
import { offers } from '../net/features.js';
import { recordSheet } from '../records/sheet.js';
import { gems } from '../ui/art.js';
import { button } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { comboCards, specialCards } from '../games/match3/guide.js';

/** @typedef {import('../app.js').App} App */
/** @typedef {{name: string, mark: import('../ui/icons.js').IconName, text: string, online?: boolean}} Way */

/** @type {Way[]} */
const WAYS = [
  {
    name: 'Classic',
    mark: 'play',
    text: 'Score all you can in 60 seconds and 30 moves. Each 1,000 points is a level, and costs 5 seconds.',
  },
  {
    name: 'Goals',
    mark: 'flag',
    text: 'Reach the goal in 60 seconds, at 10 points a gem, for a fresh board and clock and a higher goal.',
  },
  {
    name: 'Campaign',
    mark: 'crown',
    text: 'Reach the target to open the next level. Save 20% of your moves for two stars, 40% for three.',
  },
  {
    name: 'Daily',
    mark: 'calendar',
    text: 'The same gems for everyone, all day. Only your first try counts.',
    online: true,
  },
  {
    name: 'Races',
    mark: 'bolt',
    text: 'Play the same gems at the same time as friends or a matched rival, or race a recorded ghost.',
    online: true,
  },
];

/**
 * @param {App} app
 * @returns {import('../ui/router.js').Screen}
 */
export function createHelpScreen(app) {
  const body = h('div', { class: 'help-body', role: 'region', 'aria-label': 'Help', tabindex: '0' });
  const { element, heading } = recordSheet(app, 'help', 'How to play', body);

  function enter() {
    const ways = WAYS.filter(({ online }) => !online || !offers(app, 'offline'));
    body.replaceChildren(
      opening(app),
      topic('Controls', 'A swap that makes no line costs nothing. Wait ten seconds for a hint.', controls()),
      topic('Specials', 'Bigger matches leave a gem that clears far more.', specialCards()),
      topic('Combos', 'Swap two specials with each other. They need no line.', comboCards()),
      topic('Modes', 'A shuffle is free whenever the board has no move.', ways.map(wayCard)),
      h('p', 'help-end', h('a', { href: '#/events' }, 'Your events'), ' lists what the game records.'),
    );
    heading.focus();
  }

  return { element, title: 'How to play', enter };
}

/** @param {App} app */
function opening(app) {
  const replay = () => app.play({ game: MODES[0].game, mode: 'tutorial' });
  return h(
    'div',
    'help-opening',
    gems('crest', ['red', 'red', 'red']),
    h('p', {}, h('b', {}, 'Swap two neighbours to line up three or more.'), ' New gems fall, and may chain.'),
    button('gold', 'play', 'Play the tutorial', replay),
  );
}

/**
 * @param {string} title
 * @param {string} lead
 * @param {HTMLElement[]} cards
 */
function topic(title, lead, cards) {
  const list = h('ul', 'help-cards', ...cards);
  return h('section', { 'aria-label': title }, h('h2', {}, title), h('p', 'help-lead', lead), list);
}

/** @type {(name: string, ...words: (Node | string)[]) => HTMLElement} */
const wording = (name, ...words) => h('div', {}, h('h3', {}, name), h('p', {}, ...words));

function controls() {
  const [arrows, space, escape] = ['Arrows', 'Space', 'Esc'].map((name) => h('kbd', {}, name));
  return [
    wording('Touch or mouse', 'Drag a gem toward its neighbour, or tap one and then the other.'),
    wording('Keyboard', arrows, ' move. ', space, ' picks a gem; an arrow swaps it. ', escape, ' lets go.'),
  ].map((words) => h('li', 'help-card', words));
}

/** @param {Way} way */
const wayCard = ({ name, mark, text }) => (
  h('li', 'help-card', h('span', 'event-mark', icon(mark)), wording(name, text))
);
