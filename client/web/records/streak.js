// How many days in a row the player has tried the daily board.

import { tr } from '../core/text.js';
import { h } from '../ui/dom.js';

/** @param {{streak?: number}} day */
export const streakChip = ({ streak: count }) => (
  count ? h('small', 'streak', tr('records:streak', { count })) : null
);
