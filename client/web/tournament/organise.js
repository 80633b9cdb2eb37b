// Making a tournament, #/organise/CLUBID, and changing its terms, #/t/CODE/settings.

import { tr } from '../core/text.js';
import { refusal } from '../net/connection.js';
import { offers } from '../net/features.js';
import { sheet } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';
import { addressedTournament } from './presence.js';
import { createTermsFields } from './terms.js';

/**
 * @param {import('../app/app.js').App} app
 * @returns {import('../ui/router.js').Screen}
 */
export function createOrganiseScreen(app) {
  const { connection, router, tournament } = app;
  const fields = createTermsFields(app);
  const fault = h('p', { class: 'note fault', role: 'alert' });
  const submit = h('button', 'button gold');
  const form = h('form', 'organise-form', fields.element, fault, submit);
  const { element, heading } = sheet(app, tr('tournament:new'), form);
  element.classList.add('organise');
  /** @type {string | null} The one being changed. */
  let code = null;
  /** @type {string | undefined} */
  let clubId;
  let shown = false;
  let sending = false;

  async function send() {
    const request = code ? { type: 'set_tournament', code } : { type: 'create_tournament', clubId };
    const reply = await connection.request({ ...request, ...fields.read() }).catch(refusal);
    if (reply instanceof Error) setText(fault, reply.message);
    else if (shown && code) router.back();
    else if (shown) router.replace('t', reply.code);
  }

  form.addEventListener('input', () => setText(fault, ''));
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    if (sending) return;
    sending = true;
    await send();
    sending = false;
  });

  /** @param {string[]} args */
  function enter(args) {
    if (!offers(app, 'tournaments')) return router.replace();
    if (shown && code === addressedTournament()) return;
    shown = true;
    code = addressedTournament();
    clubId = code ? undefined : args[0];
    fields.fill(code ? tournament.news : null);
    setText(heading, tr(code ? 'common:settings' : 'tournament:new'));
    setText(submit, tr(code ? 'common:save' : 'tournament:create'));
    setText(fault, '');
    heading.focus();
  }

  return { element, title: tr('tournament:organise'), enter, leave: () => (shown = false) };
}
