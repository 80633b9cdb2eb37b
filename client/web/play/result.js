// Game over. A player's first one also offers a name and the recovery code.

import { formatDate, formatNumber } from '../core/format.js';
import { tr } from '../core/text.js';
import { FRONT, gamePath, GAMES } from '../games/catalog.js';
import { formatScore, isTimeTrial, scoreIsTime } from '../games/scores.js';
import { refusal } from '../net/connection.js';
import { offers } from '../net/features.js';
import { highlights } from './highlights.js';
import { battlePlaces, headingOf, isRecord, remarkOn, sequelOf } from './outcome.js';
import { exitLabel, keyHint } from './parts.js';
import { stars } from '../progress/stars.js';
import { relabel } from '../race/parts.js';
import { battleVerdict } from '../race/wording.js';
import { dotted } from '../records/links.js';
import { fairPlay } from '../records/proof.js';
import { shareDaily } from '../records/share.js';
import { hasReview, reviewPath } from '../review/source.js';
import { button, muteButton } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';
import { createEmblem } from '../app/emblem.js';
import { holdUntilRead } from '../ui/guard.js';
import { icon } from '../ui/icons.js';
import { nameForm, recoveryCode } from '../player/identity-forms.js';

/** @typedef {import('../net/session.js').Result} Result */

const NOTHING = '–';

/** @param {string} label */
function figure(label) {
  const value = h('dd');
  const caption = h('dt', 'caption', label);
  return { value, caption, element: h('div', 'figure', caption, value) };
}

export class ResultCard {
  /** @param {import('../app/app.js').App} app */
  constructor(app) {
    const { session, router } = app;
    this.app = app;
    this.heading = h('h2', { class: 'title', id: 'result-title' });
    this.score = figure(tr('play:finalScore'));
    this.best = figure(tr('play:highScore'));
    this.rank = figure(tr('common:rank'));
    this.record = h('p', 'record');
    this.remark = h('p', { class: 'note', role: 'status' });
    this.note = h('div', { class: 'result-note', hidden: '' });
    this.highlights = h('div', 'result-highlights');
    this.fairness = h('div', 'fairness');
    /** @type {(mark: string, key: string, use: (result: Result) => void) => HTMLElement} */
    const tool = (mark, key, use) => (
      button('tool', mark, tr(key), () => session.result && use(session.result))
    );
    this.replay = tool('watch', 'common:replay', ({ runId }) => router.go('replay', runId));
    this.review = tool('review', 'review:title', (result) => this.showReview(result));
    this.share = tool('share', 'play:share', ({ game, date, score, rank }) => (
      date && shareDaily(app, { game, date, score, rank })
    ));
    this.board = tool('trophy', 'common:leaderboard', (result) => this.showBoard(result));
    this.map = button('tool', 'map', tr('play:map'), app.showMap);
    this.rivals = button('tool', 'swords', tr('play:battle.rivals'), () => {
      session.leave();
      router.go('battle');
    });
    this.menu = button('tool', 'home', '', () => session.leave());
    this.emblem = createEmblem('crest', ['blue', 'red', 'yellow', 'green', 'purple']);
    this.stars = h('div', 'result-stars');
    this.reached = h('p', 'hint');
    this.again = button('gold', 'restart', '', () => app.play());
    this.name = nameForm(app.identity);
    this.code = recoveryCode(app.identity);
    this.welcome = h(
      'div',
      'result-welcome',
      this.name.element,
      this.code.element,
      h('p', 'hint', tr('play:welcome.keepPrivate')),
    );
    this.card = this.layOut();
    this.element = h('div', { class: 'result', hidden: '' }, this.card);
    /** The run's clock as its result came. */
    this.endMs = 0;
    session.on('over', () => (this.endMs = session.clock.nowMs()));
    addEventListener('keydown', (event) => this.onKey(event));
  }

  get open() {
    return !this.element.hidden;
  }

