import { createAnnouncements } from './announcements.js';
import { createAudit } from './audit.js';
import { createFunnel } from './funnel.js';
import { createLive } from './live.js';
import { createNow } from './now.js';
import { createRoom } from './room.js';
import { createWords } from './words.js';

/** @type {import('../visit.js').Page[]} The first is home. */
export const SERVER_PAGES = [
  { name: 'now', label: 'Now', mark: 'signal', create: createNow },
  { name: 'live', label: 'Live', mark: 'eye', create: createLive },
  { name: 'room', label: 'Room', under: 'live', create: createRoom },
  { name: 'announcements', label: 'Announcements', mark: 'sound', create: createAnnouncements },
  { name: 'words', label: 'Blocked words', mark: 'hushed', create: createWords },
  { name: 'funnel', label: 'Funnel', mark: 'map', create: createFunnel },
  { name: 'audit', label: 'Audit log', mark: 'shield', create: createAudit },
];
