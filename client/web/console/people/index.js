/** @type {import('../visit.js').Page[]} */
export const PEOPLE_PAGES = [];
