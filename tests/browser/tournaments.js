// What the tests of tournaments share.

import { join } from '../support/client.js';
import { startServer } from '../support/server.js';
import { SERVER_ARGS } from './harness.js';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, newcomer: true };
export const COUNTDOWN_MS = 3000;
/** Long enough that a move is no faster than a person's. */
export const THINKING_MS = 2000;

/** A server with a clock to skip, and the scripted player Bo. Call `stopLast` once the pages are open. */
export async function testServer(t) {
  const server = await startServer({ args: [...SERVER_ARGS, '--test-mode'] });
  const bo = await join(server, { name: 'Bo' });
  const stopLast = () => t.after(() => server.stop());
  return { server, bo, stopLast, skip: (ms) => bo.ask('test_advance', { ms }) };
}

export async function enterAs({ page }, name) {
  await page.getByLabel('Your name for this tournament').fill(name);
  await page.keyboard.press('Enter');
}
