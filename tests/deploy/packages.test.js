// `cmake --install`, the Debian packages, and the systemd unit that they carry.

import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { scratchFolder } from '../support/programs.js';
import { fetched, serverFor } from '../support/scenario.js';
import { BUILD_FOLDER, assertLicensed, playGame, tool, tryTool } from './tools.js';

const PACKAGES = ['gemrace', 'gemrace-bot', 'gemrace-server'];
const UNIT = 'lib/systemd/system/gemrace.service';
// systemd rates a unit from 0, for the best sandbox, to 100.
const EXPOSURE_MAX = 20;
const [packages, unpacked] = [scratchFolder(), scratchFolder()];

function packageFile(name) {
  return join(packages, readdirSync(packages).find((file) => file.startsWith(`${name}_`)));
}

before(async () => {
  await tool(['cpack', '--config', join(BUILD_FOLDER, 'CPackConfig.cmake'), '-B', packages]);
  for (const name of PACKAGES) {
    await tool(['dpkg-deb', '--extract', packageFile(name), unpacked]);
  }
  process.env.GEMRACE_BIN = join(unpacked, 'usr/bin');
});

test('the packaged programs run outside the checkout', async (t) => {
  const outside = { cwd: unpacked };
  const server = await serverFor(t, { ...outside, args: ['--no-rate-limits'] });
  assert.match(await fetched(server, '/'), /Gemrace<\/title>/);
  await playGame(server);
  assert.match(await tool(['usr/bin/gemrace-bot', '--url', server.wsUrl], outside), /^game 1: score [1-9]/);
  assert.match(await tool(['usr/bin/gemrace', '--version'], outside), /^gemrace \d/);
});

test('each package depends on what it links and on what it loads later', async () => {
  const depends = (name) => tool(['dpkg-deb', '--field', packageFile(name), 'Depends']);
  const [server, desktop] = [await depends('gemrace-server'), await depends('gemrace')];
  for (const name of [/libicu/, /libnettle/, /libsqlite3/, /libsodium/]) assert.match(server, name);
  for (const name of [/fonts-dejavu-core/, /ca-certificates/, /libpangocairo/]) assert.match(desktop, name);
  assert.doesNotMatch(server, /sdl|websockets|utf8proc/);
});

test("each package carries the licence, and the server's the changelog", async () => {
  for (const name of PACKAGES) {
    const alone = scratchFolder();
    await tool(['dpkg-deb', '--extract', packageFile(name), alone]);
    assertLicensed(join(alone, 'usr'), name);
  }
  assert.ok(existsSync(join(unpacked, 'usr/share/gemrace/changelog.md')));
});

test('systemd accepts the packaged unit, and rates it well sandboxed', async () => {
  const verify = ['systemd-analyze', 'verify', '--recursive-errors=no', `--root=${unpacked}`];
  const { code, stderr } = await tryTool([...verify, 'gemrace.service']);
  assert.deepEqual({ code, stderr }, { code: 0, stderr: '' });
  const unit = join(unpacked, 'usr', UNIT);
  await tool(['systemd-analyze', 'security', '--offline=yes', `--threshold=${EXPOSURE_MAX}`, unit]);
});

test('cmake --install puts the programs, the unit and the licence under any prefix', async () => {
  const prefix = scratchFolder();
  await tool(['cmake', '--install', BUILD_FOLDER, '--prefix', prefix]);
  assert.deepEqual(readdirSync(join(prefix, 'bin')).sort(), PACKAGES);
  assert.ok(existsSync(join(prefix, UNIT)));
  await tool(['cmake', '--install', BUILD_FOLDER, '--prefix', prefix, '--component', 'library']);
  for (const name of [...PACKAGES, 'gemrace-engine']) assertLicensed(prefix, name);
  assert.match(await tool(['bin/gemrace-server', '--version'], { cwd: prefix }), /^gemrace-server \d/);
});
