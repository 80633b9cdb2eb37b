// The desktop client as a program: its flags, its exits, and where it runs from.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { programPath, ROOT, runProgram, scratchFolder } from '../support/programs.js';
import { within } from '../support/wait.js';
import { closeWindow } from './close_window.js';
import { desktopEnvironment, openDesktop } from './harness.js';

test('wrong usage exits 2 and says what is wrong', async () => {
  for (const [args, cause] of [[['--sever'], /no such flag/], [['--server'], /needs an address/],
    [['--game'], /needs the id of a game/], [['--game', 'chess'], /needs the id of a game/],
    [['--offline', 'stray'], /stray: there is no such flag/], [['--server', '--offline'], /needs an address/],
    [['--off'], /no such flag/], [['--server', 'ftp://host'], /ftp:\/\/host: /]]) {
    const { code, stderr } = await runProgram('gemrace', args);
    assert.equal(code, 2);
    assert.match(stderr, cause);
  }
  assert.match((await runProgram('gemrace', ['--help'])).stdout, /--offline/);
  assert.match((await runProgram('gemrace', ['--version'])).stdout, /^gemrace \d/);
});

test('with no display it says so and exits 1', async () => {
  const unset = { DISPLAY: undefined, WAYLAND_DISPLAY: undefined, SDL_VIDEODRIVER: undefined };
  const env = { ...desktopEnvironment(scratchFolder()), ...unset, XDG_RUNTIME_DIR: scratchFolder() };
  const { code, stderr } = await runProgram('gemrace', ['--offline'], { env });
  assert.equal(code, 1);
  assert.match(stderr, /display/);
});

test('installed, it plays with no sound device, warns once, and exits 0 when closed', async (t) => {
  const prefix = scratchFolder();
  execFileSync('cmake', ['--install', programPath('..'), '--prefix', prefix, '--component', 'desktop']);
  for (const file of ['applications/gemrace.desktop', 'icons/hicolor/scalable/apps/gemrace.svg']) {
    assert.ok(existsSync(join(prefix, 'share', file)), file);
  }
  const program = join(prefix, 'bin/gemrace');
  const ada = await openDesktop(t, { program, args: ['--offline'], env: { SDL_AUDIODRIVER: 'none' } });
  await ada.press('Click to play');
  await ada.sees('board idle');
  await closeWindow(ada.display.name, Number(await ada.windowId()));
  const { code, stderr } = await within(ada.program.exited, () => 'gemrace to exit');
  assert.equal(code, 0);
  assert.equal(stderr.trim().split('\n').filter((line) => /sound/.test(line)).length, 1, stderr);
});

test('without SDL the build still has the server, and leaves the client out', () => {
  const folder = scratchFolder();
  const hideSdl = join(folder, 'pkg-config');
  const script = '#!/bin/sh\ncase "$*" in *sdl2*|*SDL2*) exit 1 ;; esac\nexec pkg-config "$@"\n';
  writeFileSync(hideSdl, script, { mode: 0o755 });
  execFileSync('cmake', ['-S', ROOT, '-B', folder, `-DPKG_CONFIG_EXECUTABLE=${hideSdl}`]);
  const targets = execFileSync('cmake', ['--build', folder, '--target', 'help'], { encoding: 'utf8' });
  assert.match(targets, /gemrace-server/);
  assert.doesNotMatch(targets, /gemrace-desktop/);
});
