// Erasing the player, which asks first because it can't be undone.

import { tr } from '../core/text.js';
import { refusal } from '../net/connection.js';
import { offers } from '../net/features.js';
import { button } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';

/** @param {import('../app/app.js').App} app */
export function createErase(app) {
  const fault = h('p', { class: 'note fault', role: 'alert' });
  const erase = () => app.identity.erase().catch((error) => setText(fault, refusal(error).message));
  const dialog = h(
    'dialog',
    { class: 'panel takeover', 'aria-labelledby': 'erase-title' },
    h('h2', { class: 'title', id: 'erase-title' }, tr('player:eraseTitle')),
    h('p', {}, tr('player:eraseCost')),
    button('gold', null, tr('player:keepData'), () => dialog.close()),
    button('', null, tr('player:eraseForGood'), erase),
    fault,
  );
  const tool = button('erase', null, tr('player:erase'), () => {
    setText(fault, '');
    dialog.showModal();
  });
  app.identity.on('change', () => (tool.hidden = !offers(app, 'erase')));
  return { tool, dialog };
}
