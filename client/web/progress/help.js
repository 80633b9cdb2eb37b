// How to play a game: #/help/GAME. The front door's address names none.

import { tr, trParts } from '../core/text.js';
import { gameIn, gamePath, hasLesson, lessonOf, modesOf, modeTitle } from '../games/catalog.js';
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

/** @type {Record<string, [string, string, string][]>} What a mode adds: a mark, and the keys of its card. */
const TWISTS = {
  blitz: [
    ['flame', 'battle:heat', 'progress:help.heat'],
    ['crown', 'progress:help.finaleTitle', 'progress:help.finale'],
  ],
  battle: [
    ['swords', 'progress:help.barTitle', 'progress:help.bar'],
    ['flake', 'progress:help.frostTitle', 'progress:help.frost'],
  ],
};

/**
 * @param {App} app
 * @returns {import('../ui/router.js').Screen}
 */
export function createHelpScreen(app) {
  const region = { role: 'region', 'aria-label': tr('common:help') };
  const body = h('div', { class: 'help-body', ...region, tabindex: '0' });
  const games = gamePicker((game) => app.router.replace('help', ...gamePath(game)));
  const { element, heading } = recordSheet(app, 'help', tr('common:howToPlay'), games, body);

  /** @param {string[]} args */
  function enter(args) {
    const { game } = gameIn(args);
    games.value = game.id;
    body.replaceChildren(
      opening(app, game),
      ...game.help().map(topic),
      ...modesOf(game.id).filter(hasLesson).map((mode) => lessonTopic(app, mode)),
      offers(app, 'offline') ? '' : topic(withOthers(game)),
      pointer('progress:help.events', '#/events', tr('progress:yourEvents')),
      pointer('progress:help.settings', '#/settings', tr('common:settings')),
    );
    body.scrollTop = 0;
    if (document.activeElement !== games) heading.focus();
  }

  return { element, title: tr('common:howToPlay'), enter };
}

/** @type {(app: App, mode: import('../games/catalog.js').Mode) => HTMLElement} */
function lessonTopic(app, { game, mode, title }) {
  const cards = TWISTS[mode].map(([mark, name, text]) => ({ mark, name: tr(name), text: tr(text) }));
  const lesson = { game, mode: lessonOf(mode) };
  const section = topic({ title, lead: tr(`progress:help.lead.${mode}`), cards });
  section.append(button('help-lesson', 'play', modeTitle(lesson), () => app.play(lesson)));
  return section;
}

/** @type {(game: Game) => HelpTopic} */
function withOthers({ id }) {
  const daily = modesOf(id).find(({ mode }) => mode === 'daily');
  /** @type {HelpCard[]} */
  const cards = [{ name: tr('progress:help.racesTitle'), mark: 'bolt', text: tr('progress:help.races') }];
  if (daily) cards.unshift({ name: daily.title, mark: 'calendar', text: tr('progress:help.daily') });
  return { title: tr('progress:help.withOthers'), cards };
}

/** @type {(key: string, href: string, title: string) => HTMLElement} */
const pointer = (key, href, title) => h('p', 'help-end', ...trParts(key, { link: h('a', { href }, title) }));

/**
 * @param {App} app
 * @param {Game} game
 */
function opening(app, game) {
  const learn = () => app.play({ game: game.id, mode: 'tutorial' });
  const about = [h('div', 'emblem', gamePicture(game)), h('p', {}, game.howToPlay)];
  return h('div', 'help-opening', ...about, button('gold', 'play', tr('progress:playTutorial'), learn));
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
