// What stands for a game at the head of a card: the front door's gems, or another game's picture.

import { FRONT, GAMES } from '../games/catalog.js';
import { gamePicture, gems } from '../ui/art.js';
import { h } from '../ui/dom.js';

/**
 * @param {string} className
 * @param {import('../ui/art.js').GemName[]} names
 */
export function createEmblem(className, names) {
  const front = gems(className, names);
  let element = front;
  return {
    element,
    /** @param {string} game */
    show(game) {
      const pictured = game !== FRONT.id && game in GAMES;
      const next = pictured ? h('div', `emblem ${className}`, gamePicture(GAMES[game])) : front;
      element.replaceWith(next);
      element = next;
    },
  };
}
