// The real Dockerfile, built by buildah with no engine or registry, and the image that comes of it.

import assert from 'node:assert/strict';
import { existsSync, readFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { ROOT, launch, scratchFolder } from '../support/programs.js';
import { fetched, replayOf } from '../support/scenario.js';
import { eventually, within } from '../support/wait.js';
import { BUILD_FOLDER, assertLicensed, deployFile, playGame, tool, tryTool } from './tools.js';

const BASE_ARCHIVE = join(BUILD_FOLDER, 'debian-base.tar');
const SUITE = 'bookworm';
const storage = scratchFolder();
const BUILDAH = [
  'BUILDAH_ISOLATION=chroot', 'buildah', '--storage-driver=vfs', `--root=${storage}/root`,
  `--runroot=${storage}/run`,
];
const buildah = (...words) => tool([...BUILDAH, ...words]);

let container, root, config;

/** This machine's Debian mirror (or none, for debootstrap's own), and its apt proxy as a variable. */
async function aptSettings() {
  const mirrors = await tool(['apt-get', 'indextargets', '--format', '$(REPO_URI)', 'Label: Debian']);
  const proxy = await tool(['apt-config', 'dump', '--no-empty', '--format', '%v%n', 'Acquire::http::Proxy']);
  const firstAddress = (text) => text.match(/^https?:\S+/m) ?? [];
  return { mirror: firstAddress(mirrors), proxy: firstAddress(proxy).map((url) => `http_proxy=${url}`) };
}

async function makeBaseArchive({ mirror, proxy }) {
  const folder = join(scratchFolder(), 'base');
  await tool([...proxy, 'debootstrap', '--variant=minbase', SUITE, folder, ...mirror]);
  await tool(['tar', '-C', folder, '--exclude=*.deb', '-cf', `${BASE_ARCHIVE}.part`, '.']);
  renameSync(`${BASE_ARCHIVE}.part`, BASE_ARCHIVE);
}

before(async () => {
  assert.equal(process.getuid(), 0, 'building the image needs root');
  const apt = await aptSettings();
  if (!existsSync(BASE_ARCHIVE)) await makeBaseArchive(apt);
  const base = await buildah('from', 'scratch');
  await buildah('add', base, BASE_ARCHIVE, '/');
  await buildah('commit', '--rm', base, 'base');
  // Only Docker's format keeps a health check.
  await tool([
    ...apt.proxy, ...BUILDAH, 'bud', '--pull-never', '--format=docker', '--build-arg=BASE=localhost/base',
    '--file', deployFile('Dockerfile'), '--tag=gemrace', ROOT,
  ]);
  config = JSON.parse(await buildah('inspect', '--type=image', 'gemrace')).Docker.config;
  container = await buildah('from', '--pull-never', 'gemrace');
  root = await buildah('mount', container);
});

/** As an engine does, fills a new volume from the image's own folder, owner included. */
async function newVolume() {
  const volume = join(scratchFolder(), 'data');
  await tool(['cp', '--archive', join(root, 'data'), volume]);
  return volume;
}

// `buildah run` can give neither PID 1 nor a read-only root without a container runtime.
async function startImage(t, volume) {
  const { child, output, exited } = launch('/usr/bin/env', [
    'unshare', '--mount', '--pid', '--kill-child', join(ROOT, 'tests/deploy/start_image.sh'),
    root, volume, config.User, ...config.Env, 'GEMRACE_HOST=127.0.0.1', 'GEMRACE_PORT=0',
    ...config.Entrypoint,
  ]);
  t.after(() => child.kill('SIGKILL'));
  await eventually(() => output.stdout.includes('\n') || child.exitCode !== null);
  const [, url, port] = /^listening on (\S+:(\d+))$/m.exec(output.stdout) ?? assert.fail(output.stderr);
  const pid = Number(readFileSync(`/proc/${child.pid}/task/${child.pid}/children`, 'utf8'));
  assert.ok(pid > 1);
  async function stop() {
    process.kill(pid, 'SIGTERM');
    assert.equal((await within(exited, () => 'the image to stop')).code, 0, output.stderr);
  }
  return { url, wsUrl: `${url.replace('http', 'ws')}/ws`, port, pid, stop };
}

async function healthCheck({ port }) {
  const [form, ...command] = config.Healthcheck.Test;
  assert.equal(form, 'CMD');
  return (await tryTool([...BUILDAH, 'run', `--env=GEMRACE_PORT=${port}`, container, '--', ...command])).code;
}

test('it holds the server and its licence, and no compiler, source or other program of ours', () => {
  const paths = ['usr/bin/gemrace-server', 'usr/bin/gemrace', 'usr/bin/gemrace-bot', 'usr/bin/cc', 'src'];
  assert.deepEqual(paths.filter((path) => existsSync(join(root, path))), ['usr/bin/gemrace-server']);
  assertLicensed(join(root, 'usr'), 'gemrace-server');
  assert.deepEqual(Object.keys(config.Volumes), ['/data']);
  assert.ok(config.Env.includes('GEMRACE_HOST=0.0.0.0'));
});

test('a game played on it is kept in the volume, through SIGTERM and a restart', async (t) => {
  const volume = await newVolume();
  const first = await startImage(t, volume);
  assert.match(readFileSync(`/proc/${first.pid}/cmdline`, 'utf8'), /^gemrace-server\0/);
  assert.match(await fetched(first, '/'), /Gemrace<\/title>/);
  const { runId, score } = await playGame(first);
  await first.stop();
  assert.equal(statSync(join(volume, 'gemrace.db')).uid, 10001);

  const second = await startImage(t, volume);
  assert.equal((await replayOf(second, runId)).score, score);
  await second.stop();
});

test('its health check passes only while the server runs', async (t) => {
  const server = await startImage(t, await newVolume());
  assert.equal(await healthCheck(server), 0);
  await server.stop();
  assert.equal(await healthCheck(server), 1);
});
