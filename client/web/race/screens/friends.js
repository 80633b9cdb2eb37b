// Opening a room, or finding one by its code.

import { RequestError } from '../../net/connection.js';
import { gems } from '../../ui/art.js';
import { button, sheet } from '../../ui/controls.js';
import { h } from '../../ui/dom.js';
import { fieldForm } from '../../ui/identity-forms.js';
import { openRoom } from '../actions.js';
import { roomCodeIn } from '../wording.js';

const CODE_LENGTH = 5;

/**
 * @param {import('../../app.js').App} app
 * @returns {import('../../ui/router.js').Screen}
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
  const body = h(
    'div',
    'race-prompt friends',
    gems('race-gems', ['blue', 'red', 'yellow']),
    h('p', {}, 'Up to eight of you race on the very same gems. Open a room, and send its link.'),
    button('gold', 'friends', 'New room', () => openRoom(app)),
    form.element,
  );
  const { element, heading } = sheet(app, 'With friends', body);
  return { element, title: 'Play with friends', enter: () => heading.focus() };
}
