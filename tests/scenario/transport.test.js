// The wire itself: WebSocket framing, slow readers, closing, the listener and HTTP.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { after, before, describe, test } from 'node:test';
import { join } from '../support/client.js';
import { launch, programPath, runProgram } from '../support/programs.js';
import {
  connectRaw,
  frame,
  handshake,
  httpRequest,
  jsonFrame,
  OPCODE,
  openRawWebSocket,
} from '../support/raw_socket.js';
import { scratchDatabase, startServer } from '../support/server.js';
import { eventually } from '../support/wait.js';

const MESSAGE_MAX = 16 * 1024;
const UNLIMITED = { args: ['--no-rate-limits'] };
const HELLO = jsonFrame({ type: 'hello', protocol: 1 });
const close = (code, reason = '') => frame(OPCODE.close, [code >> 8, code & 0xff, ...Buffer.from(reason)]);
const NORMAL_CLOSE = close(1000);

const range = (count) => [...Array(count).keys()];
const hex = (port) => port.toString(16).toUpperCase().padStart(4, '0');
const ping = (id) => jsonFrame({ type: 'ping', id });

let server;
const opened = [];

/** Has a raw connection closed when the file ends. */
async function kept(opening) {
  const raw = await opening;
  opened.push(raw);
  return raw;
}

async function ownServer(t, options) {
  const started = await startServer(options);
  t.after(() => started.stop());
  return started;
}

async function rawPlayer(target = server) {
  const raw = await kept(openRawWebSocket(target));
  raw.write(HELLO);
  assert.equal((await raw.message()).type, 'welcome');
  return raw;
}

async function exchange(request, target = server) {
  const raw = await kept(connectRaw(target));
  raw.write(request);
  return raw.response();
}

function assertRefusal({ status, headers, body }, expectedStatus, expectedCode) {
  assert.equal(status, expectedStatus, body);
  assert.equal(headers['content-type'], 'application/json');
  const { code, message } = JSON.parse(body);
  assert.equal(code, expectedCode);
  assert.match(message, /\w/);
}

function paddedPing(id, length) {
  const bare = JSON.stringify({ type: 'ping', id, pad: '' });
  return frame(OPCODE.text, JSON.stringify({ type: 'ping', id, pad: 'x'.repeat(length - bare.length) }));
}

/** The bytes in the kernel's queues at the server's end of a connection. */
function kernelQueues(target, raw) {
  const row = new RegExp(`:${hex(target.port)} \\w+:${hex(raw.socket.localPort)} \\w+ (\\w+):(\\w+)`);
  const [, unsent = '0', unread = '0'] = row.exec(readFileSync('/proc/net/tcp', 'utf8')) ?? [];
  return { unsent: parseInt(unsent, 16), unread: parseInt(unread, 16) };
}

/** Waits until the server can write no more to a connection, and has stopped reading from it. */
async function stalled(target, raw) {
  const bystander = await join(target);
  await eventually(async () => {
    const earlier = kernelQueues(target, raw);
    // Each of these takes a turn of the server's loop, in which it would read or write if it could.
    for (let turn = 0; turn < 5; turn++) await bystander.ask('ping');
    const { unsent, unread } = kernelQueues(target, raw);
    return unsent > 0 && unread > 0 && unsent === earlier.unsent && unread === earlier.unread;
  });
  await bystander.close();
}

// Their replies come to more than the kernel will buffer.
const FLOOD_COUNT = 150_000;

async function floodWithoutReading(target) {
  const raw = await rawPlayer(target);
  raw.write(range(FLOOD_COUNT).map((id) => jsonFrame({ type: 'resign', id })));
  await stalled(target, raw);
  return raw;
}

function descriptorCount({ pid }) {
  return readdirSync(`/proc/${pid}/fd`).length;
}

/** Upkeep opens files when it likes, so only sockets come back to what they were. */
function socketCount({ pid }) {
  return readdirSync(`/proc/${pid}/fd`).filter((name) => (
    statSync(`/proc/${pid}/fd/${name}`, { throwIfNoEntry: false })?.isSocket()
  )).length;
}

function limitDescriptors({ pid }, count) {
  execFileSync('prlimit', ['--pid', String(pid), `--nofile=${count}:`]);
}

