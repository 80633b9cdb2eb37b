// What the scenario tests share: servers that are cleaned up, HTTP, and short runs.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import http from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT, runProgram, scratchFolder } from './programs.js';
import { startServer } from './server.js';
import { PATIENCE_MS, within } from './wait.js';

const workedGames = (name) => readFileSync(join(ROOT, 'tests/vectors', name), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

/** The worked games of the rules: of version 1, and Blitz's and Battle's. */
export const VECTORS = workedGames('match3.jsonl');
export const VECTORS_V2 = workedGames('match3-v2.jsonl');
export const EDGES_V2 = workedGames('match3-v2-edges.jsonl');

export const CLASSIC_RULES = {
  gridSize: 8, colors: 6, moves: 30, seconds: 60, targetScore: 0,
  levelPoints: 1000, levelPenalty: 5, baseGoal: 0, gemPoints: 0,
};

/** A practice run with no time limit on a known board, where NO_MATCH is a swap that makes no line. */
export const KNOWN_RUN = { seed: VECTORS[0].seed, rules: { moves: 3, seconds: 0 } };
export const NO_MATCH = 'g1h1';

export const TEST_MODE = ['--no-rate-limits', '--test-mode'];

export const BOARD_PATH = '/api/v1/leaderboards/match3/classic';

/** A server without rate limits, which must stop cleanly when the test `t` ends. */
export async function serverFor(t, options = {}) {
  const server = await startServer({ args: ['--no-rate-limits'], ...options });
  t.after(() => server.stop());
  return server;
}

/** Gives `{status, headers, body}`, with a JSON body parsed. */
export async function get(server, path, headers = {}) {
  const request = http.get(server.url + path, { agent: false, headers });
  const [response] = await within(once(request, 'response'), () => path);
  const body = await text(response);
  const isJson = response.headers['content-type']?.startsWith('application/json');
  return { status: response.statusCode, headers: response.headers, body: isJson ? JSON.parse(body) : body };
}

/** The body of a GET that must succeed. */
export async function fetched(server, path) {
  const { status, body } = await get(server, path);
  assert.equal(status, 200, `${path} gave ${JSON.stringify(body)}`);
  return body;
}

export function leaderboard(server, query = {}) {
  return fetched(server, `${BOARD_PATH}?${new URLSearchParams(query)}`);
}

/** The best on a game's first level. A program that plays through a client may be too quick for a person. */
export async function firstLevelLeader(server, game) {
  const boardOf = (board) => fetched(server, `/api/v1/leaderboards/${game}/campaign?board=${board}`);
  return (await Promise.all(['people', 'bots'].map(boardOf))).flatMap(({ entries }) => entries)[0];
}

export function replayOf(server, runId) {
  return fetched(server, `/api/v1/runs/${runId}`);
}

/** Runs `gemrace-server verify` on replays, or on files' texts; `said` is all that it printed. */
export async function verify(...replays) {
  const folder = scratchFolder();
  const files = replays.map((replay, index) => {
    const file = join(folder, index ? 'rival.json' : 'replay.json');
    writeFileSync(file, typeof replay === 'string' ? replay : JSON.stringify(replay));
    return file;
  });
  const { code, stdout, stderr } = await runProgram('gemrace-server', ['verify', ...files]);
  return { code, said: stdout + stderr };
}

export async function assertVerifies(...replays) {
  const { code, said } = await verify(...replays);
  assert.equal(code, 0, said);
}

export function commitmentOf(seed) {
  return createHash('sha256').update(Buffer.from(seed, 'hex')).digest('hex');
}

/** Asserts that an object has these fields, whatever else it has. */
export function assertHas(actual, expected) {
  assert.deepEqual(Object.fromEntries(Object.keys(expected).map((key) => [key, actual[key]])), expected);
}

/** Waits until the run's clock has reached `clockMs`, and gives its reading. */
export async function clockReaches(client, clockMs) {
  const now = (await client.ask('ping')).clockMs;
  assert.notEqual(now, null, 'the run has ended');
  return now >= clockMs ? now : sleep(clockMs - now).then(() => clockReaches(client, clockMs));
}

/** Plays a ranked run of `moves` hints at a person's pace, and resigns it. With no move it has no rank. */
export async function rankedRun(client, moves = 1) {
  await client.play();
  for (let made = 0; made < moves; made++) {
    await clockReaches(client, client.state.readyMs);
    await client.move();
  }
  return client.ask('resign');
}

/** A few quick moves under `--test-mode`, always on one seed: as many moves tie, and more score more. */
export async function knownRun(client, moves = 1) {
  await client.ask('test_seeds', { from: 0 });
  await client.play();
  for (let made = 0; made < moves; made++) await client.move();
  return client.ask('resign');
}

/** Holds the database's write lock from another process, until the function it gives is called. */
export async function lockDatabase(t, db) {
  const sqlite = spawn('sqlite3', ['-bail', '-init', '/dev/null', db], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const closed = once(sqlite, 'close');
  t.after(() => sqlite.kill());
  sqlite.stdin.write(`.timeout ${PATIENCE_MS}\nBEGIN IMMEDIATE;\nSELECT 'locked';\n`);
  await within(once(sqlite.stdout, 'data'), () => 'sqlite3 to take the lock');
  return async () => {
    sqlite.stdin.end('ROLLBACK;\n');
    await closed;
  };
}
