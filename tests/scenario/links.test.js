// Links that unfurl: what their pages tell a chat app, and where they send a browser.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import http from 'node:http';
import { buffer } from 'node:stream/consumers';
import { describe, test } from 'node:test';
import { join } from '../support/client.js';
import { skipCountdown } from '../support/duels.js';
import { previewIn } from '../support/previews.js';
import { runProgram } from '../support/programs.js';
import { assertHas, fetched, knownRun, serverFor, TEST_MODE } from '../support/scenario.js';

const MARKUP = `"><b>&'%s`;
const DISCORD = { 'User-Agent': 'Mozilla/5.0 (compatible; Discordbot/2.0; +https://discordapp.com)' };

async function open(server, path, headers = {}) {
  const [response] = await once(http.get(server.url + path, { agent: false, headers }), 'response');
  const bytes = await buffer(response);
  const html = bytes.toString();
  return { status: response.statusCode, headers: response.headers, bytes, html, ...previewIn(html) };
}

describe('a link', { concurrency: true }, () => {
  test('to a room tells what is played, and not who is in it', async (t) => {
    const server = await serverFor(t);
    const ada = await join(server, { name: 'Adalind' });
    const { code } = await ada.ask('create_room', { mode: 'blitz', seats: 4, bestOf: 3 });
    const page = await open(server, `/r/${code.toLowerCase()}`);
    assertHas(page, {
      status: 200,
      title: 'Join a race: Match-3 Blitz',
      image: `${server.url}/previews/match3.png`,
      onward: `../#/room/${code.toLowerCase()}`,
    });
    assert.ok(page.description.startsWith(`Room ${code}, for up to 4 players, best of 3.`), page.description);
    assert.doesNotMatch(page.html, /Adalind|<script/);
    assert.match(page.headers['content-security-policy'], /^default-src 'none'/);
    assertHas(await open(server, `/r/${code}`, DISCORD), { title: page.title, onward: undefined });
  });

  test('to watch a duel has neither its players nor the code that would seat a stranger', async (t) => {
    const server = await serverFor(t, { args: TEST_MODE });
    const pair = [await join(server, { name: 'Adalind' }), await join(server, { name: 'Boris' })];
    for (const player of pair) await player.ask('queue');
    const { code } = await pair[0].next('room');
    await skipCountdown(pair[0]);
    const { duel } = await (await join(server)).ask('activity');
    const { title, html } = await open(server, `/r/${duel.code}`);
    assert.match(title, /^Watch a race: Match-3/);
    assert.doesNotMatch(html, RegExp(`Adalind|Boris|${code}`));
  });

  test('to a tournament has its name, and none from its table, also once it is stored', async (t) => {
    const first = await serverFor(t);
    const [ada, bo] = [await join(first, { name: 'Adalind' }), await join(first, { name: 'Boris' })];
    const terms = { format: 'rounds', name: MARKUP, game: 'sudoku', rounds: 3 };
    const { code } = await ada.ask('create_tournament', terms);
    await bo.ask('join_tournament', { code });
    const live = await open(first, `/t/${code}`);
    assertHas(live, { title: MARKUP, image: `${first.url}/previews/sudoku.png`, onward: `../#/t/${code}` });
    assert.match(live.description, RegExp(`^A tournament of Sudoku .*: 3 rounds. Enter or watch .* ${code}`));
    await ada.ask('start_tournament');
    await ada.ask('end_tournament');
    await first.stop();
    const stored = await open(await serverFor(t, { db: first.db }), `/t/${code}`);
    assertHas(stored, { status: 200, title: MARKUP });
    assert.match(stored.description, /Finished, with \d players?\./);
    assert.doesNotMatch(live.html + stored.html, /Adalind|Boris|<b>/);
  });

  test('to a replay or a player tells nothing of one who is banned or erased', async (t) => {
    const server = await serverFor(t, { args: [...TEST_MODE, '--server-name', 'Gems & Co'] });
    const ada = await join(server, { name: MARKUP });
    const { runId, score } = await knownRun(ada, 12);
    const { id } = ada.welcome.player;
    const paths = { [`/replay/${runId}`]: `../#/replay/${runId}`, [`/p/${id}`]: `../#/profile/${id}` };
    const [replay, profile] = await Promise.all(Object.keys(paths).map((path) => open(server, path)));
    assert.equal(replay.title, `${MARKUP} scored ${score.toLocaleString('en')} in Match-3 Classic`);
    assertHas(profile, { title: `${MARKUP} on Gems & Co`, url: `${server.url}/p/${id}` });
    assert.match(profile.description, /^1 game played\./);
    assert.doesNotMatch(replay.html + profile.html, /<b>/);
    for (const command of ['ban', 'erase']) {
      await runProgram('gemrace-server', [command, id, '--db', server.db]);
      for (const [path, onward] of Object.entries(paths)) {
        assertHas(await open(server, path), { status: 404, title: 'Gems & Co', onward });
      }
    }
  });

  test('to a run that is secret tells nothing of it, and a time is not told as points', async (t) => {
    const server = await serverFor(t, { args: TEST_MODE });
    const ada = await join(server, { name: 'Adalind' });
    await ada.ask('test_date', { at: '2031-03-01' });
    await ada.play({ mode: 'daily' });
    await ada.move();
    const { runId } = await ada.ask('resign');
    assert.doesNotMatch((await open(server, `/replay/${runId}`)).html, /Adalind|Daily|scored/);
    await ada.ask('test_date', { at: '2031-03-03' });
    assert.match((await open(server, `/replay/${runId}`)).title, /^Adalind scored .* in Match-3 Daily$/);

    await ada.play({ game: 'blocks', mode: 'sprint' });
    const sprint = await open(server, `/replay/${(await ada.ask('resign')).runId}`);
    assert.equal(sprint.title, 'Adalind played Falling Blocks Sprint');
  });

  test('that leads nowhere still goes on to the game, and a wrong code counts as a guess', async (t) => {
    const server = await serverFor(t, { args: [] });
    const odd = await open(server, '/p/%22%3E%3Cb%3E%0A');
    assertHas(odd, { status: 404, onward: '../#/profile/%22%3E%3Cb%3E%0A' });
    const { code } = await (await join(server)).ask('create_room');
    const agent = new http.Agent({ keepAlive: true, maxSockets: 1 });
    t.after(() => agent.destroy());
    async function statusesOf(path) {
      const statuses = new Set();
      for (let asked = 0; asked < 30; asked++) {
        const [response] = await once(http.get(server.url + path, { agent }), 'response');
        const { onward } = previewIn((await buffer(response)).toString());
        assert.ok(onward.endsWith(path.slice(2)), onward);
        statuses.add(response.statusCode);
      }
      agent.destroy();
      return [...statuses];
    }
    assert.deepEqual(await statusesOf(`/r/${code}`), [200]);
    for (const wrong of ['/r/22222', '/t/222222']) assert.deepEqual(await statusesOf(wrong), [404, 429]);
  });

  test("has the operator's address, or else the one that a trusted proxy was asked by", async (t) => {
    const forwarded = {
      Host: 'inner:81',
      'X-Forwarded-Proto': 'https',
      'X-Forwarded-Host': 'games.example, middle',
      'X-Forwarded-Prefix': '/play/gems/',
    };
    const [plain, proxied, named] = await Promise.all([
      [], ['--trusted-proxies', '127.0.0.1'], ['--public-url', 'https://gems.example/go'],
    ].map((args) => serverFor(t, { args })));
    const urlAt = async (server, headers) => (await open(server, '/p/x', { ...forwarded, ...headers })).url;
    assert.equal(await urlAt(plain), 'http://inner:81/p/x');
    assert.equal(await urlAt(proxied), 'https://games.example/play/gems/p/x');
    assert.equal(await urlAt(named), 'https://gems.example/go/p/x');
    const unfit = { 'X-Forwarded-Proto': 'ftp', 'X-Forwarded-Host': 'a"b', 'X-Forwarded-Prefix': '@c/' };
    assert.equal(await urlAt(proxied, unfit), 'http://inner:81/p/x');
  });

  test('to the game has general tags, and every game has a small picture of the stated size', async (t) => {
    const server = await serverFor(t);
    const [page, standIn] = [await open(server, '/'), await open(server, '/', DISCORD)];
    assertHas(standIn, { title: page.title, description: page.description, onward: undefined });
    assert.equal(standIn.image, `${server.url}/${page.image}`);
    for (const { id } of [{ id: 'gemrace' }, ...(await fetched(server, '/api/v1/games')).games]) {
      const { headers, bytes } = await open(server, `/previews/${id}.png`);
      const size = [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
      assert.deepEqual([headers['content-type'], size], ['image/png', [1200, 630]], id);
      assert.ok(bytes.length < 150_000, id);
    }
    assert.equal((await open(server, '/previews/match3.svg')).status, 404);
  });
});
