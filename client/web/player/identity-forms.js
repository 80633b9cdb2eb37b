// The name field and the recovery code, as the result and the player screen both offer them.

import { tr } from '../core/text.js';
import { refusal } from '../net/connection.js';
import { LINK_CODE_LENGTH } from '../net/identity.js';
import { codeIn } from '../race/wording.js';
import { copyText } from '../ui/clipboard.js';
import { button } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';
import { switchByLink } from './switching.js';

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
  const locked = h('p', { class: 'hint', hidden: '' }, tr('account:nameLocked'));
  element.append(locked);
  let known = '';
  identity.on('change', () => {
    input.readOnly = identity.nameLocked;
    locked.hidden = !identity.nameLocked;
    element.querySelector('button')?.toggleAttribute('hidden', identity.nameLocked);
    // A reconnection repeats the name, and must not wipe what is being typed.
    const name = identity.player?.name ?? '';
    if (name !== known || identity.nameLocked) input.value = known = name;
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

/** @param {import('../app/app.js').App} app */
export function recoveryForm(app) {
  const { identity } = app;
  const attributes = { autocomplete: 'off', autocapitalize: 'characters', enterkeyhint: 'go', required: '' };
  const look = { label: tr('player:otherCode'), action: tr('player:useCode'), attributes };
  const { element, input, clearNote } = fieldForm(look, async (code) => {
    if (codeIn(code).length !== LINK_CODE_LENGTH) await identity.recover(code);
    else if (!(await switchByLink(app, codeIn(code)))) return '';
    input.value = '';
    return tr('player:welcomeBack');
  });
  onOtherPlayer(identity, clearNote);
  input.placeholder = tr('player:codePattern');
  input.classList.add('secret');
  return { element, input };
}

/**
 * Hidden until asked for, since whoever sees the code can use it.
 * @param {Identity} identity
 */
export function recoveryCode(identity) {
  const code = h('code', 'code');
  const note = h('p', { class: 'note', role: 'status' });
  /** The code that was asked for, so that a new one starts hidden. */
  let shown = '';
  const draw = () => {
    const hidden = !shown || shown !== identity.recoveryCode;
    setText(code, hidden ? identity.recoveryCode.replace(/[^-]/g, '•') : shown);
    code.ariaHidden = String(hidden);
    setText(note, '');
    show.hidden = !hidden;
    copy.hidden = hide.hidden = hidden;
  };
  const reset = () => {
    shown = '';
    draw();
  };
  const show = button('', null, tr('player:show'), () => {
    shown = identity.recoveryCode;
    draw();
    copy.focus();
  });
  const hide = button('quiet inline', null, tr('account:hide'), () => {
    reset();
    show.focus();
  });
  const copy = button('', 'copy', tr('common:copy'), async () => {
    setText(note, (await copyText(code)) ? tr('player:codeCopied') : tr('player:codeSelected'));
  });
  identity.on('change', draw);
  draw();
  const caption = h('p', 'caption code-caption', tr('player:recoveryCode'), hide);
  return { element: h('div', 'field', caption, h('div', 'field-row', code, show, copy), note), reset };
}
