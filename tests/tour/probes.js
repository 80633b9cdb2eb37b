// Functions that run in the page, so each stands alone.

/** Keeps the page's faults, and the latest message of each type and state, in `window.seen`. */
export function listen() {
  const seen = (window.seen = { faults: [] });
  const { parse } = JSON;
  JSON.parse = (...args) => {
    const value = parse(...args);
    if (value?.type) seen[value.type] = value;
    if (['started', 'moved'].includes(value?.type)) seen.state = value.state;
    return value;
  };
  console.error = (...words) => seen.faults.push(words.join(' '));
  addEventListener('error', ({ message }) => seen.faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => seen.faults.push(String(reason)));
  addEventListener('securitypolicyviolation', (event) => seen.faults.push(event.violatedDirective));
}

/** Keeps in `window.said` all that the page comes to show, draw or tell a screen reader. */
export function overhear() {
  const ATTRIBUTES = ['aria-label', 'aria-valuetext', 'aria-roledescription', 'title', 'placeholder', 'alt'];
  // Code, an event's JSON, and what stands in for the page when no script, and so no catalogue, can run.
  const UNTRANSLATED = 'script, style, pre, #cannot-run';
  const said = (window.said = new Set());
  const hear = (node) => {
    if (node.nodeType === Node.TEXT_NODE) said.add(node.data);
    if (node.nodeType !== Node.ELEMENT_NODE || node.matches(UNTRANSLATED)) return;
    for (const name of ATTRIBUTES) said.add(node.getAttribute(name) ?? '');
    node.childNodes.forEach(hear);
  };
  hear(document.documentElement);
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) {
      if ((type === 'characterData' ? target.parentElement : target)?.closest?.(UNTRANSLATED)) continue;
      (type === 'childList' ? addedNodes : [target]).forEach(hear);
    }
  }).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: ATTRIBUTES });
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    said.add(text);
    fillText.call(this, text, ...place);
  };
}

/** The middle of a match whose name begins so, if a click there would reach it. */
export function reach(selector, name) {
  const nameOf = (element) => (element.getAttribute('aria-label') ?? element.textContent).trim();
  for (const element of document.querySelectorAll(selector)) {
    const isNamed = nameOf(element).replaceAll('\u0323', '').startsWith(name);
    if (!isNamed || element.matches(':disabled, .unread *')) continue;
    element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    const { left, top, width, height } = element.getBoundingClientRect();
    const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
    if (width > 0 && element.contains(document.elementFromPoint(x, y))) return { x, y };
  }
  return null;
}

/** Whether whatever fades or slides in has arrived. */
export function isSettled() {
  const moving = document.getAnimations().filter(({ playState }) => playState === 'running');
  return !moving.some(({ effect }) => effect.target.matches('.screen, .panel, dialog') &&
    effect.getComputedTiming().endTime < Infinity);
}

/** What is out of reach, cuts its text, or has come out in the wrong shape. */
export function flaws() {
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((part) => (
    part.checkVisibility() && !part.closest('[inert], .unseen')
  ));
  const scrolls = (part) => (
    part && (/auto/.test(getComputedStyle(part).overflow) || scrolls(part.parentElement))
  );
  const cutsText = (part) => (
    getComputedStyle(part).display !== 'inline' && part.scrollWidth > part.clientWidth + 1
  );
  const isCutOff = (part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    return Math.min(left, top, innerWidth - right, innerHeight - bottom) < -1 && !scrolls(part.parentElement);
  };
  const isStretched = (dialog) => {
    const height = dialog.offsetHeight;
    dialog.style.height = '0';
    const needed = dialog.scrollHeight + parseFloat(getComputedStyle(dialog).paddingBottom);
    dialog.style.height = '';
    return height > 1.25 * needed;
  };
  const checks = [
    ['is cut off', 'h1, h2, button, input, select, dialog, .stat, .board-slot, [data-cell]', isCutOff],
    ['cuts its text', 'h1, h2, .button, .stat, .gears-hub, .gears-hub b, .gears-plate b', cutsText],
    ['is stretched', 'dialog', isStretched],
    ['has no size', 'canvas, [data-cell]', (part) => part.offsetWidth * part.offsetHeight === 0],
  ];
  return checks.flatMap(([flaw, selector, has]) => shown(selector).filter(has).map((part) => (
    `${part.className || part.tagName} “${part.textContent.slice(0, 30)}” ${flaw}`
  )));
}

/** The colours, as `[red, green, blue]`, at some points of a PNG in Base64. */
export async function coloursAt(png, points) {
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  const pen = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
  pen.drawImage(picture, 0, 0);
  return points.map(({ x, y }) => [...pen.getImageData(x, y, 1, 1).data.slice(0, 3)]);
}
