// A game in progress: the game's own view, with the HUD around it and the result over it.

import { parseRoute } from '../core/address.js';
import { tr, translate } from '../core/text.js';
import { FRONT, GAMES, homeOf, isScripted, modeTitle } from '../games/catalog.js';
import { offers } from '../net/features.js';
import { ME } from '../net/ghost.js';
import { isContested } from '../net/session.js';
import { Sparring } from '../net/sparring.js';
import { pathOf } from '../race/actions.js';
import { Boards } from '../race/boards.js';
import { createEmotes } from '../race/emotes.js';
import { createEndRace } from '../race/end-race.js';
import { relabel } from '../race/parts.js';
import { codeIn, ghostVerdict, seriesLine, stakes } from '../race/wording.js';
import { createLivePlace } from '../tournament/live-place.js';
import { logo } from '../ui/art.js';
import { button, muteButton } from '../ui/controls.js';
import { h, reducedMotion } from '../ui/dom.js';
import { createBattle } from './battle.js';
import { createChase } from './chase.js';
import { createCoach } from './coach.js';
import { Hud } from './hud.js';
import { exitLabel } from './parts.js';
import { isPauseKey } from './paused.js';
import { createPing } from './ping.js';
import { createResign } from './resign.js';
import { ResultCard } from './result.js';

/** @typedef {import('../net/session.js').Run} Run */
/** @typedef {import('../net/session.js').Result} Result */

/** How long a race's last board stays on show, so that a late click lands on nothing. */
const LAST_LOOK_MS = 600;
/** How long the tutorial's parting line stays. */
const FAREWELL_MS = 1100;
/** How a tutorial or a lesson ends when its script has been followed. */
const PLAYED_OUT = ['won', 'moves'];
/** The addresses that hold a spoken code. */
const CODED = ['room', 't', 'invite'];

/**
 * Whether the address is an invitation, which a game that resumes must not sweep away.
 * @param {Parameters<typeof pathOf>[0]} run
 */
function invitedElsewhere(run) {
  const { name, args } = parseRoute(location.hash);
  return name === 'ghost' || (CODED.includes(name) && codeIn(args[0] ?? '') !== pathOf(run)[1]);
}

export class GameScreen {
  /** @param {import('../app/app.js').App} app */
  constructor(app) {
    this.app = app;
    this.title = FRONT.title;
    this.hud = new Hud(app.speaker.sound, app.notices.announce);
    this.chase = createChase();
    this.livePlace = createLivePlace(app);
    this.card = new ResultCard(app);
    this.rivals = new Boards('beside');
    this.sparring = new Sparring(app.connection, app.session);
    this.battle = createBattle(app);
    this.emotes = createEmotes(app, 'tool');
    this.ping = createPing(app);
    this.resign = createResign(app);
    this.endRace = createEndRace(app.race, 'tool');
    this.coach = createCoach(app);
    this.menu = button('tool', 'home', '', () => app.caution.beforeLeaving(() => app.session.leave()));
    this.pause = button('tool', 'pause', tr('common:pause'), () => app.session.pause());
    this.restart = button('tool', 'restart', tr('common:restart'), () => app.play());
    this.brief = h('p', 'brief');
    this.board = h('div', 'board-slot');
    this.waiting = h('div', { class: 'pause', role: 'status' });
    this.stage = h('div', 'stage', this.battle.bar, this.board, this.hud.banner, this.waiting);
    this.badge = h('p', 'badge');
    this.brand = h('header', 'game-brand');
    this.table = this.layOut();
    this.element = h('section', 'screen game', this.table, this.card.element, this.resign.dialog);
    this.element.append(this.endRace.dialog);
    /** @type {import('../games/view.js').GameView | null} */
    this.view = null;
    /** @type {string | null} */
    this.viewRunId = null;
    /** @type {number | null} Where the clock stopped. */
    this.endMs = null;
    /** The board is at rest after the end; the card waits for the score alone. */
    this.finished = false;
    this.frame = 0;

    const { session, connection, router } = app;
    session.on('started', ({ run, resumed }) => this.begin(run, resumed));
    session.on('state', (state) => (this.hud.latest = state));
    session.on('update', (state) => this.update(state));
    session.on('over', (result) => this.finish(result));
    app.ghost.on('change', () => this.showRivals());
    session.on('unpaused', () => this.goOn());
    connection.on('status', () => this.updateInput());
    addEventListener('keydown', (event) => this.onKey(event));
    session.on('paused', () => {
      this.clear();
      router.refresh();
    });
    session.on('closed', () => {
      this.clear();
      if (!this.element.isConnected) return;
      if (CODED.includes(parseRoute(location.hash).name)) router.refresh();
      else router.replace(...homeOf(this.element.dataset.game));
    });
  }

  enter() {
    if (this.card.open) return this.card.focus();
    this.view?.focus();
    cancelAnimationFrame(this.frame);
    this.draw();
  }

  leave() {
    cancelAnimationFrame(this.frame);
    this.card.saveName();
  }

