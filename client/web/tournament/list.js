// The way into tournaments: a code, the hourly arena, the player's own, and organising one. #/tournaments.

import { tr } from '../core/text.js';
import { refusal } from '../net/connection.js';
import { offers } from '../net/features.js';
import { followActivity } from '../race/activity.js';
import { createCodeBox } from '../race/code-box.js';
import { redraw } from '../race/parts.js';
import { button, sheet } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { tournamentRow } from './list-row.js';

/**
 * @param {import('../app/app.js').App} app
 * @returns {import('../ui/router.js').Screen}
 */
export function createListScreen(app) {
  const { connection, router } = app;
  const box = createCodeBox(app, tr('tournament:haveCode'));
  const hourly = h('ul', 'live-list');
  const own = h('ul', 'live-list', h('li', 'open', tr('common:loading')));
  const yours = h('section', {}, h('h2', 'caption', tr('tournament:yours')), own);
  const organise = button('gold', 'trophy', tr('tournament:organise'), () => router.go('organise'));
  const body = h('div', 'live-body', box.element, hourly, yours);
  const title = tr('tournament:title');
  const { element, heading } = sheet(app, title, body, h('div', 'race-row', organise));
  element.classList.add('tournaments');

  async function listOwn() {
    const reply = await connection.request({ type: 'tournaments' }).catch(refusal);
    /** @type {import('schema').TournamentsMessage['tournaments']} */
    const all = reply instanceof Error ? [] : reply.tournaments;
    const vacancy = h('li', 'open', reply instanceof Error ? reply.message : tr('tournament:noneYet'));
    redraw(own, all.length > 0 ? all.map((one) => tournamentRow(app, one)) : [vacancy]);
  }

  followActivity(app, element, (activity) => {
    const arena = activity instanceof Error ? null : activity.arena;
    hourly.hidden = !arena;
    redraw(hourly, arena ? [tournamentRow(app, arena)] : []);
    listOwn();
  });

  /** @param {string[]} args */
  function enter(args) {
    if (!offers(app, 'tournaments')) return router.replace();
    (args[0] === 'code' ? box.input : heading).focus();
  }

  return { element, title, enter };
}
