// One trial: a fresh server under one load, with its CPU time and memory read from outside.

import { createInterface } from 'node:readline';
import { programPath } from '../../support/programs.js';
import { ended, failure, inFreshFolder, isRunning, listeningUrl, start } from './commands.js';
import { cpuTimeUs, residentBytes } from './machine.js';

const PROGRESS_LINE = /^measuring \d+ s: \d+ players, (\d+) moves/;

function loadOptions({ players, paceMs = 0, seconds, warmUpS, flags = [] }) {
  return ['--players', players, '--pace', paceMs, '--seconds', seconds, '--warm-up', warmUpS, ...flags];
}

/** Gives a list that grows by one sample each time the tool tells its progress. */
function sampleAlong(tool, server) {
  const { pid } = server.child;
  const samples = [];
  createInterface({ input: tool.child.stderr }).on('line', (line) => {
    const [, moves] = PROGRESS_LINE.exec(line) ?? [];
    if (moves === undefined || !isRunning(server)) return;
    samples.push({ moves: Number(moves), cpuUs: cpuTimeUs(pid), residentBytes: residentBytes(pid) });
  });
  return samples;
}

/** The server's costs over a trial's samples. */
export function costs(samples, idleBytes, players) {
  const [first, last] = [samples[0], samples.at(-1)];
  const peakBytes = Math.max(...samples.map((sample) => sample.residentBytes));
  return {
    cpuUsPerMove: (last.cpuUs - first.cpuUs) / (last.moves - first.moves),
    bytesPerPlayer: (peakBytes - idleBytes) / players,
  };
}

async function measure(server, toolCommand, load) {
  const url = `${(await listeningUrl(server)).replace('http', 'ws')}/ws`;
  const idleBytes = residentBytes(server.child.pid);
  const tool = start([...toolCommand, '--json', '--url', url, ...loadOptions(load)], { side: 'load' });
  const samples = sampleAlong(tool, server);
  const { stdout } = await ended(tool, 1000 * (load.warmUpS + load.seconds));
  if (!isRunning(server)) throw failure(server, 'ended under load');
  if (!stdout || !(samples.at(-1)?.moves > samples[0]?.moves)) throw failure(tool, 'measured no moves');
  const report = JSON.parse(stdout);
  if (!load.mayFault && faults(report) > 0) throw failure(tool, 'lost players or got errors');
  return { ...report, ...costs(samples, idleBytes, load.players), idleBytes, samples };
}

export function faults({ dropped, errors }) {
  return Object.values(errors).reduce((sum, count) => sum + count, dropped);
}

/** Gives the load tool's report, with `cpuUsPerMove`, `bytesPerPlayer` and the samples behind them. */
export function trial(contender, load) {
  return inFreshFolder(async (folder) => {
    const env = { NODE_ENV: 'production' };
    const server = start(contender.command(folder, load.players), { side: 'server', env });
    try {
      const tool = contender.loadTool?.(folder) ?? [programPath('gemrace-bot'), 'load'];
      return await measure(server, tool, load);
    } finally {
      server.child.kill('SIGKILL');
      await server.exited;
    }
  });
}

/** Runs each entrant once a round, and gives their lists of trials. Each is shown its round so far. */
export async function interleave(rounds, entrants) {
  const trials = Object.fromEntries(Object.keys(entrants).map((name) => [name, []]));
  for (let count = 1; count <= rounds; count++) {
    const round = {};
    for (const [name, enter] of Object.entries(entrants)) {
      round[name] = await enter(round);
      trials[name].push(round[name]);
      const { players, cpuUsPerMove, latencyUs } = round[name];
      const figures = `${cpuUsPerMove.toFixed(1)} µs of CPU a move, p99 ${latencyUs.p99} µs`;
      console.error(`  round ${count} of ${rounds}, ${name}, ${players} players: ${figures}`);
    }
  }
  return trials;
}
