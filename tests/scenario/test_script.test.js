// What tests/run.sh installs and how it counts, on pretend machines.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pretendMachine } from '../support/machine.js';

const SCRIPT = 'tests/run.sh';
const PASSING = "test('passes', () => {});";

function machineWithTests(code, options) {
  const machine = pretendMachine(options);
  machine.write('tests/web/some.test.js', `import { describe, test } from 'node:test';\n${code}\n`);
  return machine;
}

async function assertEnds(running, lastLine) {
  const { code, stdout, stderr } = await running;
  assert.equal(stdout.split('\n').at(-2), lastLine, stdout + stderr);
  assert.equal(code, lastLine.endsWith(' 0 failed') ? 0 : 1);
}

const NODE_SUITES = {
  'tests, not the groups around them': [`describe('a', () => { ${PASSING} ${PASSING} }); ${PASSING}`, 3, 0],
  'a failure once': [`describe('a', () => { ${PASSING} test('b', () => { throw new Error(); }); });`, 1, 1],
  'a skipped test as failed': [`${PASSING} test('a', { skip: true }, () => {}); test.todo('b');`, 1, 2],
  'an empty group as failed': [`${PASSING} describe('a', () => {});`, 1, 1],
  'an empty file as failed': ['', 0, 1],
  'a file that does not load as failed': ['not JavaScript', 0, 1],
};

for (const [what, [code, passed, failed]] of Object.entries(NODE_SUITES)) {
  test(`it counts ${what}`, async () => {
    await assertEnds(machineWithTests(code).run(SCRIPT, ['web']), `${passed} passed, ${failed} failed`);
  });
}

test('a suite with no files fails', async () => {
  await assertEnds(pretendMachine().run(SCRIPT, ['web']), '0 passed, 1 failed');
});

test("it counts cmocka's tests, and a skip or a leak at exit as failed", async () => {
  const [run, ok, skipped] = ['[ RUN      ] a\\n', '[       OK ] a\\n', '[  SKIPPED ] a\\n'];
  const cases = [
    [run + ok + run + ok, 0, '2 passed, 0 failed'],
    [run + ok + run + skipped, 0, '1 passed, 1 failed'],
    [run + ok, 8, '1 passed, 1 failed'],
    ['', 0, '0 passed, 1 failed'],
  ];
  for (const [log, status, lastLine] of cases) {
    const folder = '"$2/Testing/Temporary"';
    const ctest = `mkdir -p ${folder}; printf '${log}' >${folder}/LastTest.log; exit ${status}`;
    await assertEnds(pretendMachine({ commands: { ctest } }).run(SCRIPT, ['unit']), lastLine);
  }
});

test("a linter's complaint fails the run, through .ci/run too", async () => {
  const machine = pretendMachine({ commands: { shellcheck: 'exit 1' } });
  await assertEnds(machine.run('.ci/run', ['lint-sh', 'a checkout/deploy/run.sh']), '0 passed, 1 failed');
  assert.match(machine.callsTo('shellcheck')[0], / deploy\/run\.sh$/);
});

test('a complaint about C fails the run, though that linter works beside the other suites', async () => {
  for (const failed of [0, 1]) {
    const commands = { 'clang-format': `echo badly laid out; exit ${failed}`, 'clang-tidy': '' };
    const running = machineWithTests(PASSING, { commands }).run(SCRIPT, ['web', 'lint-c']);
    await assertEnds(running, `1 passed, ${failed} failed`);
    assert.match((await running).stdout, /== lint-c\n.*badly laid out/s);
  }
});

test('a Node.js from elsewhere is used with its own npm, which installs once', async () => {
  const withoutNodePackages = 'case $3 in nodejs | npm) exit 1; esac; echo installed';
  const machine = machineWithTests(PASSING, { commands: { 'dpkg-query': withoutNodePackages } });
  await machine.run(SCRIPT, ['web']);
  await assertEnds(machine.run(SCRIPT, ['web']), '1 passed, 0 failed');
  assert.deepEqual(machine.callsTo('apt-get'), []);
  assert.equal(machine.callsTo('npm').length, 1);
});

test('it installs only what the chosen suites need', async () => {
  const machine = machineWithTests(PASSING, { missing: ['esbuild', 'chromium', 'xdotool'] });
  await machine.run(SCRIPT, ['web']);
  assert.match(machine.callsTo('apt-get').at(-1), /--no-install-recommends esbuild$/);
});

test('a server installed for its program neither starts nor is left enabled', async () => {
  const commands = { 'apt-get': 'systemctl seen-from-apt "$4"' };
  const machine = pretendMachine({ missing: ['caddy', 'buildah'], commands });
  await machine.run(SCRIPT, ['deploy']);
  assert.deepEqual(machine.callsTo('systemctl').map((call) => call.split(' ').slice(2).join(' ')), [
    'update', 'mask caddy.service', 'install', 'unmask caddy.service', 'disable caddy.service',
  ]);
});

test('an unknown suite is wrong usage', async () => {
  const { code, stderr } = await pretendMachine().run(SCRIPT, ['everything']);
  assert.equal(code, 2);
  assert.match(stderr, /no such suite or file: everything\nusage:/);
});
