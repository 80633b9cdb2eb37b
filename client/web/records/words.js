// Times, dates and results in words.

import { formatNumber } from '../core/format.js';

const DAYS = new Intl.DateTimeFormat('en-GB', { dateStyle: 'full', timeZone: 'UTC' });

/** @param {number} value */
const twoDigits = (value) => String(value).padStart(2, '0');

/** @param {string} date Such as 2030-01-31. */
export const formatDay = (date) => DAYS.format(new Date(date));

/** @param {number} elapsedMs */
export function formatElapsed(elapsedMs) {
  const seconds = Math.floor(elapsedMs / 1000);
  return `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}`;
}

/** @param {number} leftMs */
export function formatWait(leftMs) {
  const seconds = Math.max(0, Math.ceil(leftMs / 1000));
  const minutes = Math.floor(seconds / 60);
  return `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}:${twoDigits(seconds % 60)}`;
}

/** @param {number} change */
export const formatChange = (change) => `${change < 0 ? '−' : '+'}${formatNumber(Math.abs(change))}`;

/** @typedef {{date: string, score: number, rank: number | null, total?: number}} DailyResult */

/**
 * Gives away nothing about the gems.
 * @param {DailyResult} result
 * @param {string} address
 */
export function dailyText({ date, score, rank, total }, address) {
  const field = total ? ` of ${formatNumber(total)}` : '';
  const place = rank === null ? '' : ` · #${formatNumber(rank)}${field}`;
  return `Gemrace daily ${date}\n💎 ${formatNumber(score)} points${place}\n${address}`;
}
