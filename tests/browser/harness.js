// Chromium and a server for one test file, and visitors whose pages are watched for faults.

import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { startServer } from '../support/server.js';
import { PATIENCE_MS } from '../support/wait.js';
import { Visitor } from './visitor.js';

export const SERVER_ARGS = ['--no-rate-limits'];
export const SEED = '8d87515c6755d09568ba7af901ca5d19';

const FLAGS = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--mute-audio'];
/** Small, because with no GPU every pixel is drawn by the processor. */
const VIEWPORT = { width: 800, height: 560 };
/** What Chromium itself logs when a connection is cut. */
const NETWORK_NOISE = /^WebSocket connection to .* failed|^Failed to load resource: net::/;
const NOT_FOUND_NOISE = /^Failed to load resource: .* 404 /;

function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const paths = ['chromium', 'chromium-browser'].flatMap((name) => folders.map((at) => join(at, name)));
  const found = process.env.CHROMIUM || paths.find(existsSync);
  assert.ok(found, 'Chromium is not on PATH: install it, or set CHROMIUM to its path');
  return found;
}

/** The query of a practice game with no clock, unless the rules set one. */
export function practice(rules) {
  const pairs = Object.entries({ seconds: 0, ...rules }).map((pair) => pair.join(':'));
  return `?seed=${SEED}&rules=${pairs.join(',')}`;
}

/** Collects script errors, console errors (CSP's among them) and requests to any other host. */
function watchForFaults(context, url, { dropsConnections, findsNothing }) {
  const faults = [];
  const checkHost = (target) => {
    const foreign = !/^(data|blob):/.test(target) && new URL(target).host !== new URL(url).host;
    if (foreign) faults.push(`asked for ${target}`);
  };
  context.on('weberror', (error) => faults.push(error.error().stack));
  context.on('request', (request) => checkHost(request.url()));
  context.on('page', (page) => page.on('websocket', (socket) => checkHost(socket.url())));
  context.on('console', (message) => {
    const expected =
      (dropsConnections && NETWORK_NOISE.test(message.text())) ||
      (findsNothing && NOT_FOUND_NOISE.test(message.text()));
    if (message.type() === 'error' && !expected) faults.push(message.text());
  });
  return faults;
}

/** Runs in the page: the tutorial and the lessons are seen, so a first click starts the game. */
function knowTheRules() {
  const { getItem } = Storage.prototype;
  Storage.prototype.getItem = function (key) {
    return key.endsWith('-lesson') ? '1' : getItem.call(this, key);
  };
  const { parse } = JSON;
  JSON.parse = (...args) => {
    const value = parse(...args);
    return value?.type === 'welcome' ? { ...value, tutorialsSeen: ['match3'] } : value;
  };
}

/** Starts what a test file needs. Pass `close` to the file's `after`. */
export async function openHarness() {
  const server = await startServer({ args: SERVER_ARGS });
  const browser = await chromium.launch({ executablePath: findChromium(), args: FLAGS });

  /**
   * Opens the page on a device of its own, and fails the test at its end if the page had any fault.
   * `prepare(context)` runs before the page loads. `dropsConnections` and `findsNothing` excuse what
   * Chromium logs for a cut line and a 404. Only a `newcomer` meets the tutorial and the lessons.
   * Other options are those of a Playwright context.
   */
  async function visit(t, { at = server, path = '', prepare, ...rest } = {}) {
    const { dropsConnections, findsNothing, newcomer, ...options } = rest;
    const context = await browser.newContext({ viewport: VIEWPORT, reducedMotion: 'reduce', ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    const faults = watchForFaults(context, at.url, { dropsConnections, findsNothing });
    t.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    if (!newcomer) await context.addInitScript(knowTheRules);
    await prepare?.(context);
    return Visitor.open(context, `${at.url}/${path}`);
  }

  return { server, visit, close: () => browser.close().finally(() => server.stop()) };
}
