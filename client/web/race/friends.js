// Opening a room, or finding one by its code: #/friends/GAME.

import { tr } from '../core/text.js';
import { FRONT, gameIn } from '../games/catalog.js';
import { RequestError } from '../net/connection.js';
import { button, sheet } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { createEmblem } from '../app/emblem.js';
import { fieldForm } from '../player/identity-forms.js';
import { openRoom } from './actions.js';
import { roomCodeIn } from './wording.js';

const CODE_LENGTH = 5;

/**
 * @param {import('../app/app.js').App} app
 * @returns {import('../ui/router.js').Screen}
 */
export function createFriendsScreen(app) {
  const attributes = { autocomplete: 'off', autocapitalize: 'characters', enterkeyhint: 'go', required: '' };
  const field = { label: tr('race:orEnterCode'), action: tr('race:join'), attributes };
  const form = fieldForm(field, async (text) => {
    const code = roomCodeIn(text);
    if (code.length !== CODE_LENGTH) {
      throw new RequestError('bad_request', tr('race:codeLength', { count: CODE_LENGTH }));
    }
    app.race.barred = null;
    app.router.replace('room', code);
    form.input.value = '';
    return '';
  });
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
