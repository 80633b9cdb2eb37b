// The server's flags, variables and exit codes.

import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import path from 'node:path';
import { test } from 'node:test';
import { join } from '../support/client.js';
import { runProgram, scratchFolder } from '../support/programs.js';
import { get, serverFor } from '../support/scenario.js';
import { scratchDatabase } from '../support/server.js';

const run = (args, env) => {
  return runProgram('gemrace-server', args, { cwd: scratchFolder(), env: { GEMRACE_PORT: '0', ...env } });
};

async function assertExits(expectedCode, named, args, env) {
  const { code, stdout, stderr } = await run(args, env);
  assert.equal(code, expectedCode, `${args.join(' ')}: ${stderr}`);
  assert.equal(stdout, '');
  assert.ok(stderr.includes(named), `"${stderr}" should name "${named}"`);
}

test('--help lists the flags and commands', async () => {
  const { code, stdout } = await run(['--help']);
  assert.equal(code, 0);
  for (const word of ['--host', '--port', '--db', '--no-rate-limits', '--version', 'verify', 'GEMRACE_']) {
    assert.ok(stdout.includes(word), word);
  }
});

test('--version is the version that players are told', async (t) => {
  const { code, stdout } = await run(['--version']);
  assert.equal(code, 0);
  assert.ok(stdout.includes((await join(await serverFor(t))).welcome.version), stdout);
});

test('wrong usage exits 2, naming the fault', async () => {
  await assertExits(2, '--colour', ['--colour']);
  await assertExits(2, 'dance', ['dance']);
  for (const flag of ['--port', '--host', '--db']) await assertExits(2, flag, [flag]);
  for (const port of ['', 'http', '-1', '65536', '0x', '4294967296']) {
    await assertExits(2, 'port', ['--port', port]);
  }
  await assertExits(2, 'GEMRACE_PORT', [], { GEMRACE_PORT: 'http' });
  await assertExits(2, 'verify', ['verify']);
  await assertExits(2, '', ['verify', 'one.json', 'two.json', 'three.json']);
});

test('a flag is spelt out, takes no other flag as its value, and may stand anywhere before --', async () => {
  for (const flag of ['--por', '--hel', '--backup', '-', '-hx', '-port']) {
    await assertExits(2, `there is no flag ${flag} (`, [flag]);
  }
  await assertExits(2, 'there is no flag --por (', ['--por=0']);
  await assertExits(2, '--db needs a value', ['--db', '--test-mode']);
  await assertExits(2, '--jsonl needs a value', ['stats', '--jsonl=']);
  await assertExits(1, 'missing.json', ['--test-mode', 'verify', '--port=0', 'missing.json', '--level', '1']);
  await assertExits(1, '--help', ['verify', '--', '--help']);
  assert.match((await run(['verify', '-h'])).stdout, /^Usage:/);
});

test('a failure exits 1, naming the cause', async (t) => {
  const { port } = await serverFor(t);
  await assertExits(1, String(port), ['--port', String(port)]);
  await assertExits(1, 'missing/scores.db', ['--db', 'missing/scores.db']);
  await assertExits(1, 'missing.json', ['verify', 'missing.json']);
});

test('a file that is not a database is refused and left as it was', async () => {
  const db = scratchDatabase();
  const text = 'Not a database.\n'.repeat(100);
  writeFileSync(db, text);
  await assertExits(1, db, ['--db', db]);
  assert.equal(readFileSync(db, 'utf8'), text);
});

test('by default it serves on 127.0.0.1 with gemrace.db, and prints only its address', async (t) => {
  const cwd = scratchFolder();
  const server = await serverFor(t, { db: null, cwd });
  await join(server);
  await server.stop('SIGINT');
  assert.equal(server.stdout(), `listening on http://127.0.0.1:${server.port}\n`);
  assert.ok(existsSync(path.join(cwd, 'gemrace.db')));
});

test('every flag is also a variable', async (t) => {
  const db = scratchDatabase();
  const env = { GEMRACE_HOST: 'localhost', GEMRACE_PORT: '0', GEMRACE_DB: db, GEMRACE_NO_RATE_LIMITS: '1' };
  const server = await serverFor(t, { args: [], db: null, port: null, env, cwd: scratchFolder() });
  assert.match(server.url, /^http:\/\/localhost:/);
  assert.notEqual(server.port, 8080);
  assert.ok(existsSync(db));
  const client = await join(server);
  await Promise.all(Array.from({ length: 1000 }, () => client.ask('ping')));
});

test('a flag wins over its variable', async (t) => {
  const ignored = scratchDatabase();
  const env = { GEMRACE_HOST: 'localhost', GEMRACE_DB: ignored };
  const server = await serverFor(t, { args: ['--host', '127.0.0.1'], env });
  assert.match(server.url, /^http:\/\/127\.0\.0\.1:/);
  assert.deepEqual([existsSync(server.db), existsSync(ignored)], [true, false]);
});

test('--host 0.0.0.0 also prints the addresses that other devices can open', async (t) => {
  const server = await serverFor(t, { args: ['--host', '0.0.0.0'] });
  assert.equal((await get({ url: `http://127.0.0.1:${server.port}` }, '/healthz')).status, 200);
  await server.stop();
  const expected = Object.values(networkInterfaces())
    .flat()
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => `on this network: http://${address}:${server.port}`);
  assert.deepEqual(server.stdout().trim().split('\n'), [
    `listening on http://0.0.0.0:${server.port}`,
    ...expected,
  ]);
});
