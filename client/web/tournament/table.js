// A tournament's table, with the leaders of a round under way above it.

import { formatNumber, tr } from '../core/text.js';
import { createReportLink } from '../player/report.js';
import { botChip, chip, redraw } from '../race/parts.js';
import { dotted } from '../records/links.js';
import { button } from '../ui/controls.js';
import { h, playerName, setText } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { leaderRows } from './live-place.js';
import { createLowerRows } from './lower-rows.js';
import { createManager } from './manage.js';
import { pointsMark, riseMark, streakMark } from './marks.js';

/** @typedef {import('../net/tournament.js').News} News */
/** @typedef {import('schema').Entrant} Entrant */

const LEADERS = 5;

/** @param {News} news Until someone has a point, all would be first. */
const isScored = ({ entries }) => entries[0]?.points > 0;

/** @type {(news: News, entrant: Entrant, manage: (entrant: Entrant) => void) => HTMLElement} */
function row(news, entrant, manage) {
  const { playerId, name, rank, points, bot, present, playing, last } = entrant;
  const { phase, role, format } = news;
  const mine = playerId === news.mine?.playerId;
  const [waiting, over] = [!isScored(news), phase === 'finished'];
  const tags = h(
    'span',
    'race-tags',
    mine && chip(tr('common:you'), 'self'),
    playerId === news.hostId && chip(tr('tournament:organiser')),
    news.cohostIds.includes(playerId) && chip(tr('tournament:cohost')),
    botChip({ name, bot, house: null }),
    !over && !present && chip(tr('race:away'), 'down'),
    playing && format === 'arena' && chip(tr('tournament:playing'), 'up'),
  );
  const tool = button('round quiet', 'more', tr('tournament:manage', { name }), () => manage(entrant));
  tool.dataset.key = playerId;
  const place = h('span', points > 0 ? `place place-${rank}` : 'place', String(rank));
  const gain = news.step === 'break' && last?.points ? `+${formatNumber(last.points)}` : '';
  return h(
    'li',
    mine ? 'own' : '',
    waiting ? h('span', 'seat-mark', icon('player')) : place,
    h('span', 'race-who', playerName(name), tags),
    format === 'arena' && !over && streakMark(entrant.streak),
    news.step === 'break' && riseMark(entrant.rise),
    gain && h('span', 'hint', gain),
    !waiting && pointsMark(points),
    !over && (role === 'host' || (role === 'cohost' && playerId !== news.hostId)) && tool,
  );
}

/** @param {import('../app/app.js').App} app */
export function createTable(app) {
  const lower = createLowerRows(() => app.tournament.emit('change'));
  const manager = createManager(app, lower.refresh);
  const leaders = h('ol', 'chase-list leaders');
  const round = h('section', 'hall-round', h('h2', 'caption', tr('tournament:thisRound')), leaders);
  const caption = h('h2', 'caption');
  const list = h('ol', { class: 'hall-list', 'aria-label': tr('race:standings') });
  const vacancy = h('p', 'hall-vacancy', tr('tournament:nobodyYet'));
  const more = button('quiet', null, tr('tournament:showMore'), lower.showMore);
  const report = createReportLink(app, tr('report:anyone'));
  /** @type {Map<string, HTMLElement>} By all that a row shows, so that news spares a row being pressed. */
  let drawn = new Map();

  /** @param {News} news */
  function draw(news) {
    const { phase, step, total, present, mine, role, cohostIds, hostId } = news;
    round.hidden = step !== 'round' || !news.live?.top.length;
    leaders.replaceChildren(...leaderRows(news, LEADERS));
    setText(caption, dotted([
      isScored(news) && tr('race:standings'),
      tr('records:playerCount', { count: total }),
      phase !== 'finished' && present < total && tr('tournament:here', { count: present }),
    ]));
    const entries = lower.below(news);
    report.offer(entries.map((entrant) => ({ ...entrant, seenAs: dotted([entrant.name, news.code]) })));
    more.hidden = entries.length >= total;
    vacancy.hidden = total > 0;
    if (mine && !entries.some(({ playerId }) => playerId === mine.playerId)) entries.push(mine);
    const shared = [phase, step, isScored(news), role, cohostIds, hostId, mine?.playerId];
    drawn = new Map(entries.map((entrant) => {
      const facts = JSON.stringify([entrant, shared]);
      return [facts, drawn.get(facts) ?? row(news, entrant, manager.open)];
    }));
    const rows = [...drawn.values()];
    const kept = rows.length === list.children.length && rows.every((one, at) => one === list.children[at]);
    if (!kept) redraw(list, rows);
  }

  const foot = h('p', 'hint hall-report', report.element);
  const element = h('div', 'hall-table', round, h('section', {}, caption, list, vacancy, more, foot));
  return { element, dialogs: manager.dialogs, draw };
}
