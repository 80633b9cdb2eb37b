// Running the benchmark's programs, each on the CPU that is meant for it.

import { mkdtempSync, rmSync } from 'node:fs';
import { launch, programPath } from '../../support/programs.js';
import { eventually, within } from '../../support/wait.js';
import { chooseCpus } from './machine.js';

const COMMAND_LIMIT_MS = 240_000;

/** A path in the build folder. Databases go there since /tmp may be in memory, where a sync is free. */
export function buildPath(name) {
  return programPath(`../${name}`);
}

export async function inFreshFolder(work) {
  const folder = mkdtempSync(buildPath('scratch-'));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Starts a command. With a `side`, 'server' or 'load', all its threads keep to that side's CPU. */
export function start(command, { side, env } = {}) {
  const pin = side ? ['taskset', '--cpu-list', chooseCpus()[side]] : [];
  return { name: command[0], ...launch('/usr/bin/env', [...pin, ...command].map(String), { env }) };
}

export function failure({ name, output }, what) {
  return new Error(`${name} ${what}:\n${output.stdout}${output.stderr}`);
}

export const isRunning = ({ child }) => child.exitCode === null && child.signalCode === null;

export async function listeningUrl(server) {
  await eventually(() => server.output.stdout.includes('\n') || !isRunning(server));
  const [, url] = /^listening on (http\S+)/.exec(server.output.stdout) ?? [];
  if (!url) throw failure(server, 'did not listen');
  return url;
}

export function ended({ name, child, exited }, extraMs = 0) {
  return within(exited, () => `${name} to end`, COMMAND_LIMIT_MS + extraMs)
    .finally(() => child.kill()); // Not SIGKILL: it may have children of its own to end.
}

/** Runs a command that must succeed, and gives the JSON that it prints. */
export async function jsonFrom(command, options) {
  const program = start(command, options);
  const { code, signal, stdout } = await ended(program);
  if (code !== 0) throw failure(program, `ended with ${signal ?? code}`);
  return JSON.parse(stdout);
}
