// The settings sheet: #/settings.

import { tr } from '../core/text.js';
import { recordSheet } from '../records/sheet.js';
import { button, choice } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';
import { NUMBERS, settings } from '../ui/settings.js';
import { KeyEditor } from './key-editor.js';

/** @param {keyof NUMBERS} name */
function slider(name) {
  const { unit, least, most, step } = NUMBERS[name];
  const input = h('input', { type: 'range', min: `${least}`, max: `${most}`, step: `${step}` });
  const figure = h('b', { 'aria-hidden': 'true' });
  input.addEventListener('input', () => settings.set(name, input.valueAsNumber));
  settings.on('change', () => {
    const words = tr(`player:unit.${unit}`, { value: settings.values[name] });
    input.valueAsNumber = settings.values[name];
    setText(figure, words);
    input.setAttribute('aria-valuetext', words);
  });
  const label = h('span', {}, tr(`player:number.${name}`));
  return h('label', 'setting', label, h('span', 'slider', input, figure));
}

/**
 * @param {'reducedMotion' | 'hints' | 'emotes'} name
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
  const reset = button('', 'restart', tr('player:resetKeys'), () => {
    for (const name of /** @type {const} */ (['keys', 'repeatDelayMs', 'repeatMs'])) settings.set(name, null);
    editor.rest();
  });
  settings.on('change', () => editor.draw());
  const repeat = [slider('repeatDelayMs'), slider('repeatMs')];
  const title = h('h2', 'caption', tr('player:blocksKeys'));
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
    switcher('reducedMotion', tr('player:motion'), {
      null: tr('player:systemMotion'), false: tr('player:fullMotion'), true: tr('player:reducedMotion'),
    }),
    switcher('hints', tr('player:hints'), { true: tr('player:on'), false: tr('player:off') }),
    switcher('emotes', tr('race:othersEmotes'), {
      true: tr('race:emotesShown'), false: tr('race:emotesMuted'),
    }),
  );
  const body = h('div', 'sheet-body', general, blocksPart());
  const { element, heading } = recordSheet(app, 'settings', tr('common:settings'), body);
  function enter() {
    settings.reload();
    heading.focus();
  }
  return { element, title: tr('common:settings'), enter };
}
