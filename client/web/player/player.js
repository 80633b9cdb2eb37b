// The player's name, moving between devices, and erasing it all.

import { recordSheet } from '../records/sheet.js';
import { button } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';
import { nameForm, recoveryCode, recoveryForm } from './identity-forms.js';
import { createErase } from './erase.js';

/**
 * @param {import('../app/app.js').App} app
 * @returns {import('../ui/router.js').Screen}
 */
export function createPlayerScreen(app) {
  const { identity, store } = app;
  const code = recoveryCode(identity, true);
  const blocked = h('p', 'note fault');
  const version = h('p', 'hint version');
  /** @type {(field: HTMLElement, hint: string) => HTMLElement} */
  const part = (field, hint) => h('div', 'part', field, h('p', 'hint', hint));
  const showProfile = () => identity.player && app.router.go('profile', identity.player.id);
  const events = button('', 'signal', 'Events', () => app.router.go('events'));
  const erase = createErase(app);
  const body = h(
    'div',
    'sheet-body',
    part(nameForm(identity).element, 'Shown on the leaderboard. Up to 20 characters, in any script.'),
    part(code.element, 'It brings your name and scores to another device. Keep it private.'),
    part(recoveryForm(identity), 'This replaces the player above, so keep their code first.'),
    blocked,
    h('div', 'sheet-footer', button('', 'player', 'Profile', showProfile), events, erase.tool, version),
  );
  const { element, heading } = recordSheet(app, 'player', 'Player', body, erase.dialog);
  identity.on('change', () => {
    setText(version, `Gemrace ${identity.serverVersion}`);
    setText(blocked, store.lasting() ? '' : 'This browser blocks storage: keep the code to come back.');
  });
  const leave = () => {
    code.reset();
    erase.dialog.close();
  };
  return { element, title: 'Player', enter: () => heading.focus(), leave };
}
