// A director on the first worked game, with a clock and a server that the test works.

import { Director } from '../../client/web/games/match3/director.js';
import { turns } from './match3-games.js';

const [first] = turns;

/** Time that passes only when told to, with timers but no frames, like a hidden tab's. */
export function fakeTime(startMs) {
  let nowMs = startMs;
  const timers = new Set();
  const earliest = () => [...timers].sort((a, b) => a.atMs - b.atMs)[0];
  return {
    timers,
    nowMs: () => nowMs,
    schedule(action, delayMs) {
      const timer = { action, atMs: nowMs + delayMs };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    runTo(endMs) {
      for (let timer = earliest(); timer?.atMs <= endMs; timer = earliest()) {
        timers.delete(timer);
        nowMs = timer.atMs;
        timer.action();
      }
      nowMs = endMs;
    },
  };
}

export function setUp({ reducedMotion = false, countingMs, rules = {}, ...from } = {}) {
  const { start = first.before, startMs = first.moved.atMs } = from;
  const time = fakeTime(startMs);
  const [sent, events, scenes, states] = [[], [], [], []];
  const submit = (move) => new Promise((resolve, reject) => sent.push({ move, resolve, reject }));
  const director = new Director(
    { rules, submit, clockMs: time.nowMs, reducedMotion: () => reducedMotion, countingMs },
    {
      ...time,
      onScene(event) {
        events.push(event);
        scenes.push(event.type);
      },
      onState: (state) => states.push(state),
      onChange() {},
    },
  );
  director.show(start, null);
  const reply = async (moved) => sent.at(-1).resolve(moved);
  return { time, director, sent, events, scenes, states, reply };
}
