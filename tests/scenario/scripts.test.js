// The scenario files in tests/scripts, and `gemrace-bot run` itself.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, test } from 'node:test';
import { launch, programPath, ROOT, runProgram, scratchFolder } from '../support/programs.js';
import { lockDatabase, serverFor } from '../support/scenario.js';
import { eventually } from '../support/wait.js';
import { sourcesIn } from '../support/sources.js';

const read = (path) => readFileSync(path, 'utf8');
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const run = (args, options) => runProgram('gemrace-bot', ['run', ...args], { timeoutMs: 60_000, ...options });

function filesIn(folder, ending) {
  const names = readdirSync(join(ROOT, folder)).filter((name) => name.endsWith(ending));
  return names.map((name) => join(ROOT, folder, name));
}

const SCRIPTS = filesIn('tests/scripts', '.scenario');
const UNAVAILABLE = join(ROOT, 'tests/scripts/arranged/unavailable.scenario');

function written(content, name = 'a.scenario') {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

async function assertPasses(files, flags = [], options = {}) {
  const { code, stdout, stderr } = await run([...files, ...flags], options);
  assert.equal(code, 0, stdout + stderr);
  assert.ok(stdout.endsWith(`\n${files.length} passed, 0 failed\n`), stdout);
}

async function assertFails(text, cause, flags = []) {
  const { code, stdout } = await run([written(text), ...flags]);
  assert.match(stdout, cause);
  assert.equal(code, 1);
}

test('every request, server message and error code is in some script', () => {
  const scripts = [...SCRIPTS, UNAVAILABLE].map(read).join('\n');
  const lobby = [...sourcesIn('server/lobby').values()].join();
  const sources = lobby + read(join(ROOT, 'common/engine/messages.c'));
  const kinds = [
    [lobby, /\{"(\w+)", \w*on_\w+\}/g, /^\w+ sends \{"type": "(\w+)"/gm],
    [
      sources, /(?:lobby_message|message_open|request_acknowledge)\([^,]+,\s*"(\w+)"/g,
      /^\w+ expects \{"type": "(\w+)"/gm,
    ],
    [
      read(join(ROOT, 'common/engine/errors.h')), /X\(\w+, "(\w+)", \1,/gi,
      /^(?:\w+ expects \{"type": "error",|get ).*"code": "(\w+)"/gm,
    ],
  ];
  for (const [source, inSource, inScripts] of kinds) {
    const distinct = (text, pattern) => [...new Set(found(text, pattern))].sort();
    // `dance` is the request that the server must not know.
    const covered = distinct(scripts, inScripts).filter((name) => !['dance', 'console'].includes(name));
    // A script cannot make a moderator, so the console has tests of its own.
    assert.deepEqual(covered, distinct(source, inSource).filter((name) => name !== 'console'));
  }
});

// Side by side, since `unavailable` takes seconds to come.
describe('gemrace-bot run', { concurrency: 2 }, () => {
  test('a locked database gives unavailable', async (t) => {
    const server = await serverFor(t);
    const unlock = await lockDatabase(t, server.db);
    await assertPasses([UNAVAILABLE], ['--url', server.url]);
    await unlock();
  });

  test('every script passes on a server of its own, which leaves nothing behind', async () => {
    const env = { TMPDIR: scratchFolder(), GEMRACE_LEVELS: 'not-for-the-scratch-server.json' };
    await assertPasses(SCRIPTS, [], { env });
    assert.deepEqual(readdirSync(env.TMPDIR), []);
  });

  test('the scripts pass twice on one server', async (t) => {
    const server = await serverFor(t, { args: ['--test-mode', '--no-rate-limits'] });
    const files = SCRIPTS.filter((path) => !/^needs (own-server|rate-limits)/m.test(read(path)));
    await assertPasses([...files, ...files], ['--url', server.url]);
  });

  test("the manual's example passes, however it is saved", async () => {
    const [text] = found(read(join(ROOT, 'docs/scenarios.md')), /```text\n(# [^`]+)```/g);
    const windows = `\ufeff${text.replaceAll('\n', ' \r\n').replaceAll(' sends ', '\tsends\t')}`;
    await assertPasses([text, windows, Buffer.from(windows, 'utf16le')].map((content) => written(content)));
  });

  test('a script says what the server lacks', async (t) => {
    const [bare, limited] = [await serverFor(t), await serverFor(t, { args: [] })];
    await assertFails('needs test-mode', /:1: .* with --test-mode/, ['--url', bare.url]);
    await assertFails('needs rate-limits', /:1: .* without --no-rate-limits/, ['--url', bare.url]);
    await assertFails('needs own-server', /:1: .* leave out --url/, ['--url', bare.url]);
    await assertPasses([join(ROOT, 'tests/scripts/limits.scenario')], ['--url', limited.url]);
    await bare.stop();
    await assertFails('ada joins', /:1: no handshake came: /, ['--url', bare.url]);
  });

  test('each kind of step can fail, and shows the line and what came', async (t) => {
    const { url } = await serverFor(t);
    for (const [steps, cause] of [
      ['ada sends {"type": "x"}\nada expects {"type": "pong"}', /:3: .*error.*\n.*"pong".*\n.*unknown_type/],
      ['ada sends {"type": "x"}', /:2: ada got an error that no step expects\n.*unknown_type/],
      ['ada sends {"type": "ping"}\nada expects nothing', /:3: .*\n {2}expected: nothing\n.*"pong"/],
      ['ada sends {"type": "ping"}\nada expects nothing like {"type": "*"}', /:3: ada got a message/],
      ['ada sends {"type": "erase", "confirm": true}\nada expects close 4001', /close 4001\n.*close 4002/],
      ['ada drops\nada sends {}', /:3: .*has dropped/],
      [`ada sends {"type": "\${typo}"}`, /:2: \$\{typo\} has not been kept/],
      ['keep age = player.age', /:2: .*no field "player.age"\n.*"welcome"/],
      ['get /nowhere 200', /:2: .*status 404, not 200\n.*not_found/],
      ['get /api/v1/games 200 {"games": []}', /:2: .*differs at "games"/],
    ]) {
      await assertFails(`ada joins\n${steps}`, cause, ['--url', url]);
    }
  });

  test('it goes on after a failure, and writes JUnit XML whatever the text', async () => {
    const failing = written(
      'ada joins\nada sends {"type": "play"}\nada expects {"type": "started", "mode": "]]><&\uffff"}',
      '<"a"&\u0001\n>.scenario',
    );
    const files = [failing, written('ada dances'), written('get /healthz 200')];
    const report = join(scratchFolder(), 'junit.xml');
    const { code, stdout } = await run(['--junit', report, ...files, '--timeout=2']);
    assert.equal(code, 2);
    assert.match(stdout, /:3: .* at "mode"\n {2}expected: .*<&.*\n {2}actual: .*"mode":"classic"/);
    assert.match(stdout, /a\.scenario:1: .*"dances"\nok .*\n1 passed, 2 failed\n$/);
    const list = 'import json, sys, xml.etree.ElementTree as xml\n'
      + 'print(json.dumps([[e.tag, e.attrib, e.text] for e in xml.parse(sys.argv[1]).iter()]))';
    const elements = JSON.parse(execFileSync('python3', ['-c', list, report], { encoding: 'utf8' }));
    const [[, suite], [, { name }], [, , failure]] = elements;
    assert.equal(elements.map(([tag]) => tag).join(), 'testsuite,testcase,failure,testcase,error,testcase');
    assert.deepEqual([suite.tests, suite.failures, suite.errors], ['3', '1', '1']);
    assert.equal(name, failing.replace('\u0001', '\ufffd'));
    assert.match(failure, /:3\nexpected: .*\]\]><&\ufffd.*\nactual: /);
  });

  test('wrong usage exits with 2', async () => {
    const file = written('get /healthz 200');
    for (const [args, cause] of [
      [[], /at least one/],
      [[file, '--games', '2'], /no option --games/],
      [[`${file}.missing`], /cannot be opened/],
      [['--junit', file, file], /would overwrite/],
      [[file, '--junit', join(file, 'junit.xml')], /cannot write/],
    ]) {
      const { code, stdout, stderr } = await run(args);
      assert.match(stdout + stderr, cause);
      assert.equal(code, 2);
    }
  });

  test('with no server beside it, it looks on PATH', async () => {
    const bot = join(scratchFolder(), 'gemrace-bot');
    copyFileSync(programPath('gemrace-bot'), bot);
    const on = (PATH) => runProgram(bot, ['run', written('get /healthz 200')], { env: { PATH } });
    assert.equal((await on(dirname(programPath('gemrace-server')))).code, 0);
    assert.match((await on(dirname(bot))).stdout, /neither beside gemrace-bot nor on PATH/);
  });

  test('a signal ends its server and removes the database', async () => {
    const env = { TMPDIR: scratchFolder() };
    const file = written('ada joins\nada expects nothing for 1min');
    const { child, exited } = launch('gemrace-bot', ['run', file, file], { env });
    const children = `/proc/${child.pid}/task/${child.pid}/children`;
    const serverPid = await eventually(() => Number(read(children)));
    child.kill('SIGTERM');
    const { signal, stdout } = await exited;
    assert.equal(signal, 'SIGTERM');
    assert.match(stdout, /0 passed, 1 failed/);
    assert.throws(() => process.kill(serverPid, 0), { code: 'ESRCH' });
    assert.deepEqual(readdirSync(env.TMPDIR), []);
  });
});
