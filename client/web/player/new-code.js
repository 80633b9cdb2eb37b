// Replacing the recovery code, and what the player's other devices then say.

import { tr } from '../core/text.js';
import { refusal } from '../net/connection.js';
import { button } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { holdUntilRead } from '../ui/guard.js';
import { icon } from '../ui/icons.js';
import { createQuestion } from '../ui/question.js';
import { recoveryForm } from './identity-forms.js';

/** @typedef {import('../app/app.js').App} App */

/** @param {App} app */
export function createNewCode({ identity, connection, notices }) {
  const { dialog, ask } = createQuestion('new-code');

  async function action() {
    const { recoveryCode, player } = identity;
    const sent = connection.status === 'online';
    const error = await identity.replaceCode().catch(refusal);
    if (!error) return notices.toast(tr('account:replaced'));
    if (!sent || error.code !== 'disconnected') return notices.toast(error.message);
    notices.toast(tr('account:replaceLost'));
    await connection.whenOnline();
    const changed = identity.player?.id === player?.id && identity.recoveryCode !== recoveryCode;
    if (changed) notices.toast(tr('account:replaced'));
  }

  const tool = button('', 'restart', tr('account:newCode'), () => ask({
    title: tr('account:replaceTitle'),
    cost: tr('account:replaceCost'),
    safe: { mark: 'lock', label: tr('account:keepCode') },
    bold: { mark: 'restart', label: tr('account:replace'), action },
  }));
  return { tool, dialog };
}

/** @param {App} app Its dialog is open, through reloads too, until it is answered. */
export function askWhenSignedOut(app) {
  const { identity, notices } = app;
  const form = recoveryForm(app);
  const dialog = h(
    'dialog',
    { class: 'panel takeover signed-out', 'aria-labelledby': 'ended-title' },
    icon('lock'),
    h('h2', { class: 'title', id: 'ended-title' }, tr('account:endedTitle')),
    h('p', {}, tr('account:ended')),
    form.element,
    button('', null, tr('account:stayNew'), () => dialog.close()),
  );
  identity.on('change', () => {
    if (identity.ended === dialog.open) return;
    if (identity.ended) {
      notices.element.append(dialog);
      dialog.showModal();
      holdUntilRead(dialog);
    } else {
      dialog.close();
      if (form.input.value) notices.toast(tr('player:welcomeBack'));
    }
  });
  dialog.addEventListener('close', () => {
    form.input.value = '';
    dialog.remove();
    identity.acceptEnd();
  });
}
