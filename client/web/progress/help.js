// How to play a game: #/help/GAME. The front door's address names none.

import { gameIn, gamePath, modesOf } from '../games/catalog.js';
import { offers } from '../net/features.js';
import { recordSheet } from '../records/sheet.js';
import { keyLabel } from '../ui/settings.js';
import { gamePicture } from '../ui/art.js';
import { button } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { gamePicker } from '../app/game-picker.js';
import { icon } from '../ui/icons.js';

/** @typedef {import('../app/app.js').App} App */
/** @typedef {import('../games/view.js').Game} Game */
/** @typedef {import('../games/view.js').HelpCard} HelpCard */
/** @typedef {import('../games/view.js').HelpTopic} HelpTopic */

/** @type {HelpCard} */
const DAILY = {
  name: 'Daily',
  mark: 'calendar',
  text: 'The same board for everyone, all day. Only your first try counts.',
};

/** @type {HelpCard} */
const RACES = {
  name: 'Races',
  mark: 'bolt',
  text: 'Play the same game at the same time as friends or a matched rival, or race a recorded ghost.',
};

/**
 * @param {App} app
 * @returns {import('../ui/router.js').Screen}
 */
export function createHelpScreen(app) {
  const body = h('div', { class: 'help-body', role: 'region', 'aria-label': 'Help', tabindex: '0' });
  const games = gamePicker((game) => app.router.replace('help', ...gamePath(game)));
  const { element, heading } = recordSheet(app, 'help', 'How to play', games, body);

  /** @param {string[]} args */
  function enter(args) {
    const { game } = gameIn(args);
    games.value = game.id;
    body.replaceChildren(
      opening(app, game),
      ...[...game.help(), ...(offers(app, 'offline') ? [] : [withOthers(game)])].map(topic),
      h('p', 'help-end', h('a', { href: '#/events' }, 'Your events'), ' lists what the game records.'),
      h('p', 'help-end', h('a', { href: '#/settings' }, 'Settings'), ' has the keys, sound and motion.'),
    );
    body.scrollTop = 0;
    if (document.activeElement !== games) heading.focus();
  }

  return { element, title: 'How to play', enter };
}

/** @type {(game: Game) => HelpTopic} */
const withOthers = ({ id }) => (
  { title: 'With others', cards: modesOf(id).some(({ mode }) => mode === 'daily') ? [DAILY, RACES] : [RACES] }
);

/**
 * @param {App} app
 * @param {Game} game
 */
function opening(app, game) {
  return h(
    'div',
    'help-opening',
    h('div', 'emblem', gamePicture(game)),
    h('p', {}, h('b', {}, game.howToPlay)),
    button('gold', 'play', 'Play the tutorial', () => app.play({ game: game.id, mode: 'tutorial' })),
  );
}

/** @param {HelpTopic} help */
function topic({ title, lead, cards }) {
  const list = h('ul', 'help-cards', ...cards.map((one) => (one instanceof HTMLElement ? one : card(one))));
  const words = lead ? h('p', 'help-lead', ...withKeys(lead)) : null;
  return h('section', { 'aria-label': title }, h('h2', {}, title), words, list);
}

/** @param {HelpCard} help */
function card({ name, text, mark }) {
  const words = h('div', {}, h('h3', {}, name), h('p', {}, ...withKeys(text)));
  return h('li', 'help-card', mark ? h('span', 'event-mark', icon(mark)) : null, words);
}

/** @param {string} text */
const withKeys = (text) => (
  text.split(/\[(.+?)\]/).map((part, index) => (index % 2 ? h('kbd', {}, keyLabel(part)) : part))
);