  /**
   * @param {Result} result
   * @param {string[]} figures The HUD's last ones.
   */
  show(result, figures) {
    const { store, speaker } = this.app;
    this.welcome.hidden = store.get('introduced') !== null || offers(this.app, 'offline');
    this.card.classList.toggle('first', !this.welcome.hidden);
    if (!this.welcome.hidden) store.set('introduced', '1');
    this.code.reset();
    this.emblem.show(result.game);
    relabel(this.menu, exitLabel(result.game));
    this.showProgress(result);
    this.showReach(result, figures);
    this.update(result);
    this.element.hidden = false;
    holdUntilRead(this.element);
    this.focus();
    const won = result.reason === 'won' || this.battle(result)?.rival.place === 2;
    speaker.sound.play(won || isRecord(result) ? 'win' : 'gameOver');
  }

  /** @param {Result} result */
  update(result) {
    const offline = offers(this.app, 'offline');
    const stored = result.mode === 'classic' ? this.app.store.get('best') : null;
    const best = result.best ?? Number(stored ?? NaN);
    setText(this.heading, headingOf(result, GAMES[result.game]?.endings));
    setText(this.score.caption, tr(scoreIsTime(result, result.score) ? 'common:time' : 'play:finalScore'));
    setText(this.score.value, formatScore(result, result.score));
    setText(this.best.value, Number.isNaN(best) ? NOTHING : formatScore(result, best));
    setText(this.rank.value, result.rank === null ? NOTHING : tr('play:place', { rank: result.rank }));
    const practice = this.app.practising || this.app.ghost.rival !== null;
    setText(this.remark, remarkOn(result, { offline, practice }));
    this.remark.classList.toggle('fault', !result.saved);
    this.record.hidden = !isRecord(result) || Boolean(result.date);
    const recordKey = isTimeTrial(result) ? 'play:newBestTime' : 'play:newHighScore';
    this.record.replaceChildren(icon('crown'), tr(recordKey));
    const timed = Number.isNaN(best) ? isTimeTrial(result) : scoreIsTime(result, best);
    const bestKey = timed ? 'play:bestTime' : 'play:highScore';
    setText(this.best.caption, tr(result.date ? 'play:rankedTry' : bestKey));
    this.replay.hidden = !result.saved || !result.seed || offline;
    this.review.hidden = !hasReview(this.app, result) || !(result.saved || offline);
    this.board.hidden = this.fairness.hidden = offline;
    this.best.element.hidden = Boolean(result.unranked) && Number.isNaN(best);
    this.rank.element.hidden = Boolean(result.unranked) || offline;
    this.share.hidden = !result.date || !result.ranked || !result.saved;
    // The commitment worth checking is the one that came before the first move.
    const { commitment } = this.app.session.run ?? result;
    const count = result.givenBackMs;
    const lag = count > 0 && tr('play:givenBack', { count });
    this.fairness.replaceChildren(fairPlay({ seed: result.seed, commitment }, lag));
    this.highlights.replaceChildren(highlights(result) ?? '');
    if (result.date) this.showDay(result, result.date);
    this.showBattle(result);
  }

  /** @param {Node | null} node Shown under the heading, such as how a ghost race went. */
  setNote(node) {
    this.note.replaceChildren(node ?? '');
    this.note.hidden = !node;
  }

  hide() {
    this.saveName();
    this.element.hidden = true;
  }

  /** A name that was typed counts, whichever way the player leaves. */
  saveName() {
    if (!this.open || this.welcome.hidden) return;
    this.name.saveDraft().catch((error) => this.app.notices.toast(refusal(error).message));
  }

  /** The card, not its button: a Space meant for the board must not start the next game. */
  focus() {
    this.card.focus({ preventScroll: true });
  }

  /** @private @param {Result} result */
  battle(result) {
    return battlePlaces(this.app.session.run, result, this.endMs);
  }

  /**
   * Who won and how. The rival's score stands where a high score would.
   * @private
   * @param {Result} result
   */
  showBattle(result) {
    const battle = this.battle(result);
    this.rivals.hidden = !battle;
    if (!battle) return;
    const { title, line } = battleVerdict(battle.places, battle.mine.playerId);
    setText(this.heading, title);
    this.setNote(line ? h('p', 'battle-story', line) : null);
    setText(this.best.caption, tr(`race:houseBot.${battle.rival.house}`));
    setText(this.best.value, formatNumber(battle.rival.score));
    setText(this.remark, '');
  }

