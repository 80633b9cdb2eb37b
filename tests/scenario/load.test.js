// gemrace-bot load, against the real server and against stand-ins that misbehave. Nothing here asserts speed.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { describe, test } from 'node:test';
import { WebSocketServer } from 'ws';
import { assertNoSanitizerReport, launch, programPath, runProgram } from '../support/programs.js';
import { assertHas, assertVerifies, fetched, leaderboard, replayOf, serverFor } from '../support/scenario.js';
import { eventually, within } from '../support/wait.js';

const STATE = { ply: 1, over: null, hint: 'a1b1' };

const loadArgs = (url, flags) => ['load', '--url', url, '--warm-up', '0', ...flags.split(' ')];
const runLoad = (url, flags) => runProgram('gemrace-bot', loadArgs(url, flags));

/** Runs a long load until its progress matches `pattern`, then calls `end`, which by default is Ctrl-C. */
async function loadUntil(t, url, flags, pattern, end = (child) => child.kill('SIGINT')) {
  const { child, output, exited } = launch('gemrace-bot', loadArgs(url, `${flags} --seconds 600 --json`));
  t.after(() => child.kill('SIGKILL'));
  await eventually(() => pattern.test(output.stderr) || child.exitCode !== null);
  await end(child);
  const result = await within(exited, () => `the load to stop:\n${output.stderr}`);
  assertNoSanitizerReport(result.stderr);
  return { ...result, report: JSON.parse(result.stdout) };
}

/** A server that welcomes anyone and starts any run, and leaves each move to `onMove(send, socket)`. */
async function standIn(t, onMove) {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  const seen = { connections: 0, requests: [], pongs: [] };
  server.on('connection', (socket) => {
    const send = (type, fields = { state: STATE }) => socket.send(JSON.stringify({ type, ...fields }));
    seen.connections++;
    socket.on('error', () => {}); // The load leaves with a reset.
    socket.on('pong', (data) => seen.pongs.push(String(data)));
    socket.on('message', (data) => {
      const request = JSON.parse(data);
      seen.requests.push(request);
      if (request.type === 'hello') send('welcome', {});
      else if (request.type === 'play') send('started', { runId: 'r1', state: STATE });
      else onMove(send, socket);
    });
  });
  t.after(() => server.close());
  await once(server, 'listening');
  const { port } = server.address();
  return { seen, port, url: `ws://127.0.0.1:${port}/ws` };
}

