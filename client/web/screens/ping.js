// The connection's round trip, kept fresh while a game is being played.

import { refusal } from '../net/connection.js';
import { h, setText } from '../ui/dom.js';
import { icon } from '../ui/icons.js';

const EVERY_MS = 5000;
/** Beyond this, the server no longer gives a move's whole delay back. */
const SLOW_MS = 300;

/** @param {import('../app.js').App} app */
export function createPing({ connection, session }) {
  const value = h('span');
  const element = h('span', { class: 'ping', title: 'Ping', hidden: '' }, icon('signal'), value);
  element.prepend(h('span', 'unseen', 'Ping'));
  let timer = 0;

  function measure() {
    clearTimeout(timer);
    if (!session.live) return;
    connection.request({ type: 'ping' }).catch(refusal);
    timer = window.setTimeout(measure, EVERY_MS);
  }

  connection.on('pong', ({ roundTripMs }) => {
    element.hidden = typeof roundTripMs !== 'number';
    element.classList.toggle('fault', roundTripMs > SLOW_MS);
    setText(value, `${roundTripMs} ms`);
  });
  session.on('started', measure);
  return element;
}