  /** @private @param {KeyboardEvent} event */
  onKey(event) {
    if (!this.element.isConnected || !this.app.session.pausable || !isPauseKey(event)) return;
    event.preventDefault();
    this.app.session.pause();
  }

  /** @private */
  layOut() {
    const tools = h('nav', { class: 'tools', 'aria-label': tr('play:tools') });
    tools.append(this.menu, this.pause, this.restart, this.emotes.tool, this.resign.tool, this.endRace.tool);
    tools.append(muteButton('tool', this.app.speaker));
    const rivals = h('div', 'rivals', this.rivals.element, this.emotes.tray);
    return h(
      'div',
      'table',
      h('div', 'wing', this.brand, this.coach.element, this.hud.element),
      this.stage,
      h('div', 'wing', this.chase.element, this.livePlace.panel, rivals, tools),
    );
  }

  /**
   * @private
   * @param {Run} run
   * @param {boolean} resumed
   */
  begin(run, resumed) {
    const fresh = run.id !== this.viewRunId;
    if (fresh) this.clear();
    const game = GAMES[run.game];
    this.dress(game);
    this.hud.reset(game, run.rules, run.state, run.level);
    this.showParts(run);
    const label = this.showStakes(run);
    const rival = this.showRivals();
    this.battle.reset(run.rules, rival?.name);
    if (!resumed || !invitedElsewhere(run)) this.app.router.replace(...pathOf(run));
    if (fresh) {
      this.viewRunId = run.id;
      this.view = game.createView(this.board, this.hostFor(run));
      if (!run.roomCode && !this.chase.element.hidden) this.chase.load(run);
    }
    this.view?.show(run.state, { deal: !resumed });
    this.updateInput();
    this.view?.focus();
    if (!resumed) this.app.speaker.sound.play('go');
    this.app.notices.announce(`${tr(resumed ? 'play:resumed' : 'play:started')} ${label}`);
  }

  /** @private @param {import('../games/view.js').Game} game */
  dress(game) {
    this.title = game.title;
    this.element.dataset.game = game.id;
    this.table.classList.toggle('roomy', !game.square);
    relabel(this.menu, exitLabel(game.id));
    this.brand.replaceChildren(logo(game.title), this.badge, this.brief);
  }

  /** @private @param {import('../games/view.js').GameState} state */
  update(state) {
    const { view } = this;
    // A view that predicts is further on, so it has the last word.
    if (!view?.paced) this.hud.reach(state);
    if (view?.update) view.update(state);
    else view?.show(state);
  }

  /**
   * @private
   * @param {Run} run
   * @returns {string} The same, to be read aloud.
   */
  showStakes(run) {
    const race = Boolean(run.roomCode);
    const offline = offers(this.app, 'offline') && !this.app.practising;
    const ghost = this.app.ghost.rival !== null;
    const { kind, counts } = run.gaveUpRank
      ? { kind: tr('play:kind.paused'), counts: tr('play:counts.stars') }
      : stakes({ ...run, race, offline, ghost });
    const title = h('span', {}, h('b', {}, modeTitle(run)), kind);
    const series = race && !run.rated ? seriesLine(this.app.race.room) : '';
    const line = this.livePlace.line(run) ?? (series || counts);
    this.badge.replaceChildren(title, h('span', {}, line, this.ping));
    return run.tutorial ? `${modeTitle(run)}.` : `${kind}. ${counts}. ${this.brief.textContent}`;
  }

  /**
   * Shows the panels and tools that this kind of run has.
   * @private
   * @param {Run} run
   */
  showParts(run) {
    const { roomCode, tutorial, description, game, mode, ranked, pausable, rules, state } = run;
    this.pause.hidden = !pausable;
    this.menu.hidden = isContested(run) || Boolean(tutorial);
    // The day has one ranked try, so there is no starting it again.
    this.restart.hidden = this.menu.hidden || (mode === 'daily' && ranked);
    this.resign.tool.hidden = !isContested(run);
    const unchased = tutorial || rules.lead || run.tournamentCode;
    this.chase.element.hidden = Boolean(unchased) || offers(this.app, 'offline');
    this.brief.textContent = this.brief.title = translate(description ?? '');
    this.brief.hidden = !description;
    this.coach.begin(modeTitle({ game, mode }));
    this.coach.show(tutorial, state.ply);
    this.table.classList.toggle('battling', Boolean(rules.lead));
    this.table.classList.toggle('seated', Boolean(roomCode));
    this.table.classList.toggle('pausable', Boolean(pausable));
    this.table.classList.toggle('briefed', Boolean(description));
    this.table.classList.toggle('tutoring', Boolean(tutorial));
  }

  /**
   * @private
   * @returns {import('../net/field.js').Racer | undefined} The first of them.
   */
  showRivals() {
    const { session, race, ghost } = this.app;
    const alone = this.sparring.field ? this.sparring : { field: ghost.field, myId: ME };
    const { field, myId } = session.run?.roomCode ? race : alone;
    this.rivals.show(field, myId);
    this.table.classList.toggle('racing', field !== null);
    return field?.racers.find(({ playerId }) => playerId !== myId);
  }

