// The parts that the console's pages are made of.

import { formatAge, formatDate } from '../core/format.js';
import { refusal } from '../net/connection.js';
import { h, playerName } from '../ui/dom.js';
import { toast } from './overlays.js';

/** @typedef {import('../ui/dom.js').Child} Child */

/**
 * Runs an action for a button, one at a time, and toasts its refusal. The button keeps the focus meanwhile.
 * @param {HTMLElement} button
 * @param {() => unknown} action
 */
async function whileBusy(button, action) {
  if (button.hasAttribute('aria-disabled')) return;
  button.setAttribute('aria-disabled', 'true');
  try {
    await action();
  } catch (error) {
    toast(refusal(error).message, 'bad');
  } finally {
    button.removeAttribute('aria-disabled');
  }
}

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {string} [look] `primary`, `danger` or `small`.
 * @param {string} [spoken] Its full name, where each row has such a button.
 */
export function act(label, action, look = '', spoken = '') {
  const button = h('button', { class: `act ${look}`, type: 'button' }, label);
  if (spoken) button.setAttribute('aria-label', spoken);
  // A double-click is one press, also where the next row has moved under the pointer.
  button.addEventListener('click', ({ detail }) => detail < 2 && whileBusy(button, action));
  return button;
}

/** @type {(label: string, href: string, look?: string) => HTMLAnchorElement} */
export const linkButton = (label, href, look = '') => h('a', { class: `act ${look}`, href }, label);

/** @type {(look: string, submit: HTMLElement, action: () => unknown, ...content: Child[]) => HTMLElement} */
export function form(look, submit, action, ...content) {
  const element = h('form', look, ...content);
  element.addEventListener('submit', (event) => {
    event.preventDefault();
    whileBusy(submit, action);
  });
  return element;
}

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
export const labelled = (label, control) => h('label', 'labelled', h('span', {}, label), control);

/** @type {(title: Child | Child[], ...content: Child[]) => HTMLElement} A title's further parts go right. */
export function card(title, ...content) {
  const [words, ...beside] = [title].flat();
  return h('section', 'console-card', words && h('header', {}, h('h2', {}, words), ...beside), ...content);
}

/** @type {(label: string, tone?: '' | 'good' | 'bad' | 'warn' | 'info') => HTMLElement} */
export const badge = (label, tone = '') => h('span', `console-badge ${tone}`, label);

/** @type {(words: string) => HTMLElement} */
export const nothingHere = (words) => h('p', 'nothing-here', words);

/** @type {(text: string) => HTMLElement} What a user wrote, which can't reorder what is around it. */
export const quoted = (text) => h('bdi', 'name', text);

/** @param {{playerId: string, name: string | null}} person */
export const personLink = ({ playerId, name }) => (
  name === null ? h('i', 'faint', 'Erased') : h('a', { href: `#/player/${playerId}` }, playerName(name))
);

/** @type {(at: string, style?: 'age' | 'moment') => HTMLElement} */
export function time(at, style = 'age') {
  const words = style === 'age' ? formatAge(at, Date.now()) : formatDate(at, 'moment');
  return h('time', { datetime: at, title: new Date(at).toString() }, words);
}

/**
 * On a phone each row becomes a block, in which a cell is led by its column's label unless it is `bare`.
 * @template Row
 * @param {{label: string, look?: string, cell: (row: Row) => Child | Child[]}[]} columns Looks are `number`,
 *   `wide` (takes the spare width), `bare` and `tools` (buttons, under no heading).
 * @param {Row[]} rows
 * @param {string} whenEmpty
 */
export function table(columns, rows, whenEmpty) {
  if (rows.length === 0) return nothingHere(whenEmpty);
  const heads = columns.map(({ label, look = '' }) => (
    h('th', { class: look, scope: 'col' }, h('span', look === 'tools' ? 'unseen' : '', label))
  ));
  const lines = rows.map((row) => h('tr', {}, ...columns.map(({ label, look = '', cell }) => (
    h('td', { class: look, 'data-label': label }, ...[cell(row)].flat())
  ))));
  return h('table', 'console-table', h('thead', {}, h('tr', {}, ...heads)), h('tbody', {}, ...lines));
}

/** @param {Element} element */
const nameOf = (element) => (
  element.getAttribute('aria-label') ?? element.getAttribute('href') ?? element.textContent
);

/**
 * Redraws without disturbing: equal content is left alone, and the focus stays on a control of that name.
 * @param {HTMLElement} holder
 * @param {...Child} content
 */
export function patch(holder, ...content) {
  const fresh = [...h('div', {}, ...content).childNodes];
  const shown = holder.childNodes;
  if (fresh.length === shown.length && fresh.every((node, at) => node.isEqualNode(shown[at]))) return;
  const focused = document.activeElement;
  const hadFocus = focused && focused !== holder && holder.contains(focused);
  holder.replaceChildren(...fresh);
  if (!hadFocus) return;
  /** @type {HTMLElement[]} */
  const controls = Array.from(holder.querySelectorAll('a, button'));
  const twin = controls.find((control) => nameOf(control) === nameOf(focused));
  holder.tabIndex = -1;
  (twin ?? holder).focus({ preventScroll: true });
}
