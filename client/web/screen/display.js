// The display itself: full screen, and awake all evening.

import { tr } from '../core/text.js';
import { button } from '../ui/controls.js';
import { h } from '../ui/dom.js';

/** The pointer and the button go once they have been left alone for this long. */
const IDLE_MS = 4000;

function toggleFullScreen() {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => {});
}

export function createFullScreenButton() {
  const element = button('full-screen', 'expand', tr('player:fullScreen'), toggleFullScreen);
  element.hidden = !document.fullscreenEnabled;
  const drawState = () => element.setAttribute('aria-pressed', String(document.fullscreenElement !== null));
  document.addEventListener('fullscreenchange', drawState);
  drawState();

  const { classList } = document.documentElement;
  let timer = 0;
  function stir() {
    classList.remove('idle');
    clearTimeout(timer);
    timer = window.setTimeout(() => classList.add('idle'), IDLE_MS);
  }
  for (const event of ['pointermove', 'pointerdown', 'keydown']) addEventListener(event, stir);
  stir();
  return element;
}

/** Browsers also stay awake for a video that fills the window, even a blank one. */
function playBlankVideo() {
  const canvas = h('canvas', { width: '2', height: '2' });
  const video = h('video', { class: 'blank-video', playsinline: '', 'aria-hidden': 'true' });
  video.muted = true;
  // Firefox captures no canvas that lacks a context.
  const context = canvas.getContext('2d');
  video.srcObject = canvas.captureStream();
  context?.fillRect(0, 0, 2, 2);
  document.body.prepend(video);
  return () => video.play();
}

export function keepAwake() {
  // Plain HTTP, as on a classroom's own network, has no wake lock.
  const hold = 'wakeLock' in navigator ? () => navigator.wakeLock.request('screen') : playBlankVideo();
  // Hiding the page lets go, and some browsers want a press first.
  const renew = () => document.hidden || hold().catch(() => {});
  for (const event of ['visibilitychange', 'fullscreenchange']) document.addEventListener(event, renew);
  renew();
}
