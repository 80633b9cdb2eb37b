// What an organiser can do to one entrant: rename, make a co-host, or remove.

import { tr } from '../core/text.js';
import { fieldForm } from '../player/identity-forms.js';
import { button } from '../ui/controls.js';
import { h, playerName } from '../ui/dom.js';
import { createQuestion } from '../ui/question.js';

/**
 * @param {import('../app/app.js').App} app
 * @param {() => void} onChange
 */
export function createManager({ tournament, connection }, onChange) {
  const dialog = h('dialog', { class: 'panel takeover manage', 'aria-labelledby': 'manage-title' });
  const question = createQuestion('remove-entrant');

  /** @param {import('../net/transport.js').Message} request */
  function act(request) {
    dialog.close();
    tournament.ask(request).then(onChange);
  }

  /** @param {import('schema').Entrant} entrant */
  function askToRemove({ playerId, name }) {
    dialog.close();
    const action = () => act({ type: 'remove_entrant', playerId });
    question.ask({
      title: tr('tournament:removeQuestion', { name }),
      cost: tr('tournament:removeCost'),
      safe: { mark: 'player', label: tr('tournament:keep') },
      bold: { mark: 'close', label: tr('tournament:remove'), action },
    });
  }

  /** @param {import('schema').Entrant} entrant */
  function open(entrant) {
    const { playerId, name } = entrant;
    const { news } = tournament;
    if (!news) return;
    const attributes = { autocomplete: 'off', dir: 'auto', required: '', value: name };
    const look = { label: tr('tournament:newName'), action: tr('tournament:rename'), attributes };
    const form = fieldForm(look, async (typed) => {
      await connection.request({ type: 'rename_entrant', code: news.code, playerId, name: typed });
      dialog.close();
      onChange();
      return '';
    });
    const cohost = !news.cohostIds.includes(playerId);
    const label = tr(cohost ? 'tournament:makeCohost' : 'tournament:dropCohost');
    const promote = button('', 'crown', label, () => act({ type: 'set_cohost', playerId, cohost }));
    const remove = button('', 'close', tr('tournament:remove'), () => askToRemove(entrant));
    const close = button('gold', null, tr('tournament:close'), () => dialog.close());
    remove.hidden = playerId === news.hostId;
    promote.hidden = remove.hidden || news.role !== 'host';
    const heading = h('h2', { class: 'title', id: 'manage-title' }, playerName(name));
    dialog.replaceChildren(heading, form.element, h('div', 'hall-buttons', promote, remove), close);
    dialog.showModal();
    // On a phone, the field would bring up a keyboard over the other choices.
    close.focus();
  }

  return { dialogs: [dialog, question.dialog], open };
}
