// A run that is put aside: the screen that stands in for its board, and the ways back to it.

import { formatMinutes } from '../core/format.js';
import { tr } from '../core/text.js';
import { FRONT, GAMES, gameTitle, homeOf } from '../games/catalog.js';
import { offers } from '../net/features.js';
import { pauseCost } from './outcome.js';
import { exitLabel, keyHint } from './parts.js';
import { relabel } from '../race/parts.js';
import { button, muteButton } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';
import { createEmblem } from '../app/emblem.js';

/** @typedef {import('../app/app.js').App} App */

/**
 * A game keeps either key for itself by preventing its default.
 * @param {KeyboardEvent} event
 */
export function isPauseKey(event) {
  const { code, key, target, repeat, ctrlKey, metaKey, altKey } = event;
  if (event.defaultPrevented || repeat || ctrlKey || metaKey || altKey) return false;
  if (target instanceof Element && target.closest('input, dialog')) return false;
  return code === 'KeyP' || key === 'Escape';
}

/** @type {(app: App, game: string) => void} */
export const resumeLevel = ({ caution, session }, game) => caution.beforeLeaving(() => session.resume(game));

/**
 * The menu's offer of the run that was paused last.
 * @param {App} app
 */
export function latestPaused(app) {
  const { session } = app;
  const element = h('nav', { class: 'paused-offer', 'aria-label': tr('play:pausedGame'), hidden: '' });
  session.shelf.on('change', () => {
    const latest = session.shelf.runs.find(({ game }) => game in GAMES);
    element.hidden = !latest;
    if (!latest) return;
    const label = tr('play:resumeGame', { game: gameTitle(latest.game), level: latest.level });
    element.replaceChildren(button('', 'pause', label, () => resumeLevel(app, latest.game)));
  });
  return element;
}

/**
 * @param {App} app
 * @returns {import('../ui/router.js').Screen}
 */
export function createPausedScreen(app) {
  const { session, router } = app;
  const emblem = createEmblem('crest', ['blue', 'red', 'yellow', 'green', 'purple']);
  const reached = h('p', 'paused-reach');
  const cost = h('p', 'note');
  const resume = () => session.aside && session.resume(session.aside.game);
  const restart = () => session.aside && app.play({ ...session.aside, mode: 'campaign' });
  const main = button('gold', 'play', tr('common:resume'), resume);
  const menu = button('tool', 'home', '', () => session.leave());
  const tools = [menu, button('tool', 'restart', tr('common:restart'), restart)];
  const card = h(
    'div',
    { class: 'panel paused-card', role: 'group', tabindex: '-1', 'aria-labelledby': 'paused-title' },
    emblem.element,
    h('h1', { class: 'title', id: 'paused-title' }, tr('play:paused')),
    reached,
    cost,
    main,
    keyHint(tr('play:escapeKey')),
    h('div', 'tools', ...tools, muteButton('tool', app.speaker)),
  );
  const element = h('section', 'screen paused', card);
  let game = FRONT.id;

  function enter() {
    if (!session.aside) return;
    const { level, score, clockMs, ranked } = session.aside;
    const time = formatMinutes(Math.floor(clockMs / 1000));
    game = session.aside.game;
    // A page that is closing may load no picture.
    if (!document.hidden) emblem.show(game);
    relabel(menu, exitLabel(game));
    const where = tr('play:pausedLevel', { game: gameTitle(game), level });
    setText(reached, `${where}\n${tr('play:pausedFigures', { score, time })}`);
    setText(cost, ranked || app.practising ? '' : pauseCost(offers(app, 'offline')));
    // The card, not its button: a Space meant for the board must not resume.
    if (!card.contains(document.activeElement)) card.focus({ preventScroll: true });
  }

  addEventListener('keydown', (event) => {
    const entered = event.key === 'Enter' && event.target === card;
    if (!element.isConnected || !(entered || isPauseKey(event))) return;
    event.preventDefault();
    resume();
  });
  document.addEventListener('visibilitychange', () => element.isConnected && enter());
  session.on('starting', (starting) => main.setAttribute('aria-busy', String(starting)));
  session.on('closed', () => element.isConnected && router.replace(...homeOf(game)));
  return { element, title: tr('play:paused'), enter };
}
