import { setTimeout as sleep } from 'node:timers/promises';

/** How long a test waits for what should come at once. Generous, since only a failing test uses it up. */
export const PATIENCE_MS = 20_000;
const POLL_MS = 25;

/** Settles as `promise` does, or rejects after `timeoutMs`, naming what `describe()` says was awaited. */
export function within(promise, describe, timeoutMs = PATIENCE_MS) {
  let timer;
  const timeout = new Promise((_resolve, reject) => {
    timer = setTimeout(() => reject(new Error(`waited ${timeoutMs} ms for ${describe()}`)), timeoutMs);
  });
  return Promise.race([promise, timeout]).finally(() => clearTimeout(timer));
}

/** Calls `probe` until it gives something truthy, and returns that. */
export async function eventually(probe, timeoutMs = PATIENCE_MS) {
  const deadlineMs = performance.now() + timeoutMs;
  while (performance.now() < deadlineMs) {
    const result = await probe();
    if (result) return result;
    await sleep(POLL_MS);
  }
  throw new Error(`waited ${timeoutMs} ms for ${probe}`);
}
