// The keyboard, the buttons and the well under a pointer, all as moves.

import EFFECTS from '../../../assets/blocks/effects.json';
import { moveOf } from '../../ui/bindings.js';
import { h, setText } from '../../ui/dom.js';
import { placeOf } from '../../ui/key-layout.js';
import { keyLabel, moveLabel, MOVES, settings } from '../../ui/settings.js';
import { isShortcut } from '../dom.js';
import { Gesture } from './gesture.js';
import { Repeater } from './repeater.js';

/** A drag on a well of tiny cells would be too twitchy. */
const DRAG_STEP_MIN_PX = EFFECTS.gesture.stepMinPx;

/**
 * Another control keeps the keys that work it, and Shift, which may be on its way to Tab.
 * @type {(event: KeyboardEvent, root: HTMLElement) => boolean}
 */
function belongsElsewhere({ target, key }, root) {
  if (!(target instanceof Element) || root.contains(target)) return false;
  if (target.closest('dialog, input, select')) return true;
  return target.matches('button, a') && [' ', 'Enter', 'Shift'].includes(key);
}

/** @param {string} move */
function buttonFor(move) {
  const attributes = { type: 'button', class: 'blocks-key', tabindex: '-1', 'aria-label': moveLabel(move) };
  return h('button', { ...attributes, 'data-move': move }, h('small'));
}

export class Controls {
  buttons = new Map(Object.keys(MOVES).map((move) => [move, buttonFor(move)]));
  /** @private */
  enabled = false;
  /** @private @type {{pointerId: number, gesture: Gesture} | null} */
  touch = null;
  /** @private */
  stepPx = DRAG_STEP_MIN_PX;

  /**
   * @param {HTMLElement} root
   * @param {(move: string) => void} act
   * @param {AbortSignal} signal Ends the listening.
   */
  constructor(root, act, signal) {
    /** @private */
    this.root = root;
    /** @private */
    this.act = act;
    /** @private */
    this.repeater = new Repeater(act, () => settings.values);
    root.append(...this.buttons.values());
    addEventListener('keydown', (event) => this.onKey(event), { signal });
    addEventListener('keyup', ({ code }) => this.repeater.release(code), { signal });
    addEventListener('blur', () => this.releaseAll(), { signal });
    root.addEventListener('pointerdown', (event) => this.onPress(event));
    root.addEventListener('pointermove', (event) => this.gestureOf(event)?.drag(this.touchOf(event)));
    root.addEventListener('pointerup', (event) => this.gestureOf(event)?.lift(this.touchOf(event)));
    root.addEventListener('lostpointercapture', (event) => this.onLetGo(event));
    root.addEventListener('contextmenu', (event) => event.preventDefault());
    // A screen reader clicks with no pointer.
    for (const [move, button] of this.buttons) {
      button.addEventListener('click', (event) => this.enabled && event.detail === 0 && act(move));
    }
  }

  /** @param {boolean} enabled */
  setEnabled(enabled) {
    this.enabled = enabled;
    if (!enabled) this.releaseAll();
  }

  releaseAll() {
    this.repeater.releaseAll();
    this.endGesture();
  }

  /** A gesture is for one piece, and must not go on to drop the next. */
  endGesture() {
    this.touch = null;
  }

  /** @param {import('./layout.js').Layout} layout */
  place({ buttons, cell }) {
    this.stepPx = Math.max(DRAG_STEP_MIN_PX, cell);
    for (const [move, { style }] of this.buttons) {
      const { x, y, w, h: height } = buttons[move];
      Object.assign(style, { left: `${x}px`, top: `${y}px`, width: `${w}px`, height: `${height}px` });
      style.fontSize = `${Math.min(w, height) / 4}px`;
    }
  }

  /**
   * @param {number} nowMs
   * @param {string | undefined} wanted The tutorial's move, which is pointed out, and never repeated.
   */
  tick(nowMs, wanted) {
    if (!wanted) this.repeater.tick(nowMs);
    for (const [move, { classList, children }] of this.buttons) {
      setText(children[0], keyLabel(settings.values.keys[move][0] ?? ''));
      classList.toggle('held', this.repeater.holds(move));
      classList.toggle('wanted', move === wanted);
      classList.toggle('idle', wanted !== undefined && move !== wanted);
    }
  }

  /** @private @param {KeyboardEvent} event */
  onKey(event) {
    const move = moveOf(settings.values.keys, placeOf(event));
    const { root } = this;
    if (!move || !this.enabled || !root.isConnected || isShortcut(event)) return;
    if (belongsElsewhere(event, root)) return;
    event.preventDefault();
    root.focus({ preventScroll: true });
    if (!event.repeat) this.repeater.press(event.code, move, performance.now());
  }

  /** @private @param {PointerEvent} event */
  onPress(event) {
    if (!this.enabled) return;
    const { pointerId, target, button } = event;
    const move = /** @type {Element} */ (target).closest('button')?.dataset.move;
    this.root.setPointerCapture(pointerId);
    if (button !== 0) this.act('ccw');
    else if (move) this.repeater.press(`pointer${pointerId}`, move, performance.now());
    else this.touch ??= { pointerId, gesture: new Gesture(this.touchOf(event), this.act) };
  }

  /** @private @param {PointerEvent} event */
  onLetGo(event) {
    this.repeater.release(`pointer${event.pointerId}`);
    if (this.gestureOf(event)) this.endGesture();
  }

  /** @private @param {PointerEvent} event */
  gestureOf({ pointerId }) {
    return this.touch?.pointerId === pointerId ? this.touch.gesture : null;
  }

  /** @private @param {PointerEvent} event */
  touchOf({ clientX, clientY, timeStamp }) {
    return { x: clientX / this.stepPx, y: clientY / this.stepPx, atMs: timeStamp };
  }
}
