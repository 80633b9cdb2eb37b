// With no tournament to show: the wait for one, or a box for its code.

import { tr } from '../core/text.js';
import { gems } from '../ui/art.js';
import { h } from '../ui/dom.js';

/** @type {(follower: import('./follower.js').Follower) => import('./show.js').Scene} */
export function createDoor(follower) {
  const { code, fault } = follower;
  const crest = gems('crest', ['blue', 'green', 'red', 'cube', 'yellow', 'purple', 'orange']);
  const element = h('section', 'scene door', crest, h('h1', 'title', tr('screen:title')));
  if (code && !fault) {
    element.append(h('p', { role: 'status' }, tr('net:connecting')));
    return { element };
  }
  const box = h('input', { value: code, required: '', autocomplete: 'off', spellcheck: 'false' });
  const label = h('label', {}, h('span', 'caption', tr('tournament:code')), box);
  const form = h('form', {}, label, h('button', 'button gold', tr('race:watch')));
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    // A pasted link ends in its code.
    const typed = `#${box.value.trim().split(/[/#]/).at(-1)}`;
    if (typed === location.hash) follower.follow(code);
    else location.hash = typed;
  });
  element.append(form, h('p', { class: 'fault', role: 'alert' }, fault));
  requestAnimationFrame(() => box.select());
  return { element };
}
