// The operator's words on the page: the server's details, and its notices.

import { tr, trParts } from '../core/text.js';
import { button } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { linked, outerLink, safeLink } from '../ui/linked.js';

/** @typedef {import('../net/operator.js').Operator} Operator */

const PASSING_MAX = 3;

/** @param {import('schema').Server | null | undefined} server */
export function serverDetails(server) {
  const { name, contact, privacyUrl } = server ?? {};
  return [
    name && h('b', {}, h('bdi', {}, name)),
    contact && h('span', {}, ...trParts('server:contact', { contact: linked(contact) })),
    privacyUrl && safeLink(privacyUrl, tr('server:privacy')),
  ].filter((part) => part instanceof HTMLElement);
}

/** @param {Operator} operator Empty if it has said nothing. */
export function serverLine(operator) {
  const element = h('aside', 'server-line');
  operator.on('change', () => {
    element.replaceChildren(...serverDetails(operator.server));
    if (operator.moderating) element.append(outerLink('console', tr('server:console')));
  });
  return element;
}

/** @param {string} text */
const announcement = (text) => h(
  'aside',
  { class: 'notice announcement', 'aria-label': tr('server:notice') },
  icon('server'),
  h('p', { tabindex: '0' }, linked(text)),
);

/** @param {Operator} operator */
export function standingNotice(operator) {
  const element = h('div', { class: 'standing-notice', role: 'status' });
  operator.on('change', () => {
    const { notice } = operator;
    if (element.textContent !== (notice ?? '')) element.replaceChildren(notice ? announcement(notice) : '');
  });
  return element;
}

/**
 * Each stays until it is dismissed. The style sheet holds them back while a board is on show.
 * @param {Operator} operator
 */
export function passingNotices(operator) {
  const element = h('div', { class: 'passing-notices', role: 'status' });
  operator.on('passing', (text) => {
    const notice = announcement(text);
    notice.append(button('round quiet', 'close', tr('server:dismiss'), () => notice.remove()));
    element.append(notice);
    if (element.childElementCount > PASSING_MAX) element.firstElementChild?.remove();
  });
  return element;
}
