// The telemetry panel: the player's own recent events.

import { counted, formatAge, formatNumber } from '../core/format.js';
import { offers } from '../net/features.js';
import { runTitle } from '../records/links.js';
import { absence, recordSheet } from '../records/sheet.js';
import { h, setText } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { fetching } from './fetching.js';
import { stars } from './stars.js';

/**
 * @typedef {object} GameEvent
 * @property {string} eventName
 * @property {string} gameId
 * @property {number} level
 * @property {number} score
 * @property {string} timestamp
 * @property {{mode: string, description: string | null, stars: number | null}} metadata
 */

const EVENTS_SHOWN = 100;

/** @type {Record<string, import('../ui/icons.js').IconName | undefined>} */
const ICONS = { Level_Start: 'play', Level_Complete: 'check', Level_Fail: 'close' };

/**
 * @param {import('../app/app.js').App} app
 * @returns {import('../ui/router.js').Screen}
 */
export function createEventsScreen(app) {
  const promise = h('p', 'events-promise');
  const body = h('div', 'events-body');
  const { element, heading } = recordSheet(app, 'events', 'Your events', promise, body);
  const source = fetching(app.connection, {
    what: 'Your events',
    ask: () => app.connection.request({ type: 'events', limit: EVENTS_SHOWN }),
    show: ({ events }) => body.replaceChildren(...layOut(events)),
    showAbsence: (notice) => body.replaceChildren(notice),
  });

  function enter() {
    const home = offers(app, 'offline') ? 'in this browser' : 'on this game’s server';
    setText(promise, `What the game records as you play. It stays ${home}, and goes to no outside service.`);
    body.replaceChildren();
    heading.focus();
    source.open();
  }

  return { element, title: 'Your events', enter, leave: source.close };
}

/** @param {GameEvent[]} events */
function layOut(events) {
  if (events.length === 0) return [absence('No events yet', 'Play a level, and it will be listed here.')];
  const summary = `${counted(events.length, 'recent event')}. Open one to see it whole.`;
  const list = h('ol', { class: 'event-list', 'aria-label': 'Events' }, ...events.map(row));
  return [list, h('p', 'hint', summary)];
}

/** @param {GameEvent} event */
function row(event) {
  const { eventName, gameId, level, score, timestamp, metadata } = event;
  const { mode } = metadata;
  const title = runTitle({ game: gameId, mode, level: mode === 'tutorial' ? null : level });
  const about = h(
    'span',
    'event-about',
    h('b', {}, h('span', 'event-name', eventName), metadata.stars ? stars(metadata.stars) : null),
    h('span', 'hint', title, metadata.description && ' · ', h('bdi', {}, metadata.description)),
  );
  const figures = h(
    'span',
    'event-figures',
    h('b', 'record-score', formatNumber(score), h('span', 'unseen', ' points')),
    h('time', { class: 'hint', datetime: timestamp }, formatAge(timestamp, Date.now())),
  );
  const mark = h('span', { class: 'event-mark', 'data-event': eventName }, icon(ICONS[eventName] ?? 'flag'));
  const record = h('pre', {}, JSON.stringify(event, null, 2));
  return h('li', {}, h('details', {}, h('summary', {}, mark, about, figures), record));
}
