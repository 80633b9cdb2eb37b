// What the page says on top of any screen: passing messages, the state of the connection, and words for
// screen readers alone.

import { tr } from '../core/text.js';
import { button } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { holdUntilRead } from '../ui/guard.js';
import { icon } from '../ui/icons.js';
import { banNotice } from './ban.js';
import { passingNotices } from './operator.js';

const TOAST_MS = 7000;
const SPOKEN_MAX = 4;
/** A line that is back sooner than this isn't worth a notice. */
const AWAY_GRACE_MS = 400;
const CONNECTING_GRACE_MS = 1500;

/**
 * @param {import('../net/connection.js').Connection} connection
 * @param {import('../net/identity.js').Identity} identity
 * @param {import('../net/operator.js').Operator} operator
 */
export function createNotices(connection, identity, operator) {
  const toasts = h('div', { role: 'alert' });
  const spoken = h('div', { class: 'unseen', role: 'log', 'aria-live': 'polite' });
  const away = awayNotice(connection);
  const stack = h('div', 'notices', away.element, toasts, ...passingNotices(operator));
  const ban = banNotice(connection, identity, away.goOffline);
  const banned = statusDialog(connection, 'banned', 'flag', tr('app:bannedTitle'), ban);
  let toastTimer = 0;
  // The player has moved on, and a message must not cover what comes next.
  addEventListener('pointerdown', () => toasts.replaceChildren());
  return {
    element: h('div', {}, stack, takeoverDialog(connection), banned, spoken),
    offerOffline: away.offerOffline,
    /** @param {string} text */
    toast(text) {
      toasts.replaceChildren(h('p', 'notice', text));
      clearTimeout(toastTimer);
      toastTimer = window.setTimeout(() => toasts.replaceChildren(), TOAST_MS);
    },
    /** @param {string} text */
    announce(text) {
      spoken.append(h('p', {}, text));
      if (spoken.childElementCount > SPOKEN_MAX) spoken.firstElementChild?.remove();
    },
  };
}

/** @param {import('../net/connection.js').Connection} connection */
function awayNotice(connection) {
  const element = h('div', { role: 'status' });
  let timer = 0;
  let wasOnline = false;
  let offline = false;
  /** @type {((offline: boolean) => void) | null} */
  let setOffline = null;
  /** @type {(proceed: () => void) => void} */
  let confirm = (proceed) => proceed();
  /** @param {boolean} wanted */
  const switchTo = (wanted) => {
    offline = wanted;
    wasOnline = false;
    element.replaceChildren();
    setOffline?.(wanted);
    update();
  };
  /** @type {(label: string, wanted: boolean) => HTMLElement | null} */
  const switchButton = (label, wanted) => (
    setOffline && button('notice-action', null, label, () => confirm(() => switchTo(wanted)))
  );
  const show = () => {
    const lost = connection.restartLeftMs > 0 ? tr('app:restarting') : tr('app:reconnecting');
    const text = wasOnline ? lost : tr('app:connecting');
    // Drawn again, the button would lose the focus, or a click that has begun.
    if (element.textContent?.startsWith(text)) return;
    const playOffline = switchButton(tr('common:playOffline'), true);
    element.replaceChildren(h('p', 'notice', h('span', 'spinner'), text, playOffline));
    holdUntilRead(element);
  };
  const update = () => {
    const { status } = connection;
    clearTimeout(timer);
    wasOnline ||= status === 'online';
    if (offline) {
      const goOnline = switchButton(tr('app:goOnline'), false);
      element.replaceChildren(h('p', 'notice notice-offline', tr('app:offline'), goOnline));
    } else if (status !== 'connecting' && status !== 'away') element.replaceChildren();
    else timer = window.setTimeout(show, status === 'away' ? AWAY_GRACE_MS : CONNECTING_GRACE_MS);
  };
  connection.on('status', update);
  update();
  return {
    element,
    goOffline: () => switchTo(true),
    /**
     * @param {(offline: boolean) => void} action Changes to the page's own engine, or back.
     * @param {typeof confirm} askFirst
     */
    offerOffline(action, askFirst) {
      setOffline = action;
      confirm = askFirst;
    },
  };
}

/** @param {import('../net/connection.js').Connection} connection */
function takeoverDialog(connection) {
  return statusDialog(connection, 'replaced', 'tabs', tr('app:replacedTitle'), [
    h('p', {}, tr('app:replaced')),
    button('gold', 'play', tr('app:playHere'), () => connection.reconnect()),
  ]);
}

/**
 * A dialog that is open for as long as the connection has that status.
 * @param {import('../net/connection.js').Connection} connection
 * @param {import('../net/connection.js').Status} status
 * @param {import('../ui/icons.js').IconName} iconName
 * @param {string} title
 * @param {Node[]} content
 */
function statusDialog(connection, status, iconName, title, content) {
  const dialog = h(
    'dialog',
    { class: 'panel takeover', 'aria-labelledby': `${status}-title` },
    icon(iconName),
    h('h2', { class: 'title', id: `${status}-title` }, title),
    ...content,
  );
  const update = () => {
    if (connection.status !== status) dialog.close();
    else if (!dialog.open) {
      dialog.showModal();
      dialog.querySelector('button')?.focus({ preventScroll: true });
      holdUntilRead(dialog);
    }
  };
  connection.on('status', update);
  // Escape closes a dialog, but nothing behind this one works.
  dialog.addEventListener('close', update);
  return dialog;
}
