// The name field and the recovery code, as the result and the player screen both offer them.

import { tr } from '../core/text.js';
import { refusal } from '../net/connection.js';
import { copyText } from '../ui/clipboard.js';
import { button } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';

/** @typedef {import('../net/identity.js').Identity} Identity */

let fieldCount = 0;

/**
 * A labelled field with its button, and a line for the outcome.
 * @param {{label: string, action: string, attributes: Record<string, string>}} look
 * @param {(value: string) => Promise<string>} submit Gives words for success, or rejects with a refusal.
 */
export function fieldForm({ label, action, attributes }, submit) {
  const id = `field-${++fieldCount}`;
  const input = h('input', { id, spellcheck: 'false', 'aria-describedby': `${id}-note`, ...attributes });
  const note = h('p', { class: 'note', id: `${id}-note`, role: 'status' });
  const row = h('div', 'field-row', input, h('button', 'button', action));
  const element = h('form', 'field', h('label', { class: 'caption', for: id }, label), row, note);
  /** @type {(text: string, failed: boolean) => void} */
  const report = (text, failed) => {
    setText(note, text);
    note.classList.toggle('fault', failed);
    input.setAttribute('aria-invalid', String(failed));
  };
  let sending = false;
  input.addEventListener('input', () => report('', false));
  element.addEventListener('submit', async (event) => {
    event.preventDefault();
    if (sending) return;
    sending = true;
    await submit(input.value).then(
      (text) => report(text, false),
      (error) => report(refusal(error).message, true),
    );
    sending = false;
  });
  return { element, input, clearNote: () => report('', false) };
}

/**
 * What a form has said to one player is not for the next.
 * @param {Identity} identity
 * @param {() => void} action
 */
function onOtherPlayer(identity, action) {
  let id = identity.player?.id;
  identity.on('change', () => {
    if (identity.player?.id !== id) action();
    id = identity.player?.id;
  });
}

/** @param {Identity} identity */
export function nameForm(identity) {
  const attributes = { autocomplete: 'nickname', dir: 'auto', enterkeyhint: 'done', required: '' };
  const look = { label: tr('player:yourName'), action: tr('common:save'), attributes };
  const { element, input, clearNote } = fieldForm(look, async (name) => {
    await identity.rename(name);
    input.value = identity.player?.name ?? name;
    return tr('player:nameSaved');
  });
  onOtherPlayer(identity, clearNote);
  let known = '';
  identity.on('change', () => {
    // A reconnection repeats the name, and must not wipe what is being typed.
    const name = identity.player?.name ?? '';
    if (name !== known) input.value = known = name;
  });
  input.addEventListener('focus', () => input.select());
  return {
    element,
    /** Saves a name that was typed but never submitted. */
    async saveDraft() {
      if (input.value.trim() !== '' && input.value !== known) await identity.rename(input.value);
    },
  };
}

/** @param {Identity} identity */
export function recoveryForm(identity) {
  const attributes = { autocomplete: 'off', autocapitalize: 'characters', enterkeyhint: 'go', required: '' };
  const look = { label: tr('player:otherCode'), action: tr('player:useCode'), attributes };
  const { element, input, clearNote } = fieldForm(look, async (code) => {
    await identity.recover(code);
    input.value = '';
    return tr('player:welcomeBack');
  });
  onOtherPlayer(identity, clearNote);
  input.placeholder = tr('player:codePattern');
  return element;
}

/**
 * @param {Identity} identity
 * @param {boolean} concealed Until asked for, since whoever sees the code can use it.
 */
export function recoveryCode(identity, concealed) {
  const code = h('code', 'code');
  const note = h('p', { class: 'note', role: 'status' });
  let hidden = concealed;
  const draw = () => {
    setText(code, hidden ? identity.recoveryCode.replace(/[^-]/g, '•') : identity.recoveryCode);
    setText(note, '');
    show.hidden = !hidden;
    copy.hidden = hidden;
  };
  const show = button('', null, tr('player:show'), () => {
    hidden = false;
    draw();
    copy.focus();
  });
  const copy = button('', 'copy', tr('common:copy'), async () => {
    setText(note, (await copyText(code)) ? tr('player:codeCopied') : tr('player:codeSelected'));
  });
  identity.on('change', draw);
  draw();
  const row = h('div', 'field-row', code, show, copy);
  return {
    element: h('div', 'field', h('p', 'caption', tr('player:recoveryCode')), row, note),
    reset() {
      hidden = concealed;
      draw();
    },
  };
}
