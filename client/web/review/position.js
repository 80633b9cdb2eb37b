// A costly position on its board: to look at, or to play again. Every move from it came with the review.

import { tr } from '../core/text.js';
import { GAMES } from '../games/catalog.js';
import { asScripted } from '../games/match3/pointer.js';
import { button } from '../ui/controls.js';
import { h, reducedMotion } from '../ui/dom.js';
import { gradeChip, swapKey } from './grades.js';
import { describeLoss, describeSwaps } from './words.js';

/** @typedef {import('../app/app.js').App} App */
/** @typedef {import('schema').Review} Review */
/** @typedef {import('../games/view.js').ViewHost} ViewHost */
/** @typedef {Review['costliest'][number]} Position */
/** @typedef {{element: HTMLElement, mount: () => import('../games/view.js').GameView}} Board */

/**
 * The clock stands at the moment of the move. An empty script keeps the idle hint, which is any move, away.
 * @type {(review: Review, position: Position, slot: HTMLElement, host: Partial<ViewHost>) =>
 *   import('../games/view.js').GameView}
 */
function createView({ game, rules, rulesVersion, turns }, { turn }, slot, host) {
  const quiet = { sound: { play() {} }, announce() {}, onScore() {}, onSettled() {}, submit: null };
  const setting = { rules, rulesVersion, compact: false, reducedMotion, script: [] };
  return GAMES[game].createView(slot, { ...quiet, ...setting, clockMs: () => turns[turn].atMs, ...host });
}

/** @param {Position} position */
const titleOf = ({ turn }) => tr('review:moveNumber', { move: turn + 1 });

/** @type {(review: Review, position: Position, onTry: () => void) => Board} */
export function positionCard(review, position, onTry) {
  const turn = review.turns[position.turn];
  const slot = h('div', { class: 'board-slot', inert: '' });
  const board = h('div', { class: 'review-board', role: 'img', 'aria-label': describeSwaps(turn) }, slot);
  const title = h('h3', {}, titleOf(position), gradeChip(turn.grade));
  const tryIt = button('', 'play', tr('review:tryIt'), onTry);
  const head = h('header', {}, h('div', {}, title, h('p', 'hint', describeLoss(turn))), tryIt);
  board.addEventListener('click', onTry);
  return {
    element: h('li', 'review-position', head, board),
    mount() {
      const view = createView(review, position, slot, {});
      view.show(position.state);
      view.compare?.(turn.move, turn.best);
      return view;
    },
  };
}

/**
 * A swap may be listed either way round, or both ways where its direction matters.
 * @param {Position} position
 * @param {string} move
 */
export function choiceFor({ choices }, move) {
  const moves = choices.map((choice) => choice.move);
  return choices[moves.indexOf(moves.includes(move) ? move : asScripted(move, moves))] ?? null;
}

/** @type {(app: App, review: Review, position: Position, onward: HTMLElement) => Board} */
export function trial({ speaker, notices }, review, position, onward) {
  const turn = review.turns[position.turn];
  const slot = h('div', 'board-slot');
  const outcome = h('div', { class: 'trial-outcome', role: 'status' });
  const again = button('', 'restart', tr('common:tryAgain'), () => reset(false));
  const reveal = button('', 'target', tr('review:showBetter'), () => reset(true));
  /** @type {import('../games/view.js').GameView} */
  let view;
  /** @type {Position['choices'][number] | null} The move that is being played out. */
  let tried = null;

  /** @param {boolean} revealed */
  function reset(revealed) {
    tried = null;
    view.setInput(true);
    view.show(position.state);
    if (revealed) view.compare?.(turn.move, turn.best);
    const prompt = h('p', 'trial-words', revealed ? describeSwaps(turn) : tr('review:tryPrompt'));
    outcome.replaceChildren(prompt, revealed ? swapKey() : h('p', 'hint', tr('review:triedGems')));
    view.focus();
    again.disabled = true;
    onward.classList.remove('gold');
  }

  /** @param {string} move */
  async function submit(move) {
    const choice = choiceFor(position, move);
    if (!choice) return null;
    tried = choice;
    view.setInput(false);
    const same = choice === choiceFor(position, turn.move) && tr('review:triedSame');
    const words = h('p', 'trial-words', tr(`review:tried.${choice.grade}`));
    outcome.replaceChildren(gradeChip(choice.grade), words, h('p', 'hint', same || describeLoss(choice)));
    again.disabled = false;
    onward.classList.toggle('gold', choice.grade === 'best');
    return { ...choice, move };
  }

  function onSettled() {
    if (!tried) return;
    if (tried.grade === 'best') speaker.sound.play('win');
    if (slot.contains(document.activeElement)) (tried.grade === 'best' ? onward : again).focus();
    tried = null;
  }

  const actions = h('div', 'trial-actions', again, reveal, onward);
  const panel = h('div', 'trial-panel', h('h2', 'caption', titleOf(position)), outcome, actions);
  return {
    element: h('div', 'trial', h('div', 'trial-board', slot), panel),
    mount() {
      const host = { sound: speaker.sound, announce: notices.announce, submit, onSettled };
      view = createView(review, position, slot, host);
      reset(false);
      return view;
    },
  };
}
