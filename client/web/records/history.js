// All of a player's games or races, a page at a time: #/history/PLAYERID/LIST/PAGE.

import { tr } from '../core/text.js';
import { fetchApi } from '../net/api.js';
import { button, choice } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';
import { repeatable } from '../ui/guard.js';
import { exportButton } from './export.js';
import { profileLink } from './links.js';
import { pastRunRow, raceCard } from './past-rows.js';
import { absentPlayer } from './profile.js';
import { recordSheet } from './sheet.js';

const PAGE_SIZE = 50;

/**
 * @param {import('../app/app.js').App} app
 * @returns {import('../ui/router.js').Screen}
 */
export function createHistoryScreen(app) {
  const title = tr('records:history');
  const shown = { playerId: '', page: 1, pages: 1 };
  const path = () => `players/${encodeURIComponent(shown.playerId)}`;
  const labels = { runs: tr('records:list.runs'), races: tr('records:list.races') };
  const lists = choice(title, labels, () => turnTo(1));
  const who = h('h2');
  const body = h('div', 'profile-body');
  const newer = button('round', 'back', tr('records:newer'), () => turnTo(shown.page - 1));
  const older = button('round onward', 'back', tr('records:older'), () => turnTo(shown.page + 1));
  const place = h('p', { class: 'period-face', role: 'status' });
  const download = exportButton(app, 'round', () => ({ path: `${path()}/runs` }));
  const footer = h('footer', 'period-picker', repeatable(newer), place, repeatable(older), download);
  const top = h('div', 'history-top', who, lists.element);
  const { element, heading } = recordSheet(app, 'history', title, top, body, footer);
  let revision = 0;

  /** @param {number} page */
  function turnTo(page) {
    if (page < 1 || page > shown.pages) return;
    app.router.replace('history', shown.playerId, lists.value(), String(page));
  }

  /** @param {string} playerId */
  async function showName(playerId) {
    const { body: profile } = await fetchApi(path());
    if (profile && playerId === shown.playerId) who.replaceChildren(profileLink({ ...profile, playerId }));
  }

  /** @param {{total: number, entries: any[]}} page */
  function draw({ total, entries }) {
    shown.pages = Math.max(1, Math.ceil(total / PAGE_SIZE));
    if (shown.page > shown.pages) return turnTo(shown.pages);
    const ofRuns = lists.value() === 'runs';
    const rows = entries.map((entry) => (ofRuns ? pastRunRow(entry) : raceCard(entry, shown.playerId)));
    const nothing = h('li', 'record-row hint', tr(ofRuns ? 'records:noRuns' : 'records:noRaces'));
    body.replaceChildren(h('ul', 'record-list', ...(rows.length > 0 ? rows : [nothing])));
    body.scrollTop = 0;
    setText(place, tr('records:pageOf', { page: shown.page, pages: shown.pages }));
    newer.setAttribute('aria-disabled', String(shown.page === 1));
    older.setAttribute('aria-disabled', String(shown.page === shown.pages));
    download.hidden = !ofRuns;
  }

  /** @param {string[]} args */
  async function enter(args) {
    const [playerId = 'none', list, page = ''] = args;
    const asked = ++revision;
    if (!element.contains(document.activeElement)) heading.focus();
    if (playerId !== shown.playerId) leave();
    Object.assign(shown, { playerId, page: /^[1-9]\d{0,8}$/.test(page) ? Number(page) : 1 });
    lists.select(list);
    if (!who.hasChildNodes()) showName(playerId);
    const query = { limit: String(PAGE_SIZE), offset: String((shown.page - 1) * PAGE_SIZE) };
    const { body: found, code } = await fetchApi(`${path()}/${lists.value()}`, query);
    if (asked !== revision || !element.isConnected) return;
    footer.hidden = !found;
    if (found) draw(found);
    else body.replaceChildren(absentPlayer(code, () => enter(args)));
  }

  function leave() {
    for (const part of [who, body]) part.replaceChildren();
    footer.hidden = true;
  }

  return { element, title, enter, leave };
}
