// The arcade: a card for each game that the engine has, with the player's progress in it.

import { formatNumber } from '../core/format.js';
import { tr, translate } from '../core/text.js';
import { FRONT, gamePath, GAMES, modesOf } from '../games/catalog.js';
import { offers } from '../net/features.js';
import { fetching } from './fetching.js';
import { starsOf, STARS_MAX } from './stars.js';
import { link } from '../race/parts.js';
import { gamePicture } from '../ui/art.js';
import { button, framedSheet } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { resumeLevel } from '../play/paused.js';

/** @typedef {import('../app/app.js').App} App */
/** @typedef {import('schema').Game & Record<'levels' | 'won' | 'stars', number>} Listed */

/** @type {{route: string, mark: import('../ui/icons.js').IconName, label: string, needs: string}[]} */
const WAYS = [
  { route: 'campaign', mark: 'map', label: 'progress:levels', needs: 'progress' },
  { route: 'quick', mark: 'bolt', label: 'progress:race', needs: 'queue' },
  { route: 'friends', mark: 'friends', label: 'progress:friends', needs: 'rooms' },
  { route: 'leaderboard', mark: 'trophy', label: 'progress:scores', needs: 'follow' },
  { route: 'help', mark: 'help', label: 'common:help', needs: 'tutorial' },
];

/** @type {Record<string, number | undefined>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * @param {App} app
 * @returns {import('../ui/router.js').Screen}
 */
export function createArcadeScreen(app) {
  const body = h('div', 'arcade-body');
  const exit = { label: tr('common:back'), action: () => app.router.replace() };
  const { element, heading } = framedSheet(app, tr('common:arcade'), exit, body);
  element.classList.add('arcade');
  element.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') exit.action();
    else step(body, event);
  });
  const source = fetching(app.connection, body, {
    failure: tr('progress:arcadeFailed'),
    ask: () => app.connection.request({ type: 'games' }),
    show: ({ games }) => body.replaceChildren(shelf(app, games)),
  });

  function enter() {
    body.replaceChildren();
    heading.focus();
    source.open();
  }

  return { element, title: tr('common:arcade'), enter, leave: source.close };
}

/**
 * The arrows go from one card's Play to the next.
 * @param {HTMLElement} body
 * @param {KeyboardEvent} event
 */
function step(body, event) {
  const by = ARROWS[event.key];
  if (!by || event.altKey) return;
  const buttons = [...body.querySelectorAll('button.gold')];
  const at = buttons.findIndex((play) => play.closest('li')?.contains(document.activeElement));
  const next = buttons[at < 0 ? 0 : (at + by + buttons.length) % buttons.length];
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  next?.closest('li')?.scrollIntoView({ block: 'nearest' });
  event.preventDefault();
}

/** @type {(app: App, games: Listed[]) => HTMLElement} */
const shelf = (app, games) => h(
  'ul',
  { class: 'arcade-shelf', 'aria-label': tr('progress:games') },
  ...games.map((listed) => card(app, listed)),
);

/**
 * @param {App} app
 * @param {Listed} listed
 */
function card(app, listed) {
  const title = translate(listed.title);
  const picture = h('div', 'arcade-picture');
  const summary = h('p', 'arcade-summary', translate(listed.summary ?? ''));
  const about = h('div', 'arcade-about', h('h2', 'title', title), summary);
  const item = h('li', { class: 'arcade-card', 'aria-label': title }, picture, about);
  if (listed.id in GAMES) {
    const play = playButton(app, listed);
    picture.append(gamePicture(GAMES[listed.id]));
    picture.addEventListener('click', () => play.click());
    item.append(h('div', 'arcade-actions', listed.levels > 0 && progress(listed), play, ways(app, listed)));
    if (listed.id !== FRONT.id) item.append(otherModes(app, listed));
  } else {
    item.append(h('p', 'arcade-actions hint', tr('progress:cantDraw')));
  }
  return item;
}

/**
 * A paused run comes before a new one.
 * @param {App} app
 * @param {Listed} listed
 */
function playButton(app, { id, title, levels, won }) {
  const [usual] = modesOf(id);
  const paused = app.session.shelf.of(id);
  const blanks = { game: translate(title), level: paused?.level ?? Math.min(won + 1, levels) };
  const onward = usual.mode === 'campaign' && won > 0;
  const anew = onward ? ['progress:playLevel', 'progress:playLevelOf'] : ['common:play', 'progress:playGame'];
  const [label, name] = paused ? ['play:resumeLevel', 'progress:resumeLevelOf'] : anew;
  const start = () => (paused ? resumeLevel(app, id) : app.play(usual));
  const play = button('gold', 'play', tr(label, blanks), start);
  play.setAttribute('aria-label', tr(name, blanks));
  return play;
}

/**
 * Those that Play doesn't start. The front door's are on the menu.
 * @param {App} app
 * @param {Listed} listed
 */
function otherModes(app, { id, title }) {
  const offered = modesOf(id).slice(1).filter(({ mode }) => mode !== 'daily' || offers(app, 'daily'));
  return h('div', 'arcade-modes', ...offered.map((mode) => {
    const start = mode.mode === 'daily'
      ? button('', 'calendar', mode.title, () => app.router.go('daily', id))
      : button('', 'flag', mode.title, () => app.play(mode));
    start.title = mode.summary;
    start.setAttribute('aria-label', tr('progress:linkOf', { link: mode.title, game: translate(title) }));
    return start;
  }));
}

/** @param {Listed} listed */
function progress({ levels, won, stars }) {
  const bar = h('span', 'bar');
  bar.style.setProperty('--fill', String(Math.min(1, won / levels)));
  const count = STARS_MAX * levels;
  const tally = h('span', { class: 'arcade-stars', ...starsOf(stars, count) });
  tally.append(h('i', stars > 0 ? 'star lit' : 'star'), `${formatNumber(stars)} / ${formatNumber(count)}`);
  const words = h('span', {}, tr('progress:levelsWon', { won, count: levels }));
  return h('p', 'arcade-progress', words, tally, bar);
}

/**
 * @param {App} app
 * @param {Listed} listed
 */
function ways(app, { id, title }) {
  const links = WAYS.filter(({ needs }) => offers(app, needs)).map(({ route, mark, label }) => {
    const name = tr('progress:linkOf', { link: tr(label), game: translate(title) });
    return link(app.router, [route, ...gamePath(id)], { 'aria-label': name }, icon(mark), tr(label));
  });
  return h('div', 'arcade-ways', ...links);
}
