// The settings sheet: #/settings.

import { recordSheet } from '../records/sheet.js';
import { button, choice } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';
import { NUMBERS, settings } from '../ui/settings.js';
import { KeyEditor } from './key-editor.js';

/** @param {keyof NUMBERS} name */
function slider(name) {
  const { label, unit, least, most, step } = NUMBERS[name];
  const input = h('input', { type: 'range', min: `${least}`, max: `${most}`, step: `${step}` });
  const figure = h('b', { 'aria-hidden': 'true' });
  input.addEventListener('input', () => settings.set(name, input.valueAsNumber));
  settings.on('change', () => {
    input.valueAsNumber = settings.values[name];
    setText(figure, `${settings.values[name]}${unit}`);
    input.setAttribute('aria-valuetext', `${settings.values[name]}${unit}`);
  });
  return h('label', 'setting', h('span', {}, label), h('span', 'slider', input, figure));
}

/**
 * @param {'reducedMotion' | 'hints'} name
 * @param {string} label
 * @param {Record<string, string>} labels By the value, as JSON.
 */
function switcher(name, label, labels) {
  const options = choice(label, labels, () => settings.set(name, JSON.parse(options.value())));
  settings.on('change', () => options.select(JSON.stringify(settings.values[name])));
  return h('div', 'setting', h('span', {}, label), options.element);
}

function blocksPart() {
  const editor = new KeyEditor();
  const reset = button('', 'restart', 'Reset keys', () => {
    for (const name of /** @type {const} */ (['keys', 'repeatDelayMs', 'repeatMs'])) settings.set(name, null);
    editor.rest();
  });
  settings.on('change', () => editor.draw());
  const repeat = [slider('repeatDelayMs'), slider('repeatMs')];
  const title = h('h2', 'caption', 'Falling Blocks’ keys');
  return h('section', 'part', title, editor.element, editor.note, ...repeat, reset);
}

/**
 * @param {import('../app/app.js').App} app
 * @returns {import('../ui/router.js').Screen}
 */
export function createSettingsScreen(app) {
  const volume = slider('volume');
  volume.addEventListener('change', () => {
    app.speaker.setMuted(false);
    app.speaker.sound.play('select');
  });
  const general = h(
    'div',
    'part',
    volume,
    switcher('reducedMotion', 'Motion', { null: 'System', false: 'Full', true: 'Reduced' }),
    switcher('hints', 'Match-3 hints', { true: 'On', false: 'Off' }),
  );
  const body = h('div', 'sheet-body', general, blocksPart());
  const { element, heading } = recordSheet(app, 'settings', 'Settings', body);
  function enter() {
    settings.reload();
    heading.focus();
  }
  return { element, title: 'Settings', enter };
}
