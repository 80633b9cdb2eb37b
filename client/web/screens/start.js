// The menu. A click anywhere that isn't another control starts a game.

import { formatNumber } from '../core/format.js';
import { MODES } from '../games/catalog.js';
import { link } from '../race/screens/parts.js';
import { stakes } from '../race/wording.js';
import { gems, logo } from '../ui/art.js';
import { button, muteButton } from '../ui/controls.js';
import { h, playerName } from '../ui/dom.js';
import { icon } from '../ui/icons.js';

/** @typedef {import('../app.js').App} App */
/** @typedef {import('../ui/icons.js').IconName} IconName */

/**
 * @param {App} app
 * @returns {import('../ui/router.js').Screen}
 */
export function createStartScreen(app) {
  const play = button('gold hero', 'play', 'Click to play', () => app.play(MODES[0]));
  const greeting = h('p', 'greeting');
  const crest = gems('crest', ['green', 'blue', 'red', 'cube', 'yellow', 'purple', 'orange']);
  const element = h(
    'section',
    'screen start',
    gems('drift', ['blue', 'orange', 'purple', 'green', 'red', 'yellow', 'blue', 'red']),
    h('div', 'start-brand', crest, logo(), h('p', 'tagline', 'Gemrace')),
    h('div', 'start-play', play, modeLine(app)),
    ways(app),
    h('div', 'start-foot', menu(app), greeting),
  );
  element.addEventListener('click', (event) => {
    const onControl = event.composedPath().some((node) => node instanceof Element && node.matches('nav, a'));
    if (!onControl && !event.composedPath().includes(play)) app.play(MODES[0]);
  });
  app.session.on('starting', (starting) => play.setAttribute('aria-busy', String(starting)));
  app.identity.on('change', () => greet(app, greeting));
  app.connection.on('over', () => greet(app, greeting));
  return { element, title: 'Match-3', enter: () => play.focus({ preventScroll: true }) };
}

/** @param {App} app */
function modeLine({ practising }) {
  const { title, summary } = MODES[0];
  const counts = h('span', {}, stakes({ ranked: !practising }).counts);
  if (!practising) return h('p', 'mode-line', h('b', {}, title), h('span', {}, summary), counts);
  const ranked = h('a', { href: location.pathname }, 'Play ranked instead');
  return h('p', 'mode-line', h('b', {}, 'Practice'), counts, ranked);
}

/**
 * The other ways to play.
 * @param {App} app
 */
function ways({ router, race }) {
  /** @type {(path: string[], name: IconName, title: string, line: string) => Node} */
  const card = (path, name, title, line) => (
    link(router, path, { class: `way way-${name}` }, icon(name), h('b', {}, title), h('span', {}, line))
  );
  const element = h('nav', { class: 'ways', 'aria-label': 'Ways to play' });
  /** @type {string | undefined} */
  let roomCode;
  const draw = () => {
    roomCode = race.room?.code;
    element.replaceChildren(
      card(['quick'], 'bolt', 'Quick race', 'A rated duel'),
      roomCode
        ? card(['room', roomCode], 'friends', 'Back to your room', roomCode)
        : card(['friends'], 'friends', 'Play with friends', 'Send a link'),
      card(['daily'], 'calendar', 'Daily', 'One try a day'),
    );
  };
  race.on('change', () => race.room?.code === roomCode || draw());
  draw();
  return element;
}

/** @param {App} app */
function menu({ router, speaker }) {
  return h(
    'nav',
    { class: 'tools', 'aria-label': 'Menu' },
    button('tool', 'trophy', 'Leaderboard', () => router.go('leaderboard')),
    button('tool', 'player', 'Player', () => router.go('player')),
    muteButton('tool', speaker),
  );
}

/**
 * @param {App} app
 * @param {HTMLElement} element
 */
function greet({ identity, store }, element) {
  if (!identity.player) return;
  const best = Number(store.get('best'));
  element.replaceChildren(h('span', {}, 'Playing as ', playerName(identity.player.name)));
  if (best > 0) element.append(h('span', 'greeting-best', icon('crown'), `Best ${formatNumber(best)}`));
}
