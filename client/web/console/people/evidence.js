// What speaks against a player in one item of the queue.

import { formatNumber } from '../../core/format.js';
import { h, playerName } from '../../ui/dom.js';
import { badge, personLink, quoted, time } from '../kit.js';
import { badgesOf, counted } from './standing.js';

/** @typedef {import('schema').ConsoleItem} Item */

/** @type {Record<string, {title: string, doubt: string, reason: string}>} The reason is a ban's. */
export const GROUNDS = {
  accuracy: {
    title: 'Near-perfect accuracy at speed',
    doubt: 'The strong house bot’s accuracy is about 73. A very fast expert may be listed too.',
    reason: 'Automated play',
  },
  timing: {
    title: 'Machine-even timing',
    doubt: 'A spread of 10% or less is listed. So may be a player who taps to a beat.',
    reason: 'Automated play',
  },
  newcomers: {
    title: 'Wins mostly against brand-new players',
    doubt: 'A regular may be listed too, where most rivals are first-timers.',
    reason: 'Rating farming',
  },
};

/** @param {Item} item */
const kindOf = ({ kind }) => (kind === 'report' ? badge('Report', 'info') : badge('Suspect', 'warn'));

/** @param {Item} item Its line in the list. */
export const summaryOf = (item) => [
  h('b', {}, playerName(item.player.name)),
  kindOf(item),
  h('span', 'faint', quoted(item.reason ?? GROUNDS[item.ground ?? '']?.title ?? '')),
];

/** @param {NonNullable<Item['figures']>} figures */
function figureList({ moves, accuracy, thinkMs, spread, wins }) {
  /** @type {[string, number | null, string?][]} */
  const all = [
    ['Wins', wins], ['Moves', moves || null], ['Accuracy', accuracy], ['Thought', thinkMs, ' ms'],
    ['Spread', spread, '%'],
  ];
  return h('dl', 'figures-line', ...all.map(([label, value, unit = '']) => (
    value !== null && h('div', {}, h('dt', {}, label), h('dd', {}, `${formatNumber(value)}${unit}`))
  )));
}

/**
 * @param {Item} item
 * @param {number} others How many more items there are about its player.
 */
export function evidenceOf(item, others) {
  const { player, reporter, reason, figures, at } = item;
  const more = others > 0 && ` · ${counted(others, 'more item')} in the queue`;
  const record = h('span', 'faint', `${counted(player.played, 'game')} · joined `, time(player.since), more);
  const who = h('header', 'acts', h('h2', {}, personLink(player)), ...badgesOf(player), record);
  if (item.kind === 'report') {
    const whose = reporter ? ['by ', personLink(reporter), ' '] : [];
    const by = h('p', 'faint', 'Reported ', ...whose, time(at));
    return [who, h('blockquote', {}, h('p', { dir: 'auto' }, reason), by)];
  }
  const { title = '', doubt = '' } = GROUNDS[item.ground ?? ''] ?? {};
  const ground = h('div', 'acts', h('b', {}, title), figures && figureList(figures));
  return [who, h('blockquote', 'suspected', ground, h('p', 'faint', doubt))];
}
