// The desktop client on bad lines, behind proxies, with no server, and with one that talks nonsense.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import { test } from 'node:test';
import { WebSocket, WebSocketServer } from 'ws';
import { join } from '../../support/client.js';
import { scratchFolder } from '../../support/programs.js';
import { startRelay } from '../../support/relay.js';
import { rankedRun, replayOf, serverFor } from '../../support/scenario.js';
import { eventually } from '../../support/wait.js';
import { openDesktop } from '../harness.js';

const settingsPath = (desktop) => `${desktop.settingsFolder}/settings.json`;
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function tokensOf(desktop) {
  return Object.values(readJson(settingsPath(desktop)).servers ?? {}).map(({ token }) => token);
}

async function portOf(t, listener) {
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  t.after(() => void listener.close());
  return listener.address().port;
}

/** Serves `server` below /gems/ alone, under a self-signed certificate that is written to `certFile`. */
async function tlsProxy(t, server, certFile) {
  const key = execFileSync('openssl', [
    'req', '-x509', '-nodes', '-newkey', 'ed25519', '-keyout', '-', '-out', certFile,
    '-subj', '/CN=proxy', '-addext', 'subjectAltName=IP:127.0.0.1',
  ], { stdio: 'pipe' });
  const proxy = https.createServer({ key, cert: readFileSync(certFile) }, ({ url }, response) => {
    if (!url.startsWith('/gems/')) return void response.writeHead(404).end();
    const passOn = (answer) => answer.pipe(response.writeHead(answer.statusCode));
    http.get(server.url + url.slice('/gems'.length), passOn);
  });
  new WebSocketServer({ server: proxy, path: '/gems/ws' }).on('connection', (near) => {
    const far = new WebSocket(server.wsUrl).on('error', () => {});
    const opened = once(far, 'open');
    near.on('message', (data) => opened.then(() => far.send(String(data)))).on('close', () => far.close());
    far.on('message', (data) => near.send(String(data)));
  });
  return { url: `https://127.0.0.1:${await portOf(t, proxy)}/gems/` };
}

/** Makes the hinted move, and gives it once the board has come to rest. */
async function moveOnce(desktop, movesLeft) {
  const move = await desktop.hint();
  await desktop.swap(move);
  await desktop.sees(`Moves: ${movesLeft}`);
  await desktop.sees('board idle');
  return move;
}

async function startClassic(desktop) {
  await desktop.press('Click to play');
  await desktop.press('Skip');
  await desktop.sees('Moves: 30');
}

test('a dropped line resumes the same game, and one that is taken over waits to be asked', async (t) => {
  const server = await serverFor(t);
  const relay = await startRelay(server);
  t.after(() => relay.stop());
  const ada = await openDesktop(t, { server: relay });
  await startClassic(ada);
  const moves = [await moveOnce(ada, 29)];
  relay.refuse();
  relay.cut();
  await ada.sees('Reconnecting…');
  relay.accept();
  await ada.gone('Reconnecting…');
  moves.push(await moveOnce(ada, 28));

  assert.equal(statSync(settingsPath(ada)).mode & 0o777, 0o600);
  const connections = relay.connections();
  const elsewhere = await join(server, { token: tokensOf(ada)[0] });
  await ada.sees('Play here');
  const { runId } = await elsewhere.request('resign');
  assert.deepEqual((await replayOf(server, runId)).moves.map(([, move]) => move), moves);
  assert.equal(relay.connections(), connections);
  await ada.press('Play here');
  await elsewhere.next(({ code }) => code === 'replaced');
});

test('an untrusted certificate is refused by name; a trusted one serves below a sub-path', async (t) => {
  const server = await serverFor(t);
  const zoe = await join(server, { name: 'Zoë' });
  await rankedRun(zoe);
  const certFile = `${scratchFolder()}/cert.pem`;
  const proxy = await tlsProxy(t, server, certFile);
  const wary = await openDesktop(t, { server: proxy });
  await wary.sees(/certificate is untrusted/);
  assert.deepEqual(tokensOf(wary), []);

  const ada = await openDesktop(t, { server: proxy, env: { SSL_CERT_FILE: certFile } });
  await ada.press('Leaderboard');
  await ada.press('Watch Zoë’s game');
  await ada.sees('Seed matches its commitment');
  assert.equal(tokensOf(ada).length, 1);
});

test('with a name that does not resolve it says so, and offline progress is kept', async (t) => {
  // An empty label fails without a name server being asked.
  const ada = await openDesktop(t, { args: ['--server', 'no..host'] });
  await ada.sees(/no host of that name/);
  await ada.press('Play offline');
  await startClassic(ada);
  await moveOnce(ada, 29);
  await ada.stop();

  const again = await openDesktop(t, { args: ['--offline'], home: ada.home });
  await again.sees('Moves: 29');
  await again.press('Menu');
  await again.press('End game');
  await again.sees(/scores stay on this device · Best [1-9]/);
});

/** Every type of message, with each field holding each of several wrong things. */
function sendNonsense(socket) {
  const types = 'started moved over room queued tournament countdown watching rival standings left renamed'
    + ' pong error';
  const fields = 'runId state code message players racers places player rules clockMs inMs round score game'
    + ' tournamentCode mine entries live nextInMs';
  const broken = { board: { rows: [1, 'xx'] }, ply: 'x' };
  for (const text of ['', '[]', '{', '{"type":7}', '['.repeat(5000)]) socket.send(text);
  for (const value of [null, 'match3', -1e300, 1e300, [], [[7], null, {}], broken]) {
    const body = Object.fromEntries(fields.split(' ').map((field) => [field, value]));
    if (value === broken) Object.assign(body, { runId: 'r', game: 'match3' });
    for (const type of types.split(' ')) socket.send(JSON.stringify({ ...body, type }));
  }
  socket.send(Buffer.from('binary'));
}

test('nonsense does no harm, and a server that forgets the player gives a new one', async (t) => {
  const hellos = [];
  const server = http.createServer();
  new WebSocketServer({ server }).on('connection', (socket) => socket.on('message', (data) => {
    const { type, id, token } = JSON.parse(data.toString());
    const reply = (fields) => socket.send(JSON.stringify({ id, ...fields }));
    if (type !== 'hello') return reply({ type: 'pong' });
    hellos.push(token);
    if (token) return reply({ type: 'error', code: 'bad_token' });
    reply({ type: 'welcome', token: `token${hellos.length}`, player: 7, features: 'all' });
    if (hellos.length === 1) sendNonsense(socket);
  }));
  const ada = await openDesktop(t, { args: ['--server', `127.0.0.1:${await portOf(t, server)}`] });
  await eventually(() => tokensOf(ada)[0] === 'token3');
  assert.deepEqual(hellos, [undefined, 'token1', undefined]);
  await ada.sees(/doesn’t know your saved player/);
});
