// What a server behind a proxy believes, which pages may connect, and how its own page is sent.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import http from 'node:http';
import { buffer } from 'node:stream/consumers';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { join } from '../support/client.js';
import { refusedNewcomers, TOO_MANY_NEWCOMERS } from '../support/crowd.js';
import { runProgram } from '../support/programs.js';
import { connectRaw, handshake, httpRequest } from '../support/raw_socket.js';
import { serverFor } from '../support/scenario.js';
import { scratchDatabase } from '../support/server.js';

const ADDRESS_CONNECTIONS_MAX = 1024;
const BEHIND_PROXY = { args: ['--trusted-proxies', '127.0.0.1, 10.16.0.0/12,fd00::/9,::ffff:192.0.2.0/120'] };
const STRANGER = { localAddress: '127.0.0.2' };

/** Several values make several header lines. */
const forwardedFor = (...lines) => ({ 'X-Forwarded-For': lines.join('\r\nX-Forwarded-For: ') });

async function knock(t, server, headers, options = {}) {
  const raw = await connectRaw(server, options);
  t.after(() => raw.destroy());
  raw.write(handshake('/ws', headers));
  return raw.response();
}

async function assertStatuses(t, server, cases) {
  for (const [status, headers, options] of cases) {
    assert.equal((await knock(t, server, headers, options)).status, status, JSON.stringify(headers));
  }
}

async function fillAddress(t, server, address) {
  await assertStatuses(t, server, Array(ADDRESS_CONNECTIONS_MAX).fill([101, forwardedFor(address)]));
}

