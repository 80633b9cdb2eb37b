// What is going on: who searches, a duel to watch, and the public rooms. #/live.

import { tr } from '../core/text.js';
import { GAMES, modeOf, playTitle } from '../games/catalog.js';
import { offers } from '../net/features.js';
import { dotted, runTitle } from '../records/links.js';
import { button, sheet } from '../ui/controls.js';
import { h, playerName, setText } from '../ui/dom.js';
import { holdOnChange } from '../ui/guard.js';
import { icon } from '../ui/icons.js';
import { openPublicRoom, quickPath, visitRoom } from './actions.js';
import { followActivity, headcount } from './activity.js';
import { botChip, redraw } from './parts.js';

/** @typedef {import('../app/app.js').App} App */
/** @typedef {import('./activity.js').Activity} Activity */

/**
 * @param {string} mark
 * @param {(Node | string | false)[]} title
 * @param {string} facts
 * @param {{key: string, label: string, name: string, look?: string, action: () => void}} way
 */
function row(mark, title, facts, { key, label, name, look = '', action }) {
  const enter = button(look, null, label, action);
  enter.setAttribute('aria-label', name);
  enter.dataset.key = key;
  const words = h('span', 'race-who', h('span', 'live-title', ...title), h('span', 'hint', facts));
  return h('li', {}, icon(mark), words, enter);
}

/** @type {(app: App, duel: NonNullable<Activity['duel']>) => HTMLElement} */
function duelRow(app, duel) {
  const [one, other] = duel.players.map((who) => [playerName(who.name), botChip(who)]);
  const action = () => visitRoom(app, duel.code, true);
  const way = { key: 'duel', label: tr('race:watch'), name: tr('race:watchDuel'), look: 'gold', action };
  return row('swords', [...one, h('em', {}, tr('race:versus')), ...other], playTitle(duel), way);
}

/** @type {(app: App, queue: Activity['searching'][number]) => HTMLElement} */
function queueRow({ router }, queue) {
  const mode = playTitle(queue);
  const action = () => router.go(...quickPath(queue));
  const way = { key: mode, label: tr('race:takeOn'), name: tr('race:takeOnAt', { mode }), action };
  return row('bolt', [mode], tr('race:searchers', { count: queue.count }), way);
}

/** @type {(app: App, room: Activity['rooms'][number]) => HTMLElement} */
function roomRow(app, room) {
  const { code, hostName: name, players, seats, bestOf, phase } = room;
  const watch = phase !== 'lobby' || players >= seats;
  const facts = dotted([
    runTitle(room),
    bestOf > 1 && tr('race:bestOf', { count: bestOf }),
    phase === 'lobby' ? tr('race:seated', { count: players, seats }) : tr('race:racing'),
  ]);
  return row('friends', [playerName(name)], facts, {
    key: code,
    label: tr(watch ? 'race:watch' : 'race:join'),
    name: tr(watch ? 'race:watchRoomOf' : 'race:joinRoomOf', { name }),
    action: () => visitRoom(app, code, watch),
  });
}

/**
 * @param {string} title
 * @param {string} [vacancy] What it says with no rows. Without one, it goes.
 */
function section(title, vacancy) {
  const list = h('ul', 'live-list');
  const element = h('section', { hidden: '' }, h('h2', 'caption', title), list);
  /** @param {HTMLElement[]} rows */
  const show = (rows) => {
    element.hidden = rows.length === 0 && !vacancy;
    redraw(list, rows.length > 0 ? rows : [h('li', 'open', vacancy ?? '')]);
  };
  return { element, show };
}

/**
 * @param {App} app
 * @returns {import('../ui/router.js').Screen}
 */
export function createLiveScreen(app) {
  const count = h('span', {}, tr('common:loading'));
  const duel = section(tr('race:liveDuel'), tr('race:noDuel'));
  const queues = section(tr('race:lookingForRival'));
  const rooms = section(tr('race:publicRooms'), tr('race:noRooms'));
  const body = h('div', 'live-body', duel.element, queues.element, rooms.element);
  const quick = button('', 'bolt', tr('common:quickRace'), () => app.router.go('quick'));
  const open = button('', 'friends', tr('race:newPublicRoom'), () => openPublicRoom(app));
  const status = h('p', 'live-count', h('i', 'live-dot'), count);
  const { element, heading } = sheet(app, tr('race:live'), status, body, h('div', 'race-row', quick, open));
  element.classList.add('live');
  let drawn = '';

  followActivity(app, element, (activity) => {
    if (activity instanceof Error) return setText(count, activity.message);
    setText(count, headcount(activity));
    const listed = JSON.stringify([activity.duel, activity.searching, activity.rooms]);
    if (listed === drawn) return;
    drawn = listed;
    duel.show(activity.duel && activity.duel.game in GAMES ? [duelRow(app, activity.duel)] : []);
    queues.show(activity.searching.filter(modeOf).map((queue) => queueRow(app, queue)));
    rooms.show(activity.rooms.map((room) => roomRow(app, room)));
    holdOnChange(element, [...body.querySelectorAll('button')].map((way) => way.getAttribute('aria-label')));
  });

  function enter() {
    if (!offers(app, 'activity')) return app.router.replace();
    heading.focus();
  }

  return { element, title: tr('race:live'), enter };
}
