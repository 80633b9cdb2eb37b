// Picks the scene for what the tournament is doing, and keeps the heading above it.

import { secondsLeft } from '../core/format.js';
import { tr } from '../core/text.js';
import { h, reducedMotion, setText } from '../ui/dom.js';
import { createCountdown } from './countdown.js';
import { createDoor } from './door.js';
import { createHeading } from './heading.js';
import { createLive } from './live.js';
import { createLobby } from './lobby.js';
import { createNotice } from './notice.js';
import { createPodium } from './podium.js';
import { createResults } from './results.js';
import { squeeze } from './squeeze.js';

/** @typedef {import('./follower.js').Follower} Follower */

/**
 * @typedef {object} Scene
 * @property {HTMLElement} element
 * @property {(tournament: import('./follower.js').Tournament) => void} [draw]
 * @property {() => void} [tick]
 * @property {() => Promise<void>} [settled] Resolves once what the room is watching has played out.
 * @property {() => void} [destroy]
 */

const TICK_MS = 100;
const ENDING_MAX_MS = 4000;
/** A scheduled start is counted down from here. */
const COUNTDOWN_SECONDS = 5;

/** @type {Record<string, (follower: Follower) => Scene>} */
const SCENES = {
  door: createDoor,
  lobby: createLobby,
  countdown: createCountdown,
  round: createLive,
  arena: createLive,
  break: createResults,
  finished: createPodium,
};

/** @param {Follower} follower */
function sceneName({ tournament, leftMs }) {
  if (!tournament) return 'door';
  const { phase, step, format } = tournament;
  if (phase === 'finished') return phase;
  if (phase === 'playing') return step && step in SCENES ? step : 'arena';
  const isImminent = format === 'arena' && leftMs && secondsLeft(leftMs) <= COUNTDOWN_SECONDS;
  return isImminent ? 'countdown' : 'lobby';
}

/** @param {Follower} follower */
export function createShow(follower) {
  const heading = createHeading(follower);
  const floor = h('div', 'show-floor');
  const away = h('p', { class: 'show-away', role: 'status' });
  const element = h('main', 'show', heading.element, floor, createNotice(follower, draw), away);
  /** @type {Scene | null} */
  let scene = null;
  let shownKey = '';
  let isEnding = false;

  function keyNow() {
    const { code, tournament, fault } = follower;
    return [sceneName(follower), code, tournament?.round, fault].join();
  }

  function enter() {
    const name = sceneName(follower);
    scene?.destroy?.();
    scene = SCENES[name](follower);
    shownKey = keyNow();
    element.dataset.scene = name;
    floor.replaceChildren(scene.element);
  }

  /** A round's last finale is seen to its end before the table comes. */
  async function seeOut() {
    isEnding = true;
    await Promise.race([scene?.settled?.(), new Promise((resolve) => setTimeout(resolve, ENDING_MAX_MS))]);
    isEnding = false;
    enter();
    draw();
  }

  function draw() {
    setText(away, follower.isAway ? tr('net:reconnecting') : '');
    if (isEnding) return;
    if (keyNow() !== shownKey) {
      const isResult = ['break', 'finished'].includes(sceneName(follower));
      if (isResult && scene?.settled && !reducedMotion()) return void seeOut();
      enter();
    }
    heading.draw();
    if (follower.tournament) scene?.draw?.(follower.tournament);
    scene?.tick?.();
    squeeze(element);
  }

  follower.on('change', draw);
  addEventListener('resize', draw);
  setInterval(() => {
    if (!isEnding && keyNow() !== shownKey) draw();
    heading.tick();
    scene?.tick?.();
  }, TICK_MS);
  return element;
}
