// The host's controls: what the room plays, for how long, and with whom.

import ROOMS from '../../assets/rooms.json';
import { formatNumber, tr } from '../core/text.js';
import { modeOf } from '../games/catalog.js';
import { button } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { createModePicker } from './mode-picker.js';
import { LIMITS, limitText, STRENGTHS } from './wording.js';

/** @typedef {import('../app/app.js').App} App */
/** @typedef {import('../net/race.js').Race} Race */
/** @typedef {import('../net/race-types.js').Room} Room */
/** @typedef {{element: HTMLElement, draw: (room: Room) => void}} Control */

const SEATS_MIN = 2;
const SEATS_MAX = 8;

/** @param {Room} room */
const seatsMax = (room) => (modeOf(room)?.duel ? SEATS_MIN : SEATS_MAX);

/** @type {(label: string, ...controls: HTMLElement[]) => HTMLElement} */
const setting = (label, ...parts) => h('div', {}, h('p', 'caption', label), h('div', 'race-row', ...parts));

/**
 * @param {string} label
 * @param {(value: string) => void} onPick
 */
function list(label, onPick) {
  const element = h('select', { 'aria-label': label });
  element.addEventListener('change', () => onPick(element.value));
  return element;
}

/** @type {(race: Race) => Control} */
function seatsControl(race) {
  const seats = list(tr('race:seatCount'), (value) => race.ask({ type: 'set_room', seats: Number(value) }));
  for (let count = SEATS_MIN; count <= SEATS_MAX; count++) seats.append(h('option', {}, String(count)));
  const element = setting(tr('race:seats'), seats);
  element.className = 'narrow';
  return {
    element,
    draw(room) {
      element.hidden = seatsMax(room) === SEATS_MIN;
      seats.value = String(room.seats);
      for (const option of seats.options) option.disabled = Number(option.value) < room.players.length;
    },
  };
}

/** @type {(race: Race) => Control} */
function seriesControl(race) {
  const lengths = list(tr('race:series'), (value) => race.ask({ type: 'set_room', bestOf: Number(value) }));
  for (const count of ROOMS.bestOf) {
    lengths.append(new Option(tr(count === 1 ? 'race:oneGame' : 'race:bestOf', { count }), String(count)));
  }
  return { element: setting(tr('race:series'), lengths), draw: (room) => (lengths.value = `${room.bestOf}`) };
}

/** @type {(race: Race, name: typeof LIMITS[number]) => Control} */
function limitControl(race, name) {
  const label = tr(`race:limit.${name}`);
  const values = list(label, (value) => {
    const others = Object.entries(race.room?.changes ?? {}).filter(([rule]) => rule !== name);
    const rules = { ...Object.fromEntries(others), ...(value && { [name]: Number(value) }) };
    race.ask({ type: 'set_room', rules });
  });
  /** @param {number} value */
  const option = (value) => {
    const words = name === 'moves' ? formatNumber(value) : limitText(name, value);
    return new Option(value > 0 ? words : tr('race:noLimit'), String(value));
  };
  const element = setting(tr(name === 'moves' ? 'common:moves' : 'common:time'), values);
  values.append(new Option(tr('race:usual'), ''), ...ROOMS.limits[name].map(option));
  return {
    element,
    draw(room) {
      const set = String(room.changes?.[name] ?? '');
      // A battle ends by its bar or its clock.
      element.hidden = !(name in room.rules) || (name === 'moves' && Boolean(modeOf(room)?.duel));
      // A practice address can set any value.
      if (![...values.options].some(({ value }) => value === set)) values.append(option(Number(set)));
      values.value = set;
    },
  };
}

/** @type {(race: Race) => Control} */
function botsControl(race) {
  const bots = STRENGTHS.map((strength) => {
    const title = tr(`race:strength.${strength}`);
    const add = button('', null, title, () => race.ask({ type: 'add_bot', strength }));
    add.setAttribute('aria-label', tr(`race:addBot.${strength}`));
    return add;
  });
  return {
    element: setting(tr('race:addHouseBot'), ...bots),
    draw(room) {
      for (const add of bots) add.disabled = room.players.length >= seatsMax(room);
    },
  };
}

/** @type {(race: Race) => Control} */
function listingControl(race) {
  const box = h('input', { type: 'checkbox', role: 'switch' });
  box.addEventListener('change', () => race.ask({ type: 'set_room', public: box.checked }));
  const element = h('label', 'room-listing', box, tr('race:listPublicly'));
  return { element, draw: (room) => (box.checked = Boolean(room.public)) };
}

/** @type {(app: App) => Control} */
export function createHostControls(app) {
  const { race } = app;
  const picker = createModePicker(app);
  const terms = [seriesControl(race), ...LIMITS.map((name) => limitControl(race, name)), seatsControl(race)];
  const rest = [botsControl(race), listingControl(race)];
  const element = h(
    'div',
    'room-host',
    setting(tr('race:game'), ...picker.lists),
    h('div', 'room-settings', ...terms.map((control) => control.element)),
    ...rest.map((control) => control.element),
  );
  return {
    element,
    draw(room) {
      element.hidden = room.hostId !== race.myId;
      for (const control of [picker, ...terms, ...rest]) control.draw(room);
    },
  };
}
