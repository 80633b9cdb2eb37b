// The connection's round trip, kept fresh while a game is being played.

import { tr } from '../core/text.js';
import { refusal } from '../net/connection.js';
import { offers } from '../net/features.js';
import { h, setText } from '../ui/dom.js';
import { icon } from '../ui/icons.js';

const EVERY_MS = 5000;
/** Beyond this, the server no longer gives a move's whole delay back. */
const SLOW_MS = 300;

/** @param {import('../app/app.js').App} app */
export function createPing(app) {
  const { connection, session } = app;
  const value = h('span');
  const element = h('span', { class: 'ping', title: tr('play:ping'), hidden: '' }, icon('signal'), value);
  element.prepend(h('span', 'unseen', tr('play:ping')));
  let timer = 0;

  function measure() {
    clearTimeout(timer);
    element.hidden ||= offers(app, 'offline');
    if (!session.live || offers(app, 'offline')) return;
    connection.request({ type: 'ping' }).catch(refusal);
    timer = window.setTimeout(measure, EVERY_MS);
  }

  connection.on('pong', ({ roundTripMs }) => {
    element.hidden = typeof roundTripMs !== 'number' || offers(app, 'offline');
    element.classList.toggle('fault', roundTripMs > SLOW_MS);
    setText(value, tr('play:milliseconds', { count: roundTripMs ?? 0 }));
  });
  session.on('started', measure);
  return element;
}
