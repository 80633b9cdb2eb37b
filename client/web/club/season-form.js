// Making, changing and deleting a season. Each field has a default: a month from today.

import { gamePicker } from '../app/game-picker.js';
import { formatDate } from '../core/format.js';
import { tr } from '../core/text.js';
import { FRONT, gameTitle, modeOf } from '../games/catalog.js';
import { refusal } from '../net/connection.js';
import { addDays, FIRST_DATE, isDate, lengthOf, spanOf, today } from '../records/periods.js';
import { button } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';
import { createQuestion } from '../ui/question.js';

/** @typedef {import('schema').Season} Season */

const DAYS_MAX = 366;

/** @param {number} days The server's default is a fifth of them. */
const usualDrop = (days) => Math.floor(days / 5);

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
export const labelled = (label, control) => h('label', 'field', h('span', 'caption', label), control);

/**
 * @param {import('./club.js').Club} club
 * @param {(...seasonId: string[]) => void} onDone With none after a deletion.
 */
export function createSeasonForm(club, onDone) {
  const name = h('input', { autocomplete: 'off', dir: 'auto' });
  const game = gamePicker(() => draw());
  const [from, to] = [0, 1].map(() => h('input', { type: 'date', min: FIRST_DATE, required: '' }));
  const drop = h('input', { type: 'number', min: '0' });
  const about = h('p', 'hint');
  const fault = h('p', { class: 'note fault', role: 'alert' });
  const heading = h('h2', { class: 'title', id: 'season-title' });
  const submit = h('button', 'button gold');
  const remove = button('quiet', null, tr('club:removeSeason'), askToRemove);
  const fields = h(
    'div',
    'organise-fields',
    labelled(tr('club:seasonName'), name),
    h('div', 'organise-row', labelled(tr('club:firstDay'), from), labelled(tr('club:lastDay'), to)),
    h('div', 'organise-row', labelled(tr('race:game'), game), labelled(tr('club:dropLabel'), drop)),
    about,
  );
  const cancel = button('', null, tr('club:cancel'), () => dialog.close());
  const form = h('form', 'organise-form', fields, fault, h('div', 'record-actions', cancel, submit, remove));
  const look = 'panel takeover organise season-form';
  const dialog = h('dialog', { class: look, 'aria-labelledby': heading.id }, heading, form);
  const question = createQuestion('remove-season');
  /** @type {Season | undefined} The one being changed. */
  let season;
  let sending = false;

  function draw() {
    const hasDaily = modeOf({ game: game.value, mode: 'daily' });
    const blanks = { time: formatDate(today(), 'time'), game: gameTitle(game.value) };
    setText(about, tr(hasDaily ? 'club:seasonDays' : 'club:noDaily', blanks));
    setText(fault, '');
    if (!isDate(from.value) || !isDate(to.value)) return;
    const days = lengthOf({ from: from.value, to: to.value });
    const wrong = days < 1 ? 'club:backwards' : days > DAYS_MAX ? 'club:tooLong' : '';
    to.setCustomValidity(wrong && tr(wrong, { count: DAYS_MAX }));
    if (days < 1) return;
    drop.max = String(days - 1);
    drop.placeholder = String(usualDrop(days));
    // Noon of its middle day is in the same month almost everywhere.
    name.placeholder = season?.name ?? formatDate(`${addDays(from.value, days >> 1)}T12:00Z`, 'monthYear');
  }

  /** For a change, only what differs. An empty `drop` follows the dates. */
  function terms() {
    const all = Object.entries({
      name: name.value.trim() || name.placeholder,
      game: game.value,
      from: from.value,
      to: to.value,
      drop: drop.value ? Number(drop.value) : season && Number(drop.placeholder),
    });
    const before = new Map(Object.entries(season ?? {}));
    return Object.fromEntries(all.filter(([key, value]) => value !== before.get(key)));
  }

  function askToRemove() {
    const { seasonId, name: title = '' } = season ?? {};
    const action = async () => (await club.act({ type: 'remove_season', seasonId })) && onDone();
    dialog.close();
    question.ask({
      title: tr('club:removeSeasonQuestion', { name: title }),
      cost: tr('club:removeSeasonCost'),
      safe: { mark: 'calendar', label: tr('club:keep') },
      bold: { mark: 'close', label: tr('club:removeSeason'), action },
    });
  }

  form.addEventListener('input', draw);
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    if (sending) return;
    sending = true;
    const request = { type: 'set_season', seasonId: season?.seasonId, ...terms() };
    const reply = await club.ask(request).catch(refusal);
    sending = false;
    if (reply instanceof Error) return setText(fault, reply.message);
    if (dialog.open) onDone(reply.seasonId);
    dialog.close();
  });

  /** @param {Season} [changed] */
  function open(changed) {
    season = changed;
    const latest = [...(club.facts?.seasons ?? [])].sort((a, b) => a.to.localeCompare(b.to)).at(-1);
    // A league goes on from where its last season ends.
    const start = latest && latest.to >= today() ? addDays(latest.to, 1) : today();
    name.value = season?.name ?? '';
    game.value = (season ?? latest)?.game ?? FRONT.id;
    from.value = season?.from ?? start;
    to.value = season?.to ?? addDays(start, lengthOf(spanOf('month', start)) - 1);
    drop.value = season && season.drop !== usualDrop(lengthOf(season)) ? String(season.drop) : '';
    remove.hidden = !season;
    setText(heading, tr(season ? 'club:editSeason' : 'club:newSeason'));
    setText(submit, tr(season ? 'common:save' : 'tournament:create'));
    draw();
    dialog.showModal();
    // On a phone, a field would bring up a keyboard over the rest.
    submit.focus();
  }

  return { dialogs: [dialog, question.dialog], open };
}
