// Constant churn for $SOAK_SECONDS (600): memory and descriptors stay flat, and shutdown leaks nothing.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { join } from '../support/client.js';
import { programPath } from '../support/programs.js';
import { BOARD_PATH, fetched, serverFor } from '../support/scenario.js';
import { eventually } from '../support/wait.js';
import { churn } from './churn.js';

const SECONDS = Number(process.env.SOAK_SECONDS ?? 600);
const SAMPLES = 300;
/** SQLite's default. The cache fills as the database grows, which takes most of ten minutes. */
const PAGE_CACHE_KIB = 2000;
/**
 * What else may grow once the first third has warmed the server up: the heap's fragments, and the cache's own
 * overhead. The pool of players is fixed, since one who leaves is remembered for longer than this test lasts.
 */
const ALLOWANCE_KIB = 512;

const descriptorCount = ({ pid }) => readdirSync(`/proc/${pid}/fd`).length;

function socketCount({ pid }) {
  const isSocket = (fd) => statSync(`/proc/${pid}/fd/${fd}`, { throwIfNoEntry: false })?.isSocket();
  return readdirSync(`/proc/${pid}/fd`).filter(isSocket).length;
}

/** The heap and stacks, resident or swapped, without the pages of files, which the kernel drops at will. */
function memoryKib({ pid }) {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  const field = (name) => Number(new RegExp(`^${name}:\\s+(\\d+) kB`, 'm').exec(status)[1]);
  return field('RssAnon') + field('VmSwap');
}

const databaseKib = ({ db }) => statSync(db).size >> 10;
const beyondCacheKib = (server) => memoryKib(server) - Math.min(databaseKib(server), PAGE_CACHE_KIB);

function medianOfPart(samples, part, parts) {
  const size = Math.floor(samples.length / parts);
  return samples.slice(part * size, (part + 1) * size).sort((a, b) => a - b)[size >> 1];
}

test('a sanitized server leaks nothing after every kind of churn', async (t) => {
  const usual = programPath('.');
  assert.ok(process.env.GEMRACE_SANITIZED_BIN, 'GEMRACE_SANITIZED_BIN must name the sanitize build\'s bin');
  process.env.GEMRACE_BIN = resolve(process.env.GEMRACE_SANITIZED_BIN);
  const server = await serverFor(t, { env: { ASAN_OPTIONS: 'detect_leaks=1' } })
    .finally(() => (process.env.GEMRACE_BIN = usual));
  assert.ok(readFileSync(`/proc/${server.pid}/exe`).includes('__asan_init'), 'the server has no sanitizer');
  await churn(server, 0);
  await server.stop();
});

test('memory and descriptors are flat under constant churn', async (t) => {
  const server = await serverFor(t);
  const sockets = socketCount(server);
  // SQLite opens some of its files at the first read.
  await (await join(server)).close();
  await fetched(server, BOARD_PATH);
  await eventually(() => socketCount(server) === sockets);
  const descriptors = descriptorCount(server);
  const samples = [];
  const sampler = setInterval(() => samples.push(beyondCacheKib(server)), (SECONDS * 1000) / SAMPLES);
  const scenes = await churn(server, SECONDS).finally(() => clearInterval(sampler));

  const tenths = Array.from({ length: 10 }, (_, i) => medianOfPart(samples, i, 10));
  const [middle, last] = [1, 2].map((third) => medianOfPart(samples, third, 3));
  t.diagnostic(`${scenes} scenes; database ${databaseKib(server)} KiB; ${memoryKib(server)} KiB in use`);
  t.diagnostic(`KiB beyond the cache: middle third ${middle}, last ${last}; by tenths ${tenths.join(' ')}`);
  await eventually(() => descriptorCount(server) <= descriptors)
    .finally(() => t.diagnostic(`descriptors: ${descriptors} before, ${descriptorCount(server)} after`));
  assert.ok(last - middle <= ALLOWANCE_KIB, `memory grew by ${last - middle} KiB`);
});
