// Everything of one tournament, for an entrant, a watcher or its organiser: #/t/CODE.

import { tr } from '../core/text.js';
import { offers } from '../net/features.js';
import { goBack } from '../records/sheet.js';
import { framedSheet } from '../ui/controls.js';
import { h, playerName, setText } from '../ui/dom.js';
import { holdUntilRead } from '../ui/guard.js';
import { createDesk } from './desk.js';
import { createDoor } from './door.js';
import { createEntry } from './entry.js';
import { createInvite } from './invite.js';
import { addressedTournament } from './presence.js';
import { createStatus } from './status.js';
import { createTable } from './table.js';
import { termsLine, tournamentTitle } from './wording.js';

const TICK_MS = 250;

/**
 * @param {import('../app/app.js').App} app
 * @returns {import('../ui/router.js').Screen}
 */
export function createHallScreen(app) {
  const { tournament, router } = app;
  const status = createStatus(app);
  const entry = createEntry(app);
  const invite = createInvite(app);
  const desk = createDesk(app);
  const table = createTable(app);
  const door = createDoor(app);
  const terms = h('p', 'hint hall-terms');
  const body = h(
    'div',
    'hall-body',
    h('div', 'hall-side', status.element, entry.element, invite.element),
    h('div', 'hall-tools', desk.switches, h('div', 'hall-buttons', ...desk.ways, ...entry.ways, desk.end)),
    table.element,
  );
  const exit = { label: tr('common:back'), action: () => entry.beforeLeaving(() => goBack(app)) };
  const { element, heading } = framedSheet(app, '', exit, terms, door.element, body, desk.footer);
  element.classList.add('hall');
  element.append(entry.dialog, desk.dialog, ...table.dialogs);
  let timer = 0;
  let title = '';
  let step = '';

  function draw() {
    if (!element.isConnected) return;
    const code = addressedTournament() ?? '';
    const barred = tournament.barred?.code === code ? tournament.barred : null;
    const news = tournament.news?.code === code && !barred ? tournament.news : null;
    const opening = body.hidden && news !== null;
    body.hidden = terms.hidden = desk.footer.hidden = !news;
    door.element.hidden = !body.hidden;
    element.classList.toggle('shut', !news);
    const wanted = news ? tournamentTitle(news) : door.draw(barred);
    if (wanted !== title) heading.replaceChildren(playerName((title = wanted)));
    if (!news) return;
    body.classList.toggle('table-first', !news.role && news.phase !== 'waiting');
    setText(terms, termsLine(news));
    for (const part of [status, entry, invite, desk, table]) part.draw(news);
    if (opening) entry.focus();
    // Each step has its news at the top.
    const now = `${code} ${news.phase} ${news.step}`;
    if (now !== step) body.scrollTop = table.element.scrollTop = 0;
    step = now;
  }

  tournament.on('change', draw);
  return {
    element,
    title: tr('tournament:one'),
    enter() {
      if (!offers(app, 'tournaments')) return router.replace();
      // The last clicks of a game must land on nothing.
      if (!timer && tournament.news?.mine) holdUntilRead(element);
      timer ||= window.setInterval(() => body.hidden || status.tick(), TICK_MS);
      draw();
      if (!element.contains(document.activeElement)) heading.focus();
    },
    leave() {
      clearInterval(timer);
      timer = 0;
      body.hidden = true;
      for (const dialog of element.querySelectorAll('dialog')) dialog.close();
    },
  };
}
