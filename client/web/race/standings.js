// How a race ended, and the rematch.

import { formatDecimal } from '../core/format.js';
import { tr, trParts } from '../core/text.js';
import { modeOf } from '../games/catalog.js';
import { Tug } from '../games/match3/tug.js';
import { highlights } from '../play/highlights.js';
import { createReportLink } from '../player/report.js';
import { dotted, runTitle } from '../records/links.js';
import { fairPlay } from '../records/proof.js';
import { hasReview, racePath } from '../review/source.js';
import { button, framedSheet } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';
import { holdOnChange, holdUntilRead } from '../ui/guard.js';
import { icon } from '../ui/icons.js';
import { leaveRoom, quickPath } from './actions.js';
import { link, redraw, relabel, stakesLine } from './parts.js';
import { placeRow } from './place-row.js';
import { createReady } from './ready.js';
import { createSeriesBanner, describeSeries, seriesOf } from './series.js';
import { battleVerdict, forfeitVerdict, headline, termsChanged, termsOf } from './wording.js';

/** @typedef {import('../app/app.js').App} App */
/** @typedef {import('../net/race-types.js').Standings} Standings */

const LAG_WORTH_TELLING_MS = 50;

/**
 * A series' winner takes the title, and its last game is then told below.
 * @param {import('../net/race.js').Race} race
 * @param {Standings} standings
 */
function verdictOf(race, standings) {
  const { places } = standings;
  const fought = modeOf(standings)?.duel ? battleVerdict(places, race.myId) : null;
  const game = forfeitVerdict(places, race.myId) ?? fought;
  const title = describeSeries(race)?.title || game?.title || headline(places, race.myId);
  return { title, line: game?.line };
}

/**
 * @param {App} app
 * @returns {import('../ui/router.js').Screen}
 */
export function createStandingsScreen(app) {
  const { race, router, speaker } = app;
  const places = h('ol', { class: 'standings-list', 'aria-label': tr('race:standings') });
  const story = h('p', 'standings-story');
  const tug = new Tug();
  const stakes = h('p', 'race-stakes');
  const notes = h('div', 'standings-notes');
  const report = createReportLink(app, tr('report:anyone'));
  const ready = createReady(app);
  const lobby = button('', 'friends', tr('race:backToRoom'), () => race.dismissStandings());
  const findRival = () => race.standings && router.replace(...quickPath(race.standings));
  const another = button('', 'bolt', '', findRival);
  const review = button('', 'review', tr('review:title'), () => (
    race.standings && router.go(...racePath(race.standings.places, race.myId))
  ));
  const next = h('p', { class: 'race-stakes standings-next', role: 'status' });
  const footer = h('div', 'room-foot', ready.element, h('div', 'race-row', review, lobby, another));
  const exit = { label: tr('race:leave'), action: () => leaveRoom(app) };
  const rule = h('p', 'hint standings-rule', tr('race:byTimeRule'));
  const banner = createSeriesBanner(race);
  const body = h('div', 'standings-body', story, tug.element, stakes, banner, places, notes);
  const { element, heading } = framedSheet(app, tr('race:standings'), exit, rule, body, next, footer);
  element.classList.add('standings');
  heading.addEventListener('keydown', ({ key }) => key === 'Enter' && ready.accept());
  /** @type {Standings | null} */
  let noted = null;
  let heardRunId = '';
  /** @type {number | undefined} */
  let scrolledRound;

  function draw() {
    const { standings, room } = race;
    if (!standings) return;
    const { title, line } = verdictOf(race, standings);
    setText(heading, title);
    setText(story, line ?? '');
    redraw(places, standings.places.map((place) => placeRow(app, standings, place)));
    stakes.replaceChildren(...stakesLine(standings));
    if (noted !== standings) drawOnce((noted = standings));
    another.hidden = !standings.rated && !standings.unrated && !room?.paired;
    relabel(another, tr(ownPlace() ? 'race:newRival' : 'common:quickRace'));
    lobby.hidden = !room || room.paired;
    review.hidden = !standings.saved || !hasReview(app, standings);
    rule.hidden = !standings.byTime;
    drawNext(standings);
    // The room's next round comes just after the standings, and its tally makes the rows taller.
    if (scrolledRound !== room?.round) showOwnRow();
  }

  /** @param {Standings} standings */
  function drawOnce(standings) {
    const [first, second = first] = standings.places;
    const sides = second.playerId === race.myId ? [second, first] : [first, second];
    const names = sides.map((side) => (side === ownPlace() ? tr('common:you') : side.name));
    tug.reset(standings.rules ?? {}, names);
    tug.draw(sides[0].score, sides[1].score);
    // A run that isn't stored can't be cited.
    report.offer(standings.places.map((place) => (standings.saved ? place : { ...place, runId: null })));
    notes.replaceChildren(...footnotes(app, standings, report.element));
  }

  const ownPlace = () => race.standings?.places.find(({ playerId }) => playerId === race.myId);

  function showOwnRow() {
    scrolledRound = race.room?.round;
    places.querySelector('.own')?.scrollIntoView({ block: 'nearest' });
  }

  /** @param {Standings} last */
  function drawNext(last) {
    const { room, seat } = race;
    const series = seriesOf(race);
    const goesOn = series !== null && series.played > 0 && !series.over;
    const changed = room !== null && termsChanged(room, last);
    const terms = h('b', {}, room && dotted([runTitle(room), ...termsOf(room)]));
    if (changed) next.replaceChildren(...trParts('race:nextTerms', { terms }));
    else setText(next, seat && room?.paired && !room.rated ? tr('race:rematchUnrated') : '');
    ready.draw(tr(changed ? 'race:ready' : goesOn ? 'race:nextGame' : 'race:rematch'));
    holdOnChange(footer, [next.textContent, another.hidden, lobby.hidden]);
  }

  function enter() {
    draw();
    holdUntilRead(element);
    heading.focus();
    showOwnRow();
    const mine = ownPlace();
    if (!mine || mine.runId === heardRunId) return;
    heardRunId = mine.runId;
    const series = seriesOf(race);
    const won = series?.winnerId ? series.winnerId === race.myId : mine.place === 1 && !mine.forfeit;
    speaker.sound.play(won ? 'win' : 'gameOver');
    app.notices.announce([story.textContent, describeSeries(race)?.line].filter(Boolean).join(' '));
  }

  race.on('change', draw);
  return { element, title: tr('race:standings'), enter };
}

/**
 * @param {App} app
 * @param {Standings} standings
 * @param {HTMLElement} report
 */
function footnotes({ race, router }, standings, report) {
  const { saved, places, givenBackMs, raceId } = standings;
  const seconds = formatDecimal(givenBackMs / 1000, 1);
  const { runId } = places.find(({ playerId }) => playerId === race.myId) ?? places[0];
  const replay = link(router, ['replay', runId], { class: 'standings-replay' }, icon('watch'));
  replay.append(tr('race:sideBySide'));
  const result = raceId ? link(router, ['race', raceId], {}, tr('records:raceResult')) : null;
  const notes = [
    highlights(standings),
    !saved && h('p', 'note fault', tr('race:notSaved')),
    saved && modeOf(standings)?.duel && replay,
    h('p', 'standings-replay', result, report),
    fairPlay(standings, givenBackMs >= LAG_WORTH_TELLING_MS && tr('race:lagGivenBack', { seconds })),
  ];
  return notes.filter((note) => note instanceof HTMLElement);
}
