// A finished race: #/race/RACEID.

import { formatDate } from '../core/format.js';
import { tr } from '../core/text.js';
import { fetchApi } from '../net/api.js';
import { createReportLink } from '../player/report.js';
import { button } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { exportButton } from './export.js';
import { addressOf } from './links.js';
import { placeRows, raceTitle } from './past-rows.js';
import { copy } from './share.js';
import { absence, recordSheet } from './sheet.js';

/**
 * @param {import('../app/app.js').App} app
 * @returns {import('../ui/router.js').Screen}
 */
export function createRaceResultScreen(app) {
  const title = tr('records:raceResult');
  const body = h('div', 'profile-body');
  const { element, heading } = recordSheet(app, 'race-result', title, body);
  const report = createReportLink(app, tr('report:anyone'));
  let revision = 0;

  /** @type {(race: import('./past-rows.js').Race, raceId: string, path: string) => HTMLElement[]} */
  function layOut(race, raceId, path) {
    const rows = placeRows(race, app.identity.player?.id).map((row) => h('li', {}, row));
    const copyLink = () => copy(app, addressOf('race', raceId), tr('records:linkCopied'));
    const download = exportButton(app, '', () => ({ path }));
    return [
      h('div', 'profile-name', h('h2', {}, raceTitle(race)), h('p', 'hint', formatDate(race.at, 'moment'))),
      h('ol', 'record-list', ...rows),
      h('div', 'record-actions', button('', 'link', tr('records:copyLink'), copyLink), download),
      h('p', 'hint profile-name', report.offer(race.places)),
    ];
  }

  /** @param {string[]} args */
  async function enter([raceId = 'none']) {
    const asked = ++revision;
    heading.focus();
    body.replaceChildren();
    const path = `races/${encodeURIComponent(raceId)}`;
    const { body: race, code } = await fetchApi(path);
    if (asked !== revision) return;
    const retry = button('gold', 'restart', tr('common:tryAgain'), () => enter([raceId]));
    if (race) body.append(...layOut(race, raceId, path));
    else if (code === 'not_found') body.append(absence(tr('records:noRace'), tr('records:noRaceWhy')));
    else body.append(absence(tr('records:raceAway'), tr('records:notSent'), retry));
  }

  return { element, title, enter };
}
