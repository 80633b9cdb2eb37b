// Prints the page's script time a frame during the largest cascade, from a Chromium trace of a real race.
// FRAMES_TRACE names a file in which to keep the trace, which Chromium's developer tools can open.

import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { openHarness } from '../browser/harness.js';
import { formatted } from '../browser/visitor.js';
import {
  BOARDS, LOOK_MS, playCascade, seatRivals, spread, summarise, usePrograms, WINDOW, withCleanUp,
} from './frames_race.js';

const CATEGORIES = [
  'devtools.timeline',
  'disabled-by-default-devtools.timeline',
  'disabled-by-default-devtools.timeline.frame',
  'v8.execute',
];
const SCRIPT = [
  'FunctionCall', 'FireAnimationFrame', 'TimerFire', 'EventDispatch', 'RunMicrotasks', 'MinorGC', 'MajorGC',
];
const STYLE_AND_LAYOUT = ['UpdateLayoutTree', 'Layout'];
const TASKS = ['RunTask'];

/** The processor time that events of these names cover; one inside another counts once. */
function busyMs(events, names) {
  let [totalUs, reachedUs] = [0, 0];
  for (const { tts, tdur = 0 } of events.filter(({ name }) => names.includes(name))) {
    totalUs += Math.max(0, tts + tdur - Math.max(tts, reachedUs));
    reachedUs = Math.max(reachedUs, tts + tdur);
  }
  return totalUs / 1000;
}

/** The page's main thread, cut where each task that draws a frame ends. */
function splitIntoFrames(trace) {
  const { pid, tid } = trace.find(({ name }) => name === 'FireAnimationFrame');
  const isTimed = (event) => event.pid === pid && event.tid === tid && event.tts !== undefined;
  const frames = [[]];
  let drawn = false;
  for (const event of trace.filter(isTimed).sort((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0))) {
    if (drawn && event.name === 'RunTask') {
      frames.push([]);
      drawn = false;
    }
    drawn ||= event.name === 'FireAnimationFrame';
    frames.at(-1).push(event);
  }
  // What follows the last frame is the page at rest.
  return drawn ? frames : frames.slice(0, -1);
}

function timeFrame(events) {
  // A board asks for an animation frame of its own, and only while it moves. The HUD asks for one more.
  const callbacks = events.filter(({ name }) => name === 'FireAnimationFrame');
  return {
    atMs: callbacks[0].ts / 1000,
    boards: callbacks.length - 1,
    ownMs: busyMs(events, SCRIPT),
    layoutMs: busyMs(events, STYLE_AND_LAYOUT),
    allMs: busyMs(events, TASKS),
  };
}

/** The pixels of each board that is wholly in the window. */
async function boardPictures(page) {
  const pictures = await page.locator('.match3 canvas:first-of-type').evaluateAll((canvases, window) => (
    canvases.filter((canvas) => {
      const { width, right, bottom } = canvas.getBoundingClientRect();
      return width > 0 && right <= window.width && bottom <= window.height;
    }).map((canvas) => canvas.toDataURL())
  ), WINDOW);
  assert.equal(pictures.length, BOARDS, 'boards on show');
  return pictures;
}

async function joinRace(t) {
  const { server, visit, close } = await openHarness();
  t.after(close);
  const { code, rivals, ready } = await seatRivals(server);
  const path = `#/room/${code}`;
  const visitor = await visit(t, { path, viewport: WINDOW, reducedMotion: 'no-preference' });
  await visitor.start(() => visitor.press('Ready').then(ready));
  await sleep(LOOK_MS);
  return { visitor, rivals };
}

async function traceCascade(visitor, rivals) {
  const { page } = visitor;
  const browser = page.context().browser();
  const [from, to] = await visitor.centres(visitor.state.hint);
  await page.mouse.click(from.x, from.y);
  await browser.startTracing(page, { categories: CATEGORIES, path: process.env.FRAMES_TRACE });
  const cascade = await playCascade(rivals, () => page.mouse.click(to.x, to.y));
  return { cascade, trace: JSON.parse(await browser.stopTracing()).traceEvents };
}

async function measure(t) {
  const { visitor, rivals } = await joinRace(t);
  const before = await boardPictures(visitor.page);
  const { cascade, trace } = await traceCascade(visitor, rivals);
  const after = await boardPictures(visitor.page);
  assert.ok(after.every((picture) => !before.includes(picture)), 'every board has changed');
  const scores = (await visitor.racers()).map(([, score]) => score);
  assert.deepEqual(scores, Array(BOARDS).fill(formatted(cascade.score)));
  const frames = splitIntoFrames(trace).map(timeFrame);
  return {
    ...summarise(frames, cascade),
    styleAndLayout: spread(frames.map(({ layoutMs }) => layoutMs)),
    withRasterising: spread(frames.map(({ allMs }) => allMs)),
  };
}

usePrograms('node page_frames.js');
console.log(JSON.stringify(await withCleanUp(measure)));
