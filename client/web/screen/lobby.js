// Before the start: the way in, and the names as they arrive.

import { tr } from '../core/text.js';
import { gems } from '../ui/art.js';
import { h, playerName, pulse, reducedMotion, setText } from '../ui/dom.js';
import { createJoinCard, loopbackWarning } from './join.js';
import { keyedList } from './keyed.js';
import { squeeze } from './squeeze.js';

/** @typedef {{playerId: string, name: string, present?: boolean}} Arrival */

/** @type {import('../ui/art.js').GemName[]} */
const COLOURS = ['red', 'green', 'blue', 'yellow', 'purple', 'orange'];
/** In rem. The wall takes the first at which all its names fit; the last can still be read from the back. */
const NAME_SIZES = [2.6, 2.1, 1.7, 1.45, 1.25, 1.1];
/** With more entrants, their names need the rules' room. */
const ROOMY_TOTAL = 16;
const ARRIVAL = { duration: 600, easing: 'cubic-bezier(0.3, 1.5, 0.5, 1)' };

/** @param {Arrival} arrival */
function createTag({ playerId }) {
  const sum = [...playerId].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  const name = playerName('');
  const element = h('li', 'tag', gems('', [COLOURS[sum % COLOURS.length]]), name);
  if (!reducedMotion()) element.animate({ transform: ['scale(0)', 'scale(1)'] }, ARRIVAL);
  return {
    element,
    /** @param {Arrival} arrival */
    draw(arrival) {
      setText(name, arrival.name);
      element.classList.toggle('absent', arrival.present === false);
    },
  };
}

/**
 * The newest first. Before any game the table is in order of arrival, but holds only the earliest.
 * @param {import('./follower.js').Tournament} tournament
 * @returns {Arrival[]}
 */
function arrivals({ latest, entries }) {
  const beyond = latest.filter(({ playerId }) => !entries.some((entry) => entry.playerId === playerId));
  return [...beyond, ...[...entries].reverse()];
}

/**
 * Sizes the names, and hides those for which there is no room even so.
 * @param {HTMLElement} wall
 * @returns {number} How many are on show.
 */
function fit(wall) {
  const tags = /** @type {HTMLElement[]} */ ([...wall.children]);
  /** @param {HTMLElement} tag */
  const spills = (tag) => tag.offsetTop + tag.offsetHeight > wall.clientHeight;
  for (const size of NAME_SIZES) {
    wall.style.fontSize = `${size}rem`;
    squeeze(wall);
    if (!tags.slice(-1).some(spills)) break;
  }
  const spilt = tags.map(spills);
  tags.forEach((tag, at) => tag.classList.toggle('spilt', spilt[at]));
  return spilt.filter((isSpilt) => !isSpilt).length;
}

/** @returns {import('./show.js').Scene} */
export function createLobby() {
  const card = createJoinCard();
  const [count, more, about] = [h('h2', 'title'), h('p', 'lobby-more'), h('p', 'lobby-about')];
  const wall = h('ul', 'lobby-wall');
  const crest = gems('crest', ['blue', 'green', 'red', 'yellow', 'purple']);
  const empty = h('div', 'lobby-empty', crest, tr('screen:whoIsFirst'));
  const drawNames = keyedList(wall, createTag);
  const header = h('header', {}, count, more);
  const crowd = h('section', 'lobby-crowd', header, empty, wall, loopbackWarning(), about);
  let shownTotal = Infinity;
  return {
    element: h('div', 'scene lobby', card.element, crowd),
    draw(tournament) {
      const { total, format } = tournament;
      card.draw(tournament);
      setText(about, format === 'arena' ? tr('tournament:about.arena') : tr('tournament:about.rounds'));
      setText(count, total ? tr('records:playerCount', { count: total }) : '');
      if (total > shownTotal) pulse(count, 1.12);
      shownTotal = total;
      about.hidden = total > ROOMY_TOTAL;
      empty.hidden = total > 0;
      wall.hidden = total === 0;
      drawNames(arrivals(tournament));
      const unseen = total - fit(wall);
      setText(more, unseen > 0 ? tr('screen:more', { count: unseen }) : '');
    },
  };
}
