// A loopback TCP relay that stands between a client and the server, and behaves as a bad network does.

import { once } from 'node:events';
import net from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const HOST = '127.0.0.1';

/** Fractions in [0, 1), the same in every run of a test (Park and Miller's generator). */
function repeatableFractions() {
  let state = 20_240_229;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/** Passes on data, and then the close, in order, each `nextDelayMs()` after it came and once `open()`. */
function forward(from, to, nextDelayMs, open) {
  let queue = Promise.resolve();
  function later(action) {
    const dueMs = performance.now() + nextDelayMs();
    queue = queue.then(async () => {
      if (dueMs > performance.now()) await sleep(dueMs - performance.now(), null, { ref: false });
      await open();
      if (!to.destroyed) action();
    });
  }
  from.on('data', (data) => later(() => to.write(data)));
  from.on('close', () => later(() => to.end()));
  // An error is followed by a close.
  from.on('error', () => {});
}

/**
 * Relays to a server (or a port) on loopback. Connect to the relay's `url` or `wsUrl` in its place.
 *
 *   cut()                    breaks every open connection, losing what is on its way
 *   refuse(), accept()       turn new connections away, and let them in again
 *   delay(ms, jitterMs = 0)  holds data for ms plus up to jitterMs, in each direction
 *   hold()                   lets nothing through until the function that it gives is called
 *   connections()            how many connections have been tried, refused ones included
 *   stop()
 */
export async function startRelay(target, { delayMs = 0, jitterMs = 0 } = {}) {
  const sockets = new Set();
  const nextFraction = repeatableFractions();
  const nextDelayMs = () => delayMs + jitterMs * nextFraction();
  let refusing = false;
  let connections = 0;
  let gate = null;

  const listener = net.createServer({ noDelay: true }, (client) => {
    connections++;
    if (refusing) {
      client.destroy();
      return;
    }
    const server = net.connect({ host: HOST, port: target.port ?? target, noDelay: true });
    for (const [from, to] of [[client, server], [server, client]]) {
      sockets.add(from);
      from.on('close', () => sockets.delete(from));
      forward(from, to, nextDelayMs, () => gate);
    }
  });
  await once(listener.listen(0, HOST), 'listening');
  const { port } = listener.address();
  const cut = () => sockets.forEach((socket) => socket.destroy());

  return {
    url: `http://${HOST}:${port}`,
    wsUrl: `ws://${HOST}:${port}/ws`,
    port,
    cut,
    refuse: () => void (refusing = true),
    accept: () => void (refusing = false),
    delay: (ms, jitter = 0) => void ([delayMs, jitterMs] = [ms, jitter]),
    hold() {
      let release;
      gate = new Promise((resolve) => (release = resolve));
      return release;
    },
    connections: () => connections,
    stop() {
      cut();
      return new Promise((resolve) => listener.close(() => resolve()));
    },
  };
}
