// The arcade: a card for each game that the engine has, with the player's progress in it.

import { formatNumber } from '../core/format.js';
import { gamePath, GAMES, modesOf } from '../games/catalog.js';
import { offers } from '../net/features.js';
import { fetching } from './fetching.js';
import { STARS_MAX } from './stars.js';
import { link } from '../race/parts.js';
import { gamePicture } from '../ui/art.js';
import { button, framedSheet } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { resumeButton } from '../play/paused.js';

/** @typedef {import('../app/app.js').App} App */

/**
 * A game as `games` reports it.
 * @typedef {{id: string, title: string, summary: string, levels: number, won: number, stars: number}} Listed
 */

/** @type {{route: string, mark: import('../ui/icons.js').IconName, label: string, needs: string}[]} */
const WAYS = [
  { route: 'campaign', mark: 'map', label: 'Levels', needs: 'progress' },
  { route: 'quick', mark: 'bolt', label: 'Race', needs: 'queue' },
  { route: 'friends', mark: 'friends', label: 'Friends', needs: 'rooms' },
  { route: 'leaderboard', mark: 'trophy', label: 'Scores', needs: 'follow' },
  { route: 'help', mark: 'help', label: 'Help', needs: 'tutorial' },
];

/** @type {Record<string, number | undefined>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * @param {App} app
 * @returns {import('../ui/router.js').Screen}
 */
export function createArcadeScreen(app) {
  const body = h('div', 'arcade-body');
  const exit = { label: 'Back', action: () => app.router.replace() };
  const { element, heading } = framedSheet(app, 'Arcade', exit, body);
  element.classList.add('arcade');
  element.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') exit.action();
    else step(body, event);
  });
  const source = fetching(app.connection, {
    what: 'The arcade',
    ask: () => app.connection.request({ type: 'games' }),
    show: ({ games }) => body.replaceChildren(shelf(app, games)),
    showAbsence: (notice) => body.replaceChildren(notice),
  });

  function enter() {
    body.replaceChildren();
    heading.focus();
    source.open();
  }

  return { element, title: 'Arcade', enter, leave: source.close };
}

/**
 * The arrows go from one card's Play to the next.
 * @param {HTMLElement} body
 * @param {KeyboardEvent} event
 */
function step(body, event) {
  const by = ARROWS[event.key];
  if (!by || event.altKey) return;
  const buttons = [...body.querySelectorAll('button')];
  const at = buttons.findIndex((play) => play.closest('li')?.contains(document.activeElement));
  const next = buttons[at < 0 ? 0 : (at + by + buttons.length) % buttons.length];
  next?.focus({ preventScroll: true });
  next?.closest('li')?.scrollIntoView({ block: 'nearest' });
  event.preventDefault();
}

/** @type {(app: App, games: Listed[]) => HTMLElement} */
const shelf = (app, games) => h(
  'ul',
  { class: 'arcade-shelf', 'aria-label': 'Games' },
  ...games.map((listed) => (listed.id in GAMES ? card(app, listed) : strangerCard(listed))),
);

/**
 * @param {App} app
 * @param {Listed} listed
 */
function card(app, listed) {
  const { id, title, summary, levels, won } = listed;
  const [usual] = modesOf(id);
  const label = usual.mode === 'campaign' && won > 0 ? `Play level ${Math.min(won + 1, levels)}` : 'Play';
  const paused = app.session.shelf.of(id);
  const play = paused ? resumeButton(app, paused) : button('gold', 'play', label, () => app.play(usual));
  play.append(h('span', 'unseen', ` ${title}`));
  const picture = h('div', 'arcade-picture', gamePicture(GAMES[id]));
  picture.addEventListener('click', () => play.click());
  const about = h('div', 'arcade-about', h('h2', 'title', title), h('p', 'arcade-summary', summary));
  const actions = h('div', 'arcade-actions', levels > 0 && progress(listed), play, ways(app, listed));
  return h('li', { class: 'arcade-card', 'aria-label': title }, picture, about, actions);
}

/** @param {Listed} listed A game of a newer server's. */
function strangerCard({ title, summary }) {
  const about = h('div', 'arcade-about', h('h2', 'title', title), h('p', 'arcade-summary', summary));
  const note = h('p', 'arcade-actions hint', 'This page can’t draw this game.');
  return h('li', { class: 'arcade-card', 'aria-label': title }, h('div', 'arcade-picture'), about, note);
}

/** @param {Listed} listed */
function progress({ levels, won, stars }) {
  const bar = h('span', 'bar');
  bar.style.setProperty('--fill', String(Math.min(1, won / levels)));
  const earned = `${formatNumber(stars)} / ${formatNumber(STARS_MAX * levels)}`;
  return h(
    'p',
    'arcade-progress',
    h('span', {}, `${formatNumber(won)} of ${formatNumber(levels)} levels`),
    h('span', 'arcade-stars', h('i', stars > 0 ? 'star lit' : 'star'), earned, h('span', 'unseen', ' stars')),
    bar,
  );
}

/**
 * @param {App} app
 * @param {Listed} listed
 */
function ways(app, { id, title }) {
  const links = WAYS.filter(({ needs }) => offers(app, needs)).map(({ route, mark, label }) => (
    link(app.router, [route, ...gamePath(id)], { 'aria-label': `${label}: ${title}` }, icon(mark), label)
  ));
  return h('div', 'arcade-ways', ...links);
}
