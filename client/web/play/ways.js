// The menu's cards: every way to play but the first.

import { counted } from '../core/format.js';
import { GAMES, MODES } from '../games/catalog.js';
import { offers } from '../net/features.js';
import { link } from '../race/parts.js';
import { h } from '../ui/dom.js';
import { icon } from '../ui/icons.js';

/** @typedef {import('../app/app.js').App} App */
/** @typedef {import('../ui/icons.js').IconName} IconName */

/** @type {(name: IconName, title: string, line: string) => Node[]} */
const face = (name, title, line) => [icon(name), h('b', {}, title), h('span', {}, line)];

/** @param {App} app */
export function createWays(app) {
  const { router, race, connection } = app;
  /** @type {(path: string[], name: IconName, title: string, line: string) => HTMLElement} */
  const card = (path, name, title, line) => (
    link(router, path, { class: `way way-${name}` }, ...face(name, title, line))
  );
  const goals = h('button', { class: 'way way-target', type: 'button' });
  goals.append(...face('target', 'Goals', 'Beat the clock'));
  goals.addEventListener('click', () => app.play({ game: MODES[0].game, mode: 'goals' }));
  const campaign = card(['campaign'], 'map', 'Campaign', 'Earn the stars');
  const daily = card(['daily'], 'calendar', 'Daily', 'One try a day');
  const arcade = card(['arcade'], 'arcade', 'Arcade', counted(Object.keys(GAMES).length - 1, 'more game'));
  const quick = card(['quick'], 'bolt', 'Quick race', 'A rated duel');
  const friends = card(['friends'], 'friends', 'Play with friends', 'Send a link');
  const room = card([], 'friends', '', '');
  const cards = [goals, campaign, daily, arcade, quick, friends, room];
  const element = h('nav', { class: 'ways', 'aria-label': 'Ways to play' }, ...cards);
  let roomCode = '';

  function draw() {
    const code = race.room?.code ?? '';
    if (code !== roomCode) {
      element.lastChild?.replaceWith(card(['room', code], 'friends', 'Back to your room', code));
    }
    roomCode = code;
    campaign.hidden = !offers(app, 'progress');
    daily.hidden = !offers(app, 'daily');
    arcade.hidden = !offers(app, 'games');
    quick.hidden = !offers(app, 'queue');
    friends.hidden = !offers(app, 'rooms') || code !== '';
    element.lastElementChild?.toggleAttribute('hidden', !offers(app, 'rooms') || code === '');
  }

  race.on('change', draw);
  connection.on('status', draw);
  draw();
  return element;
}
