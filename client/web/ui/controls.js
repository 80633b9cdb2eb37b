// Buttons and switches that several screens share.

import { tr } from '../core/text.js';
import { h } from './dom.js';
import { icon } from './icons.js';

/**
 * @param {string} look Classes beside `button`: `gold`, `quiet`, `quiet inline` (within a line of text),
 *   `tool` (a round icon over its label) or `round`.
 * @param {import('./icons.js').IconName | null} iconName
 * @param {string} label
 * @param {() => void} onClick
 */
export function button(look, iconName, label, onClick) {
  const element = h('button', { class: `button ${look}`, type: 'button' });
  element.append(...(iconName ? [h('span', 'button-icon', icon(iconName))] : []), h('span', 'label', label));
  element.addEventListener('click', onClick);
  return element;
}

/**
 * @param {string} look
 * @param {import('./speaker.js').Speaker} speaker
 */
export function muteButton(look, speaker) {
  const element = button(look, 'sound', tr('app:mute'), () => speaker.setMuted(!speaker.muted));
  const draw = () => {
    element.setAttribute('aria-pressed', String(speaker.muted));
    element.querySelector('svg')?.replaceWith(icon(speaker.muted ? 'muted' : 'sound'));
  };
  speaker.on('change', draw);
  draw();
  return element;
}

/**
 * One choice of a few, as radio buttons that look like tabs.
 * @param {string} name
 * @param {Record<string, string>} labels By value.
 * @param {() => void} onChange
 */
export function choice(name, labels, onChange) {
  const radios = Object.keys(labels).map((value) => h('input', { type: 'radio', name, value }));
  const element = h(
    'div',
    { class: 'choice', role: 'radiogroup', 'aria-label': name },
    ...radios.map((radio) => h('label', {}, radio, h('span', {}, labels[radio.value]))),
  );
  element.addEventListener('change', onChange);
  return {
    element,
    value: () => (radios.find((radio) => radio.checked) ?? radios[0]).value,
    /** @param {string | undefined} value One that isn't offered selects the first. */
    select(value) {
      (radios.find((radio) => radio.value === value) ?? radios[0]).checked = true;
    },
  };
}

/**
 * A screen that is one panel, with a title and a way back.
 * @param {import('../app/app.js').App} app
 * @param {string} title
 * @param {...Node} content
 */
export function sheet(app, title, ...content) {
  const exit = { label: tr('common:back'), action: () => app.router.back() };
  const parts = framedSheet(app, title, exit, ...content);
  parts.element.addEventListener('keydown', (event) => event.key === 'Escape' && app.router.back());
  return parts;
}

/**
 * A sheet with its own way out, which Escape doesn't take.
 * @param {import('../app/app.js').App} app
 * @param {string} title
 * @param {{label: string, action: () => void}} exit
 * @param {...Node} content
 */
export function framedSheet(app, title, exit, ...content) {
  const heading = h('h1', { class: 'title', tabindex: '-1' }, title);
  const back = button('round', 'back', exit.label, exit.action);
  const header = h('header', 'sheet-header', back, heading, muteButton('round', app.speaker));
  const element = h('section', 'screen sheet-screen', h('div', 'panel sheet', header, ...content));
  return { element, heading };
}
