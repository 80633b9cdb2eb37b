// A real gemrace-server for a test.

import { join } from 'node:path';
import { assertNoSanitizerReport, launch, scratchFolder } from './programs.js';
import { within } from './wait.js';

function firstLine({ child, output, exited }) {
  return new Promise((resolve, reject) => {
    child.stdout.on('data', () => output.stdout.includes('\n') && resolve(output.stdout.split('\n')[0]));
    exited.then(({ code, signal, stderr }) => {
      reject(new Error(`the server ended (${signal ?? code}) before it listened:\n${stderr}`));
    });
  });
}

async function listeningAddress(program) {
  try {
    const line = await within(firstLine(program), () => `the server to listen:\n${program.output.stderr}`);
    const [, url, port] = /^listening on (http:\/\/\S+:(\d+))$/.exec(line) ?? [];
    if (!url) throw new Error(`the server's first line was "${line}"`);
    return { url, wsUrl: `${url.replace('http', 'ws')}/ws`, port: Number(port) };
  } catch (error) {
    program.child.kill('SIGKILL');
    throw error;
  }
}

/**
 * Starts a server and waits until it listens: by default on a free port, with a scratch database that lasts
 * as long as the test file. To restart one, pass its `db` and `port`; null leaves either flag out.
 *
 * `stop()` ends it with SIGTERM, and fails on a non-zero exit or a sanitizer report. `kill()` is kill -9.
 * Once either has been called, both only repeat its outcome, so a clean-up hook may always call `stop()`.
 */
export async function startServer({ args = [], db = scratchDatabase(), port = 0, env, cwd } = {}) {
  const flags = [...(port === null ? [] : ['--port', String(port)]), ...(db === null ? [] : ['--db', db])];
  const program = launch('gemrace-server', [...flags, ...args], { env, cwd });
  const { child, output, exited } = program;
  let ending;

  async function end(signal) {
    child.kill(signal);
    const result = await within(exited, () => `the server to exit:\n${output.stderr}`)
      .finally(() => child.kill('SIGKILL'));
    assertNoSanitizerReport(result.stderr);
    if (signal === 'SIGKILL' ? result.signal !== signal : result.code !== 0) {
      throw new Error(`the server ended with ${result.signal ?? result.code}:\n${result.stderr}`);
    }
  }

  return {
    ...(await listeningAddress(program)),
    db,
    pid: child.pid,
    stop: (signal) => (ending ??= end(signal === 'SIGINT' ? signal : 'SIGTERM')),
    kill: () => (ending ??= end('SIGKILL')),
    stdout: () => output.stdout,
    stderr: () => output.stderr,
  };
}

export function scratchDatabase() {
  return join(scratchFolder(), 'gemrace.db');
}
