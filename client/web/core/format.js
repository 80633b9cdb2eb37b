import { formatNumber } from './text.js';

export { formatNumber };

/**
 * Whole seconds on a countdown: 0 only once the time is really up.
 * @param {number} leftMs
 */
export const secondsLeft = (leftMs) => Math.max(0, Math.ceil(leftMs / 1000));

/**
 * Plain seconds while they fit in two digits, else minutes and seconds.
 * @param {number} seconds
 */
export function formatSeconds(seconds) {
  return seconds < 100 ? String(seconds) : formatMinutes(seconds);
}

/** @param {number} seconds */
export const formatMinutes = (seconds) => (
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
);

/** @param {string | number} value */
export const formatFigure = (value) => (typeof value === 'number' ? formatNumber(value) : value);

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;

/**
 * @param {string} date ISO 8601.
 * @param {number} nowMs
 */
export function formatAge(date, nowMs) {
  const minutes = Math.floor((nowMs - Date.parse(date)) / 60_000);
  if (!(minutes >= 1)) return 'just now';
  if (minutes < 60) return `${minutes} min ago`;
  if (minutes < 24 * 60) return `${counted(Math.floor(minutes / 60), 'hour')} ago`;
  return `${counted(Math.floor(minutes / (24 * 60)), 'day')} ago`;
}
