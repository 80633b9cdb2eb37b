// A player's page, at #/player/ID/OFFSET/RUN: how they stand, what they have done, and what was done to them.

import { formatNumber } from '../../core/format.js';
import { h } from '../../ui/dom.js';
import { deedTable } from '../deeds.js';
import { act, badge, card, linkButton, nothingHere, patch, personLink, quoted, time } from '../kit.js';
import { Commands } from './commands.js';
import { createHistory } from './history.js';
import { listenForKeys } from './keys.js';
import { newCodeCard } from './new-code.js';
import { RunCard } from './run-card.js';
import { badgesOf, banSpan, counted, mayActOn } from './standing.js';

/** @typedef {import('schema').ConsolePlayerReply} Reply */
/** @typedef {import('../../ui/dom.js').Child} Child */

const REFRESH_MS = 15_000;

/** @type {(rows: Child[][], whenEmpty: string) => HTMLElement} Each has a lead, a note and perhaps a tool. */
const entries = (rows, whenEmpty) => (rows.length === 0 ? nothingHere(whenEmpty) : h(
  'ul',
  'entries',
  ...rows.map(([lead, note, tool]) => h('li', {}, h('div', {}, lead, h('p', 'faint', note)), tool)),
));

/** @param {Reply} reply @param {boolean} seesReports */
function standingOf({ player: { playerId, since, played, ban }, online, reports }, seesReports) {
  /** @type {[string, Child][]} */
  const facts = [
    ['Now', online ? h('a', { class: 'is-online', href: `#/live/${playerId}` }, 'Online') : 'Offline'],
    ['Joined', time(since)],
    ['Games', formatNumber(played)],
    ['Open reports', seesReports ? formatNumber(reports.filter(({ open }) => open).length) : 'Hidden'],
    ['Id', h('code', {}, playerId)],
  ];
  const why = ban?.reason ? quoted(ban.reason) : h('span', 'faint', 'No reason was given.');
  return [
    ban && h('p', 'player-ban', h('b', {}, `Banned ${banSpan(ban.until)}. `), why),
    h('dl', 'player-facts', ...facts.map(([term, fact]) => (
      h('div', {}, h('dt', {}, term), h('dd', {}, fact))
    ))),
  ];
}

/** @param {Reply} reply */
const namesOf = ({ names }) => entries(names.map(({ name, until, imposed }) => [
  quoted(name), h('span', {}, imposed ? 'Taken away by a moderator ' : 'Given up ', time(until)),
]), 'They have had no other.');

/** @param {import('../visit.js').Visit} visit */
export function createPlayerPage(visit) {
  const { staff, args: [playerId = '', offset = '', firstRun = ''] } = visit;
  const [standing, tools, code] = [h('div', 'page-body'), h('div', 'player-commands'), h('div')];
  const [names, clubs, reports, deeds] = [h('div'), h('div'), h('div'), h('div')];
  const run = new RunCard(visit, act('Close', () => watch(''), 'small', 'Close the replay'));
  /** @type {import('./standing.js').Player} Nothing shows until it has come. */
  let player;
  let watched = '';

  const commands = new Commands(staff, () => player, {
    onChange: () => Promise.all([refresh(), history.refresh()]),
    onCode(recoveryCode) {
      code.replaceChildren(newCodeCard(recoveryCode));
      code.hidden = false;
      code.scrollIntoView({ block: 'nearest' });
    },
    onErased: () => visit.isOver || location.replace('#/players'),
  });
  const history = createHistory(visit, playerId, Math.max(0, parseInt(offset) || 0), {
    watch,
    async remove(runId, score) {
      if (await commands.removeScore(runId, score) && runId === watched) run.show(runId);
    },
    onTurn: keepAddress,
  });

  function keepAddress() {
    const place = watched ? [history.offset(), watched] : history.offset() > 0 ? [history.offset()] : [];
    visit.setAddress('player', playerId, ...place);
  }

  /** @param {string} runId With none, the replay is put away. */
  function watch(runId) {
    const closed = watched;
    watched = runId;
    keepAddress();
    history.show({ watched });
    if (runId) {
      run.show(runId);
      run.element.focus({ preventScroll: true });
      run.element.scrollIntoView();
      return;
    }
    run.clear();
    /** @type {HTMLElement | null} */
    const opener = page.querySelector(`[aria-label^="Replay"][aria-label$="${CSS.escape(closed)}"]`);
    (opener ?? visit.heading).focus();
  }

  /** @param {Reply['reports'][number]} report */
  const reportRow = ({ at, reporter, reason, runId, open }) => [
    h('p', {}, open && badge('Open', 'warn'), ' ', quoted(reason)),
    h('span', {}, reporter && personLink(reporter), reporter && ' · ', time(at)),
    runId && act('Replay', () => watch(runId), 'small', `Replay the reported run ${runId}`),
  ];

  /** @param {Reply['clubs'][number]} club */
  const clubRow = (club) => [
    quoted(club.name),
    `${club.role === 'admin' ? 'Runs it' : 'Member'} · ${counted(club.total, 'member')}`,
    mayActOn(staff, player) && act('Close…', () => commands.closeClub(club), 'small', `Close ${club.name}`),
  ];

  const refresh = visit.load('player', () => ({ playerId }), (reply) => {
    const isFirst = !player;
    ({ player } = reply);
    page.hidden = false;
    visit.setTitle(player.name);
    patch(visit.tools, ...badgesOf(player));
    patch(standing, ...standingOf(reply, mayActOn(staff, player)));
    patch(tools, ...commands.rows());
    patch(names, namesOf(reply));
    patch(clubs, entries(reply.clubs.map(clubRow), 'They are in none.'));
    const none = mayActOn(staff, player) ? 'Nobody has reported them.' : 'Only an admin sees these.';
    patch(reports, entries(reply.reports.map(reportRow), none));
    patch(deeds, deedTable(reply.deeds, 'Nothing has been done to them.'));
    history.show({ mayRemove: mayActOn(staff, player) });
    if (isFirst && firstRun) watch(firstRun);
  });

  const log = linkButton('Whole log', `#/audit/${encodeURIComponent(playerId)}`, 'small');
  const columns = h(
    'div',
    'player-columns',
    h('div', 'page-body', history.element, card(['What moderators have done', log], deeds)),
    h('div', 'page-body', card('Reports', reports), card('Past names', names), card('Clubs', clubs)),
  );
  const page = h('div', 'page-body player-page', card(null, standing, tools), code, run.element, columns);
  page.hidden = code.hidden = true;
  visit.repeat(REFRESH_MS, () => document.querySelector('dialog[open]') || refresh());
  listenForKeys(visit, (event) => (event.key === 'Escape' && watched ? watch('') : run.onKey(event)));
  return page;
}
