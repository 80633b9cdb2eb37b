// The running order: a tile for each racer, with their board playing on it.

import { formatDuration, formatFigure, secondsLeft } from '../core/format.js';
import { hasText, tr } from '../core/text.js';
import { GAMES } from '../games/catalog.js';
import { Tug } from '../games/match3/tug.js';
import { isKnockout, VERDICT_MS, verdictPlate } from '../games/match3/verdict.js';
import { formatScore } from '../games/scores.js';
import { dotted } from '../records/links.js';
import { h, playerName, pulse, reducedMotion, setText } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { slideInto } from '../ui/slide.js';
import { hasBoard } from '../net/field.js';
import { botChip, chip } from './parts.js';

/** @typedef {import('../net/field.js').Field} Field */
/** @typedef {import('../net/field.js').Racer} Racer */

const SLIDE = { duration: 300, easing: 'ease' };
const TICK_MS = 100;
/** This many tiles need a tighter layout. */
const CROWD = 5;
const nothing = () => {};

/** @param {Racer} racer */
function limitsLeft({ state, clock }) {
  const { deadlineMs, movesLeft } = state;
  const moves = typeof movesLeft === 'number' && tr('common:moveCount', { count: movesLeft });
  const nowMs = clock?.nowMs() ?? 0;
  return dotted([moves, typeof deadlineMs === 'number' && formatDuration(secondsLeft(deadlineMs - nowMs))]);
}

/**
 * How much of a puzzle is solved. A veiled state's fields are unchecked.
 * @param {Field} field
 * @param {Racer} racer
 */
function shareDone({ game, rules }, { state }) {
  const share = GAMES[game].gauge?.(state, rules, 0)?.share ?? NaN;
  return share >= 0 && share <= 1 ? tr('race:percentDone', { percent: Math.floor(100 * share) }) : '';
}

/**
 * Where a game has no limits to count down, its own first figure says how a racer is doing.
 * @param {Field} field
 * @param {Racer} racer
 * @param {boolean} beside Whether the player's own clock is on the screen.
 */
function progress(field, racer, beside) {
  const { game, rules } = field;
  const { state } = racer;
  if (state.over) return tr(hasText(`race:over.${state.over}`) ? `race:over.${state.over}` : 'race:finished');
  // A battle has one clock for both, so its tiles tell of heat instead.
  const heat = rules.lead && GAMES[game].stats(state, rules, state).find(({ meter }) => meter);
  if (heat && beside) return `${heat.label} ${formatFigure(heat.value)}`;
  const limits = limitsLeft(racer);
  if (GAMES[game].drawsVeiled) return dotted([shareDone(field, racer), limits]);
  const [first] = hasBoard(state) ? GAMES[game].stats(state, rules, state) : [];
  return limits || (first ? `${first.label} ${formatFigure(first.value)}` : '');
}

class Tile {
  /**
   * @param {Field} field
   * @param {Racer} racer
   * @param {{mine: boolean, gallery: boolean}} look
   */
  constructor(field, racer, { mine, gallery }) {
    const drawn = !mine || gallery;
    const { game, rules, rulesVersion, rated } = field;
    this.field = field;
    this.gallery = gallery;
    this.drawsVeiled = Boolean(GAMES[game].drawsVeiled);
    this.racer = racer;
    this.place = h('span');
    this.score = h('span', 'racer-score');
    this.progress = h('span', 'racer-progress');
    this.away = chip(tr('race:away'), 'down');
    this.board = h('div', 'racer-view');
    this.veil = h('div', 'racer-veil');
    this.flakes = h('div', 'racer-flakes');
    if (rated) this.veil.append(icon('veil'), h('span', {}, tr('race:veiled')), this.flakes);
    const who = h('span', 'racer-who', this.place, playerName(mine ? tr('common:you') : racer.name));
    const facts = h('div', 'racer-facts', who, botChip(racer), this.away, this.score, this.progress);
    const frame = drawn && h('div', 'racer-board', this.board, this.veil);
    this.element = h('li', `racer${mine ? ' own' : ''}${drawn ? '' : ' plain'}`, frame, facts);
    this.element.dataset.speaker = racer.playerId;
    const clockMs = () => racer.clock?.nowMs() ?? 0;
    const silent = { sound: { play: nothing }, announce: nothing, onScore: nothing, onSettled: nothing };
    const host = { rules, rulesVersion, compact: true, reducedMotion, clockMs, submit: null, ...silent };
    this.view = drawn ? GAMES[game].createView(this.board, host) : null;
    this.shownPly = -1;
    this.update(null);
  }

