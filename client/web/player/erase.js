// Erasing the player, which asks first because it can't be undone.

import { refusal } from '../net/connection.js';
import { offers } from '../net/features.js';
import { button } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';

const WHAT_GOES =
  'Your name, games, scores, ratings, campaign progress and events go from this server for good, and your ' +
  'recovery code stops working. You start again as a new player.';

/** @param {import('../app/app.js').App} app */
export function createErase(app) {
  const fault = h('p', { class: 'note fault', role: 'alert' });
  const erase = () => app.identity.erase().catch((error) => setText(fault, refusal(error).message));
  const dialog = h(
    'dialog',
    { class: 'panel takeover', 'aria-labelledby': 'erase-title' },
    h('h2', { class: 'title', id: 'erase-title' }, 'Erase your data?'),
    h('p', {}, WHAT_GOES),
    button('gold', null, 'Keep my data', () => dialog.close()),
    button('', null, 'Erase for good', erase),
    fault,
  );
  const tool = button('erase', null, 'Erase my data', () => {
    setText(fault, '');
    dialog.showModal();
  });
  app.identity.on('change', () => (tool.hidden = !offers(app, 'erase')));
  return { tool, dialog };
}
