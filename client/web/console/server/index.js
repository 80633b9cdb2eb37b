import { createAudit } from './audit.js';

/** @type {import('../visit.js').Page[]} The first is home. */
export const SERVER_PAGES = [
  { name: 'audit', label: 'Audit log', mark: 'review', create: createAudit },
];
