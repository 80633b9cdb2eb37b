// A reissued recovery code. It is not in the document until it is asked for, since people share screens.

import { copyText } from '../../ui/clipboard.js';
import { h } from '../../ui/dom.js';
import { act, card } from '../kit.js';
import { toast } from '../overlays.js';

/** @param {string} code */
export function newCodeCard(code) {
  const text = h('code', 'new-code');
  const isShown = () => text.textContent === code;
  const toggle = act('', () => show(!isShown()));

  /** @param {boolean} wanted */
  function show(wanted) {
    text.textContent = wanted ? code : code.replace(/\w/g, '•');
    text.ariaHidden = String(!wanted);
    toggle.textContent = wanted ? 'Hide the code' : 'Show the code';
  }

  async function copy() {
    const unseen = h('span', 'unseen', code);
    text.after(unseen);
    const isCopied = await copyText(unseen);
    unseen.remove();
    if (isCopied) toast('The code is copied.');
    else toast('Show the code, and copy it by hand.', 'bad');
  }

  show(false);
  const advice = h('p', 'faint', 'Send it to the player privately. It is gone once you leave this page.');
  return card('New recovery code', h('div', 'acts', text, toggle, act('Copy', copy)), advice);
}
