// The telemetry panel: the player's own recent events.

import { formatAge } from '../core/format.js';
import { tr, translate } from '../core/text.js';
import { isScripted } from '../games/catalog.js';
import { describeScore, formatScore } from '../games/scores.js';
import { offers } from '../net/features.js';
import { runTitle } from '../records/links.js';
import { absence, recordSheet } from '../records/sheet.js';
import { h, setText } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { fetching } from './fetching.js';
import { stars } from './stars.js';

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
  const { element, heading } = recordSheet(app, 'events', tr('progress:yourEvents'), promise, body);
  const source = fetching(app.connection, body, {
    failure: tr('progress:events.failed'),
    ask: () => app.connection.request({ type: 'events', limit: EVENTS_SHOWN }),
    show: ({ events }) => body.replaceChildren(...layOut(events)),
  });

  function enter() {
    const offline = offers(app, 'offline');
    setText(promise, tr(offline ? 'progress:events.promiseOffline' : 'progress:events.promise'));
    body.replaceChildren();
    heading.focus();
    source.open();
  }

  return { element, title: tr('progress:yourEvents'), enter, leave: source.close };
}

/** @param {import('schema').Event[]} events */
function layOut(events) {
  if (events.length === 0) return [absence(tr('progress:events.none'), tr('progress:events.invitation'))];
  const list = h('ol', { class: 'event-list', 'aria-label': tr('player:events') }, ...events.map(row));
  return [list, h('p', 'hint', tr('progress:events.count', { count: events.length }))];
}

/** @param {import('schema').Event} event */
function row(event) {
  const { eventName, gameId, level, score, timestamp, metadata } = event;
  const { mode } = metadata;
  const description = translate(metadata.description ?? '');
  const shown = formatScore({ game: gameId, mode }, score);
  const points = describeScore({ game: gameId, mode }, score);
  const title = runTitle({ game: gameId, mode, level: isScripted(mode) ? null : level });
  const about = h(
    'span',
    'event-about',
    h('b', {}, h('span', 'event-name', eventName), metadata.stars ? stars(metadata.stars) : null),
    h('span', 'hint', title, description && ' · ', h('bdi', {}, description)),
  );
  const figures = h(
    'span',
    'event-figures',
    h('b', { class: 'record-score', role: 'img', 'aria-label': points }, shown),
    h('time', { class: 'hint', datetime: timestamp }, formatAge(timestamp, Date.now())),
  );
  const mark = h('span', { class: 'event-mark', 'data-event': eventName }, icon(ICONS[eventName] ?? 'flag'));
  const record = h('pre', {}, JSON.stringify(event, null, 2));
  return h('li', {}, h('details', {}, h('summary', {}, mark, about, figures), record));
}
