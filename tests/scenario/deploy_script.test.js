// What deploy/run.sh decides, on pretend machines.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pretendMachine } from '../support/machine.js';

const SCRIPT = 'deploy/run.sh';
const LACKING = ['esbuild', 'libsodium', 'libsodium-dev'];

async function assertGivesUp(machine, explanation) {
  const { code, stdout, stderr } = await machine.run(SCRIPT);
  assert.deepEqual([code, stdout], [1, '']);
  assert.match(stderr, explanation);
}

test('with nothing missing it needs no apt, sudo or Node.js, and hands its flags to the server', async () => {
  const machine = pretendMachine({ uid: 1000, missing: ['node', 'nodejs', 'npm'] });
  const { code, stdout } = await machine.run(SCRIPT, ['--db', 'my scores.db']);
  assert.equal(code, 0);
  assert.equal(stdout, `${machine.folder}\n${machine.checkout}/gemrace.db\n--db\nmy scores.db\n`);
  assert.deepEqual([...machine.callsTo('apt-get'), ...machine.callsTo('sudo')], []);
  assert.match(machine.callsTo('cmake').at(-1), /--build/);
});

test('GEMRACE_DB is left as it was given', async () => {
  const { stdout } = await pretendMachine().run(SCRIPT, [], { GEMRACE_DB: 'mine.db' });
  assert.equal(stdout.split('\n')[1], 'mine.db');
});

for (const [who, uid, sudoCalls] of [['root', 0, 0], ['another user', 1000, 2]]) {
  test(`as ${who} it names and installs only what is missing`, async () => {
    const machine = pretendMachine({ uid, missing: LACKING });
    const { code, stderr } = await machine.run(SCRIPT);
    assert.equal(code, 0);
    assert.match(stderr, /^Installing .*: esbuild libsodium-dev$/m);
    assert.match(
      machine.callsTo('apt-get').join('\n'),
      / update\n.* install (--\S+ )+esbuild libsodium-dev$/,
    );
    assert.equal(machine.callsTo('sudo').length, sudoCalls);
  });
}

test('without root or sudo it gives the command to run', async () => {
  const machine = pretendMachine({ uid: 1000, missing: [...LACKING, 'sudo'] });
  await assertGivesUp(machine, /apt-get install .*esbuild libsodium-dev/);
  assert.deepEqual(machine.callsTo('apt-get'), []);
});

test('on another system it lists what is missing, or goes on if nothing is', async () => {
  const noApt = ['apt-get', 'dpkg-query'];
  await assertGivesUp(
    pretendMachine({ missing: [...noApt, ...LACKING] }),
    /:\n {2}esbuild\n {2}libsodium-dev\n$/,
  );
  assert.equal((await pretendMachine({ missing: noApt }).run(SCRIPT)).code, 0);
});

test('a failed install or build stops it, with the reason', async () => {
  await assertGivesUp(
    pretendMachine({ missing: LACKING, commands: { 'apt-get': 'exit 100' } }),
    /Could not install/,
  );
  await assertGivesUp(pretendMachine({ commands: { cmake: 'echo no space left; exit 1' } }), /no space left/);
});
