// The fields of a tournament's terms. Each has a default, so that none needs touching.

import { gamePicker } from '../app/game-picker.js';
import { marked, tr } from '../core/text.js';
import { FRONT, modesOf } from '../games/catalog.js';
import { refusal } from '../net/connection.js';
import { choice } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';
import { tournamentTitle } from './wording.js';

/** @typedef {import('../net/tournament.js').News} News */

/** @type {Record<string, {mode: string, minutes: number}>} By format. */
const USUAL = { rounds: { mode: 'blitz', minutes: 10 }, arena: { mode: 'battle', minutes: 30 } };
const USUAL_ROUNDS = 5;
const ROUNDS_MAX = 20;
const MINUTES_MAX = 720;
const AHEAD_MAX_MS = 90 * 86_400_000;

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
const labelled = (label, control) => h('label', 'field', h('span', 'caption', label), control);

/** @param {number} max */
const counter = (max) => h('input', { type: 'number', min: '1', max: String(max), required: '' });

/** @type {(label: string, input: HTMLElement) => HTMLElement} */
export const toggle = (label, input) => h('label', 'room-listing', input, label);

export const switchInput = () => h('input', { type: 'checkbox', role: 'switch' });

/** @param {Date} date As a `datetime-local` field holds it. */
const localTime = (date) => new Date(+date - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

/** @param {import('../app/app.js').App} app */
export function createTermsFields({ connection }) {
  const formats = { rounds: tr('tournament:format.rounds'), arena: tr('tournament:format.arena') };
  const format = choice(tr('tournament:formatLabel'), formats, () => useDefaults());
  const about = h('p', 'hint');
  const name = h('input', { autocomplete: 'off', dir: 'auto' });
  const games = gamePicker(() => listModes(USUAL[format.value()].mode));
  const modes = h('select');
  const level = h('input', { type: 'number', min: '1', required: '' });
  const rounds = counter(ROUNDS_MAX);
  const minutes = counter(MINUTES_MAX);
  const start = h('input', { type: 'datetime-local' });
  const auto = switchInput();
  const zone = marked(Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll('_', ' '));
  const rows = {
    game: labelled(tr('race:game'), games),
    mode: labelled(tr('race:mode'), modes),
    level: labelled(tr('common:level'), level),
    rounds: labelled(tr('tournament:roundsLabel'), rounds),
    minutes: labelled('', minutes),
    start: labelled(tr('tournament:startLabel'), start),
    auto: toggle(tr('tournament:auto'), auto),
  };
  rows.start.append(h('span', 'hint', tr('tournament:zone', { zone })));
  const element = h(
    'div',
    'organise-fields',
    h('div', 'organise-format', format.element, about),
    labelled(tr('tournament:titleLabel'), name),
    h('div', 'organise-row', rows.game, rows.mode, rows.level),
    h('div', 'organise-row', rows.rounds, rows.minutes),
    rows.start,
    rows.auto,
  );
  /** @type {Record<string, unknown> | null} What the fields held at first, if they change a tournament. */
  let before = null;
  modes.addEventListener('change', draw);
  start.addEventListener('input', () => {
    start.setCustomValidity(+new Date(start.value) < Date.now() ? tr('tournament:pastStart') : '');
  });

  function useDefaults() {
    const usual = USUAL[format.value()];
    minutes.value = String(usual.minutes);
    listModes(usual.mode);
  }

  /** @param {string} wanted */
  function listModes(wanted) {
    const paired = format.value() === 'arena';
    const offered = modesOf(games.value).filter(({ solo, duel }) => !solo && (paired || !duel));
    modes.replaceChildren(...offered.map(({ title, mode }) => new Option(title, mode)));
    if (offered.some(({ mode }) => mode === wanted)) modes.value = wanted;
    draw();
  }

  async function limitLevel() {
    const game = games.value;
    const progress = await connection.request({ type: 'progress', game }).catch(refusal);
    if (!(progress instanceof Error) && game === games.value) level.max = String(progress.total);
  }

  function draw() {
    const kind = format.value() === 'arena' ? 'arena' : 'rounds';
    const length = tr(kind === 'arena' ? 'tournament:minutesLabel' : 'tournament:roundLimitLabel');
    rows.minutes.firstElementChild?.replaceChildren(length);
    setText(about, tr(`tournament:about.${kind}`));
    name.placeholder = tournamentTitle({ name: null, format: kind, game: games.value, mode: modes.value });
    rows.rounds.hidden = rows.auto.hidden = rounds.disabled = kind === 'arena';
    rows.level.hidden = modes.value !== 'campaign';
    level.disabled = rows.level.hidden || games.disabled;
    if (!level.disabled) limitLevel();
  }

  /** @returns {Record<string, unknown>} */
  const values = () => ({
    format: format.value(),
    name: name.value.trim(),
    game: games.value,
    mode: modes.value,
    minutes: Number(minutes.value),
    startsAt: start.value && new Date(start.value).toISOString(),
    ...(!rows.level.hidden && { level: Number(level.value) }),
    ...(!rows.rounds.hidden && { rounds: Number(rounds.value), auto: auto.checked }),
  });

  /** @param {News | null} news The tournament to change, or none for a new one. */
  function fill(news) {
    const begun = news !== null && news.phase !== 'waiting';
    format.select(news?.format);
    format.element.hidden = news !== null;
    games.disabled = modes.disabled = start.disabled = rows.start.hidden = begun;
    name.value = news?.name ?? '';
    games.value = news?.game ?? FRONT.id;
    level.value = String(news?.level ?? 1);
    rounds.value = String(news?.rounds ?? USUAL_ROUNDS);
    rounds.min = String(Math.max(1, news?.round ?? 1));
    minutes.value = String(news?.minutes ?? USUAL.rounds.minutes);
    start.value = news?.startsAt ? localTime(new Date(news.startsAt)) : '';
    start.max = localTime(new Date(Date.now() + AHEAD_MAX_MS));
    start.setCustomValidity('');
    auto.checked = Boolean(news?.auto);
    listModes(news?.mode ?? USUAL.rounds.mode);
    before = news && values();
  }

  /** The fields of a request: for a new tournament all that are filled in, else those that changed. */
  function read() {
    const now = values();
    const play = ['game', 'mode', 'level'];
    const changed = (/** @type {string} */ key) => now[key] !== (before ? before[key] : '');
    const keys = Object.keys(now).filter((key) => (play.includes(key) ? play.some(changed) : changed(key)));
    return Object.fromEntries(keys.map((key) => [key, now[key]]));
  }

  return { element, fill, read };
}
