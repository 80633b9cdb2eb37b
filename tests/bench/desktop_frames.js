// Prints the desktop client's processor time a frame during the largest cascade, in a real race under Xvfb.

import { setTimeout as sleep } from 'node:timers/promises';
import { cellsOf } from '../browser/visitor.js';
import { openDesktop } from '../desktop/harness.js';
import { startServer } from '../support/server.js';
import { eventually } from '../support/wait.js';
import {
  LOOK_MS, playCascade, seatRivals, spread, summarise, usePrograms, WINDOW, withCleanUp,
} from './frames_race.js';

const DISPLAY_FRAME_MS = 1000 / 60;

/** The mixer works by the second, so a frame that rasterising drew out is charged 1/60 s of other threads. */
function timeFrame({ atMs, boards, lengthMs, windowMs, rasterisingMs, othersMs }) {
  return {
    atMs,
    boards,
    ownMs: windowMs - rasterisingMs + othersMs * Math.min(1, DISPLAY_FRAME_MS / lengthMs),
    wholeIntervalMs: windowMs - rasterisingMs + othersMs,
    allMs: windowMs + othersMs,
  };
}

async function joinRace(t) {
  const server = await startServer({ args: ['--no-rate-limits'] });
  t.after(() => server.stop());
  const { code, rivals, ready } = await seatRivals(server);
  const size = [WINDOW.width, WINDOW.height];
  const desktop = await openDesktop(t, { server, size, program: 'gemrace-frames' });
  await desktop.press('Play with friends');
  await desktop.press('Room code');
  await desktop.enter(code);
  await desktop.press('Ready');
  await ready();
  await desktop.sees('board idle');
  await sleep(LOOK_MS);
  return { desktop, rivals };
}

async function measure(t) {
  const { desktop, rivals } = await joinRace(t);
  const { child, output } = desktop.program;
  const [from, to] = cellsOf(rivals[0].state.hint).map((name) => `cell ${name}`);
  const { x, y, w, h } = desktop.find(to);
  await desktop.press(from);
  child.kill('SIGUSR1');
  await eventually(() => output.stdout);
  const click = () => desktop.xdotool('mousemove', Math.round(x + w / 2), Math.round(y + h / 2), 'click', 1);
  const cascade = await playCascade(rivals, click);
  await desktop.stop();
  const all = output.stdout.trim().split('\n').map((line) => timeFrame(JSON.parse(line)));
  const frames = all.slice(all.findIndex(({ boards }) => boards > 0));
  return {
    ...summarise(frames, cascade),
    withOtherThreadsUnscaled: spread(frames.map(({ wholeIntervalMs }) => wholeIntervalMs)),
    withRasterising: spread(frames.map(({ allMs }) => allMs)),
  };
}

usePrograms('desktop_frames.sh');
console.log(JSON.stringify(await withCleanUp(measure)));