function messages() {
  test('fragments may split a character, be empty, and have pings and pongs between them', async () => {
    const raw = await kept(openRawWebSocket(server));
    const bytes = Buffer.from(JSON.stringify({ type: 'hello', protocol: 1, name: 'Zoë 宝石' }));
    const split = bytes.indexOf('宝') + 1;
    raw.write(frame(OPCODE.text, bytes.subarray(0, split), { final: false }), frame(OPCODE.ping, [0xff]));
    assert.deepEqual([...(await raw.expect(OPCODE.pong))], [0xff]);
    raw.write(
      frame(OPCODE.pong, [0xff, 0xfe]),
      frame(OPCODE.continuation, bytes.subarray(split), { final: false }),
      frame(OPCODE.continuation, ''),
    );
    assert.equal((await raw.message()).player.name, 'Zoë 宝石');
  });

  test('a message of 16 KiB is served, and one a byte longer closes with 1009', async () => {
    const raw = await rawPlayer();
    raw.write(paddedPing(1, MESSAGE_MAX), paddedPing(2, MESSAGE_MAX + 1));
    assert.equal((await raw.message()).id, 1);
    assert.equal(await raw.closeCode(), 1009);
  });

  const half = 'x'.repeat(MESSAGE_MAX / 2);
  const unfinished = (payload) => frame(OPCODE.text, payload, { final: false });
  for (const [what, frames, code] of [
    ['fragments that add up to too much', [unfinished(half), frame(OPCODE.continuation, `${half}x`)], 1009],
    ['a byte that starts no character', [frame(OPCODE.text, [0x22, 0xff, 0x22])], 1007],
    ['an overlong character', [frame(OPCODE.text, [0xc0, 0xaf])], 1007],
    ['a surrogate', [frame(OPCODE.text, [0xed, 0xa0, 0x80])], 1007],
    ['a last character cut short', [unfinished([0xe5, 0xae]), frame(OPCODE.continuation, '')], 1007],
    ['a binary message', [frame(OPCODE.binary, '{}')], 1003],
    ['an unmasked frame', [[0x81, 2], '{}'].map((part) => Buffer.from(part)), 1002],
    ...[0x40, 0x20, 0x10].map((bit) => [`reserved bit ${bit}`, [frame(OPCODE.text | bit, '{}')], 1002]),
    ...[3, 7, 11, 15].map((opcode) => [`reserved opcode ${opcode}`, [frame(opcode)], 1002]),
    ['a length in more bytes than it needs', [Buffer.from([0x81, 0xfe, 0, 0, 0, 0, 0, 0])], 1002],
    ['a length with its top bit set', [Buffer.from([0x81, ...Array(9).fill(0xff)])], 1002],
    ['a length of 4 GB', [Buffer.from([0x81, 0xff, 0, 0, 0, 1, 0, 0, 0, 0])], 1009],
    ['a continuation of nothing', [frame(OPCODE.continuation, '{}')], 1002],
    ['a message inside another', [unfinished(''), frame(OPCODE.text, '{}')], 1002],
    ['a ping in fragments', [frame(OPCODE.ping, '', { final: false })], 1002],
    ['a ping of 126 bytes', [frame(OPCODE.ping, 'x'.repeat(126))], 1002],
    ['a close of one byte', [frame(OPCODE.close, [0x0c])], 1002],
    ...[0, 999, 1004, 1005, 1006, 1015, 2999, 5000].map((code) => [`close ${code}`, [close(code)], 1002]),
    ['a close reason that is not UTF-8', [close(1000, [0xff])], 1007],
  ]) {
    test(`${what}: closed with ${code}, once earlier requests are answered`, async () => {
      const raw = await kept(openRawWebSocket(server));
      raw.write(HELLO, ping(1), frames, range(2000).map(ping));
      assert.equal((await raw.message()).type, 'welcome');
      assert.equal((await raw.message()).id, 1);
      assert.equal(await raw.closeCode(), code);
      raw.write(NORMAL_CLOSE);
      assert.equal((await raw.ended()).length, 0);
    });
  }

  test('each of several pings is answered, in order', async () => {
    const raw = await rawPlayer();
    const payloads = ['', 'second', 'x'.repeat(125)];
    raw.write(payloads.map((payload) => frame(OPCODE.ping, payload)));
    for (const payload of payloads) assert.equal(String(await raw.expect(OPCODE.pong)), payload);
  });

  test('an empty message is delivered, and leaves the socket open', async () => {
    const raw = await rawPlayer();
    raw.write(frame(OPCODE.text, ''), ping(1));
    assert.equal((await raw.message()).code, 'bad_json');
    assert.equal((await raw.message()).id, 1);
  });

  test('thousands of requests sent with the handshake wait for hello, and keep their order', async () => {
    const ids = range(5000);
    const raw = await kept(connectRaw(server));
    raw.write(handshake(), HELLO, ids.map(ping));
    assert.equal((await raw.response()).status, 101);
    assert.equal((await raw.message()).type, 'welcome');
    const pong = { type: 'pong', clockMs: null, roundTripMs: 0 };
    for (const id of ids) assert.deepEqual(await raw.message(), { ...pong, id });
  });

  test('what a client sent just before it left still counts', async () => {
    const raw = await kept(openRawWebSocket(server));
    const requests = [
      { type: 'hello', protocol: 1, name: 'Parting' }, { type: 'play', game: 'blocks', mode: 'sprint' },
      { type: 'move', move: 'drop' }, { type: 'resign' },
    ];
    raw.write(requests.map(jsonFrame), NORMAL_CLOSE);
    await raw.ended();
    await eventually(async () => {
      const { body } = await exchange(httpRequest('/api/v1/leaderboards/blocks/sprint'));
      return JSON.parse(body).entries.some(({ name }) => name === 'Parting');
    });
  });

  test('a slow reader is no longer read, holds up nobody, and then gets every frame intact', async () => {
    const raw = await floodWithoutReading(server);
    for (let id = 0; id < FLOOD_COUNT; id++) assert.equal((await raw.message()).id, id);
  });
}

