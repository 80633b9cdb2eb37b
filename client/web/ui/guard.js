// No control acts twice on a double click, or before it can be read. A game's own input is left alone.

/** How long after a press another on the same spot is part of it. */
const DOUBLE_MS = 500;
/** How far apart the taps of a double tap can land. */
const FINGER_PX = 24;
/** How long it takes to notice that something has come or moved, and to stop one's hand. */
const READING_MS = 600;
/** Where every press is meant. */
const FREE = '.board-slot, input, select, label';

/** @typedef {{x: number, y: number, atMs: number, stepper: Element | null}} Press */

/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();
/** @type {WeakMap<Element, string>} */
const layouts = new WeakMap();

/**
 * Holds off clicks, Enter and Space for a moment, from something that has come or moved unasked.
 * @param {Element} element
 */
export function holdUntilRead(element) {
  element.classList.add('unread');
  clearTimeout(timers.get(element));
  timers.set(element, window.setTimeout(() => element.classList.remove('unread'), READING_MS));
}

/**
 * Holds an element that is on show whenever its controls have moved or changed their meaning.
 * @param {Element} element
 * @param {unknown} layout Whatever decides where they are and what they do.
 */
export function holdOnChange(element, layout) {
  const now = JSON.stringify(layout);
  if (element.isConnected && layouts.get(element) !== now) holdUntilRead(element);
  layouts.set(element, now);
}

/**
 * Marks a control that is meant to be pressed again and again, such as a stepper.
 * @template {Element} Control
 * @param {Control} control
 */
export function repeatable(control) {
  control.setAttribute('data-repeats', '');
  return control;
}

/** Call it once, for the whole page. */
export function guardControls() {
  /** @type {Press | null} The last that acted. */
  let last = null;
  let byFinger = false;

  /** @type {(press: Press, count: number) => boolean} */
  const isEcho = ({ x, y, atMs, stepper }, count) => {
    if (!last || atMs - last.atMs > DOUBLE_MS || (stepper && stepper === last.stepper)) return false;
    // The system counts a mouse's clicks, but not every phone counts taps.
    return count > 1 || (byFinger && Math.hypot(x - last.x, y - last.y) < FINGER_PX);
  };

  /** @param {MouseEvent} event */
  function onClick(event) {
    const { target, detail, clientX: x, clientY: y, timeStamp: atMs } = event;
    if (!(target instanceof Element) || !event.isTrusted) return;
    if (target.closest('.unread')) return drop(event);
    // A key's click has a count of 0.
    if (detail === 0 || target.closest(FREE)) return;
    const press = { x, y, atMs, stepper: target.closest('[data-repeats]') };
    if (isEcho(press, detail)) drop(event);
    else last = press;
  }

  addEventListener('pointerdown', (event) => (byFinger = event.pointerType !== 'mouse'), { capture: true });
  addEventListener('click', onClick, { capture: true });
  addEventListener('keydown', onKey, { capture: true });
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, repeat, target } = event;
  if ((key !== 'Enter' && key !== ' ') || !(target instanceof Element) || target.closest(FREE)) return;
  const unread = target === document.body ? target.querySelector('.unread') : target.closest('.unread');
  const held = repeat && key === 'Enter' && !target.closest('[data-repeats]');
  if (unread || held) drop(event);
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
