import { slideInto } from '../ui/slide.js';

const SLIDE = { duration: 450, easing: 'cubic-bezier(0.3, 0, 0.2, 1)' };

/**
 * Keeps one element for each player in a list, so that it can slide to a new place.
 * @template {{playerId: string}} Item
 * @param {HTMLElement} list
 * @param {(item: Item) => {element: HTMLElement, draw: (item: Item) => void}} create
 * @returns {(items: Item[]) => void}
 */
export function keyedList(list, create) {
  /** @type {Map<string, ReturnType<typeof create>>} */
  let rows = new Map();
  return (items) => {
    const before = rows;
    rows = new Map(items.map((item) => [item.playerId, before.get(item.playerId) ?? create(item)]));
    for (const item of items) rows.get(item.playerId)?.draw(item);
    const wanted = [...rows.values()].map(({ element }) => element);
    const { children } = list;
    const isSame = wanted.length === children.length && wanted.every((row, at) => children[at] === row);
    if (!isSame) slideInto(list, wanted, SLIDE);
  };
}
