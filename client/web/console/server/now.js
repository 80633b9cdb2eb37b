// How the server is doing: `#/now`, or `#/now/day`.

import { formatDecimal, formatNumber } from '../../core/format.js';
import { choice } from '../../ui/controls.js';
import { h } from '../../ui/dom.js';
import { badge, card, patch, quoted, time } from '../kit.js';
import { createChart } from './chart.js';

/** @typedef {import('schema').ConsoleNowReply} Now */
/** @typedef {import('../../ui/dom.js').Child} Child */

const REFRESH_MS = 3000;
const HOUR_MS = 3_600_000;
/** @type {Record<string, number>} */
const SPAN_MS = { hour: HOUR_MS, day: 24 * HOUR_MS };
const LOW_DISK_BYTES = 100e6;

/** @param {number | null} bytes */
function formatBytes(bytes) {
  if (bytes === null) return 'Unknown';
  const power = Math.min(4, Math.max(1, Math.floor(Math.log10(bytes) / 3)));
  const size = bytes / 1000 ** power;
  return `${formatDecimal(size, size < 10 ? 1 : 0)} ${['kB', 'MB', 'GB', 'TB'][power - 1]}`;
}

/** @param {number} ms */
function formatUptime(ms) {
  const [hours, minutes] = [Math.floor(ms / HOUR_MS), Math.floor(ms / 60_000) % 60];
  if (hours >= 24) return `${Math.floor(hours / 24)} d ${hours % 24} h`;
  return hours > 0 ? `${hours} h ${minutes} min` : `${minutes} min`;
}

/** @type {(label: string, value: number, href?: string) => HTMLElement} */
function figure(label, value, href) {
  const parts = [h('span', {}, label), h('b', {}, formatNumber(value))];
  return href ? h('a', { href, class: 'now-figure' }, ...parts) : h('div', 'now-figure', ...parts);
}

/** @param {Record<string, Child>} byLabel */
const facts = (byLabel) => h('dl', 'now-facts', ...Object.entries(byLabel).flatMap(([label, value]) => (
  [h('dt', {}, label), h('dd', {}, value)]
)));

/** @param {Now['storage']} storage */
function storageVerdict({ ready, bytes, freeBytes }) {
  if (!ready) return badge('Not saving', 'bad');
  // A backup needs room for a second copy.
  const isLow = freeBytes !== null && freeBytes < Math.max(LOW_DISK_BYTES, bytes ?? 0);
  return isLow ? badge('Disk nearly full', 'warn') : badge('Healthy', 'good');
}

/** @param {Now} now */
const storageCard = ({ storage }) => card(['Storage', storageVerdict(storage)], facts({
  Database: formatBytes(storage.bytes),
  'Free on its disk': formatBytes(storage.freeBytes),
  'Waiting to be saved': formatNumber(storage.unsaved),
}));

/** @param {Now} now */
function backupVerdict({ lastBackup, backupHours, uptimeMs }) {
  if (backupHours === 0) return badge('Off', 'warn');
  const ageMs = lastBackup ? Date.now() - Date.parse(lastBackup.at) : uptimeMs;
  if (ageMs > (backupHours + 1) * HOUR_MS) return badge('Overdue', 'bad');
  return lastBackup ? badge('Up to date', 'good') : badge('To come');
}

/** @param {Now} now */
const backupCard = (now) => card(['Backups', backupVerdict(now)], facts({
  Last: now.lastBackup ? time(now.lastBackup.at) : 'None yet',
  Size: now.lastBackup ? formatBytes(now.lastBackup.bytes) : '–',
  Schedule: now.backupHours > 0 ? `Every ${now.backupHours} h` : 'None',
}));

/** @param {Now} now */
const serverCard = ({ version, uptimeMs, connections }) => card('Server', facts({
  Version: version, 'Running for': formatUptime(uptimeMs), Connections: formatNumber(connections),
}));

/** @param {import('../visit.js').Visit} visit */
export function createNow(visit) {
  const [alerts, figures, health] = [h('div', 'now-alerts'), h('div', 'now-figures'), h('div', 'columns')];
  const charts = {
    online: createChart('Players online', 'level', 'gold'),
    games: createChart('Games begun', 'count', 'violet'),
    moves: createChart('Moves', 'count', 'blue'),
  };
  const span = choice('Span', { hour: 'Last hour', day: 'Last day' }, () => {
    visit.setAddress('now', span.value());
    refresh();
  });
  span.select(visit.args[0]);
  visit.tools.append(span.element);

  const refresh = visit.load('now', () => ({ span: span.value() }), (now) => {
    const { samples, storage, notice } = now;
    patch(
      alerts,
      !storage.ready && h('p', 'page-fault', 'Results are not being saved. The server’s log says why.'),
      notice && h('a', { href: '#/announcements' }, badge('On the menu', 'info'), quoted(notice)),
    );
    patch(
      figures,
      figure('Players online', now.online),
      figure('Games in play', now.runs),
      figure('Rooms', now.rooms, '#/live'),
      figure('Seeking a match', now.queued),
      figure('Open reports', visit.staff.me?.waiting ?? 0, '#/queue'),
    );
    const { stepMs, endsAt } = samples;
    const axis = { stepMs, steps: Math.round(SPAN_MS[span.value()] / stepMs), endsAtMs: Date.parse(endsAt) };
    for (const name of /** @type {const} */ (['online', 'games', 'moves'])) {
      charts[name].draw({ ...axis, values: samples[name] });
    }
    patch(health, storageCard(now), backupCard(now), serverCard(now));
  });
  visit.repeat(REFRESH_MS, refresh);
  const { online, games, moves } = charts;
  return [alerts, figures, online.element, h('div', 'columns', games.element, moves.element), health];
}
