// The menu's links under its cards: the player's tournament or else the hourly arena, and the code box.

import { formatDate } from '../core/format.js';
import { tr } from '../core/text.js';
import { offers } from '../net/features.js';
import { link } from '../race/parts.js';
import { dotted } from '../records/links.js';
import { h } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { tournamentTitle, whenLine } from './wording.js';

/** @param {import('./wording.js').Summary} arena */
function announcement(arena) {
  const time = arena.phase === 'waiting' && arena.startsAt && formatDate(arena.startsAt, 'time');
  return dotted([tournamentTitle(arena), time ? tr('tournament:startsAt', { time }) : whenLine(arena)]);
}

/** @param {import('../app/app.js').App} app */
export function createHerald(app) {
  const { connection, tournament, router } = app;
  const call = h('div', 'herald-call');
  const box = link(router, ['tournaments', 'code'], { class: 'pulse' }, tr('race:enterCode'));
  box.append(icon('forward'));
  const element = h('div', 'herald', call, box);
  /** @type {import('./wording.js').Summary | null} */
  let arena = null;
  let drawn = '';

  function draw() {
    const code = (tournament.own ?? arena)?.code;
    const words = arena && !tournament.own ? announcement(arena) : tr('tournament:backTo');
    element.hidden = !offers(app, 'tournaments');
    call.hidden = !code;
    if (!code || drawn === code + words) return;
    drawn = code + words;
    const parts = [icon('trophy'), h('span', {}, words), icon('forward')];
    call.replaceChildren(link(router, ['t', code], { class: 'pulse' }, ...parts));
  }

  // The menu asks for this anyway.
  connection.on('activity', (activity) => {
    arena = activity.arena ?? null;
    draw();
  });
  tournament.on('change', draw);
  connection.on('status', draw);
  draw();
  return element;
}
