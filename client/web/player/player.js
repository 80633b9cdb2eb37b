// The player's name, moving between devices, and their data.

import { serverLine } from '../app/operator.js';
import { dataButton } from '../app/own-data.js';
import { tr } from '../core/text.js';
import { offers } from '../net/features.js';
import { recordSheet } from '../records/sheet.js';
import { button } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';
import { nameForm, recoveryCode, recoveryForm } from './identity-forms.js';
import { createDeviceLink } from './device-link.js';
import { createErase } from './erase.js';
import { askWhenSignedOut, createNewCode } from './new-code.js';

/**
 * @param {import('../app/app.js').App} app
 * @returns {import('../ui/router.js').Screen}
 */
export function createPlayerScreen(app) {
  const { identity, store, notices } = app;
  const code = recoveryCode(identity);
  const recovery = recoveryForm(app);
  const newCode = createNewCode(app);
  const link = createDeviceLink(app);
  const ways = h('div', 'player-ways', link.tool, newCode.tool);
  const data = dataButton(identity, notices.toast);
  const blocked = h('p', 'note fault');
  const version = h('p', 'hint version');
  /** @type {(field: HTMLElement, hint: string, ...more: HTMLElement[]) => HTMLElement} */
  const part = (field, hint, ...more) => h('div', 'part', field, h('p', 'hint', hint), ...more);
  const showProfile = () => identity.player && app.router.go('profile', identity.player.id);
  const profile = button('', 'player', tr('player:profile'), showProfile);
  const events = button('', 'signal', tr('player:events'), () => app.router.go('events'));
  const erase = createErase(app);
  const body = h(
    'div',
    'sheet-body',
    part(nameForm(identity).element, tr('player:nameHint')),
    part(code.element, tr('player:codeHint'), ways),
    part(recovery.element, tr('player:otherCodeHint')),
    blocked,
    h('div', 'player-ways', profile, events, data, erase.tool),
    h('div', 'player-foot', serverLine(app.operator), version),
  );
  const dialogs = [erase.dialog, newCode.dialog, link.dialog];
  const { element, heading } = recordSheet(app, 'player', tr('common:player'), body, ...dialogs);
  askWhenSignedOut(app);
  identity.on('change', () => {
    ways.hidden = data.hidden = !offers(app, 'accounts');
    setText(version, tr('player:version', { version: identity.serverVersion }));
    setText(blocked, store.lasting() ? '' : tr('player:noStorage'));
  });
  const leave = () => {
    code.reset();
    recovery.input.value = '';
    for (const dialog of dialogs) dialog.close();
  };
  return { element, title: tr('common:player'), enter: () => heading.focus(), leave };
}
