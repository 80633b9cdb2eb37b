// What the console's tests share.

import assert from 'node:assert/strict';
import { join } from '../support/client.js';
import { runProgram } from '../support/programs.js';
import { keepPicture } from './big-screen.js';

export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 375, height: 720 };

/** Runs one of the operator's commands, which must succeed. */
export async function shell({ db }, ...words) {
  const { code, stderr } = await runProgram('gemrace-server', [...words, '--db', db]);
  assert.equal(code, 0, stderr);
}

/** A `prepare` for `visit`: the browser has played as this client. */
export const asPlayer = ({ welcome }) => (context) => context.addInitScript(({ token, player }) => {
  if (location.protocol === 'about:') return;
  localStorage['gemrace.token'] ??= token;
  localStorage['gemrace.player'] ??= player.id;
}, welcome);

/** Makes an admin called Mira, and opens her console at `#/PAGE`. Other options are those of `visit`. */
export async function openConsole(t, visit, server, page, options = {}) {
  const client = await join(server, { name: 'Mira' });
  await shell(server, 'promote', client.welcome.player.id, '--admin');
  const place = { at: server, path: `console#/${page}`, viewport: DESKTOP };
  return Object.assign(await visit(t, { ...place, prepare: asPlayer(client), ...options }), { client });
}

/** Runs in the page: what sticks out at the side. */
function findOverflow() {
  const holders = document.querySelectorAll('.console-main, .console-card, .gate, .console-dialog');
  return [...holders].filter((holder) => holder.scrollWidth > holder.clientWidth + 1)
    .map((holder) => holder.textContent.slice(0, 60));
}

/** Checks that nothing is cut off on a phone or a desktop, and keeps a picture of each. */
export async function lookAtConsole(visitor, name) {
  for (const [device, size] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
    await visitor.page.setViewportSize(size);
    await visitor.page.evaluate(() => new Promise(requestAnimationFrame));
    await keepPicture(visitor, `${name}-${device}`);
    assert.deepEqual(await visitor.page.evaluate(findOverflow), [], `${name} on a ${device}`);
  }
}
