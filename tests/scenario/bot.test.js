// gemrace-bot against the real server, and then against scripted ones that misbehave.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import net from 'node:net';
import { after, before, test } from 'node:test';
import { WebSocketServer } from 'ws';
import { join } from '../support/client.js';
import { runProgram, scratchFolder } from '../support/programs.js';
import { startServer } from '../support/server.js';

const RESULT = /^game (\d+): score (\d+), reason (time|moves), rank (\d+), run (\S+)$/;

let server;
before(async () => (server = await startServer({ args: ['--no-rate-limits'] })));
after(() => server.stop());

const bot = (...args) => runProgram('gemrace-bot', ['--url', server.wsUrl, ...args]);
const api = async (path) => (await fetch(`${server.url}/api/v1/${path}`)).json();

function results({ code, stdout, stderr }) {
  assert.equal(code, 0, stderr);
  return stdout.trimEnd().split('\n').map((line) => {
    assert.match(line, RESULT);
    const [, number, score, reason, , runId] = RESULT.exec(line);
    return { number: Number(number), score: Number(score), reason, runId };
  });
}

for (const strategy of ['simple', 'medium', 'strong']) {
  test(`the ${strategy} strategy plays whole games, and lands on the bots' board`, async () => {
    const games = results(await bot('--games', '3', '--strategy', strategy, '--name', strategy));
    assert.deepEqual(games.map((game) => game.number), [1, 2, 3]);
    for (const { runId, score, reason } of games) {
      const replay = await api(`runs/${runId}`);
      assert.deepEqual([replay.name, replay.score, replay.reason], [strategy, score, reason]);
    }
    const { entries } = await api('leaderboards/match3/classic?board=bots');
    const best = Math.max(...games.map((game) => game.score));
    assert.equal(entries.find((entry) => entry.name === strategy).score, best);
  });
}

test('the token it prints makes it the same player again', async () => {
  const [, token] = /--token (\S+)/.exec((await bot('--name', 'Again')).stderr);
  const [game] = results(await bot('--token', token));
  assert.equal((await api(`runs/${game.runId}`)).name, 'Again');
});

test('it finishes a run that its player left, and then starts another', async () => {
  const earlier = await join(server, { bot: true });
  await earlier.play();
  await earlier.move();
  await earlier.close();
  const games = results(await bot('--token', earlier.welcome.token, '--games', '2'));
  assert.deepEqual(games.map((game) => game.runId === earlier.runId), [true, false]);
});