function closing() {
  test('requests that come with a close are answered before it', async () => {
    const raw = await rawPlayer();
    raw.write(range(3).map(ping), NORMAL_CLOSE);
    for (const id of range(3)) assert.equal((await raw.message()).id, id);
    assert.equal(await raw.closeCode(), 1000);
  });

  test("a client's close is answered with its own code, or with none", async () => {
    for (const code of [1000, 1014, 3000, 4999, null]) {
      const raw = await rawPlayer();
      raw.write(code ? close(code, 'tschüß') : frame(OPCODE.close));
      assert.deepEqual([...(await raw.expect(OPCODE.close))], code ? [code >> 8, code & 0xff] : []);
      assert.equal((await raw.ended()).length, 0);
    }
  });

  test('a close that another socket causes keeps its code, and follows the last message', async () => {
    const older = await join(server);
    const newer = await join(server, { token: older.welcome.token });
    assert.equal((await older.next('error')).code, 'replaced');
    assert.equal(await older.closed(), 4001);
    await newer.close();
  });

  test('SIGTERM closes with 1012, and waits for no stalled, silent or half-open connection', async (t) => {
    const own = await ownServer(t, UNLIMITED);
    const player = await join(own);
    const silent = await rawPlayer(own);
    const halfOpen = await kept(connectRaw(own));
    halfOpen.write('GET /ws HT');
    await floodWithoutReading(own);
    await own.stop();
    assert.equal(await player.closed(), 1012);
    assert.equal(await silent.closeCode(), 1012);
  });
}