  /**
   * A daily practice shows the figures of the try that counted. Only today's board can be opened.
   * @private
   * @param {Result} result
   * @param {string} date
   */
  async showDay(result, date) {
    const { connection, session } = this.app;
    this.best.element.hidden = this.rank.element.hidden = !result.ranked;
    const today = await connection.request({ type: 'daily', game: result.game }).catch(refusal);
    if (today instanceof Error || session.result !== result) return;
    if (today.date !== date) {
      this.board.hidden = true;
      this.setNote(h('p', 'hint', tr('play:dayPassed', { date: formatDate(date, 'full') })));
    } else if (!result.ranked && today.mine) {
      setText(this.best.value, formatNumber(today.mine.score));
      setText(this.rank.value, tr('play:place', { rank: today.mine.rank }));
      this.best.element.hidden = this.rank.element.hidden = false;
    }
  }

  /**
   * The run's stars, and the way on from it.
   * @private
   * @param {Result} result
   */
  showProgress(result) {
    const { ghost } = this.app;
    const campaign = result.mode === 'campaign';
    const sequel = sequelOf(ghost.rival ? { ...result, mode: 'ghost' } : result);
    this.stars.hidden = this.map.hidden = !campaign;
    this.stars.replaceChildren(campaign ? stars(result.stars) : '');
    relabel(this.again, sequel.label);
    this.again.querySelector('svg')?.replaceWith(icon(sequel.icon));
  }

  /**
   * How far the run got: in points where those are its goal, else in the HUD's figures.
   * @private
   * @param {Result} result
   * @param {string[]} figures
   */
  showReach({ game, mode, level, score }, figures) {
    const count = (this.app.session.run?.state.goal ?? 0) - score;
    const parts = game !== FRONT.id ? figures : count > 0 ? [tr('play:shortOfGoal', { count })] : [];
    const hasLevels = game === FRONT.id || mode === 'campaign';
    this.reached.hidden = parts.length === 0 || isTimeTrial({ game, mode });
    setText(this.reached, dotted([hasLevels && tr('common:levelNumber', { level }), ...parts]));
  }

  /** @private */
  layOut() {
    const figures = h('dl', 'figures', this.score.element, this.best.element, this.rank.element);
    const verdict = [this.heading, this.stars, this.reached, this.record, this.note];
    const summary = [...verdict, figures, this.highlights, this.remark, this.fairness];
    const mute = muteButton('tool', this.app.speaker);
    const ways = [this.menu, this.map, this.rivals, this.board, this.replay, this.review, this.share];
    const tools = h('div', 'tools', ...ways, mute);
    const names = { 'aria-labelledby': 'result-title', 'aria-describedby': 'result-summary' };
    return h(
      'div',
      { class: 'panel result-card', role: 'dialog', tabindex: '-1', ...names },
      this.emblem.element,
      h('div', { class: 'result-summary', id: 'result-summary' }, ...summary),
      this.welcome,
      h('div', 'result-actions', this.again, keyHint(tr('player:key.Enter')), tools),
    );
  }

  /** @private @param {Result} result */
  showBoard({ game, mode, level, leaderboard }) {
    const board = ['all', leaderboard ?? 'people', mode, ...(mode === 'campaign' ? [String(level)] : [])];
    this.app.router.go('leaderboard', ...gamePath(game), ...board);
  }

  /** @private @param {Result} result Its rival is a ghost, or offline a house bot. */
  showReview({ runId }) {
    const { ghost, session, router } = this.app;
    const bot = session.run?.racers?.find(({ house }) => house);
    router.go(...reviewPath(runId, ghost.rival?.ghostId ?? bot?.runId));
  }

  /** @private @param {KeyboardEvent} event */
  onKey({ key, repeat, target }) {
    if (key !== 'Enter' || repeat || !this.open || !this.element.isConnected) return;
    if (target instanceof Element && target.closest('button, input, a, summary, dialog')) return;
    this.app.play();
  }
}
