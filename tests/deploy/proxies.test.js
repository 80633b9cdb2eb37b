// The game through real nginx and Caddy, with TLS; and its metrics through Prometheus' own checker.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import https from 'node:https';
import { text } from 'node:stream/consumers';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { openHarness, practice } from '../browser/harness.js';
import { clicks } from '../browser/visitor.js';
import { connect } from '../support/client.js';
import { refusedNewcomers, TOO_MANY_NEWCOMERS } from '../support/crowd.js';
import { previewIn } from '../support/previews.js';
import { fetched, KNOWN_RUN, serverFor } from '../support/scenario.js';
import { startServer } from '../support/server.js';
import { PROXIES, PROXY_TIMEOUT_S, startProxy } from './proxies.js';

const OPENAPI = JSON.parse(readFileSync(new URL('../../schema/openapi.json', import.meta.url)));

async function request({ url, ca }, path, headers = {}) {
  const { pathname, port } = new URL(url);
  const options = { host: '127.0.0.1', port, path: pathname.replace(/\/$/, '') + path, agent: false };
  const [response] = await once(https.get({ ...options, ca, headers }), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

async function joinThrough(proxy, options) {
  const client = await connect(proxy, { ca: proxy.ca, origin: new URL(proxy.url).origin, ...options });
  await client.hello();
  return client;
}

// Each site has a socket that lies idle while the other tests run.
const sites = [];
for (const [name, kind] of Object.entries(PROXIES)) {
  const server = await startServer({ args: ['--trusted-proxies', '127.0.0.1'] });
  const proxy = await startProxy(kind, server);
  sites.push({ name, server, proxy, idler: await joinThrough(proxy) });
}
const outlasted = sleep((PROXY_TIMEOUT_S + 3) * 1000);
const { visit, close } = await openHarness();
after(() => Promise.all([close(), ...sites.flatMap(({ server, proxy }) => [proxy.stop(), server.stop()])]));

for (const { name, proxy } of sites) {
  test(`${name}: a whole game is played, and its replay fetched`, async () => {
    const ada = await joinThrough(proxy);
    await ada.play(KNOWN_RUN);
    const over = await ada.finish();
    const { status, body } = await request(proxy, `/api/v1/runs/${over.runId}`);
    assert.deepEqual([over.saved, status, JSON.parse(body).score], [true, 200, over.score]);
  });

  test(`${name}: the page plays in Chromium, also from an address with no closing slash`, async (t) => {
    const urls = [];
    const watch = (page) => page.on('websocket', (socket) => urls.push(socket.url()));
    const prepare = (context) => context.on('page', watch);
    const ada = await visit(t, { at: proxy, path: practice({ moves: 2 }), ignoreHTTPSErrors: true, prepare });
    await ada.start();
    assert.equal((await ada.finish(clicks)).saved, true);
    assert.deepEqual(urls, [proxy.wsUrl]);
    await ada.page.goto(proxy.url);
    assert.equal(new URL(ada.page.url()).pathname, new URL(`${proxy.url}/`).pathname);
  });

  test(`${name}: the page keeps its compression and its ETag`, async () => {
    const { headers } = await request(proxy, '/', { 'Accept-Encoding': 'gzip' });
    assert.equal(headers['content-encoding'], 'gzip');
    assert.equal((await request(proxy, '/', { 'If-None-Match': headers.etag })).status, 304);
  });

  test(`${name}: a link unfurls with the public address, and leads on to the game`, async () => {
    const { id } = (await joinThrough(proxy)).welcome.player;
    const { body } = await request(proxy, `/p/${id}`, { 'X-Forwarded-Prefix': '/forged' });
    const { url, image, onward } = previewIn(body);
    assert.deepEqual([url, image], [`${proxy.url}/p/${id}`, `${proxy.url}/previews/gemrace.png`]);
    assert.equal(new URL(onward, url).href, `${proxy.url}/#/profile/${id}`);
    assert.equal((await request(proxy, '/previews/gemrace.png')).headers['content-type'], 'image/png');
  });

  test(`${name}: another site's page is refused`, async () => {
    const headers = { 'X-Forwarded-Host': 'other.example' };
    await assert.rejects(connect(proxy, { ca: proxy.ca, origin: 'https://other.example', headers }), /403/);
  });

  test(`${name}: limits follow the visitor's address, which cannot be forged`, async () => {
    const from = (localAddress) => (i) => ({
      ca: proxy.ca, localAddress, headers: { 'X-Forwarded-For': `2001:db8:${i}::1` },
    });
    assert.ok((await refusedNewcomers(proxy, TOO_MANY_NEWCOMERS, from('127.0.0.2'))) > 0);
    assert.equal(await refusedNewcomers(proxy, 20, from('127.0.0.3')), 0);
  });

  test(`${name}: 60 KB of a parent site's cookies are passed on`, async () => {
    const headers = { Cookie: Array.from({ length: 15 }, (_, i) => `c${i}=${'x'.repeat(4000)}`).join('; ') };
    assert.match((await request(proxy, '/', headers)).body, /Gemrace<\/title>/);
    assert.equal((await (await joinThrough(proxy, { headers })).ask('ping')).type, 'pong');
  });

  test(`${name}: the OpenAPI file leads to the routes, given the game's address`, async () => {
    const url = `${OPENAPI.servers[0].url.replace('{address}', proxy.url)}/api/v1/games`;
    const [response] = await once(https.get(url, { ca: proxy.ca, agent: false }), 'response');
    assert.equal(JSON.parse(await text(response)).games[0].id, 'match3');
  });

  test(`${name}: /metrics is hidden, however it is spelled`, async () => {
    assert.equal((await request(proxy, '/healthz')).status, 200);
    for (const path of ['/metrics', '/metrics?a=1', '/%6detrics', '//metrics', '/api/../metrics']) {
      assert.equal((await request(proxy, path)).status, 404, path);
    }
  });
}

test('nginx: a visitor over IPv6 plays', async () => {
  const { proxy } = sites[0];
  const [url, wsUrl] = [proxy.url, proxy.wsUrl].map((address) => address.replace('127.0.0.1', '[::1]'));
  // The certificate names only the IPv4 address.
  const ada = await joinThrough({ ...proxy, url, wsUrl }, { checkServerIdentity: () => undefined });
  await ada.play(KNOWN_RUN);
  assert.equal((await ada.finish()).saved, true);
});

test('nginx: one worker holds 1,000 players at once', async (t) => {
  const proxy = await startProxy(PROXIES.nginx, await serverFor(t, { args: ['--no-rate-limits'] }));
  t.after(() => proxy.stop());
  const players = [];
  while (players.length < 1000) {
    players.push(...(await Promise.all(Array.from({ length: 100 }, () => joinThrough(proxy)))));
  }
  const replies = await Promise.all(players.map((player) => player.ask('ping')));
  assert.equal(replies.filter(({ type }) => type === 'pong').length, 1000);
});

test('promtool finds no fault in the metrics', async () => {
  const input = await fetched(sites[0].server, '/metrics');
  assert.match(input, /^gemrace_moves_total [1-9]/m);
  const { status, stdout, stderr } = spawnSync('promtool', ['check', 'metrics'], { input, encoding: 'utf8' });
  assert.deepEqual([status, stdout + stderr], [0, '']);
});

for (const { name, idler } of sites) {
  test(`${name}: an idle socket outlives the proxy's time-out`, async () => {
    await outlasted;
    assert.equal((await idler.ask('ping')).type, 'pong');
  });
}
