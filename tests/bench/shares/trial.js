// One case against a fresh server with its default limits, measured from outside.

import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT, programPath } from '../../support/programs.js';
import { fetched } from '../../support/scenario.js';
import { eventually } from '../../support/wait.js';
import { failure, inFreshFolder, isRunning, listeningUrl, start } from '../harness/commands.js';
import { cpuTimeUs, threadTimesUs } from '../harness/machine.js';
import { isSettled, use } from '../harness/shares_figures.js';
import { startBystander } from './bystander.js';
import { CASES } from './cases.js';
import { ADDRESSES } from './plan.js';
import { ageByAYear, sql, withoutLimits } from './population.js';

const LOAD = join(ROOT, 'tests/bench/shares/load.js');
const STEP_MS = 500;
const PREPARING_MAX_S = 30;
const PROFILES = 300;
// The files' sizes would move in steps of a checkpoint.
const BYTES_IN_USE = `SELECT (page_count - freelist_count) * page_size
  FROM pragma_page_count, pragma_freelist_count, pragma_page_size`;

function onCopyOf(original, work) {
  return inFreshFolder((folder) => {
    const db = join(folder, 'gemrace.db');
    copyFileSync(original, db);
    return work(db);
  });
}

function tallyOf(load) {
  if (!isRunning(load)) throw failure({ ...load, output: { ...load.output, stdout: '' } }, 'ended early');
  return JSON.parse(load.output.stdout.split('\n').at(-2) ?? '{}');
}

async function watch({ sample, load, bystander }, { waitsFor, warmUpMinS, warmUpMaxS, seconds }) {
  const first = await sample();
  await eventually(async () => {
    await bystander.accept(tallyOf(load).invitation);
    return tallyOf(load).begun;
  }, 1000 * PREPARING_MAX_S);
  const begun = await sample();
  let [previous, from] = [begun, begun];
  const warmedS = () => (from.atMs - begun.atMs) / 1000;
  const isWarm = () => (waitsFor ? waitsFor in tallyOf(load).refusals : isSettled(first, previous, from));
  do {
    await sleep(STEP_MS);
    [previous, from] = [from, await sample()];
  } while (warmedS() < warmUpMinS || (warmedS() < warmUpMaxS && !isWarm()));
  const burstPingMs = bystander.takeLongestMs();
  await sleep(1000 * seconds);
  const pingMs = bystander.takeLongestMs();
  const tally = tallyOf(load);
  if (tally.answers === 0) throw failure(load, 'was never answered');
  return { ...use(first, from, await sample()), warmUpS: warmedS(), burstPingMs, pingMs, tally };
}

export function trial(name, { original, populationFile, quick }) {
  const usual = { warmUpMinS: 1, warmUpMaxS: 25, seconds: 3, ...CASES[name] };
  const timing = quick ? { ...usual, warmUpMaxS: 1, seconds: 1 } : usual;
  const limitS = PREPARING_MAX_S + timing.warmUpMinS + timing.warmUpMaxS + timing.seconds;
  return onCopyOf(original, async (db) => {
    const flags = ['--port', 0, '--db', db, '--trusted-proxies', ADDRESSES.proxy];
    const server = start([programPath('gemrace-server'), ...flags], { side: 'server' });
    const sample = async () => ({
      atMs: performance.now(),
      threadsUs: threadTimesUs(server.child.pid),
      storedBytes: Number(await sql(db, BYTES_IN_USE)),
    });
    let load;
    try {
      const url = await listeningUrl(server);
      const bystander = await startBystander(url);
      load = start([process.execPath, LOAD, name, url, populationFile, limitS], { side: 'load' });
      return await watch({ sample, load, bystander }, timing);
    } finally {
      for (const program of [load, server]) program?.child.kill('SIGKILL');
      await Promise.all([load?.exited, server.exited]);
    }
  });
}

function profileCostUs(db, playerId) {
  return withoutLimits(db, async (server) => {
    const askAll = async () => {
      for (let count = 0; count < PROFILES; count++) await fetched(server, `/api/v1/players/${playerId}`);
    };
    await askAll();
    const beforeUs = cpuTimeUs(server.pid);
    await askAll();
    return (cpuTimeUs(server.pid) - beforeUs) / PROFILES;
  });
}

/** The server's CPU time for the profile of someone who has not played, now and a year on. */
export function profileCosts({ original, population }) {
  return onCopyOf(original, async (db) => {
    const newUs = await profileCostUs(db, population.emptyId);
    await ageByAYear(db);
    return { newUs, oldUs: await profileCostUs(db, population.emptyId) };
  });
}
