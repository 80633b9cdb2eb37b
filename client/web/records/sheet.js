// What the record screens share: a way back that retraces the player's steps, and words for what is missing.

import { tr } from '../core/text.js';
import { gems } from '../ui/art.js';
import { framedSheet } from '../ui/controls.js';
import { h } from '../ui/dom.js';

/** @typedef {import('../app/app.js').App} App */

/** Marks each history entry that was reached from within the page. */
export function markHistory() {
  if (!history.state) history.replaceState({ inner: false }, '');
  addEventListener('hashchange', () => history.state || history.replaceState({ inner: true }, ''));
}

/**
 * To the screen before, or home for someone who came by a link.
 * @param {App} app
 */
export function goBack({ router }) {
  if (history.state?.inner) history.back();
  else router.replace();
}

/**
 * @param {App} app
 * @param {string} className
 * @param {string} title
 * @param {...Node} content
 */
export function recordSheet(app, className, title, ...content) {
  const parts = framedSheet(app, title, { label: tr('common:back'), action: () => goBack(app) }, ...content);
  parts.element.classList.add(className);
  parts.element.addEventListener('keydown', ({ key }) => {
    if (key === 'Escape' && !parts.element.querySelector('dialog[open]')) goBack(app);
  });
  return parts;
}

/**
 * @param {string} headline
 * @param {string} reason
 * @param {...Node} actions
 */
export function absence(headline, reason, ...actions) {
  const words = [h('h2', {}, headline), h('p', {}, reason)];
  const crest = gems('crest', ['blue', 'purple', 'red']);
  return h('div', { class: 'absence', role: 'status' }, crest, ...words, ...actions);
}
