import assert from 'node:assert/strict';
import { test } from 'node:test';
import { faultsIn } from '../layers/check.js';
import { LIBRARIES, PROGRAMS } from '../layers/order.js';

const faults = (files) => faultsIn(new Map(Object.entries(files)), PROGRAMS, LIBRARIES);

test('the layer check lets a file include what lies below it, and nothing above or beside', () => {
  const headers = { 'server/net/a.h': '', 'server/cli/b.h': '', 'server/store/c.h': '', 'client/d.h': '' };
  const including = (path) => faults({ ...headers, 'server/net/x.c': `#include "${path}"\n` });
  assert.deepEqual(including('server/net/a.h'), []);
  for (const path of ['server/cli/b.h', 'server/store/c.h', 'client/d.h']) {
    assert.deepEqual(including(path), [`server/net/x.c may not include ${path}`]);
  }
  assert.deepEqual(faults({ ...headers, 'server/cli/x.c': '#include "server/net/a.h"\n' }), []);
});

test('the layer check keeps games apart, and a library to its folder', () => {
  const games = { 'common/games/a/a.c': '#include "common/games/b/b.h"', 'common/games/b/b.h': '' };
  assert.equal(faults(games).length, 1);
  assert.equal(faults({ 'server/cli/a.c': '#include <sqlite3.h>' }).length, 1);
  assert.deepEqual(faults({ 'server/store/sqlite/a.c': '#include <sqlite3.h>' }), []);
});

test('the layer check finds a cycle through a source file and its header, and among imports', () => {
  assert.deepEqual(faults({
    'server/net/a.c': '#include "server/net/b.h"', 'server/net/a.h': '',
    'server/net/b.c': '#include "server/net/a.h"', 'server/net/b.h': '',
  }), ['a cycle: server/net/a > server/net/b > server/net/a']);
  assert.equal(faults({
    'client/web/play/a.js': "import {\n  b,\n} from '../race/b.js';",
    'client/web/race/b.js': "export { a } from '../play/a.js';",
  }).length, 1);
});
