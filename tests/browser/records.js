// Someone at the page's tables, and the days that those are of.

import { readFileSync } from 'node:fs';
import { eventually } from '../support/wait.js';

const DAY_MS = 86_400_000;
const NOW_MS = Date.now();

/** From one reading of the clock, in case midnight comes. */
export const dateAgo = (days) => new Date(NOW_MS - days * DAY_MS).toISOString().slice(0, 10);

/** By key, since the page takes a second click on the same spot for a double click. */
export const choose = (visitor, name) => visitor.button(name).press('Enter');

export function listed({ page }, ...names) {
  const shown = () => page.locator('.scores bdi').allTextContents();
  return eventually(async () => (await shown()).join() === names.join());
}

export async function download(visitor) {
  const [file] = await Promise.all([visitor.page.waitForEvent('download'), choose(visitor, 'Download CSV')]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') };
}
