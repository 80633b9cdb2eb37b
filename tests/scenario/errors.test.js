// Errors' reasons, against docs/errors.md.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { test } from 'node:test';
import { join } from '../support/client.js';
import { ROOT } from '../support/programs.js';
import { assertHas, get, serverFor } from '../support/scenario.js';

const read = (path) => readFileSync(joinPath(ROOT, path), 'utf8');
const documented = [...read('docs/errors.md').matchAll(/^\| `(\w+)` \| `(\w+)` \| (.+) \|$/gm)]
  .map(([, reason, code, message]) => ({ reason, code, message }));
const rowOf = (reason) => documented.find((row) => row.reason === reason);

test('the reference has each reason that is not a code, with its code and its words', () => {
  const table = read('common/engine/errors.h')
    .replaceAll('ERROR_PREFACE "', '"That request is not valid: ')
    .matchAll(/X\(\w+, "(\w+)", (\w+),[\s\\]+"(.+)"\)/g);
  const rows = [...table].map(([, reason, code, message]) => ({ reason, code: code.toLowerCase(), message }));
  assert.deepEqual(rows.filter(({ reason, code }) => reason !== code), documented);
});

test('a refusal gives its reason, over the WebSocket and over HTTP', async (t) => {
  const server = await serverFor(t);
  const client = await join(server);
  client.send({ type: 'resign' });
  assertHas(await client.next(), { code: 'no_run', reason: 'no_run' });
  client.send({ type: 'play', mode: 'campaign', level: 3 });
  assertHas(await client.next(), rowOf('level_locked'));
  client.send({ type: 'move' });
  const detail = '"move" is missing';
  const message = rowOf('invalid').message.replace('{detail}', detail);
  assertHas(await client.next(), { reason: 'invalid', detail, message });
  assert.deepEqual((await get(server, '/api/v1/players/nobody')).body, rowOf('no_such_player'));
  assert.deepEqual((await get(server, '/ws')).body, rowOf('upgrade_needed'));
});
