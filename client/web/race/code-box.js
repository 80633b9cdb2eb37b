// The box that takes any spoken code, or a link that holds one.

import { tr } from '../core/text.js';
import { RequestError } from '../net/connection.js';
import { fieldForm } from '../player/identity-forms.js';
import { codeIn } from './wording.js';

/** @type {Record<number, string>} A code's length tells what it is for. */
const ROUTES = { 5: 'room', 6: 't', 8: 'invite', 9: 'link' };

/**
 * @param {import('../app/app.js').App} app
 * @param {string} label
 */
export function createCodeBox({ race, router }, label) {
  const attributes = { autocomplete: 'off', autocapitalize: 'characters', enterkeyhint: 'go', required: '' };
  const form = fieldForm({ label, action: tr('race:join'), attributes }, async (text) => {
    const code = codeIn(text);
    const route = ROUTES[code.length];
    if (!route) throw new RequestError('bad_request', tr('tournament:badCode'));
    race.barred = null;
    router.replace(route, code);
    form.input.value = '';
    return '';
  });
  form.element.classList.add('code-box');
  return form;
}
