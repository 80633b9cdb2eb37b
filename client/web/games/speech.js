// What a screen reader is told is whole entries of the catalogue. Those that don't apply are left out.

/** @typedef {string | false | null | undefined} Entry */

/** @param {...Entry} entries */
export const labels = (...entries) => entries.filter(Boolean).join(', ');

/** @param {...Entry} entries */
export const sentences = (...entries) => entries.filter(Boolean).join(' ');
