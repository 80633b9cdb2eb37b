// A club's name, its invite's replacement, its frame, and leaving or closing it.

import { tr } from '../core/text.js';
import { refusal } from '../net/connection.js';
import { fieldForm } from '../player/identity-forms.js';
import { button } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { createQuestion } from '../ui/question.js';
import { createFrame } from './frame.js';
import { NAME_FIELD } from './list.js';

/** @type {import('./club.js').MakeSection} */
export function createSettings(app, club) {
  const question = createQuestion('club-settings');
  const frame = createFrame(app);
  const look = { label: tr('club:name'), action: tr('common:save'), attributes: NAME_FIELD };
  const naming = fieldForm(look, async (name) => {
    await club.ask({ type: 'set_club', name });
    return tr('club:renamed');
  });
  let named = '';

  /** @param {import('../net/transport.js').Message} request */
  async function depart(request) {
    const reply = await app.connection.request({ ...request, clubId: club.id }).catch(refusal);
    if (reply instanceof Error) app.notices.toast(reply.message);
    else if (element.isConnected) app.router.replace('clubs');
  }

  const replace = button('', 'restart', tr('club:replaceInvite'), () => {
    const action = async () => {
      if (!(await club.act({ type: 'set_club', newCode: true }))) return;
      app.notices.toast(tr('club:replaced'));
      if (element.isConnected) app.router.replace('club', club.id, 'members');
    };
    question.ask({
      title: tr('club:replaceQuestion'),
      cost: tr('club:replaceCost'),
      safe: { mark: 'link', label: tr('club:keep') },
      bold: { mark: 'restart', label: tr('club:replaceInvite'), action },
    });
  });
  const leave = button('', 'flag', tr('club:leave'), () => question.ask({
    title: tr('club:leaveQuestion', { name: named }),
    cost: tr(club.facts?.total === 1 ? 'club:leaveLastCost' : 'club:leaveCost'),
    safe: { mark: 'shield', label: tr('tournament:stay') },
    bold: { mark: 'flag', label: tr('club:leave'), action: () => depart({ type: 'leave_club' }) },
  }));
  const closeClub = () => depart({ type: 'close_club', confirm: true });
  const close = button('', 'close', tr('club:close'), () => question.ask({
    title: tr('club:closeQuestion', { name: named }),
    cost: tr('club:closeCost'),
    safe: { mark: 'shield', label: tr('club:keep') },
    bold: { mark: 'close', label: tr('club:close'), action: closeClub },
  }));
  const actions = h('div', 'hall-buttons', replace, leave, close);
  const element = h('div', 'club-scroll', naming.element, frame.element, actions, question.dialog);

  return {
    element,
    show(facts) {
      // A rereading must not wipe what is being typed.
      if (facts.name !== named) naming.input.value = named = facts.name;
      naming.element.hidden = replace.hidden = close.hidden = !club.isAdmin;
      actions.hidden = !club.seat;
      frame.draw(facts);
    },
    hide() {
      named = '';
      naming.clearNote();
    },
  };
}
