// Running the built programs, from $GEMRACE_BIN or else build/bin.

import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { within } from './wait.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const SANITIZER_REPORT = /(Address|Leak|UndefinedBehavior)Sanitizer|runtime error:/;
const children = new Set();
const folders = [];

process.on('exit', () => {
  for (const child of children) child.kill('SIGKILL');
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

/** The path of a built program, such as `gemrace-server`. An absolute path stays as it is. */
export function programPath(name) {
  return resolve(process.env.GEMRACE_BIN ?? join(ROOT, 'build/bin'), name);
}

/** A new, empty folder, removed when the test file ends. */
export function scratchFolder() {
  folders.push(mkdtempSync(join(tmpdir(), 'gemrace-test-')));
  return folders.at(-1);
}

/**
 * Starts a program, which inherits none of the developer's own GEMRACE_* settings and dies with the test
 * file. `output` fills as it writes; `exited` resolves to `{code, signal, stdout, stderr}`.
 */
export function launch(name, args = [], { env = {}, cwd } = {}) {
  const inherited = Object.entries(process.env).filter(([key]) => !key.startsWith('GEMRACE_'));
  const child = spawn(programPath(name), args, {
    cwd,
    env: { UBSAN_OPTIONS: 'print_stacktrace=1', ...Object.fromEntries(inherited), ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  children.add(child);
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => (output[stream] += text));
  }
  child.on('error', (error) => (output.stderr += error.message));
  const exited = new Promise((done) => {
    child.on('close', (code, signal) => {
      children.delete(child);
      done({ code, signal, ...output });
    });
  });
  return { child, output, exited };
}

/** A sanitizer exits with 1 as an ordinary failure does, so the exit code alone cannot show a report. */
export function assertNoSanitizerReport(stderr) {
  if (SANITIZER_REPORT.test(stderr)) throw new Error(`a sanitizer reported a fault:\n${stderr}`);
}

/** Runs a program to its end and gives `{code, signal, stdout, stderr}`. Fails on a sanitizer report. */
export async function runProgram(name, args = [], { timeoutMs, ...options } = {}) {
  const { child, output, exited } = launch(name, args, options);
  try {
    const result = await within(exited, () => `${name} to exit:\n${output.stderr}`, timeoutMs);
    assertNoSanitizerReport(result.stderr);
    return result;
  } finally {
    child.kill('SIGKILL');
  }
}
