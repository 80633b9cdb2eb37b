// Where an invite link leads: #/invite/CODE. Opening it joins nothing.

import { tr } from '../core/text.js';
import { refusal } from '../net/connection.js';
import { offers } from '../net/features.js';
import { fieldForm } from '../player/identity-forms.js';
import { absence, recordSheet } from '../records/sheet.js';
import { button } from '../ui/controls.js';
import { h, playerName } from '../ui/dom.js';
import { icon } from '../ui/icons.js';

/**
 * @param {import('../app/app.js').App} app
 * @returns {import('../ui/router.js').Screen}
 */
export function createJoiningScreen(app) {
  const { connection, identity, notices, router } = app;
  const title = tr('club:one');
  const body = h('div', 'race-prompt club-joining');
  const { element, heading } = recordSheet(app, 'invitation', title, body);
  let code = '';
  let isOffered = false;

  /** @param {string} name */
  async function join(name) {
    if (name.trim() !== identity.player?.name) await identity.rename(name);
    const club = await connection.request({ type: 'join_club', code });
    notices.toast(tr('club:joined', { name: club.name }));
    if (element.isConnected) router.replace('club', club.clubId);
    return '';
  }

  /** @param {import('../net/transport.js').Message} club */
  function offer({ name, total }) {
    const attributes = { autocomplete: 'nickname', dir: 'auto', enterkeyhint: 'go', required: '' };
    const form = fieldForm({ label: tr('club:joinAs'), action: tr('club:join'), attributes }, join);
    form.element.querySelector('button')?.classList.add('gold');
    form.input.value = identity.player?.name ?? '';
    form.input.addEventListener('focus', () => form.input.select());
    const count = h('p', 'hint', tr('club:memberCount', { count: total }));
    const words = h('div', {}, h('p', 'caption', tr('club:invited')), h('h2', {}, playerName(name)), count);
    body.replaceChildren(h('span', 'club-crest', icon('shield')), words, form.element);
    isOffered = true;
  }

  async function look() {
    // A reconnection must not wipe the name that is being typed.
    if (!element.isConnected || isOffered || connection.status === 'connecting') return;
    if (!offers(app, 'clubs')) return router.replace();
    const asked = code;
    const club = await connection.request({ type: 'join_club', code, preview: true }).catch(refusal);
    if (!element.isConnected || asked !== code) return;
    if (!(club instanceof Error)) return club.role ? router.replace('club', club.clubId) : offer(club);
    const mine = button('gold', 'shield', tr('club:yours'), () => router.replace('clubs'));
    const retry = button('gold', 'restart', tr('common:tryAgain'), look);
    if (club.code === 'disconnected') body.replaceChildren(absence(tr('club:away'), club.message, retry));
    else {
      const why = club.code === 'no_club' ? tr('club:badInviteWhy') : club.message;
      body.replaceChildren(absence(tr('club:badInvite'), why, mine));
    }
  }

  /** @param {string[]} args */
  function enter([wanted = '']) {
    if (isOffered && wanted === code) return;
    code = wanted;
    isOffered = false;
    heading.focus();
    body.replaceChildren(h('p', 'hint', tr('common:loading')));
    look();
  }

  connection.on('status', look);
  return { element, title, enter, leave: () => (isOffered = false) };
}
