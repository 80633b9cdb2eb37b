// The menu. A click anywhere that isn't another control starts a game.

import { serverLine, standingNotice } from '../app/operator.js';
import { tr, trParts } from '../core/text.js';
import { FRONT, MODES } from '../games/catalog.js';
import { offers } from '../net/features.js';
import { downloadLink } from './download.js';
import { createPulse } from '../race/activity.js';
import { createHerald } from '../tournament/herald.js';
import { gems, logo } from '../ui/art.js';
import { button, muteButton } from '../ui/controls.js';
import { h, playerName } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { latestPaused } from './paused.js';
import { createWays } from './ways.js';

/** @typedef {import('../app/app.js').App} App */

/**
 * @param {App} app
 * @returns {import('../ui/router.js').Screen}
 */
export function createStartScreen(app) {
  const play = button('gold hero', 'play', tr('play:start'), () => app.play(MODES[0]));
  const greeting = h('p', 'greeting');
  const crest = gems('crest', ['green', 'blue', 'red', 'cube', 'yellow', 'purple', 'orange']);
  const ways = createWays(app);
  const element = h(
    'section',
    'screen start',
    gems('drift', ['blue', 'orange', 'purple', 'green', 'red', 'yellow', 'blue', 'red']),
    standingNotice(app.operator),
    h('div', 'start-brand', crest, logo(FRONT.title), h('p', 'tagline', 'Gemrace')),
    h('div', 'start-play', play, modeLine(app), latestPaused(app)),
    h('div', 'start-ways', ways.element, h('div', 'start-news', createHerald(app), createPulse(app))),
    h('div', 'start-foot', menu(app), greeting, serverLine(app.operator)),
  );
  element.addEventListener('click', (event) => {
    const path = event.composedPath().filter((node) => node instanceof Element);
    if (!path.some((node) => node.matches('nav, aside, a, .hero'))) app.play(MODES[0]);
  });
  app.session.on('starting', (starting) => play.setAttribute('aria-busy', String(starting)));
  app.identity.on('change', () => greet(app, greeting));
  for (const event of ['over', 'status']) app.connection.on(event, () => greet(app, greeting));

  function enter() {
    play.focus({ preventScroll: true });
    ways.refresh();
  }

  return { element, title: FRONT.title, enter };
}

/** @param {App} app */
function modeLine({ practising }) {
  const { title, summary } = MODES[0];
  const counts = h('span', {}, tr(practising ? 'play:counts.nothing' : 'play:counts.highScore'));
  if (!practising) return h('p', 'mode-line', h('b', {}, title), h('span', {}, summary), counts);
  const ranked = h('a', { href: location.pathname }, tr('play:rankedInstead'));
  return h('p', 'mode-line', h('b', {}, tr('play:kind.practice')), counts, ranked);
}

/** @param {App} app */
function menu(app) {
  const { router, speaker, connection } = app;
  const online = [
    button('tool', 'trophy', tr('common:leaderboard'), () => router.go('leaderboard')),
    button('tool', 'player', tr('common:player'), () => router.go('player')),
  ];
  const help = button('tool', 'help', tr('common:help'), () => router.go('help'));
  const settings = button('tool', 'settings', tr('common:settings'), () => router.go('settings'));
  connection.on('status', () => {
    for (const tool of online) tool.hidden = offers(app, 'offline');
  });
  const tools = [...online, help, settings, muteButton('tool', speaker)];
  return h('nav', { class: 'tools', 'aria-label': tr('common:menu') }, ...tools);
}

/**
 * @param {App} app
 * @param {HTMLElement} element
 */
function greet(app, element) {
  const { identity, store } = app;
  if (!identity.player) return;
  const best = Number(store.get('best'));
  const offline = offers(app, 'offline');
  const name = playerName(identity.player.name);
  const who = trParts(offline ? 'play:offlineNote' : 'play:playingAs', { name });
  element.replaceChildren(h('span', {}, ...who));
  if (best > 0) element.append(h('span', 'greeting-best', icon('crown'), tr('play:best', { score: best })));
  if (!offline) element.append(downloadLink());
}
