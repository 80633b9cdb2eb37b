// A room's code, and its link for the share sheet or the clipboard.

import { tr } from '../core/text.js';
import { gameTitle } from '../games/catalog.js';
import { sharedAddress } from '../records/links.js';
import { offerToShare } from '../records/share.js';
import { copyText } from '../ui/clipboard.js';
import { button } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';
import { relabel } from './parts.js';

const COPIED_MS = 2500;

/** @type {(letters: HTMLElement, code: string) => void} Fills a `.room-code`, to be read out. */
export function spell(letters, code) {
  letters.replaceChildren(...[...code].map((letter) => h('span', {}, letter)));
  letters.setAttribute('aria-label', [...code].join(' '));
}

/** @param {import('../app/app.js').App} app */
export function createInvite({ notices, race }) {
  const letters = h('p', { class: 'room-code', role: 'img' });
  const address = h('p', 'room-link');
  const invite = button('', 'share', tr('race:invite'), async () => (await share()) || copy());
  let timer = 0;

  function share() {
    const text = tr('race:invitation', { game: gameTitle(race.room?.game ?? 'Gemrace') });
    return offerToShare({ title: 'Gemrace', text, url: address.textContent ?? '' });
  }

  async function copy() {
    if (!(await copyText(address))) return notices.toast(tr('race:linkSelected'));
    relabel(invite, tr('race:linkCopied'));
    notices.announce(tr('race:linkCopied'));
    clearTimeout(timer);
    timer = window.setTimeout(() => relabel(invite, tr('race:invite')), COPIED_MS);
  }

  return {
    element: h('div', 'room-invite', h('h2', 'caption', tr('race:roomCode')), letters, address, invite),
    /** @param {string} code */
    show(code) {
      if (letters.textContent === code) return;
      spell(letters, code);
      setText(address, sharedAddress('r', code));
    },
  };
}
