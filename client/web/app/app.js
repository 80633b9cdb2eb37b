// The parts that every screen may use, and how they are joined.

import { parsePractice } from '../core/address.js';
import { createStore } from '../core/storage.js';
import { tr } from '../core/text.js';
import { gamePath, GAMES, isScripted, MODES } from '../games/catalog.js';
import { Connection, refusal } from '../net/connection.js';
import { Ghost } from '../net/ghost.js';
import { Identity } from '../net/identity.js';
import { Operator } from '../net/operator.js';
import { fetchGhost } from '../net/playback.js';
import { Race } from '../net/race.js';
import { Session } from '../net/session.js';
import { Tournament } from '../net/tournament.js';
import { Router } from '../ui/router.js';
import { Speaker } from '../ui/speaker.js';
import { createCaution } from './caution.js';
import { createNotices } from './notices.js';
import { Tutorial } from './tutorial.js';

/** @typedef {ReturnType<typeof createApp>} App */
/** @typedef {{game: string, mode: string, level?: number | null, rival?: string}} Choice */

/**
 * @param {HTMLElement} container Where screens go.
 * @param {import('../net/transport.js').Transport} transport
 */
export function createApp(container, transport) {
  const store = createStore(window);
  const connection = new Connection(transport);
  const identity = new Identity(connection, store);
  const operator = new Operator(connection);
  const session = new Session(connection, store);
  const race = new Race(connection, session, store);
  const tournament = new Tournament(connection);
  const ghost = new Ghost(session, store, async (runId) => (await fetchGhost(runId)).playback);
  const router = new Router(container);
  const tutorial = new Tutorial(connection, session, store, (path) => router.go(...path));
  const notices = createNotices(connection, identity, operator);
  const caution = createCaution(session);
  const { practice, fault } = parsePractice(location.search);

  notices.element.append(caution.dialog);
  session.on('trouble', notices.toast);
  race.on('trouble', notices.toast);
  tournament.on('trouble', notices.toast);
  connection.on('refused', (error) => notices.toast(error.message));
  identity.on('forgotten', () => notices.toast(tr('net:forgotten')));
  identity.on('erased', ({ asked }) => notices.toast(tr(asked ? 'net:erased' : 'net:erasedByOperator')));
  identity.on('lost', dropEverything);
  connection.on('status', (status) => status === 'banned' && dropEverything());
  document.addEventListener('visibilitychange', () => document.hidden || connection.wake());
  for (const event of ['online', 'pageshow', 'focus']) addEventListener(event, () => connection.wake());

  /** For a player who is no longer on the server, or this device's. */
  function dropEverything() {
    router.replace();
    session.leave();
    race.forget();
  }

  /** @param {Choice} choice */
  function start({ game, mode, level, rival }) {
    const fixed = mode === 'daily' || isScripted(mode);
    if (fault && !fixed) return notices.toast(fault);
    const terms = { ...(mode === 'campaign' && level && { level }), ...(rival && { rival }) };
    const request = { game, mode, ...terms, ...(!fixed && practice) };
    caution.beforeStarting(request, () => session.start(() => tutorial.before(request)));
  }

  /** @param {Choice} choice Past midnight the next try is ranked, so it must not start as practice. */
  async function practiseDaily(choice) {
    const day = await connection.request({ type: 'daily', game: choice.game }).catch(refusal);
    if (day instanceof Error) notices.toast(day.message);
    else if (day.tried) start(choice);
    else router.go('daily', ...gamePath(choice.game));
  }

  function playAgain() {
    const last = session.run ?? session.result ?? MODES[0];
    const { rival } = ghost;
    const bot = session.run?.racers?.find(({ house }) => house)?.house;
    if (rival) caution.beforeStarting(last, () => ghost.restart() || router.go('ghost', rival.ghostId));
    else if (last.mode === 'daily' && session.live) practiseDaily(last);
    // The daily screen says whether another try would count.
    else if (last.mode === 'daily') router.go('daily', ...gamePath(last.game));
    else if (bot) start({ ...last, rival: bot });
    else if (last.mode !== 'campaign' || !session.result) start(last);
    else if (session.result.nextLevel !== null) start({ ...last, level: session.result.nextLevel });
    else showMap();
  }

  /** Ends the game or drops its result, so that Back from the map leads to the menu or the arcade. */
  function showMap() {
    const { game } = session.run ?? session.result ?? MODES[0];
    session.leave();
    router.go('campaign', ...gamePath(game));
  }

  return {
    store,
    connection,
    identity,
    operator,
    session,
    tutorial,
    showMap,
    notices,
    caution,
    race,
    tournament,
    ghost,
    router,
    speaker: new Speaker(store, Object.values(GAMES).map((game) => game.cues)),
    practice,
    practising: practice !== null || fault !== null,
    /** @param {Choice} [mode] Without one, the game on show is played again, or its next level. */
    play: (mode) => (mode ? start(mode) : playAgain()),
  };
}
