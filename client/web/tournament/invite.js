// What brings people to a tournament: its code, link and QR code, and the big screen.

import { tr } from '../core/text.js';
import { addressOf, sharedAddress } from '../records/links.js';
import { copy, offerToShare } from '../records/share.js';
import { spell } from '../race/invite.js';
import { button } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';
import { qrCode } from '../ui/qr.js';
import { tournamentTitle } from './wording.js';

/** @param {import('../app/app.js').App} app */
export function createInvite(app) {
  const letters = h('p', { class: 'room-code', role: 'img' });
  const address = h('p', 'room-link');
  const picture = h('div', 'hall-qr');
  const share = button('', 'share', tr('tournament:share'), async () => {
    const { news } = app.tournament;
    const url = address.textContent ?? '';
    const text = news ? tr('tournament:invitation', { name: tournamentTitle(news) }) : '';
    if (!(await offerToShare({ title: 'Gemrace', text, url }))) copy(app, url, tr('race:linkCopied'));
  });
  const caption = h('h2', 'caption', tr('tournament:code'));
  const element = h('div', 'hall-invite', picture, h('div', 'room-invite', caption, letters, address, share));

  /** @param {import('../net/tournament.js').News} news */
  function draw({ code, role, phase }) {
    element.hidden = !role || phase === 'finished';
    if (element.hidden || letters.textContent === code) return;
    spell(letters, code);
    setText(address, sharedAddress('t', code));
    picture.replaceChildren(qrCode(addressOf('t', code), tr('tournament:qr')));
  }

  return { element, draw };
}