function handshakes() {
  test('the first subprotocol offered is accepted, and no extension is', async () => {
    const offers = { 'Sec-WebSocket-Protocol': 'chat, v2', 'Sec-WebSocket-Extensions': 'permessage-deflate' };
    const { status, headers } = await exchange(handshake('/ws?from=test', offers));
    assert.equal(status, 101);
    assert.equal(headers['sec-websocket-accept'], 's3pPLMBiTxaQ9kYGzzhZRbK+xOo=');
    assert.equal(headers['sec-websocket-protocol'], 'chat');
    assert.equal(headers['sec-websocket-extensions'], undefined);
  });

  test('a connection that has served HTTP may upgrade, as Firefox words it', async () => {
    const raw = await kept(connectRaw(server));
    raw.write(httpRequest('/healthz'), handshake('/ws', { Connection: 'keep-alive, Upgrade' }));
    assert.equal((await raw.response()).status, 200);
    const { status, headers } = await raw.response();
    assert.equal(status, 101);
    assert.equal(headers['sec-websocket-protocol'], undefined);
  });

  test('a handshake that is wrong is told why', async () => {
    assertRefusal(await exchange(handshake('/')), 404, 'not_found');
    assertRefusal(await exchange(httpRequest('/ws')), 426, 'bad_request');
    assertRefusal(await exchange(handshake('/ws', { 'Sec-WebSocket-Version': '8' })), 426, 'bad_request');
    assertRefusal(await exchange(handshake('/ws', { 'Sec-WebSocket-Key': 'short' })), 400, 'bad_request');
    assertRefusal(await exchange(handshake('/ws', { 'Sec-WebSocket-Protocol': 'a b' })), 400, 'bad_request');
    assertRefusal(await exchange(handshake().replace('HTTP/1.1', 'HTTP/1.0')), 400, 'bad_request');
  });
}

