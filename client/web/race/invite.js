// A room's code, and its link for the share sheet or the clipboard.

import { gameTitle } from '../games/catalog.js';
import { copyText } from '../ui/clipboard.js';
import { button } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';
import { relabel } from './parts.js';

const COPIED_MS = 2500;
const LABEL = 'Invite friends';

/** @param {import('../app/app.js').App} app */
export function createInvite({ notices, race }) {
  const letters = h('p', { class: 'room-code', role: 'img' });
  const address = h('p', 'room-link');
  const invite = button('', 'share', LABEL, async () => (await share()) || copy());
  let timer = 0;

  /** @returns {Promise<boolean>} Whether a share sheet dealt with it. Plain HTTP has none. */
  async function share() {
    if (!navigator.share || !matchMedia('(pointer: coarse)').matches) return false;
    const text = `Race me at ${gameTitle(race.room?.game ?? 'Gemrace')}!`;
    const data = { title: 'Gemrace', text, url: address.textContent ?? '' };
    return navigator.share(data).then(() => true, (error) => error.name === 'AbortError');
  }

  async function copy() {
    if (!(await copyText(address))) return notices.toast('The link is selected: copy it, and send it on.');
    relabel(invite, 'Link copied');
    notices.announce('Link copied.');
    clearTimeout(timer);
    timer = window.setTimeout(() => relabel(invite, LABEL), COPIED_MS);
  }

  return {
    element: h('div', 'room-invite', h('h2', 'caption', 'Room code'), letters, address, invite),
    /** @param {string} code */
    show(code) {
      if (letters.textContent === code) return;
      letters.replaceChildren(...[...code].map((letter) => h('span', {}, letter)));
      letters.setAttribute('aria-label', [...code].join(' '));
      setText(address, `${location.origin}${location.pathname}#/room/${code}`);
    },
  };
}
