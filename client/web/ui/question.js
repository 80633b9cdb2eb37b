// Asks before something that can't be undone. The safe answer comes first, and has the focus.

import { button } from './controls.js';
import { h } from './dom.js';

/**
 * @typedef {object} Answer
 * @property {import('./icons.js').IconName} mark
 * @property {string} label
 * @property {() => void} [action]
 */

/** @param {string} name Unique in the page. */
export function createQuestion(name) {
  const id = `${name}-title`;
  const text = h('p');
  const dialog = h('dialog', { class: 'panel takeover', 'aria-labelledby': id });
  /** @type {(look: string, answer: Answer) => HTMLElement} */
  const offer = (look, { mark, label, action }) => button(look, mark, label, () => {
    dialog.close();
    action?.();
  });
  return {
    dialog,
    text,
    /** @param {{title: string, cost: string, safe: Answer, bold: Answer}} question */
    ask({ title, cost, safe, bold }) {
      if (dialog.open) return;
      text.textContent = cost;
      const heading = h('h2', { class: 'title', id }, title);
      dialog.replaceChildren(heading, text, offer('gold', safe), offer('', bold));
      dialog.showModal();
    },
  };
}
