// A designer's levels file, through check-levels and at start-up.

import assert from 'node:assert/strict';
import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { join } from '../support/client.js';
import { ROOT, runProgram, scratchFolder } from '../support/programs.js';
import { assertHas, serverFor } from '../support/scenario.js';
import { scratchDatabase } from '../support/server.js';

const FIRST = { gridSize: 5, moves: 7, targetScore: 50, colors: 5 };
const DESCRIPTION = 'Crème brûlée 💎';
const GOOD = JSON.stringify({
  match3: [{ ...FIRST, level: 2, moves: 9 }, { ...FIRST, level: 1, description: DESCRIPTION }],
}, null, 2);
const MISSPELT = GOOD.replace('moves', 'movs');
const COMPLAINT = 'line 5: unknown key "movs"; did you mean "moves"?';

function saved(contents) {
  const file = path.join(scratchFolder(), 'levels.json');
  writeFileSync(file, contents);
  return file;
}

const asUtf16 = (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');

async function assertRefused(args, file, cause) {
  const { code, stdout, stderr } = await runProgram('gemrace-server', [...args, file]);
  assert.deepEqual({ code, stdout }, { code: 1, stdout: '' });
  assert.ok(stderr.includes(`${file}: ${cause}`), stderr);
}

test('check-levels sums up a good file', async () => {
  for (const [file, summary] of [
    [path.join(ROOT, 'common/levels.json'), 'has 20'],
    [saved(GOOD), 'has 2'],
    [saved('{}'), 'keeps its default 20'],
  ]) {
    const { code, stdout } = await runProgram('gemrace-server', ['check-levels', file]);
    assert.equal(code, 0);
    assert.match(stdout, new RegExp(`^ok: match3 ${summary} levels.*\n$`));
  }
});

test('check-levels names the file, the place and the fault', async () => {
  await assertRefused(['check-levels'], saved(asUtf16(MISSPELT)), COMPLAINT);
  await assertRefused(['check-levels'], saved(GOOD.padEnd(2 ** 20 + 1)), 'it is larger than 1 MiB');
  await assertRefused(['check-levels'], path.join(scratchFolder(), 'absent.json'), 'it cannot be opened');
});

test('--levels replaces the campaign', async (t) => {
  const client = await join(await serverFor(t, { args: ['--levels', saved(asUtf16(GOOD))] }));
  const { total, levels } = await client.ask('progress');
  assert.equal(total, 2);
  assertHas(levels[0].rules, FIRST);
  assert.equal(levels[1].rules.moves, 9);
  assertHas(await client.ask('play', { mode: 'campaign' }), { level: 1, description: DESCRIPTION });
});

test('a bad --levels file stops the start before a database is made', async () => {
  const db = scratchDatabase();
  await assertRefused(['--port', '0', '--db', db, '--levels'], saved(MISSPELT), COMPLAINT);
  assert.equal(existsSync(db), false);
});
