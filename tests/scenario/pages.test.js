// The pages beside the game's, and the QR codes that they show.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { fetched, get, serverFor } from '../support/scenario.js';

test('each page has its own policy, ETag and sentences, and only one may be framed', async (t) => {
  const server = await serverFor(t);
  const paths = ['/', '/screen', '/standings', '/console'];
  const pages = await Promise.all(paths.map((path) => get(server, path)));
  const policies = pages.map(({ headers }) => headers['content-security-policy']);
  const framers = policies.map((policy) => policy.split('frame-ancestors ')[1]);
  assert.deepEqual(framers, ["'self'", "'self'", '*', "'none'"]);
  assert.deepEqual(policies.map((policy) => policy.includes('wasm')), [true, true, false, true]);
  const having = (sentence) => paths.filter((_, at) => pages[at].body.includes(sentence));
  assert.deepEqual(having('Organise a tournament'), ['/']);
  assert.deepEqual(having('Top risers'), ['/screen']);
  for (const part of ['close_room', '.console-card']) assert.deepEqual(having(part), ['/console']);

  for (const [at, { body, headers }] of pages.entries()) {
    const script = body.split(/<\/?script>/)[1];
    assert.ok(policies[at].includes(createHash('sha256').update(script).digest('base64')), paths[at]);
    const cached = { headers: { 'If-None-Match': headers.etag } };
    const answers = paths.map((path) => fetch(server.url + path, cached));
    for (const [other, answer] of (await Promise.all(answers)).entries()) {
      assert.equal(await answer.text(), other === at ? '' : pages[other].body);
      assert.equal(answer.status, other === at ? 304 : 200);
    }
  }
});

test('a QR code is a square that grows with its text, up to 300 bytes', async (t) => {
  const server = await serverFor(t);
  for (const [text, side] of [['a', 21], ['%FF', 21], ['%C3%A9'.repeat(150), 69]]) {
    const { rows } = await fetched(server, `/api/v1/qr?text=${text}`);
    assert.deepEqual(rows.map(({ length }) => length), Array(side).fill(side));
    assert.match(rows[0], /^1{7}0.*01{7}$/);
  }
  for (const query of ['', '?text=', `?text=${'a'.repeat(301)}`, '?text=a&text=b']) {
    const { status, body } = await get(server, `/api/v1/qr${query}`);
    assert.deepEqual([status, body.code], [400, 'bad_request'], query);
  }
});
