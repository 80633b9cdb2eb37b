// Settings as env files leave them, and codes as people paste them.

import assert from 'node:assert/strict';
import { copyFileSync, existsSync, readdirSync, renameSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { fixture } from '../fixtures/databases.js';
import { connect, join } from '../support/client.js';
import { ROOT, runProgram, scratchFolder } from '../support/programs.js';
import { serverFor } from '../support/scenario.js';

const UNTIDY = {
  'double quotes': (text) => `"${text}"`,
  'single quotes and a CR': (text) => `'${text}'\r`,
  'curved quotes': (text) => `“${text}”`,
  spaces: (text) => ` ${text}\u00a0 `,
  'a CR': (text) => `${text}\r`,
  'a byte-order mark': (text) => `\ufeff${text}`,
};

const widen = (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0);
const PASTED = [
  (code) => `${code}.`, (code) => `"${code}"`, (code) => `(“${code}”),`, (code) => `\`${code}\``,
  (code) => `<${code}>`, (code) => `「${code.replace(/\w/g, widen).replaceAll('-', 'ー')}」。`,
];

/** A folder that holds a database of that name, and the token of a player in it. */
function folderWith(name) {
  const { db, token } = fixture(5);
  renameSync(db, path.join(path.dirname(db), name));
  return { cwd: path.dirname(db), token };
}

async function assertRefused(cwd, env, complaint, args = []) {
  const before = readdirSync(cwd);
  const { code, stderr } = await runProgram('gemrace-server', ['--port', '0', ...args], { cwd, env });
  assert.equal(code, 2, stderr);
  assert.match(stderr, complaint);
  assert.deepEqual(readdirSync(cwd), before);
}

/** Whether a page of that origin may open a WebSocket. */
async function admits(server, origin) {
  return connect(server, { headers: { origin } }).then(() => true, () => false);
}

for (const [kind, untidy] of Object.entries(UNTIDY)) {
  test(`every setting is read through ${kind}`, async (t) => {
    const { cwd, token } = folderWith('game.db');
    copyFileSync(path.join(ROOT, 'common/levels.json'), path.join(cwd, 'levels.json'));
    const values = {
      HOST: '127.0.0.1', PORT: '0', DB: 'game.db', LEVELS: 'levels.json', BACKUP_DIR: 'copies',
      LOG_FORMAT: 'json', NO_RATE_LIMITS: 'true', TEST_MODE: '', TRUSTED_PROXIES: '127.0.0.1',
      ALLOWED_ORIGINS: 'https://a.example',
    };
    const env = {};
    for (const [name, text] of Object.entries(values)) env[`GEMRACE_${name}`] = untidy(text);
    const server = await serverFor(t, { db: null, port: null, cwd, env, args: ['--max-rooms', untidy('5')] });
    assert.equal((await join(server, { token })).welcome.player.name, 'Ada');
    assert.equal(readdirSync(path.join(cwd, 'copies')).length, 1);
    assert.deepEqual([await admits(server, 'https://a.example'), await admits(server, 'https://b.example')], [
      true, false,
    ]);
  });

  test(`a database that was filled under a name with ${kind} is not left behind`, async () => {
    const { cwd } = folderWith(untidy('game.db'));
    await assertRefused(cwd, { GEMRACE_DB: untidy('game.db') }, /GEMRACE_DB .* which exists.*\[game\.db\]/);
    await assertRefused(cwd, {}, /--db .* which exists/, ['--db', untidy('game.db')]);
  });
}

test("a list's items may each have quotes", async (t) => {
  const env = { GEMRACE_ALLOWED_ORIGINS: '"https://a.example", "https://b.example"' };
  const server = await serverFor(t, { env });
  for (const origin of ['https://a.example', 'https://b.example']) assert.ok(await admits(server, origin));
});

test("a byte-order mark or a space in a variable's name does not hide it", async (t) => {
  for (const name of ['\ufeffGEMRACE_DB', 'GEMRACE_DB ']) {
    const { cwd, token } = folderWith('game.db');
    await join(await serverFor(t, { db: null, cwd, env: { [name]: 'game.db' } }), { token });
    assert.ok(!existsSync(path.join(cwd, 'gemrace.db')));
    const filled = folderWith('gemrace.db');
    await assertRefused(filled.cwd, { [name]: 'game.db' }, /GEMRACE_DB .*\[gemrace\.db\], which/);
  }
});

test('a path with half its quotes, a comment or a line break is refused, unless it is there', async (t) => {
  for (const [text, oddity] of [
    ['"game.db', 'a stray quote'], ['"game.db" # main', 'a stray quote'], ['game.db # main', 'a comment'],
    ['game.db\rGEMRACE_PORT=1', 'a control character'],
  ]) {
    for (const name of ['GEMRACE_DB', 'GEMRACE_BACKUP_DIR']) {
      await assertRefused(scratchFolder(), { [name]: text }, RegExp(`${name} has ${oddity}`));
    }
  }
  const { cwd, token } = folderWith('game #2.db');
  await join(await serverFor(t, { db: 'game #2.db', cwd }), { token });
});

test('recovery codes and room codes are read as they are pasted', async (t) => {
  const server = await serverFor(t);
  const { recoveryCode, player } = (await join(server)).welcome;
  const { code } = await (await join(server)).ask('create_room');
  for (const paste of PASTED) {
    assert.equal((await join(server, { recoveryCode: paste(recoveryCode) })).welcome.player.id, player.id);
    const guest = await join(server);
    assert.equal((await guest.ask('join_room', { code: paste(code), watch: true })).code, code);
  }
  const stranger = await connect(server);
  for (const wrong of [`${recoveryCode}7`, `${recoveryCode}я`, recoveryCode.slice(1)]) {
    assert.equal(await stranger.refusal('hello', { protocol: 1, recoveryCode: wrong }), 'bad_token');
  }
});
