// The player's clubs, and making or joining one: #/clubs.

import { tr } from '../core/text.js';
import { refusal } from '../net/connection.js';
import { offers } from '../net/features.js';
import { fieldForm } from '../player/identity-forms.js';
import { createCodeBox } from '../race/code-box.js';
import { chip, link, redraw } from '../race/parts.js';
import { sheet } from '../ui/controls.js';
import { h, playerName } from '../ui/dom.js';
import { icon } from '../ui/icons.js';

export const NAME_FIELD = { autocomplete: 'off', dir: 'auto', enterkeyhint: 'done', required: '' };

/**
 * @param {import('../app/app.js').App} app
 * @returns {import('../ui/router.js').Screen}
 */
export function createClubsScreen(app) {
  const { connection, router } = app;
  const title = tr('club:title');
  const list = h('ul', 'live-list');
  const look = { label: tr('club:newName'), action: tr('club:found'), attributes: NAME_FIELD };
  const founding = fieldForm(look, async (name) => {
    const { clubId } = await connection.request({ type: 'create_club', name });
    founding.input.value = '';
    if (element.isConnected) router.go('club', clubId);
    return '';
  });
  const body = h(
    'div',
    'club-scroll',
    h('p', 'club-intro', icon('shield'), tr('club:intro')),
    h('section', {}, h('h2', 'caption', tr('club:yours')), list),
    founding.element,
    createCodeBox(app, tr('club:inviteCode')).element,
  );
  const { element, heading } = sheet(app, title, body);

  /** @param {import('schema').ClubsMessage['clubs'][number]} club */
  function row({ clubId, name, role, total }) {
    const admin = role === 'admin' && chip(tr('club:admin'), 'self');
    const label = h('span', 'live-title', playerName(name), admin);
    const words = h('span', 'race-who', label, h('span', 'hint', tr('club:memberCount', { count: total })));
    const parts = [icon('shield'), words, icon('forward')];
    return h('li', 'tournament-row', link(router, ['club', clubId], { 'data-key': clubId }, ...parts));
  }

  async function load() {
    if (!element.isConnected || connection.status === 'connecting') return;
    if (!offers(app, 'clubs')) return router.replace();
    const reply = await connection.request({ type: 'clubs' }).catch(refusal);
    const clubs = reply instanceof Error ? [] : reply.clubs;
    const vacancy = h('li', 'open', reply instanceof Error ? reply.message : tr('club:noneYet'));
    redraw(list, clubs.length > 0 ? clubs.map(row) : [vacancy]);
  }

  function enter() {
    heading.focus();
    list.replaceChildren(h('li', 'open', tr('common:loading')));
    founding.clearNote();
    load();
  }

  connection.on('status', load);
  return { element, title, enter };
}
