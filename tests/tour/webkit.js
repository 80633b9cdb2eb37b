// WebKitGTK's MiniBrowser under Xvfb, through its WebDriver.

import { once } from 'node:events';
import { createServer } from 'node:net';
import { startDisplay } from '../support/display.js';
import { launch, scratchFolder } from '../support/programs.js';
import { eventually } from '../support/wait.js';

const KEYS = { Enter: '\uE007', ArrowLeft: '\uE012', ArrowUp: '\uE013', ArrowRight: '\uE014' };

/** The driver can't pick a port and say which. */
async function freePort() {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address();
  await once(listener.close(), 'close');
  return port;
}

async function request(method, url, body) {
  const response = await fetch(url, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit refused ${url}: ${value.error}: ${value.message}`);
  return value;
}

/** Gives the address of a session, which ends with the test `t`. */
async function openSession(t) {
  // X's pointer rests in the middle, and the focus follows it: a resized window must not cross it.
  const [display, port] = await Promise.all([startDisplay(1024, 1800), freePort()]);
  const env = {
    DISPLAY: display.name,
    GDK_BACKEND: 'x11',
    HOME: scratchFolder(),
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    // Far cheaper than painting through an imitated graphics card.
    WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
  };
  const driver = launch('/usr/bin/env', ['WebKitWebDriver', `--port=${port}`], { env });
  const url = `http://127.0.0.1:${port}`;
  const opening = eventually(() => request('GET', `${url}/status`).catch(() => null))
    .then(() => request('POST', `${url}/session`, { capabilities: {} }))
    .then(({ sessionId }) => `${url}/session/${sessionId}`);
  t.after(() => opening.then((session) => request('DELETE', session)).finally(() => {
    driver.child.kill();
    display.stop();
  }));
  return opening;
}

/** Opens a window for the test `t`. Gives what a Tourist drives. */
export async function openWebKit(t) {
  const session = await openSession(t);
  const post = (path, body = {}) => request('POST', `${session}/${path}`, body);
  const evaluate = (action, ...args) => (
    post('execute/sync', { script: `return (${action})(...arguments)`, args })
  );
  const act = (type, actions) => post('actions', { actions: [{ type, id: type, actions }] });
  const toolbarPx = await eventually(() => evaluate(() => innerHeight > 0 && outerHeight - innerHeight));
  const moveTo = ({ x, y }) => ({ type: 'pointerMove', duration: 0, x, y });
  const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
  return {
    name: 'webkit',
    // The toolbar lets the window be no narrower.
    phone: [460, 800],
    goto: (url) => post('url', { url }),
    evaluate,
    resize: (width, height) => post('window/rect', { width, height: height + toolbarPx }),
    screenshot: async () => Buffer.from(await request('GET', `${session}/screenshot`), 'base64'),
    key: (key) => act('key', ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key }))),
    stroke: (from, ...onward) => act('pointer', [moveTo(from), down, ...onward.map(moveTo), up]),
  };
}
