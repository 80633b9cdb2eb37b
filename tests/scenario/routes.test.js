// The page, the small routes, and how HTTP requests fail.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { BOARD_PATH, fetched, get, serverFor } from '../support/scenario.js';

async function assertFails(server, path, expectedStatus) {
  const { status, body } = await get(server, path);
  assert.equal(status, expectedStatus, path);
  assert.match(body.code, /^[a-z_]+$/);
  assert.match(body.message, /\w/);
}

test('the page is one file, whose script and style its policy allows by hash', async (t) => {
  const { status, headers, body } = await get(await serverFor(t), '/');
  assert.equal(status, 200);
  assert.match(headers['content-type'], /^text\/html/);
  const policy = headers['content-security-policy'];
  assert.doesNotMatch(policy, /unsafe-inline|'unsafe-eval/);
  for (const tag of ['script', 'style']) {
    const [, inline] = new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, 's').exec(body);
    assert.ok(policy.includes(`'sha256-${createHash('sha256').update(inline).digest('base64')}'`), tag);
  }
  assert.doesNotMatch(body, /(src|href)=["']?(https?:)?\/\//);
});

test('a healthy server is live and ready', async (t) => {
  const server = await serverFor(t);
  for (const path of ['/healthz', '/readyz']) assert.equal((await get(server, path)).status, 200);
});

test('the list of games begins with Match-3, and its modes with classic', async (t) => {
  const { games } = await fetched(await serverFor(t), '/api/v1/games');
  assert.deepEqual([games[0].id, games[0].modes[0].id], ['match3', 'classic']);
  for (const { title } of [...games, ...games[0].modes]) assert.match(title, /\w/);
});

test('what does not exist gets 404, with a code and a message', async (t) => {
  const server = await serverFor(t);
  const paths = [
    '/nothing', '/gemrace.db', '/api/v1', '/api/v2/games', '/api/v1/games/match3', '/api/v1/runs/',
    '/api/v1/runs/nothing', `/api/v1/runs/${'x'.repeat(200)}`, '/api/v1/runs/%27%22%ff',
    '/api/v1/leaderboards/match3', '/api/v1/leaderboards/chess/classic', '/api/v1/leaderboards/match3/zen',
    '/api/v1/leaderboards/%ff%22/classic', `${BOARD_PATH}/more`,
  ];
  for (const path of paths) await assertFails(server, path, 404);
});

test('a leaderboard parameter that is malformed or out of range gets 400', async (t) => {
  const server = await serverFor(t);
  const badValues = {
    period: ['year', 'ALL', '%ff'],
    board: ['cats', '%22'],
    limit: ['0', '201', '-1', '1.5', '5x', 'ten', '0x10', '4294967301', '9'.repeat(30)],
    offset: ['-1', '1e2', 'x', '9'.repeat(30)],
    level: ['x', '-1'],
  };
  for (const [name, values] of Object.entries(badValues)) {
    for (const value of values) await assertFails(server, `${BOARD_PATH}?${name}=${value}`, 400);
  }
});

test('the ends of each range, and unknown parameters, are accepted', async (t) => {
  const server = await serverFor(t);
  for (const query of ['limit=1', 'limit=200', 'offset=0', 'offset=100000', 'hat=7']) {
    assert.deepEqual((await fetched(server, `${BOARD_PATH}?${query}`)).entries, []);
  }
});
