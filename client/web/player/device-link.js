// The QR code and short code that let another device in, and their time running down.

import { formatMinutes, secondsLeft } from '../core/format.js';
import { tr } from '../core/text.js';
import { refusal } from '../net/connection.js';
import { spell } from '../race/invite.js';
import { addressOf } from '../records/links.js';
import { button } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { qrPicture } from '../ui/qr.js';

const TICK_MS = 250;

/** @param {import('../app/app.js').App} app */
export function createDeviceLink({ connection }) {
  const picture = h('div', 'link-picture');
  const letters = h('p', { class: 'room-code', role: 'img', tabindex: '-1' });
  const left = h('p', { class: 'hint', role: 'timer' });
  const bar = h('progress', { 'aria-hidden': 'true' });
  const live = h('div', 'link-live', h('p', 'unseen', tr('account:linkCode')), letters, bar, left);
  const note = h('p', { class: 'note fault', role: 'alert' });
  const show = button('gold', 'eye', tr('player:show'), ask);
  const again = button('gold', 'restart', tr('account:newCode'), ask);
  const close = button('', null, tr('tournament:close'), () => dialog.close());
  const dialog = h(
    'dialog',
    { class: 'panel takeover device-link', 'aria-labelledby': 'link-title' },
    h('h2', { class: 'title', id: 'link-title' }, tr('account:link')),
    h('p', 'hint', tr('account:linkHint')),
    picture,
    live,
    note,
    h('div', 'record-actions', show, again, close),
  );
  let timer = 0;
  let asking = false;

  /** @type {(way: HTMLElement | null, words?: string) => void} Takes the code off the page. */
  function cover(way, words = '') {
    clearInterval(timer);
    picture.replaceChildren(icon('lock'));
    spell(letters, '');
    setText(note, words);
    live.hidden = true;
    for (const one of [show, again]) one.hidden = one !== way;
    if (dialog.open) way?.focus();
  }

  async function ask() {
    if (asking) return;
    asking = true;
    const link = addressOf('link', '');
    const reply = await connection.request({ type: 'link_device', link }).catch(refusal);
    asking = false;
    if (!dialog.open) return;
    if (reply instanceof Error) return cover(show, reply.message);
    cover(null);
    picture.replaceChildren(qrPicture(reply.qr, tr('account:linkQr')));
    spell(letters, reply.code);
    live.hidden = false;
    letters.focus({ preventScroll: true });
    // The date goes on while a phone sleeps, as the server's clock does.
    const endMs = Date.now() + reply.expiresInMs;
    const tick = () => {
      const leftMs = endMs - Date.now();
      if (leftMs <= 0) return cover(again, tr('account:linkExpired'));
      bar.value = leftMs / reply.expiresInMs;
      setText(left, tr('account:linkLeft', { time: formatMinutes(secondsLeft(leftMs)) }));
    };
    timer = window.setInterval(tick, TICK_MS);
    tick();
  }

  dialog.addEventListener('close', () => cover(show));
  // That is how the other device's arrival shows here.
  connection.on('status', (status) => status === 'replaced' && dialog.close());
  cover(show);
  return { tool: button('', 'link', tr('account:link'), () => dialog.showModal()), dialog };
}
