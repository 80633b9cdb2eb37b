// What the desktop's tests of tournaments and clubs share.

import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../support/programs.js';
import { serverFor, TEST_MODE } from '../support/scenario.js';
import { eventually } from '../support/wait.js';

export const serverWithClock = (t, options) => serverFor(t, { args: TEST_MODE, ...options });

/** From the menu, by way of its card `way`. */
export async function typeCode(desktop, way, code) {
  await desktop.press(way);
  await desktop.press('Have a code?');
  await desktop.enter(code);
}

export async function enterAs(desktop, name) {
  await desktop.press('Your name for this tournament');
  await desktop.enter(name);
}

export async function resign(desktop) {
  await desktop.press('Resign');
  await desktop.press('Yes, resign');
}

/** A browser that only notes the address: the `env` that has the client use it, and what it `opened`. */
export function pretendBrowser() {
  const folder = scratchFolder();
  const [program, log] = ['xdg-open', 'opened'].map((name) => join(folder, name));
  writeFileSync(program, `#!/bin/sh\necho "$1" > '${log}'\n`);
  chmodSync(program, 0o755);
  writeFileSync(log, '');
  return {
    env: { PATH: `${folder}:${process.env.PATH}` },
    async opened() {
      const address = await eventually(() => readFileSync(log, 'utf8').trim());
      writeFileSync(log, '');
      return address;
    },
  };
}
