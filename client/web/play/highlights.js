// A finished run's best move and longest chain.

import { formatChange, formatNumber } from '../core/format.js';
import { tr } from '../core/text.js';
import { h } from '../ui/dom.js';
import { icon } from '../ui/icons.js';

/** @type {(mark: string, key: string, value: string) => HTMLElement} */
const highlight = (mark, key, value) => h('span', {}, icon(mark), `${tr(key)} `, h('b', {}, value));

/**
 * @param {{bestMove?: {points: number} | null, longestChain?: number | null}} result
 * @returns {HTMLElement | null} Null for a game without them, or a run with no move.
 */
export function highlights({ bestMove, longestChain }) {
  const parts = [];
  if (bestMove) parts.push(highlight('bolt', 'play:bestMove', formatChange(bestMove.points)));
  if (longestChain) parts.push(highlight('link', 'play:longestChain', formatNumber(longestChain)));
  return parts.length > 0 ? h('p', 'highlights', ...parts) : null;
}
