import { createPlayerPage } from './player.js';
import { createQueuePage } from './queue.js';
import { createSearchPage } from './search.js';

/** @type {import('../visit.js').Page[]} */
export const PEOPLE_PAGES = [
  { name: 'queue', label: 'Queue', mark: 'flag', create: createQueuePage },
  { name: 'players', label: 'Players', mark: 'friends', create: createSearchPage },
  { name: 'player', label: 'Player', under: 'players', create: createPlayerPage },
];
