// Toasts, and the question that comes before a deed.

import { refusal } from '../net/connection.js';
import { h, setText } from '../ui/dom.js';

const TOAST_MS = { good: 4000, bad: 9000 };
const TOASTS_MAX = 3;

export const toasts = h('div', { class: 'console-toasts', role: 'status' });

/** @type {(text: string, tone?: keyof typeof TOAST_MS) => void} */
export function toast(text, tone = 'good') {
  const element = h('p', tone, text);
  toasts.append(element);
  if (toasts.childElementCount > TOASTS_MAX) toasts.firstElementChild?.remove();
  setTimeout(() => element.remove(), TOAST_MS[tone]);
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
}

export function clearOverlays() {
  closeDialogs();
  toasts.replaceChildren();
}

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {import('../ui/dom.js').Child[]} content The first field takes the focus, or else Cancel.
 * @property {string} verb
 * @property {boolean} [danger]
 * @property {() => Promise<unknown>} action Its refusal shows in the dialog, which stays as it was filled.
 */

/** @type {(question: Question) => Promise<boolean>} Whether it was done. */
export function confirm({ title, content, verb, danger, action }) {
  if (document.querySelector('.console-dialog[open]')) return Promise.resolve(false);
  const fault = h('p', { class: 'fault', role: 'alert' });
  const cancel = h('button', { class: 'act', type: 'button' }, 'Cancel');
  const submit = h('button', `act ${danger ? 'danger solid' : 'primary'}`, verb);
  const form = h('form', {}, h('h2', {}, title), ...content, fault, h('div', 'acts', cancel, submit));
  const dialog = h('dialog', { class: 'console-dialog', 'aria-label': title }, form);
  /** @type {Promise<boolean> | null} */
  let attempt = null;

  async function tryAction() {
    try {
      await action();
      dialog.close();
      return true;
    } catch (error) {
      const { message } = refusal(error);
      if (dialog.open) setText(fault, message);
      else toast(message, 'bad');
      attempt = null;
      return false;
    }
  }

  cancel.addEventListener('click', () => dialog.close());
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    attempt ??= Promise.resolve().then(tryAction);
  });
  // The second click of a double-click may land on what the first one opened.
  dialog.addEventListener('click', (event) => {
    if (event.detail < 2 || !(event.target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    event.stopPropagation();
  }, { capture: true });
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener('close', () => {
    dialog.remove();
    resolve(attempt ?? false);
  }));
}
