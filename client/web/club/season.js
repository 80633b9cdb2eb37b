// A club's seasons: the table of one, and the way to the others.

import { formatNumber, tr } from '../core/text.js';
import { gamePath, gameTitle, modeOf } from '../games/catalog.js';
import { exportButton } from '../records/export.js';
import { dotted } from '../records/links.js';
import { lengthOf, spanTitle } from '../records/periods.js';
import { absence } from '../records/sheet.js';
import { BoardTable } from '../records/table.js';
import { button } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';
import { createSeasonForm } from './season-form.js';

/** @typedef {import('schema').Season} Season */

/** @param {import('schema').SeasonBody['entries'][number]} entry */
function cells({ points, days, tournamentPoints }) {
  const sources = [
    tr('club:daysPlayed', { count: days }),
    tournamentPoints > 0 && tr('club:fromTournaments', { count: tournamentPoints }),
  ];
  return [h('td', 'when', dotted(sources)), h('td', 'points season-points', formatNumber(points))];
}

/** @param {{points: number}} entry Or a new season would give everyone gold. */
const isUnplaced = ({ points }) => points === 0;

/** @param {Season[]} seasons The one under way, else the next, else the last. */
function usualSeason(seasons) {
  const inOrder = [...seasons].sort((a, b) => a.from.localeCompare(b.from));
  /** @param {string} wanted */
  const those = (wanted) => inOrder.filter(({ phase }) => phase === wanted);
  return those('playing').at(-1) ?? those('waiting')[0] ?? inOrder.at(-1);
}

/** @param {Season} season */
function rulesOf({ game, drop }) {
  const hasDaily = modeOf({ game, mode: 'daily' });
  const title = { game: gameTitle(game) };
  const dropped = drop > 0 ? ` ${tr('club:dropped', { count: drop })}` : '';
  return hasDaily ? tr('club:seasonRules', title) + dropped : tr('club:noDaily', title);
}

/** @type {import('./club.js').MakeSection} */
export function createSeason(app, club) {
  const { router } = app;
  /** @type {Season | undefined} */
  let season;
  let opened = '';
  /** @param {string[]} seasonId */
  const pick = (...seasonId) => router.replace('club', club.id, 'season', ...seasonId);
  const form = createSeasonForm(club, pick);
  const table = new BoardTable(app);
  const list = h('select', { class: 'game-picker', 'aria-label': tr('club:otherSeasons') });
  const edit = button('round', 'settings', tr('club:editSeason'), () => form.open(season));
  const another = button('round', 'plus', tr('club:newSeason'), () => form.open());
  const dates = h('span');
  const stage = h('b');
  const progress = h('progress', { 'aria-hidden': 'true' });
  const rules = h('p', 'hint season-rules');
  const showMembers = () => router.replace('club', club.id, 'members');
  const invite = button('', 'friends', tr('club:inviteMembers'), showMembers);
  const play = button('gold', 'play', tr('records:playToday'), () => (
    season && router.go('daily', ...gamePath(season.game))
  ));
  const choices = h('div', 'club-row', list, edit, another);
  const summary = h('div', 'season-summary', choices, h('p', 'hint', dates, stage), progress);
  const download = exportButton(app, 'round', () => table.route());
  const footer = h('footer', 'club-row club-footer', download, invite, play);
  const held = h('div', 'club-section club-season', summary, table.element, rules, footer);
  const firstSteps = [
    button('gold', 'calendar', tr('club:newSeason'), () => form.open()),
    button('', 'friends', tr('club:inviteMembers'), showMembers),
  ];
  const steps = h('div', 'record-actions', ...firstSteps);
  const none = absence(tr('club:noSeason'), tr('club:noSeasonWhy'), steps);
  edit.title = tr('club:editSeason');
  another.title = tr('club:newSeason');
  list.addEventListener('change', () => pick(list.value));
  table.on('drawn', (/** @type {import('../records/table.js').Drawn | null} */ drawn) => {
    if (!drawn || !season) return;
    const day = progress.value = drawn.page.days;
    if (season.phase === 'playing') setText(stage, tr('club:dayOf', { day, count: lengthOf(season) }));
  });

  /** @param {Season[]} seasons */
  function listSeasons(seasons) {
    const options = seasons.map(({ name, seasonId }) => new Option(name, seasonId));
    // Filling an open list again would shut it.
    const isListed = options.every((one, at) => one.isEqualNode(list.options[at]));
    if (!isListed || options.length !== list.length) list.replaceChildren(...options);
  }

  /** @param {Season} wanted */
  function openTable(wanted) {
    const { seasonId, game, phase } = wanted;
    if (opened === JSON.stringify(wanted)) return;
    opened = JSON.stringify(wanted);
    setText(dates, dotted([gameTitle(game), spanTitle(wanted)]));
    setText(stage, tr(`tournament:phase.${phase}`));
    setText(rules, rulesOf(wanted));
    progress.max = lengthOf(wanted);
    progress.value = 0;
    const columns = ['common:rank', 'common:player', 'club:breakdown', 'club:points'];
    const path = `${club.path}/seasons/${seasonId}`;
    const kind = { path, columns, empty: 'club:noPoints', cells, isUnplaced };
    table.open({ game, mode: null, query: {}, kind });
  }

  function hide() {
    opened = '';
    table.close();
  }

  return {
    element: h('div', 'club-section', held, none, ...form.dialogs),
    hide,
    show({ seasons, total }, [named]) {
      season = seasons.find(({ seasonId }) => seasonId === named) ?? usualSeason(seasons);
      held.hidden = !season;
      none.hidden = Boolean(season);
      edit.hidden = another.hidden = firstSteps[0].hidden = !club.isAdmin;
      firstSteps[1].hidden = !club.seat;
      if (!season) return hide();
      listSeasons(seasons);
      list.value = season.seasonId;
      invite.hidden = !club.seat || total > 1;
      const isOn = season.phase === 'playing' && modeOf({ game: season.game, mode: 'daily' });
      play.hidden = !club.seat || !isOn || !invite.hidden;
      openTable(season);
    },
  };
}
