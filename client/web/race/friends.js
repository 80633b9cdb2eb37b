// Opening a room, or finding one by its code: #/friends/GAME.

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
  const form = fieldForm({ label: 'Or enter a room code', action: 'Join', attributes }, async (text) => {
    const code = roomCodeIn(text);
    if (code.length !== CODE_LENGTH) {
      throw new RequestError('bad_request', `A room code has ${CODE_LENGTH} letters and digits.`);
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
    h('p', {}, 'Up to eight of you race in the very same game. Open a room, and send its link.'),
    button('gold', 'friends', 'New room', () => openRoom(app, game.id)),
    form.element,
  );
  const { element, heading } = sheet(app, 'With friends', body);

  /** @param {string[]} args */
  function enter(args) {
    ({ game } = gameIn(args));
    emblem.show(game.id);
    heading.focus();
  }

  return { element, title: 'Play with friends', enter };
}
