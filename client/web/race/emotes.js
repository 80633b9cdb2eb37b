// Sending an emote: a button, and the tray that it opens. Neither keeps the focus from a board.

import ROOMS from '../../assets/rooms.json';
import { tr } from '../core/text.js';
import { offers } from '../net/features.js';
import { moveOf } from '../ui/bindings.js';
import { button } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { settings } from '../ui/settings.js';
import { emoteFace } from './emote-faces.js';

const OPENING_KEY = 'KeyT';
/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** @param {KeyboardEvent} event */
function isOpeningKey({ code, ctrlKey, altKey, metaKey, repeat, target }) {
  const taken = target instanceof Element && target.closest('input, select, dialog');
  const plain = !ctrlKey && !altKey && !metaKey && !repeat;
  return code === OPENING_KEY && plain && !taken && !moveOf(settings.values.keys, code);
}

/**
 * @param {() => void} action
 * @param {...Node} content
 */
function trayButton(action, ...content) {
  const element = h('button', { class: 'emote', type: 'button' }, ...content);
  element.addEventListener('click', action);
  return element;
}

function muteSwitch() {
  const element = trayButton(() => settings.set('emotes', !settings.values.emotes));
  const draw = () => {
    const shown = settings.values.emotes;
    const words = tr(shown ? 'race:muteEmotes' : 'race:unmuteEmotes');
    element.replaceChildren(icon(shown ? 'hushed' : 'smile'), h('span', {}, words));
  };
  settings.on('change', draw);
  draw();
  return element;
}

/**
 * @param {import('../app/app.js').App} app
 * @param {string} look The button's.
 * @returns {{tool: HTMLElement, tray: HTMLElement}} The tray stands at the foot of its positioned parent.
 */
export function createEmotes(app, look) {
  const { race, router } = app;
  const tool = button(look, 'smile', tr('race:emotes'), () => (tray.hidden ? open() : close()));
  const faces = ROOMS.emotes.map((emote) => trayButton(() => send(emote), ...emoteFace(emote)));
  const items = [...faces, muteSwitch()];
  const tray = h('div', { class: 'emote-tray', role: 'group', 'aria-label': tr('race:emotes') }, ...items);
  /** @type {Element | null} */
  let focusBefore = null;

  function open() {
    focusBefore = document.activeElement;
    tray.hidden = false;
    tool.setAttribute('aria-expanded', 'true');
    items[0].focus({ preventScroll: true });
  }

  function close() {
    if (tray.contains(document.activeElement) && focusBefore instanceof HTMLElement) focusBefore.focus();
    tray.hidden = true;
    tool.setAttribute('aria-expanded', 'false');
  }

  /** @param {string} emote */
  function send(emote) {
    race.ask({ type: 'emote', emote });
    close();
  }

  /** @param {KeyboardEvent} event */
  function onTrayKey(event) {
    // Some games listen to the whole page.
    event.stopPropagation();
    const step = STEPS[event.key];
    const emote = ROOMS.emotes[Number(/^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1]) - 1];
    const at = items.findIndex((item) => item === event.target);
    if (step) items[(at + step + items.length) % items.length].focus();
    else if (emote) send(emote);
    else if (event.key === 'Escape' || isOpeningKey(event)) close();
    else return;
    event.preventDefault();
  }

  function draw() {
    tool.hidden = !race.seat || !offers(app, 'emotes');
    if (tool.hidden) close();
  }

  function showMuting() {
    tool.querySelector('svg')?.replaceWith(icon(settings.values.emotes ? 'smile' : 'hushed'));
  }

  /** @param {Event} event */
  function closeIfElsewhere({ target }) {
    if (target instanceof Node && !tray.contains(target) && !tool.contains(target)) close();
  }

  tray.addEventListener('keydown', onTrayKey);
  tool.addEventListener('mousedown', (event) => event.preventDefault());
  for (const type of ['pointerdown', 'focusin']) addEventListener(type, closeIfElsewhere, { capture: true });
  addEventListener('keydown', (event) => tool.isConnected && !tool.hidden && isOpeningKey(event) && open());
  race.on('change', draw);
  race.on('countdown', close);
  router.on('change', close);
  settings.on('change', showMuting);
  showMuting();
  draw();
  return { tool, tray };
}
