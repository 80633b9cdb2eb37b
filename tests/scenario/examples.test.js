// What the docs give developers to copy: the bots on the protocol page, and the library's example.

import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, test } from 'node:test';
import { programPath, ROOT, runProgram, scratchFolder } from '../support/programs.js';
import {
  assertVerifies, CLASSIC_RULES, commitmentOf, KNOWN_RUN, leaderboard, serverFor,
} from '../support/scenario.js';

const BUILD_FOLDER = programPath('..');
const BUILD_TIME_LIMIT_MS = 120_000;

/** Runs a shell command, which must succeed, and gives what it printed. */
async function shell(command, cwd, env) {
  const options = { cwd, env, timeoutMs: BUILD_TIME_LIMIT_MS };
  const { code, stdout, stderr } = await runProgram('/bin/sh', ['-ec', command], options);
  assert.equal(code, 0, `${command}\n${stdout}${stderr}`);
  return stdout;
}

const BOTS = [['python', '/usr/bin/python3', 'bot.py'], ['js', process.execPath, 'bot.mjs']];

for (const [language, interpreter, file] of BOTS) {
  test(`the protocol page's ${file} plays a ranked game`, async (t) => {
    const page = readFileSync(join(ROOT, 'docs/protocol.md'), 'utf8');
    const cwd = scratchFolder();
    writeFileSync(join(cwd, file), page.split(`\`\`\`${language}\n`)[1].split('```')[0]);
    symlinkSync(join(ROOT, 'tests/node_modules'), join(cwd, 'node_modules'));
    const server = await serverFor(t);
    const { code, stdout, stderr } = await runProgram(interpreter, [file, server.wsUrl], { cwd });
    assert.equal(code, 0, stderr);
    const [{ score }] = (await leaderboard(server, { board: 'bots' })).entries;
    assert.ok(score > 0);
    assert.match(stdout, new RegExp(`^${score} points, rank 1 \\((moves|time)\\)\n$`));
  });
}

/** Runs a build of the example, and has the server verify the game that it printed. */
async function assertPlays(program) {
  const { seed } = KNOWN_RUN;
  const { code, stdout, stderr } = await runProgram(program, [seed]);
  assert.equal(code, 0, stderr);
  const moves = [...stdout.matchAll(/^(\w+) at (\d+) ms/gm)].map(([, move, atMs]) => [Number(atMs), move]);
  const { score, over } = JSON.parse(stdout.trim().split('\n').at(-1));
  await assertVerifies({
    format: 1, game: 'match3', mode: 'classic', rulesVersion: 1, rules: CLASSIC_RULES, seed,
    commitment: commitmentOf(seed), moves, endMs: moves.at(-1)[0], score, reason: over,
  });
}

describe('the installed library', () => {
  const [prefix, example] = [scratchFolder(), scratchFolder()];
  const cache = readFileSync(join(BUILD_FOLDER, 'CMakeCache.txt'), 'utf8');
  const setting = (name) => new RegExp(`^${name}:\\w+=(.*)$`, 'm').exec(cache)[1];
  const env = {
    BUILD_FOLDER,
    PREFIX: prefix,
    CC: setting('CMAKE_C_COMPILER'),
    CFLAGS: setting('GEMRACE_SANITIZE') === 'ON' ? '-fsanitize=address,undefined' : '',
    PKG_CONFIG_PATH: join(prefix, setting('CMAKE_INSTALL_LIBDIR'), 'pkgconfig'),
  };
  const run = (command) => shell(command, example, env);

  before(async () => {
    cpSync(join(ROOT, 'docs/examples'), example, { recursive: true });
    await run('cmake --install "$BUILD_FOLDER" --component library --prefix "$PREFIX"');
  });

  test('builds the example with pkg-config', async () => {
    await run('$CC $CFLAGS offline_game.c $(pkg-config --cflags --libs gemrace-engine) -o offline-game');
    await assertPlays(join(example, 'offline-game'));
  });

  test('builds the example with CMake', async () => {
    await run('cmake -B build -DCMAKE_PREFIX_PATH="$PREFIX"; cmake --build build');
    await assertPlays(join(example, 'build/offline-game'));
  });

  test('goes whole, with every header, into a shared object that needs no other library', async () => {
    const files = readdirSync(join(prefix, 'include/gemrace'), { recursive: true });
    const includes = files.filter((name) => name.endsWith('.h')).map((name) => `#include "${name}"\n`);
    assert.ok(includes.length > 0);
    writeFileSync(join(example, 'all.c'), includes.join(''));
    await run(`$CC $CFLAGS -std=c11 -shared -fPIC all.c -o all.so -Wl,-z,text,-z,defs \\
      -Wl,--whole-archive $(pkg-config --cflags --libs gemrace-engine) -Wl,--no-whole-archive`);
  });

  test('makes no Debian package', () => {
    const packaging = readFileSync(join(BUILD_FOLDER, 'CPackConfig.cmake'), 'utf8');
    assert.match(packaging, /^set\(CPACK_COMPONENTS_ALL "bot;(desktop;)?server"\)$/m);
  });
});
