// The navigation, and the page that the address names.

import { parseRoute } from '../core/address.js';
import { gems } from '../ui/art.js';
import { h, playerName, setText } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { patch } from './kit.js';
import { closeDialogs } from './overlays.js';
import { PEOPLE_PAGES } from './people/index.js';
import { SERVER_PAGES } from './server/index.js';
import { Visit } from './visit.js';

const PAGES = [...SERVER_PAGES.slice(0, 1), ...PEOPLE_PAGES, ...SERVER_PAGES.slice(1)];

/** @param {import('./staff.js').Staff} staff */
export function createFrame(staff) {
  const waiting = h('span', 'rail-count');
  const links = new Map(PAGES.flatMap(({ name, label, mark }) => (mark ? [[
    name, h('a', { href: `#/${name}` }, icon(mark), h('span', {}, label), name === 'queue' && waiting),
  ]] : [])));
  const serverName = h('b', 'name');
  const title = h('div', {}, serverName, h('small', {}, 'Console'));
  const brand = h('div', 'rail-brand', gems('', ['cube']), title);
  const self = h('div', 'rail-self');
  const rail = h('header', 'rail', brand, h('nav', { 'aria-label': 'Console' }, ...links.values()), self);
  const away = h('p', { class: 'console-away', role: 'status' });
  const main = h('main', 'console-main');
  const element = h('div', 'console', rail, main, away);
  /** @type {Visit | null} */
  let visit = null;

  function drawStaff() {
    const { me } = staff;
    if (!me) return;
    setText(serverName, me.server.name ?? 'Gemrace');
    setText(waiting, me.waiting > 0 ? String(me.waiting) : '');
    setText(away, staff.connection.status === 'away' ? 'The connection is lost. Reconnecting…' : '');
    const name = h('a', { href: `#/player/${me.player.playerId}` }, playerName(me.player.name ?? ''));
    const game = h('a', { href: './', target: '_blank' }, 'Open the game');
    patch(self, name, h('small', {}, staff.isAdmin ? 'Admin' : 'Moderator'), game);
  }

  function follow() {
    const { name, args } = parseRoute(location.hash);
    const page = PAGES.find((known) => known.name === name) ?? PAGES[0];
    closeDialogs();
    visit?.end();
    visit = new Visit(staff, page.name === name ? args : [], page.label);
    visit.body.append(...[page.create(visit)].flat());
    main.replaceChildren(visit.element);
    main.scrollTop = 0;
    for (const [linked, link] of links) {
      if (linked === (page.under ?? page.name)) link.setAttribute('aria-current', 'page');
      else link.removeAttribute('aria-current');
    }
    // On the first visit, the frame is not in the document yet.
    const { first, heading } = visit;
    queueMicrotask(() => {
      element.querySelector('[aria-current="page"]')?.scrollIntoView({ block: 'nearest', inline: 'center' });
      (first ?? heading).focus({ preventScroll: true });
    });
  }

  const stopDrawing = staff.on('change', drawStaff);
  addEventListener('hashchange', follow);
  drawStaff();
  follow();
  return {
    element,
    destroy() {
      stopDrawing();
      removeEventListener('hashchange', follow);
      visit?.end();
    },
  };
}
