// Small pieces that the race screens share.

import { tr } from '../core/text.js';
import { runTitle } from '../records/links.js';
import { h } from '../ui/dom.js';
import { stakes, STRENGTHS } from './wording.js';

/**
 * @param {string} text
 * @param {string} [look]
 */
export const chip = (text, look = '') => h('span', `race-chip ${look}`, text);

/**
 * Marks whoever isn't a person playing live.
 * @param {import('../net/race-types.js').Who} who
 */
export function botChip({ bot, house, ghost }) {
  if (ghost) return chip(tr('race:ghost'), 'machine');
  if (house && STRENGTHS.includes(house)) {
    const label = h('span', 'strength', tr(`race:houseBot.${house}`));
    return h('span', { class: 'race-chip machine', 'data-brief': tr('race:bot') }, label);
  }
  return Boolean(bot || house) && chip(tr('race:bot'), 'machine');
}

/**
 * @param {number} rating
 * @param {boolean | null | undefined} provisional
 */
export const ratingText = (rating, provisional) => `${rating}${provisional ? '?' : ''}`;

/**
 * @param {Parameters<typeof runTitle>[0] &
 *   {rated?: boolean, unrated?: string | null, paired?: boolean, ghost?: boolean,
 *   tournamentCode?: string | null, players?: {house?: string | null}[]}} race
 */
export function stakesLine(race) {
  const { rated, unrated, paired, ghost, tournamentCode, players } = race;
  const warmUp = players?.some(({ house }) => house);
  const { kind, counts } = stakes({ rated, unrated, paired, ghost, race: !ghost, tournamentCode, warmUp });
  return [h('b', {}, `${runTitle(race)} · ${kind}`), h('span', {}, counts)];
}

/**
 * A link within the page, from which Back returns here.
 * @param {import('../ui/router.js').Router} router
 * @param {string[]} path
 * @param {Record<string, string>} attributes
 * @param {...import('../ui/dom.js').Child} children
 */
export function link(router, path, attributes, ...children) {
  const element = h('a', { ...attributes, href: `#/${path.join('/')}` }, ...children);
  element.addEventListener('click', (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    router.go(...path);
  });
  return element;
}

/**
 * Replaces a list's rows, and keeps the focus on the control with the same `data-key`.
 * @param {HTMLElement} list
 * @param {HTMLElement[]} rows
 */
export function redraw(list, rows) {
  const key = list.contains(document.activeElement) && document.activeElement?.getAttribute('data-key');
  list.replaceChildren(...rows);
  if (key) /** @type {HTMLElement | null} */ (list.querySelector(`[data-key="${CSS.escape(key)}"]`))?.focus();
}

/**
 * @param {HTMLElement} button
 * @param {string} text
 */
export function relabel(button, text) {
  button.querySelector('.label')?.replaceChildren(text);
}
