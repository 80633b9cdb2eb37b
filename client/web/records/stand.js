// What stands around a replay's board: the HUD of the game itself.

import { GAMES } from '../games/catalog.js';
import { Hud } from '../play/hud.js';
import { h } from '../ui/dom.js';

/** @typedef {import('../games/view.js').GameState} GameState */

/**
 * A side is a run's place among those on show.
 * @typedef {object} Stand
 * @property {HTMLElement[]} boards By side.
 * @property {(states: GameState[]) => void} jumpTo
 * @property {(side: number, state: GameState) => void} expect That board is on its way to this state.
 * @property {(side: number, score: number) => void} onScore
 * @property {(side: number, state: GameState) => void} onSettled
 * @property {(clockMs: number, playing: boolean) => void} draw
 */

/**
 * @param {import('../games/view.js').Sound} sound
 * @param {import('./replay.js').Playback} playback
 * @returns {Stand & {figures: HTMLElement, stage: HTMLElement}}
 */
export function createStand(sound, { game, rules }) {
  const hud = new Hud(sound, () => {});
  const board = h('div', 'board-slot');
  let wasPlaying = false;
  return {
    figures: hud.element,
    stage: h('div', 'stage', board, hud.banner),
    boards: [board],
    jumpTo: ([state]) => hud.reset(GAMES[game], rules, state),
    expect: (_side, state) => (hud.latest = state),
    onScore: (_side, score) => hud.countTo(score),
    onSettled: (_side, state) => hud.reach(state),
    draw(clockMs, playing) {
      // The last seconds tick only while time runs.
      if (!playing || !wasPlaying) hud.lowestSeconds = playing ? Infinity : 0;
      wasPlaying = playing;
      hud.draw(clockMs);
    },
  };
}