test("it does not play a person's game", async () => {
  const person = await join(server, { name: 'Person' });
  await person.close();
  const { code, stdout, stderr } = await bot('--token', person.welcome.token);
  assert.deepEqual([code, stdout], [1, '']);
  assert.match(stderr, /a person's/);
});

test("a refusal exits with 1 and the server's words", async () => {
  for (const [args, cause] of [[['--token', 'nobody'], /bad_token: \w/], [['--name', ' '], /bad_name: \w/]]) {
    const { code, stderr } = await bot(...args);
    assert.equal(code, 1);
    assert.match(stderr, cause);
  }
});

test('it takes an address as people type it, and ignores a proxy in the environment', async () => {
  for (const url of [server.url, `localhost:${server.port}`]) {
    // The server is no proxy, so going through it would fail.
    const env = { http_proxy: `127.0.0.1:${server.port}` };
    assert.equal(results(await runProgram('gemrace-bot', ['--url', url], { env })).length, 1);
  }
});

test('--help and --version exit with 0', async () => {
  for (const [flag, text] of [['--help', /^Usage: gemrace-bot/], ['--version', /^gemrace-bot \d+\.\d+/]]) {
    const { code, stdout } = await runProgram('gemrace-bot', [flag]);
    assert.equal(code, 0);
    assert.match(stdout, text);
  }
});

test('wrong usage exits with 2 and names the fault', async () => {
  const url = ['--url', server.wsUrl];
  for (const [args, cause] of [
    [[], /--url is required/],
    [['--url'], /--url needs a value/],
    [['--url', 'ftp://127.0.0.1'], /may begin only with/],
    [[...url, '--games', '0'], /--games must be/],
    [[...url, '--games', '2x'], /--games must be/],
    [[...url, '--timeout', ''], /--timeout must be/],
    [[...url, '--strategy', 'psychic'], /"psychic"/],
    [[...url, '--name', 'A', '--token', 'B'], /can't go with --token/],
    [[...url, '--fast'], /no option --fast/],
    [[...url, 'extra'], /unexpected argument "extra"/],
  ]) {
    const { code, stdout, stderr } = await runProgram('gemrace-bot', args);
    assert.deepEqual([code, stdout], [2, ''], stderr);
    assert.match(stderr, cause);
  }
});

// What follows meets scripted servers, which also tests the link that the bot is built on.

const HOST = '127.0.0.1';
const MESSAGE_MAX = 256 * 1024;
const WELCOME = { type: 'welcome', token: 't', runId: null, player: { name: 'Bot', bot: true } };
const STARTED = {
  type: 'started',
  game: 'match3',
  runId: 'r1',
  clockMs: 0,
  rules: { gridSize: 5 },
  state: { ply: 0, over: null, board: { rows: ['R*BYR', 'BYRGB', 'RGBYR', 'BYRGB', 'RGBYR'] } },
};
const OVER = { type: 'over', runId: 'r1', score: 70, reason: 'time', rank: 4, saved: true };
const OVER_LINE = 'game 1: score 70, reason time, rank 4, run r1\n';

/** A game whose deadline passes just before its first move. */
const SHORT_GAME = {
  hello: (reply) => reply(WELCOME),
  play: (reply) => reply(STARTED),
  move(reply, socket) {
    socket.send(JSON.stringify({ ...OVER, runId: 'earlier', score: 1 }));
    socket.send(JSON.stringify(OVER));
    reply({ type: 'error', code: 'no_run', message: 'Too late.' });
  },
};

/** Listens on loopback until the test ends, and gives `host:port`. */
async function listen(t, listener) {
  await once(listener.listen(0, HOST), 'listening');
  t.after(() => void listener.close());
  return `${HOST}:${listener.address().port}`;
}

/** Serves SHORT_GAME, with `script` laid over it. */
function scripted(t, script, listener = http.createServer()) {
  new WebSocketServer({ server: listener }).on('connection', (socket) => {
    socket.on('error', () => {});
    socket.on('message', (data) => {
      const { type, id } = JSON.parse(data.toString());
      const reply = (fields) => socket.send(JSON.stringify({ id, ...fields }));
      (script[type] ?? SHORT_GAME[type])(reply, socket);
    });
  });
  return listen(t, listener);
}

async function assertPlays(url, env = {}) {
  const { code, stdout, stderr } = await runProgram('gemrace-bot', ['--url', url], { env });
  assert.deepEqual([code, stdout], [0, OVER_LINE], stderr);
}

async function assertFails(url, cause, { args = [], env } = {}) {
  const { code, stdout, stderr } = await runProgram('gemrace-bot', ['--url', url, ...args], { env });
  assert.deepEqual([code, stdout], [1, ''], stderr);
  assert.match(stderr, cause);
}

function paddedWelcome(length) {
  const bare = { id: 1, ...WELCOME, padding: '' };
  return JSON.stringify({ ...bare, padding: 'x'.repeat(length - JSON.stringify(bare).length) });
}

function certificateFor(name) {
  const [keyFile, certFile] = ['/key.pem', '/cert.pem'].map((file) => scratchFolder() + file);
  const request = 'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=test';
  const details = ['-addext', `subjectAltName=${name}`, '-keyout', keyFile, '-out', certFile];
  execFileSync('openssl', [...request.split(' '), ...details], { stdio: 'pipe' });
  return { key: readFileSync(keyFile), cert: readFileSync(certFile), trust: { SSL_CERT_FILE: certFile } };
}

test('it asks again while it is rate limited, and a deadline between moves is no failure', async (t) => {
  let asked = 0;
  const limited = { type: 'error', code: 'rate_limited', message: 'Wait.' };
  await assertPlays(await scripted(t, { play: (reply) => reply(++asked <= 3 ? limited : STARTED) }));
  assert.equal(asked, 4);
});

test('it says goodbye with close code 1000', async (t) => {
  let closing;
  function hello(reply, socket) {
    closing = once(socket, 'close');
    reply(WELCOME);
  }
  await assertPlays(await scripted(t, { hello }));
  assert.equal((await closing)[0], 1000);
});

test('it gives up on a silent server', async (t) => {
  const args = ['--timeout', '1'];
  const mute = net.createServer((socket) => socket.resume().on('error', () => {}));
  const neverOver = { move: (reply) => reply({ type: 'moved', state: { over: 'moves' } }) };
  await Promise.all([
    assertFails(await listen(t, mute), /sent no handshake within 1 s/, { args }),
    assertFails(await scripted(t, { hello() {} }), /sent no \w+ within 1 s/, { args }),
    assertFails(await scripted(t, neverOver), /sent no \w+ within 1 s/, { args }),
  ]);
});

test('it takes a message of 256 KiB, in fragments too, and no more', async (t) => {
  function hello(_reply, socket) {
    const text = paddedWelcome(MESSAGE_MAX);
    socket.send(text.slice(0, 10), { fin: false });
    socket.ping();
    socket.send(text.slice(10));
  }
  await assertPlays(await scripted(t, { hello }));
  const tooLarge = { hello: (_reply, socket) => socket.send(paddedWelcome(MESSAGE_MAX + 1)) };
  await assertFails(await scripted(t, tooLarge), /too large a message/);
});

test('each way a server can misbehave is named', async (t) => {
  for (const [play, cause] of [
    [(_reply, socket) => socket.close(1012), /restarting/],
    [(_reply, socket) => socket.close(4001), /somewhere else \(close code 4001\)/],
    [(_reply, socket) => socket.terminate(), /connection was lost/],
    [(_reply, socket) => socket.send(Buffer.from('{}')), /binary message/],
    [(_reply, socket) => socket.send('{'), /not a JSON object/],
    [(reply) => reply({ type: 'pong' }), /"pong" in place of started/],
    [(reply) => reply({ ...STARTED, rules: { gridSize: 99 } }), /"gridSize" must be/],
    [(reply) => reply({ ...STARTED, state: {} }), /bad state/],
    [(reply) => reply({ type: 'error', code: 'busy', message: '\u001b[2J' }), /busy: \?\[2J/],
  ]) {
    await assertFails(await scripted(t, { play }), cause);
  }
});

test('each way a connection can fail is named', async (t) => {
  for (const [status, cause] of [[404, /no game.*404/], [503, /unavailable.*503/], [301, /has moved.*301/]]) {
    const web = http.createServer((_request, answer) => answer.writeHead(status, { location: '/' }).end());
    await assertFails(await listen(t, web), cause);
  }
  await assertFails(`wss://${await scripted(t, {})}`, /TLS/);
  await assertFails(await listen(t, net.createServer((socket) => socket.destroy())), /without answering/);
  // The port stays ours, as the near end of a connection, but nothing listens on it.
  const [, port] = (await listen(t, net.createServer())).split(':');
  const holder = net.connect({ host: HOST, port: Number(port), localAddress: HOST });
  t.after(() => void holder.destroy());
  await once(holder, 'connect');
  await assertFails(`${HOST}:${holder.localPort}`, /may not be running/);
});

test('wss needs a trusted certificate for the right name', async (t) => {
  const [right, wrong] = [certificateFor(`IP:${HOST}`), certificateFor('DNS:other.example')];
  const url = `wss://${await scripted(t, {}, https.createServer(right))}`;
  await assertPlays(url, right.trust);
  await assertFails(url, /certificate/);
  const misnamed = `wss://${await scripted(t, {}, https.createServer(wrong))}`;
  await assertFails(misnamed, /certificate/, { env: wrong.trust });
});
