import { formatDate } from '../core/format.js';

/** @param {string} date */
export const formatDay = (date) => formatDate(date, 'full');