  /**
   * @private
   * @param {Run} run
   * @returns {import('../games/view.js').ViewHost}
   */
  hostFor(run) {
    const { id, rules, rulesVersion, tutorial } = run;
    const { session, speaker, notices } = this.app;
    return {
      rules,
      rulesVersion,
      compact: false,
      sound: speaker.sound,
      reducedMotion,
      announce: notices.announce,
      clockMs: () => session.clock.nowMs(),
      submit: (move, atMs) => session.move(move, atMs),
      notes: { recall: () => session.shelf.notesOf(id), keep: (notes) => session.shelf.note(run, notes) },
      script: tutorial?.map(({ move }) => move),
      countingMs: () => this.hud.countingMs(),
      onScore: (score) => {
        this.hud.countTo(score);
        // A level with a goal begins with its fresh board, not with the points that earn it.
        if (!rules.baseGoal && score === session.run?.state.score) this.hud.reach(session.run.state);
      },
      onSettled: (state) => {
        this.hud.reach(state);
        this.coach.show(tutorial, state.ply);
      },
    };
  }

  /** @private @param {Result} result */
  async finish(result) {
    const { view } = this;
    if (this.card.open) return this.card.update(result);
    this.updateInput();
    // No state tells of a resignation, and a view that follows the clock would play on.
    const last = this.app.session.run?.state;
    if (last && !last.over) view?.update?.({ ...last, over: result.reason });
    if (isScripted(result.mode)) return this.endTutorial(result);
    if (!view) {
      // It ended while the page was closed, so there is a result but no board.
      this.table.hidden = true;
      this.dress(GAMES[result.game] ?? FRONT);
      if (!invitedElsewhere({})) this.app.router.replace();
      return this.showCard(result);
    }
    const ranOut = result.reason === 'time' && typeof this.hud.latest?.deadlineMs === 'number';
    if (!ranOut) this.endMs ??= this.app.session.clock.nowMs();
    await view.settled();
    if (view !== this.view) return;
    if (ranOut) this.endMs = Number.MAX_SAFE_INTEGER;
    this.hud.countTo(result.score);
    const told = await this.battle.conclude(this.stage, result);
    if (view !== this.view) return;
    if (isContested(this.app.session.run)) this.handOver(view, told ? 0 : LAST_LOOK_MS);
    else this.finished = true;
  }

  /**
   * A tutorial has no result card. One that ended with nobody there must not start a game's clock.
   * @private
   * @param {Result} result
   */
  async endTutorial(result) {
    const { view } = this;
    const { session, tutorial, speaker } = this.app;
    session.acknowledge();
    if (!view || !PLAYED_OUT.includes(result.reason)) return session.leave();
    await view.settled();
    if (view !== this.view) return;
    if (!session.run?.rules.lead) speaker.sound.play('win');
    await this.battle.conclude(this.stage, result);
    setTimeout(() => view === this.view && tutorial.moveOn(), FAREWELL_MS);
  }

  /**
   * A race has no result card: its room or tournament shows the others' games, or the standings.
   * @private
   * @param {import('../games/view.js').GameView} view
   * @param {number} afterMs
   */
  handOver(view, afterMs) {
    setTimeout(() => view === this.view && this.app.session.leave(), afterMs);
  }

  /** @private */
  draw() {
    const { clock, result } = this.app.session;
    const score = this.hud.draw(this.endMs ?? clock.nowMs());
    this.chase.draw(score);
    this.battle.draw(this.hud.count.target);
    this.app.ghost.advance(clock.nowMs());
    this.rivals.tick();
    if (this.finished && result && score === result.score) this.showCard(result);
    else this.frame = requestAnimationFrame(() => this.draw());
  }

  /** @private @param {Result} result */
  showCard(result) {
    cancelAnimationFrame(this.frame);
    this.table.inert = true;
    const { rival } = this.app.ghost;
    this.card.setNote(rival && h('p', 'ghost-verdict', ghostVerdict(result.score, rival)));
    this.card.show(result, this.endMs === null ? [] : this.hud.summary(this.endMs));
    this.app.session.acknowledge();
  }

  /** @private */
  updateInput() {
    const { session, connection } = this.app;
    const online = connection.status === 'online';
    const paused = online && session.live && Boolean(session.run?.paused);
    this.view?.setInput(online && session.live && !paused);
    this.table.classList.toggle('away', !online || paused);
    const notice = h('p', 'notice', h('span', 'spinner'), tr('play:waitingForOthers'));
    this.waiting.replaceChildren(paused ? notice : '');
  }

  /** @private */
  goOn() {
    this.updateInput();
    this.app.speaker.sound.play('go');
    this.app.notices.announce(tr('play:raceGoesOn'));
  }

  /** @private */
  clear() {
    this.view?.destroy();
    this.rivals.show(null);
    this.battle.reset({});
    this.view = this.viewRunId = this.endMs = null;
    this.finished = this.table.inert = this.table.hidden = false;
    this.card.hide();
  }
}
