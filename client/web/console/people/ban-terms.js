// The fields of a ban: its reason, which the player is told, and its end.

import { RequestError } from '../../net/connection.js';
import { h } from '../../ui/dom.js';
import { labelled } from '../kit.js';

const DAY_MS = 86_400_000;
const SPANS = [['1', '1 day'], ['7', '7 days'], ['30', '30 days'], ['ever', 'For good'], ['date', 'Until…']];
const REASONS = ['Cheating', 'Automated play', 'Rating farming', 'An offensive name', 'Harassment'];

/** @param {string} at As a `datetime-local` field holds it. */
function localMinute(at) {
  const date = new Date(at);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** @param {import('schema').Ban | null} [ban] The one that is being changed. */
export function createBanTerms(ban) {
  const reason = h('input', { list: 'ban-reasons', placeholder: 'Optional', autocomplete: 'off' });
  const usual = h('datalist', { id: 'ban-reasons' }, ...REASONS.map((value) => h('option', { value })));
  const span = h('select', {}, ...SPANS.map(([value, label]) => h('option', { value }, label)));
  const date = h('input', { type: 'datetime-local' });
  const ending = labelled('Ends, in your time zone', date);
  const showEnding = () => (ending.hidden = span.value !== 'date');
  reason.value = ban?.reason ?? '';
  span.value = !ban ? '7' : ban.until ? 'date' : 'ever';
  date.value = ban?.until ? localMinute(ban.until) : '';
  span.addEventListener('change', showEnding);
  showEnding();

  function until() {
    if (span.value === 'ever') return null;
    const endMs = span.value === 'date' ? Date.parse(date.value) : Date.now() + Number(span.value) * DAY_MS;
    if (!(endMs > Date.now())) throw new RequestError('bad_request', 'Choose an end that is still to come.');
    return new Date(endMs).toISOString().replace(/\.\d+/, '');
  }

  const fields = [labelled('Reason they see', reason), labelled('Length', span), ending];
  return {
    element: h('div', 'ban-terms', ...fields, usual),
    reason,
    /** Throws a `RequestError` for an end that will not do. */
    read: () => ({ reason: reason.value.trim() || null, until: until() }),
  };
}
