// The player's name, moving between devices, and erasing it all.

import { tr } from '../core/text.js';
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
  const profile = button('', 'player', tr('player:profile'), showProfile);
  const events = button('', 'signal', tr('player:events'), () => app.router.go('events'));
  const erase = createErase(app);
  const body = h(
    'div',
    'sheet-body',
    part(nameForm(identity).element, tr('player:nameHint')),
    part(code.element, tr('player:codeHint')),
    part(recoveryForm(identity), tr('player:otherCodeHint')),
    blocked,
    h('div', 'sheet-footer', profile, events, erase.tool, version),
  );
  const { element, heading } = recordSheet(app, 'player', tr('common:player'), body, erase.dialog);
  identity.on('change', () => {
    setText(version, tr('player:version', { version: identity.serverVersion }));
    setText(blocked, store.lasting() ? '' : tr('player:noStorage'));
  });
  const leave = () => {
    code.reset();
    erase.dialog.close();
  };
  return { element, title: tr('common:player'), enter: () => heading.focus(), leave };
}
