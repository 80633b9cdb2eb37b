// The operator's words on the page: the server's details, and its notices.

import { tr, trParts } from '../core/text.js';
import { button } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { linked, outerLink, safeLink } from '../ui/linked.js';

/** @typedef {import('../net/operator.js').Operator} Operator */

const PASSING_MAX = 3;
const GLIMPSE_MS = 10_000;
/** The height of two lines of a notice, with the space around it. */
const GLIMPSE_PX = 72;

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

/** @param {HTMLElement} element Gets the room above the board, or else that on its wider side. */
function keepOffBoard(element) {
  const board = document.querySelector('.board-slot')?.getBoundingClientRect();
  if (!board) return;
  const [above, left, right] = [board.top, board.left, innerWidth - board.right];
  const isAbove = above >= GLIMPSE_PX || above * innerWidth >= Math.max(left, right) * innerHeight;
  const beside = left > right ? `0 ${innerWidth - left}px 0 0` : `0 0 0 ${board.right}px`;
  element.style.inset = isAbove ? `0 0 ${innerHeight - above}px` : beside;
}

/**
 * Each stays until it is dismissed. The style sheet holds them back while a board is on show, and the
 * player gets a glimpse, which takes no focus and no taps.
 * @param {Operator} operator
 */
export function passingNotices(operator) {
  const element = h('div', { class: 'passing-notices', role: 'status' });
  const glimpse = h('div', { class: 'notice-glimpse', role: 'status' });
  let timer = 0;
  addEventListener('resize', () => glimpse.firstChild && keepOffBoard(glimpse));
  operator.on('passing', (text) => {
    const notice = announcement(text);
    notice.append(button('round quiet', 'close', tr('server:dismiss'), () => notice.remove()));
    element.append(notice);
    if (element.childElementCount > PASSING_MAX) element.firstElementChild?.remove();
    if (notice.getClientRects().length > 0) return;
    keepOffBoard(glimpse);
    glimpse.replaceChildren(h('p', 'notice', h('bdi', {}, text)));
    clearTimeout(timer);
    timer = window.setTimeout(() => glimpse.replaceChildren(), GLIMPSE_MS);
  });
  return [element, glimpse];
}
