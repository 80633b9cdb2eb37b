// Days, ISO weeks and months in UTC, as the server's boards have them. A date is written 2026-01-31.

import { LANGUAGE, marked } from '../core/text.js';

/** @typedef {{from: string, to: string}} Span Its first and last days. */

const DAY_MS = 86_400_000;
/** The server knows of no earlier day. */
export const FIRST_DATE = '1971-01-01';

/** @param {Intl.DateTimeFormatOptions} parts */
const dates = (parts) => new Intl.DateTimeFormat(LANGUAGE, { ...parts, year: 'numeric', timeZone: 'UTC' });
const DAYS = dates({ day: 'numeric', month: 'short' });
/** @type {Record<string, Intl.DateTimeFormat>} */
const TITLES = {
  day: dates({ weekday: 'short', day: 'numeric', month: 'short' }),
  month: dates({ month: 'long' }),
};

/** @param {number} ms */
const dateAt = (ms) => new Date(ms).toISOString().slice(0, FIRST_DATE.length);

/** How far the server's date is known to be from this device's. */
let skewMs = 0;

export const today = () => dateAt(Date.now() + skewMs);

/** @param {Span} span The server says that it is the current one. */
export function learnToday({ from, to }) {
  const nearest = today() < from ? from : today() > to ? to : today();
  skewMs += Date.parse(nearest) - Date.parse(today());
}

/** @param {string} text */
export const isDate = (text) => (
  /^\d{4}-\d\d-\d\d$/.test(text) && Date.parse(text) >= Date.parse(FIRST_DATE) &&
  dateAt(Date.parse(text)) === text
);

/** @type {(date: string, days: number) => string} */
export const addDays = (date, days) => dateAt(Date.parse(date) + days * DAY_MS);

/** @param {Span} span */
export const lengthOf = ({ from, to }) => (Date.parse(to) - Date.parse(from)) / DAY_MS + 1;

/** @type {(period: string, date: string) => Span} The day, week or month that holds the date. */
export function spanOf(period, date) {
  const day = new Date(date);
  if (period === 'month') {
    const end = Date.UTC(day.getUTCFullYear(), day.getUTCMonth() + 1, 0);
    return { from: addDays(date, 1 - day.getUTCDate()), to: dateAt(end) };
  }
  const from = period === 'week' ? addDays(date, -((day.getUTCDay() + 6) % 7)) : date;
  return { from, to: period === 'week' ? addDays(from, 6) : date };
}

/** @type {(span: Span, period?: string) => string} */
export function spanTitle({ from, to }, period = '') {
  const [first, last] = [new Date(from), new Date(to)];
  return marked(TITLES[period]?.format(first) ?? DAYS.formatRange(first, last));
}

/** @type {(period: string, date: string | undefined) => string} The date if its period is over, else ''. */
export const pastDate = (period, date) => (
  date && period !== 'all' && date < today() && spanOf(period, date).to < today() ? date : ''
);
