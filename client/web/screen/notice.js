// The operator's announcement. The whole show shrinks to make room, so it covers no board.

import { h, setText } from '../ui/dom.js';

const SHOWN_MS = 45_000;
const LONG_CHARACTERS = 60;

/**
 * @param {import('./follower.js').Follower} follower
 * @param {() => void} onResize
 */
export function createNotice(follower, onResize) {
  const element = h('p', { class: 'show-notice', role: 'status', dir: 'auto' });
  let timer = 0;

  /** @param {string} text */
  function show(text) {
    setText(element, text);
    element.classList.toggle('long', text.length > LONG_CHARACTERS);
    onResize();
  }

  follower.on('notice', (text) => {
    show(text);
    clearTimeout(timer);
    timer = window.setTimeout(() => show(''), SHOWN_MS);
  });
  return element;
}
