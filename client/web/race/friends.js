// Opening a room, or finding one by its code: #/friends/GAME.

import { tr } from '../core/text.js';
import { FRONT, gameIn } from '../games/catalog.js';
import { button, sheet } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { createEmblem } from '../app/emblem.js';
import { openRoom } from './actions.js';
import { createCodeBox } from './code-box.js';

/**
 * @param {import('../app/app.js').App} app
 * @returns {import('../ui/router.js').Screen}
 */
export function createFriendsScreen(app) {
  const form = createCodeBox(app, tr('race:orEnterCode'));
  let game = FRONT;
  const emblem = createEmblem('race-gems', ['blue', 'red', 'yellow']);
  const body = h(
    'div',
    'race-prompt friends',
    emblem.element,
    h('p', {}, tr('race:friendsIntro')),
    button('gold', 'friends', tr('race:newRoom'), () => openRoom(app, game.id)),
    form.element,
  );
  const { element, heading } = sheet(app, tr('race:friendsHeading'), body);

  /** @param {string[]} args */
  function enter(args) {
    ({ game } = gameIn(args));
    emblem.show(game.id);
    heading.focus();
  }

  return { element, title: tr('common:playWithFriends'), enter };
}
