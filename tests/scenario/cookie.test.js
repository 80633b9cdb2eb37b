// The cookie that keeps a page's token, and what other sites can do with it.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import http from 'node:http';
import { json } from 'node:stream/consumers';
import { test } from 'node:test';
import { connect, join } from '../support/client.js';
import { serverFor } from '../support/scenario.js';

const PAGE = 'https://games.example/gemrace/';
const TOKEN = '0123456789abcdefghjkmnpq';
const OTHER = 'z'.repeat(24);

/** `cookie` is what a browser would send back, and `attributes` the rest of Set-Cookie. */
async function order(server, word, { page = PAGE, method = 'GET', ...headers } = {}) {
  const url = `${server.url}/identity/cookie?${new URLSearchParams({ page })}`;
  const options = { method, agent: false, headers: { ...(word && { 'Gemrace-Cookie': word }), ...headers } };
  const [response] = await once(http.request(url, options).end(), 'response');
  const [cookie, ...attributes] = response.headers['set-cookie']?.[0].split('; ') ?? [];
  const body = await json(response);
  return { status: response.statusCode, headers: response.headers, cookie, attributes, ...body };
}

test('the cookie', async (t) => {
  const server = await serverFor(t, { args: ['--no-rate-limits', '--allowed-origins', '*'] });
  const kept = await order(server, TOKEN);
  const { cookie } = kept;
  const planted = cookie.replace(TOKEN, OTHER);
  const read = async (Cookie, page) => (await order(server, 'read', { Cookie, page })).token;

  await t.test('is for this host alone over https, lasts 400 days, and is never cached', async () => {
    assert.match(cookie, new RegExp(`^__Host-gemrace-\\w{8}=${TOKEN}$`));
    assert.deepEqual(kept.attributes, ['Max-Age=34560000', 'HttpOnly', 'SameSite=Lax', 'Secure', 'Path=/']);
    const answer = await order(server, 'read', { Cookie: cookie });
    assert.deepEqual([answer.token, answer.cookie], [TOKEN, undefined]);
    for (const { headers } of [kept, answer]) {
      assert.match(headers['cache-control'], /no-store/);
      assert.equal(headers['access-control-allow-origin'], undefined);
    }
    const plain = await order(server, TOKEN, { page: 'http://games.example/' });
    assert.deepEqual(plain.attributes, ['Max-Age=34560000', 'HttpOnly', 'SameSite=Lax']);
    assert.equal(await read(plain.cookie, 'http://games.example/'), TOKEN);
  });

  await t.test('goes when the page says so', async () => {
    const gone = await order(server, 'forget', { Cookie: cookie });
    assert.deepEqual([gone.cookie, gone.attributes[0]], [cookie.replace(TOKEN, ''), 'Max-Age=0']);
  });

  await t.test('is found among a parent site’s, however they are split', async () => {
    const crowd = (length) => `a=${'x'.repeat(length)}; b=c`;
    const decoy = `d=${'x'.repeat(70_000)} ${planted}`;
    for (const line of [`${cookie}; ${crowd(9)}`, `${decoy}; ${cookie}; ${crowd(70_000)}`, `e=f;${cookie}`]) {
      assert.equal(await read(line), TOKEN);
    }
  });

  await t.test('is not mistaken for one that a neighbour can set', async () => {
    const unprefixed = planted.replace('__Host-', '');
    const lookalikes = [unprefixed, planted.toLowerCase(), `x=${planted}`, cookie.slice(0, -1), `${cookie}0`];
    for (const line of [...lookalikes, `${planted}; ${cookie}`]) assert.equal(await read(line), null, line);
    assert.equal(await read(`${unprefixed}; ${cookie}`), TOKEN);
    for (const page of ['https://games.example:8443/gemrace/', 'https://games.example/']) {
      assert.equal(await read(cookie, page), null, page);
    }
  });

  await t.test('is neither read nor changed for another origin, even an allowed one', async () => {
    const origins = ['https://evil.example', 'https://shop.games.example', 'http://127.0.0.1:1', 'null'];
    const strangers = [
      ...origins.map((Origin) => ({ Origin })),
      ...['cross-site', 'same-site', 'none'].map((site) => ({ 'Sec-Fetch-Site': site })),
      { method: 'OPTIONS', 'Access-Control-Request-Headers': 'gemrace-cookie' },
    ];
    const tries = strangers.flatMap((sent) => ['read', 'forget', OTHER].map((word) => [word, sent]));
    for (const [word, sent] of [...tries, [null, {}]]) {
      const answer = await order(server, word, { Cookie: cookie, ...sent });
      assert.deepEqual(
        [answer.status, answer.token, answer.cookie, answer.headers['access-control-allow-origin']],
        [sent.method ? 405 : 403, undefined, undefined, undefined],
      );
    }
  });

  await t.test('means nothing to a WebSocket', async () => {
    const { token, player } = (await join(server)).welcome;
    const headers = { Cookie: (await order(server, token)).cookie, Origin: 'https://evil.example' };
    const welcome = await (await connect(server, { headers })).ask('hello', { protocol: 1 });
    assert.notEqual(welcome.player.id, player.id);
  });

  await t.test('holds nothing but a token', async () => {
    const tries = [[`${TOKEN}; Domain=example`, PAGE], ['short', PAGE], [TOKEN, 'games.example']];
    for (const [word, page] of tries) {
      const answer = await order(server, word, { page });
      assert.deepEqual([answer.status, answer.code, answer.cookie], [400, 'bad_request', undefined]);
    }
  });
});