async function page(server, headers = {}) {
  const [response] = await once(http.get(server.url, { agent: false, headers }), 'response');
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

test('a socket counts against the rightmost forwarded address that is not a proxy', async (t) => {
  const server = await serverFor(t, BEHIND_PROXY);
  const full = '203.0.113.7';
  await fillAddress(t, server, full);
  const fromFull = [
    [full], [`::ffff:${full}`], [`${full}:4711`], [`[::FFFF:CB00:7107]:4711`], [`198.51.100.1, ${full}`],
    [`${full},10.31.255.255, fd7f::1 ,192.0.2.200,`], [`${full}, ::ffff:10.16.0.0`], [`unknown, ${full}`],
    ['198.51.100.1', full, '10.16.0.1'], [...Array(20).fill('198.51.100.1'), full],
  ];
  const fromOthers = [
    ['203.0.113.8'], [`${full}, 10.32.0.0`], [`${full}, 10.15.255.255`], [`${full}, fd80::1`],
    [full, '198.51.100.1'], [`${full}, unknown`], [`${full}, ${'9'.repeat(500)}`], [''],
  ];
  await assertStatuses(t, server, [
    ...fromFull.map((lines) => [429, forwardedFor(...lines)]),
    ...fromOthers.map((lines) => [101, forwardedFor(...lines)]),
    [101, forwardedFor(full), STRANGER],
    [101, {}],
  ]);
});

test('the addresses of one /64 share its sockets', async (t) => {
  const server = await serverFor(t, BEHIND_PROXY);
  const nth = (_, i) => [101, forwardedFor(`2001:db8:0:2:${i}::`)];
  await assertStatuses(t, server, [
    ...Array.from({ length: ADDRESS_CONNECTIONS_MAX }, nth),
    [429, forwardedFor('2001:db8:0:2:ffff::1')],
    [101, forwardedFor('2001:db8:0:3::1')],
  ]);
});

test('/metrics is not served through a proxy, trusted or not', async (t) => {
  const names = ['X-Forwarded-For', 'x-forwarded-proto', 'X-Forwarded-Host', 'Forwarded', 'Via', 'X-Real-IP'];
  for (const options of [BEHIND_PROXY, {}]) {
    const raw = await connectRaw(await serverFor(t, options));
    t.after(() => raw.destroy());
    for (const [status, headers] of [...names.map((name) => [404, { [name]: '127.0.0.1' }]), [200, {}]]) {
      raw.write(httpRequest('/metrics', { headers }));
      assert.equal((await raw.response()).status, status, JSON.stringify(headers));
    }
  }
});

test('the log names a proxy that is not trusted, a few times only', async (t) => {
  const server = await serverFor(t, BEHIND_PROXY);
  await assertStatuses(t, server, [
    [101, forwardedFor('192.168.1.5')],
    [101, forwardedFor('192.168.1.5, 203.0.113.7')],
    [101, {}, STRANGER],
    [101, forwardedFor('203.0.113.7, 172.18.0.3')],
    ...Array(10).fill([101, { Via: '1.1 Caddy' }, STRANGER]),
  ]);
  await server.stop();
  const named = [...server.stderr().matchAll(/warn +(\S+) forwards .*--trusted-proxies/g)];
  assert.deepEqual(named.map(([, address]) => address), ['172.18.0.3', '127.0.0.2', '127.0.0.2']);
});

test('with no proxy named, X-Forwarded-For buys no more new players', async (t) => {
  const server = await serverFor(t, { args: [] });
  const forged = (i) => ({ headers: forwardedFor(`2001:db8::${i}`) });
  assert.ok((await refusedNewcomers(server, TOO_MANY_NEWCOMERS, forged)) > 0);
});

test('new players are limited by their forwarded address, which on IPv6 is its /64', async (t) => {
  const server = await serverFor(t, BEHIND_PROXY);
  const from = (network) => (i) => ({ headers: forwardedFor(`${network}:${i}::1`) });
  assert.ok((await refusedNewcomers(server, TOO_MANY_NEWCOMERS, from('2001:db8:0:0'))) > 0);
  assert.equal(await refusedNewcomers(server, 20, from('2001:db8:0:1')), 0);
});

test("requests that share a proxy's connection are limited one by one", async (t) => {
  const raw = await connectRaw(await serverFor(t, BEHIND_PROXY));
  t.after(() => raw.destroy());
  async function statuses(count, address) {
    raw.write(Array(count).fill(httpRequest('/ws', { headers: forwardedFor(address) })));
    const seen = new Set();
    for (let i = 0; i < count; i++) seen.add((await raw.response()).status);
    return [...seen];
  }
  assert.deepEqual(await statuses(4000, '203.0.113.7'), [426, 429]);
  assert.deepEqual(await statuses(500, '203.0.113.8'), [426]);
});

test('a malformed list stops the start with one line', async () => {
  const lists = {
    '--trusted-proxies': [
      'proxy.example', '10.0.0.0/33', '::/129', '10.0.0.0/', '10.0.0.0/-1', '10.0.0', '::1\n::2',
      Array(129).fill('::1').join(),
    ],
    '--allowed-origins': ['example.com', 'https://', 'https://example.com/play', 'https://*.example.com'],
  };
  for (const [flag, values] of Object.entries(lists)) {
    for (const value of values) {
      const args = ['--port', '0', '--db', scratchDatabase(), flag, value];
      const { code, stdout, stderr } = await runProgram('gemrace-server', args);
      assert.deepEqual([code, stdout], [1, ''], value);
      assert.match(stderr, new RegExp(`^gemrace-server: ${flag}.*\n$`));
    }
  }
});

test("a page may connect from the server's own host, or from a listed origin", async (t) => {
  const allowed = ['--allowed-origins', 'https://friend.example/, http://other.example:81'];
  const server = await serverFor(t, { args: [...BEHIND_PROXY.args, ...allowed] });
  const proxied = { Origin: 'https://game.example', 'X-Forwarded-Host': 'game.example' };
  await assertStatuses(t, server, [
    [101, {}],
    [101, { Host: 'game.example:8080', Origin: 'http://GAME.example:8080' }],
    [101, { Host: 'game.example:443', Origin: 'https://game.example' }],
    [101, { Host: '[::1]:8080', Origin: 'http://[::1]:8080' }],
    [101, { Origin: 'https://friend.example' }],
    [101, { Origin: 'http://other.example:81' }],
    [101, proxied],
    [403, proxied, STRANGER],
    [403, { Host: 'game.example:8080', Origin: 'http://game.example:8081' }],
    [403, { Host: 'game.example', Origin: 'https://game.example.evil.example' }],
    [403, { Origin: 'http://friend.example' }],
    [403, { Origin: 'null' }],
    [403, { Origin: '' }],
  ]);
});

test('* allows any origin, and null a page with none', async (t) => {
  const foreign = { Origin: 'https://any.example' };
  await assertStatuses(t, await serverFor(t, { args: ['--allowed-origins', '*'] }), [[101, foreign]]);
  const server = await serverFor(t, { args: ['--allowed-origins', 'null'] });
  await assertStatuses(t, server, [[101, { Origin: 'null' }], [403, foreign]]);
});

test('a refused origin is told so, and the log names the flag a few times only', async (t) => {
  const server = await serverFor(t);
  for (let i = 0; i < 30; i++) {
    const { status, body } = await knock(t, server, { Origin: 'https://any.example' });
    assert.deepEqual([status, JSON.parse(body).code], [403, 'bad_request']);
  }
  await server.stop();
  assert.equal(server.stderr().match(/warn .*https:\/\/any\.example.*--allowed-origins/g).length, 5);
});

test('the page is compressed for those who accept that', async (t) => {
  const server = await serverFor(t);
  const plain = await page(server);
  assert.match(plain.headers['content-security-policy'], /^default-src 'none'; script-src 'sha256-/);
  assert.equal(plain.headers['referrer-policy'], 'no-referrer');
  for (const accepted of ['gzip', 'br, GZIP;q=0.5', '*']) {
    const { headers, body } = await page(server, { 'Accept-Encoding': accepted });
    assert.deepEqual([headers['content-encoding'], headers.vary], ['gzip', 'Accept-Encoding']);
    assert.ok(gunzipSync(body).equals(plain.body) && body.length < plain.body.length / 2);
  }
  for (const accepted of ['identity', 'br', 'gzip;q=0', '*, gzip; q=0.0']) {
    const { headers, body } = await page(server, { 'Accept-Encoding': accepted });
    assert.ok(!headers['content-encoding'] && body.equals(plain.body), accepted);
  }
});

test("the page's ETag is the build in welcome, and saves sending it again", async (t) => {
  const server = await serverFor(t);
  const { etag } = (await page(server)).headers;
  assert.equal(etag, `W/"${(await join(server)).welcome.build}"`);
  const raw = await connectRaw(server);
  t.after(() => raw.destroy());
  for (const [status, tags] of [[304, etag], [304, `"a", ${etag.slice(2)}`], [304, '*'], [200, '"a"']]) {
    raw.write(httpRequest('/', { headers: { 'If-None-Match': tags } }));
    const response = await raw.response();
    assert.deepEqual([response.status, response.headers.etag], [status, etag]);
  }
});
