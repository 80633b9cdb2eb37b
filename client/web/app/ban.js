// What a banned player is told, and can still do.

import { formatDate } from '../core/format.js';
import { tr, trParts } from '../core/text.js';
import { button } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';
import { linked } from '../ui/linked.js';
import { serverDetails } from './operator.js';
import { dataButton } from './own-data.js';

/** How often the ban's end is looked for, and so how often a device whose clock is fast dials in vain. */
const CHECK_MS = 30_000;
/** The server has lifted a ban by this long after its end. */
const LIFT_MS = 2000;

/**
 * @param {import('../net/connection.js').Connection} connection
 * @param {import('../net/identity.js').Identity} identity
 * @param {() => void} goOffline
 */
export function banNotice(connection, identity, goOffline) {
  const terms = h('div', 'ban-terms');
  const details = h('p', 'server-line');
  const note = h('p', { class: 'note', role: 'status' });
  let timer = 0;

  /** @param {number} endMs */
  function returnAfter(endMs) {
    const leftMs = endMs + LIFT_MS - Date.now();
    const check = () => (Date.now() > endMs ? connection.reconnect() : returnAfter(endMs));
    timer = window.setTimeout(check, leftMs > 0 ? Math.min(leftMs, CHECK_MS) : CHECK_MS);
  }

  connection.on('status', (status) => {
    clearTimeout(timer);
    if (status !== 'banned') return;
    const { ban, server } = connection.banishment ?? { type: 'error' };
    const endMs = Date.parse(ban?.until);
    const time = endMs && formatDate(ban.until, 'zoned');
    const end = time ? tr('server:banUntil', { time }) : tr('server:banLasting');
    const reason = ban?.reason && h('p', {}, ...trParts('server:banReason', { reason: linked(ban.reason) }));
    terms.hidden = !ban;
    terms.replaceChildren(reason || '', h('b', {}, end));
    details.replaceChildren(...serverDetails(server));
    setText(note, '');
    if (endMs) returnAfter(endMs);
  });
  const offline = button('gold', 'play', tr('common:playOffline'), goOffline);
  const data = dataButton(identity, (outcome) => setText(note, outcome));
  return [h('p', {}, tr('app:banned')), terms, h('div', 'record-actions', offline, data), note, details];
}