function http() {
  test('HEAD gives the headers of GET and no body', async () => {
    const raw = await kept(connectRaw(server));
    raw.write(httpRequest('/', { method: 'HEAD' }), httpRequest('/'));
    const head = await raw.response({ hasBody: false });
    const page = await raw.response();
    assert.deepEqual({ ...head.headers, date: '' }, { ...page.headers, date: '' });
    assert.equal(page.headers['x-content-type-options'], 'nosniff');
    assert.equal(page.headers['cache-control'], 'no-cache');
    assert.match(page.body, /<\/html>\s*$/);
  });

  test('pipelined requests are answered in order, also those that wait on storage', async () => {
    const raw = await kept(connectRaw(server));
    raw.write(['/api/v1/runs/none', '/healthz', '/%', '/api/v1/games'].map((path) => httpRequest(path)));
    for (const status of [404, 200, 400, 200]) assert.equal((await raw.response()).status, status);
  });

  test('a client that leaves before its response harms nobody', async () => {
    for (const raw of await Promise.all(range(20).map(() => connectRaw(server)))) {
      raw.write(httpRequest('/api/v1/runs/none'));
      raw.socket.resetAndDestroy();
    }
    assert.equal((await exchange(httpRequest('/api/v1/runs/none'))).status, 404);
  });

  test('a slow reader gets large bodies whole', async () => {
    const { body } = await exchange(httpRequest('/'));
    const requests = range(Math.ceil(16e6 / body.length));
    const raw = await kept(connectRaw(server));
    raw.write(requests.map(() => httpRequest('/', { headers: { Padding: 'x'.repeat(7000) } })));
    await stalled(server, raw);
    for (const index of requests) assert.ok((await raw.response()).body === body, `body ${index} differs`);
  });

  test('paths and parameters are percent-decoded', async () => {
    const { body } = await exchange(httpRequest('/api/v1/leaderboards/match%33/classic?&p%65riod=d%61y&'));
    assert.equal(JSON.parse(body).period, 'day');
  });

  test('a whole URL, bare line feeds and an offer of HTTP/2 are all served', async () => {
    const offer = httpRequest('/healthz', { headers: { Connection: 'Upgrade', Upgrade: 'h2c' } });
    const urls = ['http://localhost/healthz', 'HTTPS://[::1]:8443/healthz?a', 'https://game.example?a=/b'];
    const bare = '\r\nGET /healthz HTTP/1.1\nHost: a\n\n';
    for (const request of [...urls.map((url) => httpRequest(url)), bare, offer]) {
      assert.equal((await exchange(request)).status, 200, request);
    }
  });

  test("a whole URL's host counts in place of the Host header", async () => {
    const from = (Origin) => exchange(handshake('https://game.example/ws', { Origin }));
    assert.equal((await from('https://game.example')).status, 101);
    assert.equal((await from('http://localhost')).status, 403);
  });

  test("a link's stray parameters and a parent site's cookies still give the game", async () => {
    const cookies = (length) => ({ headers: { Cookie: `a=${'x'.repeat(length)}`, 'Accept-Encoding': 'br' } });
    const { body } = await exchange(httpRequest('/'));
    const raw = await kept(connectRaw(server));
    for (const request of [
      ...['utm_campaign=100%free', 'a=%4', '%=%00', range(200).join('=x&'), 'a&'.repeat(8000)]
        .map((query) => httpRequest(`/?${query}`)),
      ...[8192, 65_536, 250_000, 250_000].map((length) => httpRequest('/', cookies(length))),
    ]) {
      raw.write(request);
      assert.ok((await raw.response()).body === body, request.slice(0, 40));
    }
    raw.write(handshake('/ws?100%', cookies(65_536).headers), HELLO);
    assert.equal((await raw.response()).status, 101);
    assert.equal((await raw.message()).type, 'welcome');
  });

  test("the API's parameters are read or refused by name, among any others", async () => {
    const board = (query) => exchange(httpRequest(`/api/v1/leaderboards/match3/classic?${query}`));
    const others = `${range(200).join('=100%&')}&`;
    assert.equal(JSON.parse((await board(`${others}period=day`)).body).period, 'day');
    for (const query of ['limit=5%', 'limit=5%00', `limit=5&${others}limit=6`]) {
      const response = await board(others + query);
      assertRefusal(response, 400, 'bad_request');
      assert.match(response.body, /limit/);
    }
  });

  test('a malformed request gets 400', async () => {
    const targets = ['/%zz', '/%00', 'healthz', '/a b', '/\0', 'ftp://a/', 'http:///', 'http://user@a/'];
    const others = ['nonsense\r\n\r\n', '\r\n\r\n', 'GET / HTTP/9\r\n\r\n', 'GET / HTTP/1.1\r\nA b\r\n\r\n'];
    for (const request of [...targets.map((target) => httpRequest(target)), ...others]) {
      assertRefusal(await exchange(request), 400, 'bad_request');
    }
  });

  test('a request whose host or length is in doubt gets 400, and ends its connection', async () => {
    const lengths = [
      ...['', 'abc', '-1', '+1', '1, 2', '1\r\nContent-Length: 2'].map((text) => `Content-Length: ${text}`),
      ...['', 'gzip', 'chunked, gzip', 'chunked, chunked', 'chunked\r\nContent-Length: 0']
        .map((text) => `Transfer-Encoding: ${text}`),
    ];
    const hosts = ['', '\r\nHost: a\r\nhost: a', '\r\nHost: a b', '\r\nHost: a/b'];
    for (const [rest, cause] of [
      ...hosts.map((host) => [`1.1${host}`, /Host/]),
      ...lengths.map((lines) => [`1.1\r\nHost: a\r\n${lines}`, /Content-Length/]),
      ['1.0\r\nTransfer-Encoding: chunked', /Transfer-Encoding/],
    ]) {
      const response = await exchange(`GET /healthz HTTP/${rest}\r\n\r\n`);
      assertRefusal(response, 400, 'bad_request');
      assert.match(response.body, cause);
      assert.equal(response.headers.connection, 'close');
    }
  });

  test('headers that are too long get 431', async () => {
    for (const headers of [{ Padding: 'x'.repeat(16_384) }, { Cookie: 'x'.repeat(300_000) }]) {
      assertRefusal(await exchange(httpRequest('/', { headers })), 431, 'bad_request');
    }
  });

  test('every response is dated', async () => {
    for (const target of ['/', '/none', '/%']) {
      const earliest = Math.floor(Date.now() / 1000) * 1000;
      const { date } = (await exchange(httpRequest(target))).headers;
      assert.equal(new Date(date).toUTCString(), date);
      assert.ok(Date.parse(date) >= earliest && Date.parse(date) <= Date.now(), date);
    }
  });

  test('any site may read the API and its errors, and nothing else', async () => {
    const sharing = async (target, method) => {
      const { status, headers } = await exchange(httpRequest(target, { method }));
      return [status, headers['access-control-allow-origin'], headers['access-control-expose-headers']];
    };
    assert.deepEqual(await sharing('/api/v1/games'), [200, '*', 'Retry-After']);
    assert.deepEqual(await sharing('/api/v1/runs/none'), [404, '*', 'Retry-After']);
    assert.deepEqual(await sharing('/api/v1/%'), [400, '*', 'Retry-After']);
    assert.deepEqual(await sharing('/api/v1/games', 'POST'), [405, '*', 'Retry-After']);
    for (const target of ['/', '/metrics']) {
      assert.deepEqual(await sharing(target), [200, undefined, undefined]);
    }
  });

  test('a preflight for the API is answered with no content', async () => {
    const raw = await kept(connectRaw(server));
    raw.write(httpRequest('/api/v1/games', { method: 'OPTIONS' }), httpRequest('/healthz'));
    const { status, headers } = await raw.response();
    assert.deepEqual([status, headers['content-length']], [204, undefined]);
    const allowed = ['origin', 'methods', 'headers'].map((what) => headers[`access-control-allow-${what}`]);
    assert.deepEqual(allowed, ['*', 'GET, HEAD', '*']);
    assert.equal((await raw.response()).status, 200);
  });

  test('other methods get 405', async () => {
    for (const method of ['POST', 'PUT', 'DELETE', 'OPTIONS', 'CONNECT', 'BREW']) {
      const response = await exchange(httpRequest('/healthz', { method }));
      assertRefusal(response, 405, 'bad_request');
      assert.equal(response.headers.allow, 'GET, HEAD');
    }
  });

  test('nothing more is served after a body, "Connection: close" or HTTP/1.0', async () => {
    const next = httpRequest('/healthz');
    for (const request of [
      httpRequest('/healthz', { headers: { 'Content-Length': next.length } }),
      httpRequest('/healthz', { headers: { 'Transfer-Encoding': 'chunked' } }),
      httpRequest('/healthz', { headers: { Connection: 'close' } }),
      'GET /healthz HTTP/1.0\r\n\r\n',
    ]) {
      const raw = await kept(connectRaw(server));
      raw.write(request, next);
      assert.equal((await raw.response()).headers.connection, 'close');
      assert.equal((await raw.ended()).length, 0);
    }
  });
}

