// Giving up a race, which asks first because it can't be undone.

import { button } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';

/** @param {import('../play/session.js').Session} session */
export function createResign(session) {
  const cost = h('p');
  const dialog = h(
    'dialog',
    { class: 'panel takeover', 'aria-labelledby': 'resign-title' },
    h('h2', { class: 'title', id: 'resign-title' }, 'Resign?'),
    cost,
    button('gold', 'play', 'Keep racing', () => dialog.close()),
    button('', 'flag', 'Yes, resign', () => session.giveUp()),
  );
  const tool = button('tool', 'flag', 'Resign', () => {
    if (!session.live) return;
    setText(cost, session.run?.rated ? 'It counts as a loss for your rating.' : 'You will be placed last.');
    dialog.showModal();
  });
  for (const event of ['over', 'closed']) session.on(event, () => dialog.close());
  return { tool, dialog };
}