  /** @param {import('../games/view.js').Moved | null} moved */
  update(moved) {
    const { state } = this.racer;
    const visible = hasBoard(state) || this.drawsVeiled;
    if (moved) this.view?.play(moved);
    else if (visible && state.ply !== this.shownPly) this.view?.show(state);
    else if (hasBoard(state)) this.view?.update?.(state);
    this.shownPly = hasBoard(state) ? state.ply : -1;
    this.veil.hidden = visible;
    this.element.classList.toggle('done', state.over !== null);
    this.away.hidden = !this.racer.away || state.over !== null;
    if (moved) pulse(this.score, 1.15);
    setText(this.score, formatScore(this.field, state.score));
    this.tick();
  }

  /** Resolves once the board is at rest, and a knockout has been read. */
  async showEnd() {
    await this.view?.settled();
    const { state } = this.racer;
    if (!isKnockout(state, this.field.rules)) return;
    this.board.after(verdictPlate(state.over === 'won' ? 'knockout' : 'knockedOut'));
    await new Promise((resolve) => setTimeout(resolve, VERDICT_MS));
  }

  tick() {
    const { state, clock } = this.racer;
    setText(this.progress, progress(this.field, this.racer, !this.gallery));
    if (this.veil.hidden) return;
    // Through the veil, the player still sees their frost arrive.
    const coming = (state.incoming ?? []).filter(({ atMs }) => (atMs ?? Infinity) > (clock?.nowMs() ?? 0));
    if (coming.length === this.flakes.childElementCount) return;
    this.flakes.replaceChildren(...coming.map(() => icon('flake')));
  }
}

export class Boards {
  /** @param {'beside' | 'gallery'} layout Beside the player's own board, or filling a watcher's screen. */
  constructor(layout) {
    this.layout = layout;
    this.list = h('ol', { class: `racers ${layout}`, 'aria-label': tr('race:runningOrder') });
    /** A player has a bar of their own, above their board. */
    this.tug = layout === 'gallery' ? new Tug() : null;
    this.element = this.tug ? h('div', 'watched', this.tug.element, this.list) : this.list;
    /** @type {Map<Tile, Promise<void>>} Of the runs that were seen to end. */
    this.endings = new Map();
    /** @type {Field | null} */
    this.field = null;
    /** @type {Map<Racer, Tile>} */
    this.tiles = new Map();
    this.stopListening = nothing;
    this.arrangement = 0;
    this.tickedMs = -Infinity;
  }

  /**
   * @param {Field | null} field Null empties it.
   * @param {string} [myId]
   */
  show(field, myId) {
    if (field === this.field) return;
    this.clear();
    this.field = field;
    if (!field) return;
    const gallery = this.layout === 'gallery';
    for (const racer of field.racers) {
      const mine = racer.playerId === myId;
      this.tiles.set(racer, new Tile(field, racer, { mine, gallery }));
    }
    this.list.dataset.count = String(field.racers.length);
    this.list.classList.toggle('crowded', field.racers.length >= CROWD);
    this.list.style.setProperty('--count', String(field.racers.length));
    this.element.classList.toggle('battling', Boolean(field.rules.lead));
    this.tug?.reset(field.rules, field.racers.map(({ name }) => name));
    this.stopListening = field.on('report', ({ racer, moved }) => {
      const tile = /** @type {Tile} */ (this.tiles.get(racer));
      tile.update(moved);
      if (gallery && racer.state.over && !this.endings.has(tile)) this.endings.set(tile, tile.showEnd());
      // Reports come in bursts, and each new order lays the page out.
      this.arrangement ||= requestAnimationFrame(() => this.arrange(field));
    });
    this.arrange(field);
  }

  /** Resolves once every ending that a watcher has begun to see, with its finale or knockout, is over. */
  async settled() {
    await Promise.all(this.endings.values());
  }

  /** Brings the clocks up to date. */
  tick() {
    const nowMs = performance.now();
    if (nowMs - this.tickedMs < TICK_MS) return;
    this.tickedMs = nowMs;
    for (const tile of this.tiles.values()) tile.tick();
  }

  /** @private */
  clear() {
    this.stopListening();
    cancelAnimationFrame(this.arrangement);
    for (const { view } of this.tiles.values()) view?.destroy();
    this.tiles.clear();
    this.endings.clear();
    this.list.replaceChildren();
  }

  /** @private @param {Field} field */
  arrange(field) {
    this.arrangement = 0;
    const [left, right = left] = field.racers.map(({ state }) => state.score);
    this.tug?.draw(left, right);
    const rows = field.order().map(({ racer, place }) => {
      const tile = /** @type {Tile} */ (this.tiles.get(racer));
      setText(tile.place, String(place));
      tile.place.className = `place place-${place}`;
      return tile.element;
    });
    // Boards that are watched, or only two, are easier to follow if they stay put.
    const fixed = this.layout === 'gallery' || rows.length === 2;
    const wanted = fixed ? [...this.tiles.values()].map(({ element }) => element) : rows;
    if (wanted.some((row, index) => this.list.children[index] !== row)) slideInto(this.list, wanted, SLIDE);
  }
}