function listener() {
  test('it listens only at the address asked for', async (t) => {
    const own = await ownServer(t, { args: ['--host', 'localhost'] });
    assert.equal((await exchange(httpRequest('/healthz'), own)).status, 200);
    const tables = readdirSync('/proc/net').filter((name) => /^tcp6?$/.test(name));
    const sockets = tables.map((name) => readFileSync(`/proc/net/${name}`, 'utf8')).join('');
    const listening = [...sockets.matchAll(new RegExp(`(\\w+):${hex(own.port)} 0+:0000 0A`, 'g'))];
    assert.deepEqual(listening.map(([, address]) => address), ['0100007F']);
  });

  test('--host :: serves both families, at every address that it prints', async (t) => {
    const own = await ownServer(t, { args: ['--host', '::'] });
    for (const host of ['127.0.0.1', '::1']) await kept(openRawWebSocket(own, { host }));
    const health = await runProgram('gemrace-server', ['health', '--host', '::', '--port', `${own.port}`]);
    assert.equal(health.code, 0);
    const expected = Object.values(networkInterfaces()).flat()
      .filter(({ internal, scopeid }) => !internal && !scopeid)
      .map(({ address }) => address);
    const printed = [...own.stdout().matchAll(/network: http:\/\/\[?([^\]\n]+)\]?:\d+\n/g)]
      .map(([, host]) => host);
    assert.deepEqual(printed.sort(), expected.sort());
    for (const host of printed) await kept(openRawWebSocket(own, { host }));
  });

  test('a port in use stops the start, and is free again as soon as its server stops', async (t) => {
    const first = await ownServer(t);
    const second = await runProgram('gemrace-server', ['--port', `${first.port}`, '--db', scratchDatabase()]);
    assert.equal(second.code, 1);
    assert.match(second.stderr, new RegExp(`port ${first.port}: Address already in use`));
    await exchange(httpRequest('/healthz'), first);
    await first.stop();
    assert.equal((await ownServer(t, { port: first.port })).port, first.port);
  });

  test('the descriptor limit is what the connections need', () => {
    const limits = readFileSync(`/proc/${server.pid}/limits`, 'utf8');
    const [, soft, hard] = /Max open files +(\d+) +(\d+)/.exec(limits).map(Number);
    assert.equal(soft, Math.min(16_384 + 32, hard));
  });

  test('under a low hard limit it holds as many connections as fit, and says so', async (t) => {
    const command = [programPath('gemrace-server'), '--port', '0', '--db', scratchDatabase()];
    const { child, output } = launch('/bin/sh', ['-c', 'ulimit -n 64 && exec "$@"', 'sh', ...command]);
    t.after(() => child.kill('SIGKILL'));
    const own = { port: Number(await eventually(() => /:(\d+)\n/.exec(output.stdout)?.[1])) };
    await Promise.all(range(32).map(() => kept(openRawWebSocket(own))));
    assertRefusal(await exchange(handshake(), own), 503, 'unavailable');
    await eventually(() => output.stderr.includes('allows only 32 connections'));
  });

  test('out of descriptors, it turns newcomers away, serves its players, and recovers', async (t) => {
    const own = await ownServer(t);
    const player = await join(own);
    const usualCount = socketCount(own);
    limitDescriptors(own, descriptorCount(own) + 10);
    const crowd = [];
    while (crowd.length < 40) crowd.push(await kept(connectRaw(own)));
    // Each has left the backlog, so nothing is left there to keep waking the server.
    for (const raw of crowd.slice(20)) assertRefusal(await raw.response(), 503, 'unavailable');
    await player.ask('ping');
    for (const raw of crowd) raw.destroy();
    await eventually(() => socketCount(own) <= usualCount);
    await join(own);
    assert.equal(own.stderr().match(/turning connections away/g).length, 1);
  });

  test('one address may hold 1,024 connections, and its excess costs other addresses nothing', async (t) => {
    const own = await ownServer(t);
    const crowd = [];
    while (crowd.length < 1024) crowd.push(await kept(openRawWebSocket(own)));
    assertRefusal(await (await kept(connectRaw(own))).response(), 429, 'rate_limited');
    await kept(openRawWebSocket(own, { localAddress: '127.0.0.2' }));
    const fullCount = descriptorCount(own);
    for (const raw of crowd) raw.destroy();
    await eventually(() => descriptorCount(own) < fullCount - 10);
    await join(own);
  });

  test("a school of 300 is never refused, with all of its browsers' spare connections", async (t) => {
    const own = await ownServer(t);
    const sockets = [];
    while (sockets.length < 300) {
      const [page, icon] = await Promise.all(range(6).map(() => kept(connectRaw(own))));
      page.write(httpRequest('/', { method: 'HEAD' }));
      icon.write(httpRequest('/favicon.ico'));
      assert.equal((await page.response({ hasBody: false })).status, 200);
      assert.equal((await icon.response()).status, 404);
      sockets.push(await rawPlayer(own));
    }
    for (const raw of sockets) raw.write(ping(1));
    for (const raw of sockets) assert.equal((await raw.message()).type, 'pong');
  });

  test('a flood of requests from one address gets 429, unless rate limits are off', async (t) => {
    async function flood(target) {
      const raws = await Promise.all(range(20).map(() => kept(connectRaw(target))));
      const responses = [];
      for (const raw of raws) {
        raw.write(httpRequest('/ws').repeat(200));
        for (let left = 200; left > 0; left--) responses.push(await raw.response());
      }
      return responses;
    }
    const limited = await flood(await ownServer(t));
    const firstRefused = limited.findIndex(({ status }) => status !== 426);
    assert.ok(firstRefused >= 2000, `the first refusal was at ${firstRefused}`);
    assertRefusal(limited[firstRefused], 429, 'rate_limited');
    assert.match(limited[firstRefused].body, /limit: HTTP requests/);
    assert.equal(limited[firstRefused].headers['retry-after'], '1');
    assert.ok((await flood(server)).every(({ status }) => status === 426));
  });
}

describe('transport', () => {
  before(async () => {
    server = await startServer(UNLIMITED);
  });
  after(() => {
    for (const raw of opened) raw.destroy();
    return server.stop();
  });

  describe('messages', messages);
  describe('closing', closing);
  describe('handshakes', handshakes);
  describe('HTTP', http);
  describe('the listener', listener);
});
