// A club's members, the invite for more, and what an admin can do to one.

import { tr } from '../core/text.js';
import { chip, redraw } from '../race/parts.js';
import { exportButton } from '../records/export.js';
import { profileLink } from '../records/links.js';
import { spanTitle } from '../records/periods.js';
import { button } from '../ui/controls.js';
import { h, playerName, setText } from '../ui/dom.js';
import { createQuestion } from '../ui/question.js';
import { createInvite } from './invite.js';

/** @typedef {import('./club.js').Facts['members'][number]} Member */

/** @type {import('./club.js').MakeSection} */
export function createMembers(app, club) {
  const invite = createInvite(app, club);
  const count = h('h2', 'caption');
  const list = h('ul', 'record-list');
  const more = button('', null, tr('tournament:showMore'), () => club.loadMoreMembers());
  const dialog = h('dialog', { class: 'panel takeover', 'aria-labelledby': 'member-title' });
  const question = createQuestion('remove-member');
  const header = h('div', 'club-row', count, exportButton(app, 'round', () => ({ path: club.path })));
  /** @param {Member} member */
  const isMe = ({ playerId }) => playerId === app.identity.player?.id;

  /** @param {Member} member */
  function askToRemove({ playerId, name }) {
    dialog.close();
    const action = () => club.act({ type: 'remove_member', playerId });
    question.ask({
      title: tr('tournament:removeQuestion', { name }),
      cost: tr('club:removeCost'),
      safe: { mark: 'player', label: tr('tournament:keep') },
      bold: { mark: 'close', label: tr('club:remove'), action },
    });
  }

  /** @param {Member} member */
  function manage(member) {
    const { playerId, name } = member;
    const role = member.role === 'admin' ? 'member' : 'admin';
    const promote = button('', 'crown', tr(role === 'admin' ? 'club:makeAdmin' : 'club:dropAdmin'), () => {
      dialog.close();
      club.act({ type: 'set_member', playerId, role });
    });
    const remove = !isMe(member) && button('', 'close', tr('club:remove'), () => askToRemove(member));
    const close = button('gold', null, tr('tournament:close'), () => dialog.close());
    const heading = h('h2', { class: 'title', id: 'member-title' }, playerName(name));
    dialog.replaceChildren(heading, h('div', 'hall-buttons', promote, remove), close);
    dialog.showModal();
    close.focus();
  }

  /** @param {Member} member */
  function row(member) {
    const { playerId, name, role, since } = member;
    const link = profileLink(member);
    const menu = button('round quiet', 'more', tr('tournament:manage', { name }), () => manage(member));
    link.setAttribute('data-key', playerId);
    menu.setAttribute('data-key', `manage ${playerId}`);
    const admin = role === 'admin' && chip(tr('club:admin'), 'self');
    const who = h('b', 'who', link, admin, isMe(member) && chip(tr('common:you')));
    const joined = h('p', 'hint', tr('club:memberSince', { date: spanTitle({ from: since, to: since }) }));
    return h('li', 'record-row', h('div', {}, who, joined), club.isAdmin && menu);
  }

  return {
    element: h('div', 'club-scroll', invite.element, header, list, more, dialog, question.dialog),
    show({ members, total }) {
      invite.draw();
      setText(count, tr('club:memberCount', { count: total }));
      redraw(list, members.map(row));
      more.hidden = members.length >= total;
    },
  };
}
