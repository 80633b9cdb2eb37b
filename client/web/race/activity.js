// Who is online, asked for only while someone can see the answer; and the menu's line that tells of it.

import ROOMS from '../../assets/rooms.json';
import { tr } from '../core/text.js';
import { refusal } from '../net/connection.js';
import { offers } from '../net/features.js';
import { dotted } from '../records/links.js';
import { h, setText } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { link } from './parts.js';

/** @typedef {import('../app/app.js').App} App */
/** @typedef {import('schema').ActivityMessage} Activity */

/**
 * Asks whenever `element` comes on show, and again and again while it stays so.
 * @param {App} app
 * @param {HTMLElement} element
 * @param {(activity: Activity | Error) => void} show
 */
export function followActivity(app, element, show) {
  const { connection, router } = app;
  let timer = 0;

  async function ask() {
    show(/** @type {Activity | Error} */ (await connection.request({ type: 'activity' }).catch(refusal)));
  }

  function review() {
    const online = connection.status === 'online' && offers(app, 'activity');
    const wanted = online && element.isConnected && !document.hidden;
    if (wanted === (timer !== 0)) return;
    clearInterval(timer);
    timer = wanted ? window.setInterval(ask, ROOMS.activityEveryMs) : 0;
    if (wanted) ask();
  }

  // The router tells of a change before it makes it.
  router.on('change', () => queueMicrotask(review));
  connection.on('status', review);
  document.addEventListener('visibilitychange', review);
}

/** @param {Activity} activity */
export function headcount({ online, searching }) {
  const count = searching.reduce((sum, queue) => sum + queue.count, 0);
  return dotted([tr('race:online', { count: online }), count > 0 && tr('race:searchers', { count })]);
}

/** @param {App} app */
export function createPulse(app) {
  const words = h('span', {}, tr('race:live'));
  const element = link(app.router, ['live'], { class: 'pulse' }, h('i', 'live-dot'), words, icon('forward'));
  followActivity(app, element, (activity) => {
    if (activity instanceof Error) return setText(words, tr('race:live'));
    const count = activity.rooms.length;
    const sight = activity.duel ? tr('race:duelIsOn') : count > 0 && tr('race:openRooms', { count });
    setText(words, dotted([headcount(activity), sight]));
  });
  const draw = () => (element.hidden = !offers(app, 'activity'));
  app.connection.on('status', draw);
  draw();
  return element;
}
