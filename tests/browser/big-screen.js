// What the big screen's tests share: a school's address for the server, a phone's camera, and a look at it.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import http from 'node:http';
import net from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { scratchFolder } from '../support/programs.js';

const HOST = '127.0.0.1';
const SUB_PATH = '/play';

export const HD = { width: 1280, height: 720 };
export const UHD = { width: 3840, height: 2160 };

/**
 * Puts a server under a sub-path of a name that is not loopback's, behind a web proxy that leads nowhere
 * else. Gives the options with which to `visit` it.
 */
export async function atSchool(t, { port }) {
  const below = (url) => url.replace(/^http:\/\/[^/]+/, '').replace(SUB_PATH, '');
  const sockets = new Set();
  const proxy = http.createServer(({ url, headers }, response) => {
    if (!url.includes(`${SUB_PATH}/`)) return void response.writeHead(404).end();
    http.get({ host: HOST, port, path: below(url), headers, agent: false }, (answer) => {
      answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    }).on('error', () => response.destroy());
  });
  // A browser asks its proxy for a tunnel, and sends a WebSocket's handshake down that.
  proxy.on('connect', (_, browser) => {
    browser.write('HTTP/1.1 200 OK\r\n\r\n');
    browser.once('data', (handshake) => {
      const server = net.connect({ host: HOST, port, noDelay: true });
      server.write(handshake.toString().replace(SUB_PATH, ''));
      for (const [from, to] of [[browser, server], [server, browser]]) {
        from.on('error', () => {}).on('close', () => to.destroy()).pipe(to);
      }
    });
  });
  proxy.on('connection', (socket) => sockets.add(socket.on('error', () => {})));
  await once(proxy.listen(0, HOST), 'listening');
  t.after(() => {
    for (const socket of sockets) socket.destroy();
    proxy.close();
  });
  return {
    at: { url: `http://games.school.test${SUB_PATH}` },
    proxy: { server: `http://${HOST}:${proxy.address().port}` },
  };
}

/** The link in the QR code that a page shows, read from a picture of the whole page. */
export async function scan({ page }) {
  await page.locator('.qr path').locator('visible=true').waitFor();
  const file = join(scratchFolder(), 'page.png');
  writeFileSync(file, await page.screenshot({ animations: 'disabled' }));
  const flags = ['--quiet', '--raw', '--nodbus', '-Sdisable', '-Sqrcode.enable'];
  return (await promisify(execFile)('zbarimg', [...flags, file])).stdout.trim();
}

export const sceneIs = ({ page }, name) => page.locator(`.show[data-scene=${name}]`).waitFor();

/** The words of each row that a selector finds, by the parts asked for. */
export function rowsOf({ page }, selector, ...parts) {
  const read = (rows, wanted) => rows.map((row) => wanted.map((part) => row.querySelector(part).textContent));
  return page.locator(selector).evaluateAll(read, parts);
}

/** Runs in the page: the words that are off the display, on top of others, or too small for a room. */
function findUnreadable() {
  const walker = document.createTreeWalker(document.querySelector('.show'), NodeFilter.SHOW_TEXT);
  const leastPx = Math.min(innerHeight, (innerWidth * 9) / 16) / 40;
  const seen = [];
  const faults = [];
  for (let node; (node = walker.nextNode());) {
    const holder = node.parentElement;
    if (!node.data.trim() || holder.closest('.racer-view, .unseen')) continue;
    if (!holder.checkVisibility({ visibilityProperty: true })) continue;
    const box = (holder.closest('h1, h2') ?? holder).getBoundingClientRect();
    const { left, top, right, bottom } = box;
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) faults.push(`off: ${node.data}`);
    const { fontSize, overflow } = getComputedStyle(holder);
    if (parseFloat(fontSize) < leastPx) faults.push(`small: ${node.data}`);
    const spills = holder.scrollWidth > holder.clientWidth + 1 && overflow === 'visible';
    if (spills && holder.clientWidth > 0) faults.push(`spills: ${node.data}`);
    const covered = seen.find((other) => !other.holder.contains(holder) && !holder.contains(other.holder)
      && Math.min(right, other.box.right) - Math.max(left, other.box.left) > 2
      && Math.min(bottom, other.box.bottom) - Math.max(top, other.box.top) > 2);
    if (covered) faults.push(`${node.data} is on ${covered.holder.textContent}`);
    seen.push({ holder, box });
  }
  return faults;
}

/** Saves a picture of any page, if SCREENSHOTS names a folder. */
export async function keepPicture({ page }, name) {
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`), timeout: 60_000 });
}

/** Checks that the big screen can be read, and keeps its picture. */
export async function lookAt(screen, name) {
  await keepPicture(screen, name);
  assert.deepEqual(await screen.page.evaluate(findUnreadable), [], name);
}
