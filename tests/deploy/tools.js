// What the deployment tests share: the system's own tools, and a game to play.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { join } from '../support/client.js';
import { ROOT, programPath, runProgram } from '../support/programs.js';
import { KNOWN_RUN } from '../support/scenario.js';

const TOOL_TIME_LIMIT_MS = 800_000;

export const BUILD_FOLDER = programPath('..');

export function deployFile(name) {
  return joinPath(ROOT, 'deploy', name);
}

/** `prefix` is where a package, or an installed component, has its `share` folder. */
export function assertLicensed(prefix, name) {
  const licence = readFileSync(joinPath(prefix, 'share/doc', name, 'copyright'), 'utf8');
  assert.match(licence, /^MIT License\n\n.* the Gemrace authors\n/);
}

/** Runs a program from PATH, and gives `{code, stdout, stderr}`. */
export function tryTool(words, options) {
  return runProgram('/usr/bin/env', words, { timeoutMs: TOOL_TIME_LIMIT_MS, ...options });
}

/** The output of a program that must succeed. */
export async function tool(words, options) {
  const { code, stdout, stderr } = await tryTool(words, options);
  assert.equal(code, 0, `${words.join(' ')} failed:\n${stdout}${stderr}`);
  return stdout.trim();
}

/** Plays a short run to its end, sees that it was stored, and gives its `over`. */
export async function playGame(server) {
  const player = await join(server, { name: 'Ada' });
  await player.play(KNOWN_RUN);
  const over = await player.finish();
  assert.ok(over.score > 0);
  assert.equal(over.saved, true);
  await player.close();
  return over;
}
