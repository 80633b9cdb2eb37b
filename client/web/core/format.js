// Numbers, times, dates and lists, as the player's language writes them. The desktop's are core/format.h.

import { formatNumber, LANGUAGE, marked, tr } from './text.js';

export { formatNumber };

/** Longer times are written with their minutes. */
const PLAIN_SECONDS_MAX = 99;

const LISTS = new Intl.ListFormat(LANGUAGE);
const TIME = /** @type {const} */ ({ hour: '2-digit', minute: '2-digit' });
const DAY = /** @type {const} */ ({ weekday: 'short', day: 'numeric', month: 'short' });
const DATES = {
  // A daily board's day is the same everywhere.
  full: new Intl.DateTimeFormat(LANGUAGE, { dateStyle: 'full', timeZone: 'UTC' }),
  dayMonth: new Intl.DateTimeFormat(LANGUAGE, { day: 'numeric', month: 'short' }),
  moment: new Intl.DateTimeFormat(LANGUAGE, { ...DAY, ...TIME }),
  zoned: new Intl.DateTimeFormat(LANGUAGE, { ...DAY, ...TIME, year: 'numeric', timeZoneName: 'short' }),
  time: new Intl.DateTimeFormat(LANGUAGE, TIME),
  monthYear: new Intl.DateTimeFormat(LANGUAGE, { month: 'long', year: 'numeric' }),
};

/** @param {number} value */
const twoDigits = (value) => String(value).padStart(2, '0');

/** @param {string | number} value */
export const formatFigure = (value) => (typeof value === 'number' ? formatNumber(value) : value);

/** @type {(value: number, places: number) => string} */
export const formatDecimal = (value, places) => (
  value.toLocaleString(LANGUAGE, { minimumFractionDigits: places, maximumFractionDigits: places })
);

/** @param {number} change */
export const formatChange = (change) => `${change < 0 ? '−' : '+'}${formatNumber(Math.abs(change))}`;

/**
 * Whole seconds on a countdown: 0 only once the time is really up.
 * @param {number} leftMs
 */
export const secondsLeft = (leftMs) => Math.max(0, Math.ceil(leftMs / 1000));

/** @type {(seconds: number) => string} "0:45". */
export const formatMinutes = (seconds) => `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}`;

/** @type {(seconds: number) => string} "0:00:45". */
export const formatHours = (seconds) => (
  `${Math.floor(seconds / 3600)}:${formatMinutes(seconds % 3600).padStart('00:00'.length, '0')}`
);

/** @type {(seconds: number) => string} For a clock's face: "45", or "1:40". */
export const formatSeconds = (seconds) => (
  seconds <= PLAIN_SECONDS_MAX ? formatNumber(seconds) : formatMinutes(seconds)
);

/** @type {(seconds: number) => string} "45 s", or "1:40". */
export const formatDuration = (seconds) => (
  seconds <= PLAIN_SECONDS_MAX ? tr('common:shortSeconds', { seconds }) : formatMinutes(seconds)
);

/** @param {number} elapsedMs To the hundredth, since that can decide a race: "9.05 s", or "1:09.05". */
export function formatFinish(elapsedMs) {
  const seconds = formatDecimal(Math.floor((elapsedMs % 60_000) / 10) / 100, 2);
  if (elapsedMs < 60_000) return tr('common:shortSeconds', { seconds });
  return `${Math.floor(elapsedMs / 60_000)}:${seconds.padStart('00.00'.length, '0')}`;
}

/** @type {(date: string, style: keyof typeof DATES) => string} Of a date in ISO 8601. */
export const formatDate = (date, style) => marked(DATES[style].format(new Date(date)));

/**
 * @param {string} date ISO 8601.
 * @param {number} nowMs
 */
export function formatAge(date, nowMs) {
  const minutes = Math.floor((nowMs - Date.parse(date)) / 60_000);
  if (!(minutes >= 1)) return tr('common:justNow');
  if (minutes < 60) return tr('common:minutesAgo', { count: minutes });
  if (minutes < 24 * 60) return tr('common:hoursAgo', { count: Math.floor(minutes / 60) });
  return tr('common:daysAgo', { count: Math.floor(minutes / (24 * 60)) });
}

/** @type {(items: string[]) => string} "a, b and c". */
export const formatList = (items) => marked(LISTS.format(items));
