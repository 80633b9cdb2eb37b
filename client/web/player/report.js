// Reporting a player to the moderators.

import { tr } from '../core/text.js';
import { refusal } from '../net/connection.js';
import { offers } from '../net/features.js';
import { button } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';

/**
 * @typedef {object} Subject
 * @property {string | null} [playerId]
 * @property {string} [name]
 * @property {string | null} [runId]
 * @property {unknown} [house]
 * @property {string} [seenAs] For the moderators, where the name is not the player's own.
 */

const REASONS = ['cheating', 'name', 'conduct', 'other'];
/** Leaves room in the server's 500 for the ready reason and `seenAs`. */
const DETAILS_MAX = 400;

/**
 * @param {import('../app/app.js').App} app
 * @param {Subject[]} subjects
 */
function reportDialog({ connection, notices }, subjects) {
  const alone = subjects.length === 1;
  const options = subjects.map(({ name = '' }, at) => h('option', { value: String(at) }, name));
  const who = h('select', { required: '' }, !alone && h('option', { value: '' }), ...options);
  const radios = REASONS.map((value) => h('input', { type: 'radio', name: 'reason', value, required: '' }));
  const reasons = radios.map((radio) => h('label', {}, radio, tr(`report:reason.${radio.value}`)));
  const details = h('textarea', { rows: '3', maxlength: String(DETAILS_MAX), dir: 'auto' });
  const fault = h('p', { class: 'note fault', role: 'alert' });
  const send = h('button', 'button gold', tr('report:send'));
  const form = h(
    'form',
    {},
    !alone && h('label', {}, h('span', 'caption', tr('report:who')), who),
    h('div', { role: 'radiogroup', 'aria-label': tr('report:why') }, ...reasons),
    h('label', {}, h('span', 'caption', tr('report:details')), details),
    h('p', 'hint', tr('report:hint')),
    fault,
    h('div', 'record-actions', send, button('', null, tr('club:cancel'), () => dialog.close())),
  );
  const title = alone ? tr('report:player', { name: subjects[0].name ?? '' }) : tr('report:anyone');
  const heading = h('h2', { class: 'title', id: 'report-title' }, title);
  const dialog = h('dialog', { class: 'panel takeover report', 'aria-labelledby': heading.id });
  dialog.append(heading, form);
  const chosen = () => radios.find(({ checked }) => checked)?.value;
  let sending = false;

  form.addEventListener('input', () => {
    details.required = chosen() === 'other';
    setText(fault, '');
  });
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    if (sending) return;
    sending = true;
    const { playerId, runId, seenAs } = subjects[Number(who.value)];
    const words = [tr(`report:reason.${chosen()}`), details.value.trim()].filter(Boolean).join(': ');
    const reason = seenAs ? `${words} (${seenAs})` : words;
    const reply = await connection.request({ type: 'report', playerId, runId, reason }).catch(refusal);
    sending = false;
    if (reply instanceof Error) return setText(fault, reply.message);
    form.reset();
    dialog.close();
    notices.toast(tr('report:sent'));
  });
  // The screen behind has its own uses for Escape, the arrows and letters.
  dialog.addEventListener('keydown', (event) => event.stopPropagation());
  return dialog;
}

/**
 * A screen's way to report, which is hidden while it shows nobody who can be reported.
 * @param {import('../app/app.js').App} app
 * @param {string} label
 */
export function createReportLink(app, label) {
  const { identity, notices, router, race } = app;
  /** @type {Subject[]} */
  let shown = [];
  /** @type {HTMLDialogElement | undefined} Kept, so that an interruption doesn't cost what was typed. */
  let dialog;
  let about = '';
  const subjects = () => shown.filter(({ playerId, house }) => (
    playerId && !house && playerId !== identity.player?.id
  ));
  const element = button('quiet inline', null, label, () => {
    const now = subjects().map(({ playerId, runId }) => [playerId, runId]).sort().join();
    if (!dialog || now !== about) dialog = reportDialog(app, subjects());
    about = now;
    notices.element.querySelector('.report')?.remove();
    notices.element.append(dialog);
    dialog.showModal();
  });
  const draw = () => void (element.hidden = !offers(app, 'reports') || subjects().length === 0);
  const close = () => dialog?.close();
  identity.on('change', draw);
  router.on('change', () => queueMicrotask(() => element.isConnected || close()));
  race.on('countdown', close);
  return {
    element,
    /** @param {Subject[]} players */
    offer(players) {
      shown = players;
      draw();
      return element;
    },
  };
}