describe('gemrace-bot load', { concurrency: true }, () => {
  test('solo players finish ranked games, and Ctrl-C prints the report so far', async (t) => {
    const server = await serverFor(t);
    const flags = '--players 3 --pace 5';
    const { code, stderr, report } = await loadUntil(t, server.wsUrl, flags, /\d\d games/);
    assert.equal(code, 0, stderr);
    assertHas(report, { players: 3, paceMs: 5, dropped: 0, errors: {} });
    assertHas(report, { races: 0, rivals: 0, leaderboards: 0 });
    assert.ok(report.games >= 10 && report.moves > report.games && report.seconds < 600);
    assert.ok(report.replyBytes > report.requestBytes && report.requestBytes > 0);
    const { p50, p90, p99, p999, max } = report.latencyUs;
    assert.ok(p50 > 0 && p50 <= p90 && p90 <= p99 && p99 <= p999 && p999 <= max);
    const { entries } = await leaderboard(server, { board: 'bots' });
    await assertVerifies(await replayOf(server, entries[0].runId));
    assert.equal((await leaderboard(server)).total, 0);
  });

  test('racers duel for ratings, and followers get the board that the results land on', async (t) => {
    const server = await serverFor(t);
    const flags = '--players 5 --pace 2 --racing 60 --following 20';
    const { code, stderr, report } = await loadUntil(t, server.wsUrl, flags, /[1-9]\d* races, [1-9]/);
    assert.equal(code, 0, stderr);
    assert.ok(report.races > 0 && report.rivals > 0 && report.leaderboards > 0);
    const { entries } = await fetched(server, '/api/v1/ratings/match3?board=bots');
    assert.equal(entries.length, 2, 'the three racers are rounded down to a pair');
  });

  test('practice stops by itself, with a line a second and a table, and ranks nobody', async (t) => {
    const server = await serverFor(t);
    const flags = '--players=2 --pace 0 --seconds 2 --practice';
    const { code, stdout, stderr } = await runLoad(server.wsUrl, flags);
    assert.equal(code, 0, stderr);
    const lines = [...stderr.matchAll(/^measuring (\d+) s: 2 players, (\d+) moves, /gm)];
    assert.deepEqual(lines.map((line) => line[1]), ['0', '1', '2']);
    assert.equal(lines[0][2], '0');
    assert.match(stdout, new RegExp(`^moves +${lines[2][2]} \\(`, 'm'));
    assert.match(stdout, /^dropped +0\nerrors +none$/m);
    assert.equal((await leaderboard(server, { board: 'bots' })).total, 0);
  });

  test('a server that dies drops everyone, and the load ends', async (t) => {
    const server = await serverFor(t);
    const flags = '--players 4';
    const { code, stderr, report } = await loadUntil(t, server.wsUrl, flags, /measuring/, server.kill);
    assert.equal(code, 1);
    assert.equal(report.dropped, 4);
    assert.match(stderr, /4 of 4 players were dropped/);
  });

  test('a server that limits rates is named as the cause', async (t) => {
    const server = await serverFor(t, { args: [] });
    const { code, stdout, stderr } = await runLoad(server.wsUrl, '--players 500 --practice --json');
    assert.equal(code, 1);
    assert.ok(JSON.parse(stdout).errors.rate_limited > 0);
    assert.match(stderr, /only \d+ of 500 players .* --no-rate-limits, and on a scratch database/);
  });

  test('a slow server is timed from when each move was due, and pings are answered', async (t) => {
    const { url, seen } = await standIn(t, (send, socket) => {
      socket.ping('there?');
      setTimeout(() => send('moved'), 100);
    });
    const flags = '--players 1 --pace 10 --seconds 1 --practice --json';
    const { code, stdout, stderr } = await runLoad(url, flags);
    assert.equal(code, 0, stderr);
    const { moves, latencyUs } = JSON.parse(stdout);
    assert.ok(moves <= 11);
    assert.ok(latencyUs.p50 > 300_000 && latencyUs.max > 800_000, 'each took 0.1 s from its sending');
    assert.equal(seen.pongs[0], 'there?');
    assert.deepEqual(Object.keys(seen.requests[2]), ['type', 'id', 'runId', 'ply', 'move', 'atMs']);
  });

  test('moves that are never answered count, and the load still ends', async (t) => {
    const { url } = await standIn(t, () => {});
    const { code, stdout, stderr } = await runLoad(url, '--players 2 --pace 0 --seconds 1 --practice --json');
    const report = JSON.parse(stdout);
    assert.equal(code, 1);
    assertHas(report, { moves: 0, dropped: 2 });
    assert.ok(report.latencyUs.p50 > 5_000_000);
    assert.match(stderr, /the server stopped answering/);
  });

  test('a move that meets the deadline is no error, and the player plays again', async (t) => {
    const { url } = await standIn(t, (send) => {
      send('over', { runId: 'r1', saved: true });
      send('error', { code: 'no_run' });
    });
    const { code, report } = await loadUntil(t, url, '--players 1 --pace 20 --practice', /\d\d games/);
    assert.equal(code, 0);
    assertHas(report, { moves: 0, dropped: 0, errors: {} });
    assert.ok(report.tooLate > 0 && report.games > 1);
  });

  test('any other error fails the load, by name', async (t) => {
    const { url } = await standIn(t, (send) => send('error', { code: 'stale' }));
    const { code, stdout } = await runLoad(url, '--players 2 --pace 0 --practice --json');
    assert.equal(code, 1);
    assertHas(JSON.parse(stdout), { dropped: 2, errors: { stale: 2 } });
  });

  // 0.0.0.0 is not a loopback address, but without the check it would reach the stand-in, and nothing else.
  test('a host that is not loopback is refused before any connection', async (t) => {
    const { port, seen } = await standIn(t, (send) => send('moved'));
    const { code, stdout, stderr } = await runLoad(`ws://0.0.0.0:${port}/ws`, '--players 1 --seconds 1');
    assert.deepEqual([code, stdout, seen.connections], [2, '', 0]);
    assert.match(stderr, /load goes only to loopback .*, not to 0\.0\.0\.0/);
  });

  test('it raises its own descriptor limit, or says that it cannot', async (t) => {
    const { url } = await standIn(t, (send) => send('moved'));
    const command = [programPath('gemrace-bot'), ...loadArgs(url, '--players 40 --seconds 1 --practice')];
    const under = (limit) => runProgram('/bin/sh', ['-c', `ulimit ${limit} && exec "$@"`, 'sh', ...command]);
    const [soft, hard] = await Promise.all([under('-Sn 20'), under('-n 20')]);
    assert.equal(soft.code, 0, soft.stderr);
    assert.equal(hard.code, 1);
    assert.match(hard.stderr, /40 players need 56 file descriptors, but the hard limit \(ulimit -Hn\) is 20/);
  });

  test('wrong usage exits with 2 and names the fault', async (t) => {
    const { url, port } = await standIn(t, (send) => send('moved'));
    for (const [args, fault] of [
      [[], /--url is required/],
      [['--url', `wss://127.0.0.1:${port}/ws`], /only ws:\/\//],
      [['--url', url, '--players', '0'], /--players must be a whole number from 1 to 60000/],
      [['--url', url, '--racing=101'], /--racing must be a whole number from 0 to 100/],
      [['--url', url, '--pace='], /--pace must be a whole number/],
      [['--url', url, '--seconds'], /--seconds needs a value/],
      [['--url', url, '--play', '1'], /there is no option --play\n/],
      [['--url', url, '--json=1'], /there is no option --json=1\n/],
      [['--url', url, '--games', '1'], /there is no option --games\nTry gemrace-bot load --help/],
    ]) {
      const { code, stderr } = await runProgram('gemrace-bot', ['load', ...args]);
      assert.equal(code, 2, stderr);
      assert.match(stderr, fault);
    }
    const help = await runProgram('gemrace-bot', ['load', '--help']);
    assert.equal(help.code, 0);
    assert.match(help.stdout, /^Usage: gemrace-bot load [^]*wrong usage\.\n$/);
  });
});
