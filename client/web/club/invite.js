// What brings people to a club: its code, link and QR code.

import { tr } from '../core/text.js';
import { spell } from '../race/invite.js';
import { addressOf } from '../records/links.js';
import { copy, offerToShare } from '../records/share.js';
import { button } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';
import { qrCode } from '../ui/qr.js';

/**
 * @param {import('../app/app.js').App} app
 * @param {import('./club.js').Club} club
 */
export function createInvite(app, club) {
  const letters = h('p', { class: 'room-code', role: 'img' });
  const address = h('p', 'room-link');
  const picture = h('div', 'hall-qr');
  const share = button('', 'share', tr('tournament:share'), async () => {
    const url = address.textContent ?? '';
    const text = tr('club:invitation', { name: club.seat?.name ?? '' });
    if (!(await offerToShare({ title: 'Gemrace', text, url }))) copy(app, url, tr('race:linkCopied'));
  });
  const caption = h('h2', 'caption', tr('club:inviteLink'));
  const words = h('div', 'room-invite', caption, letters, address, share);
  const element = h('div', 'hall-invite club-invite', picture, words);

  function draw() {
    const code = club.seat?.code;
    element.hidden = !code;
    if (!code || letters.textContent === code) return;
    spell(letters, code);
    setText(address, addressOf('invite', code));
    picture.replaceChildren(qrCode(addressOf('invite', code), tr('tournament:qr')));
  }

  return { element, draw };
}
