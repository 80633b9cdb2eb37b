// The big screen, against the real server.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { join } from '../support/client.js';
import { skipCountdown } from '../support/duels.js';
import { serverFor, TEST_MODE } from '../support/scenario.js';
import { eventually } from '../support/wait.js';
import { atSchool, lookAt, rowsOf, scan, sceneIs } from './big-screen.js';
import { openHarness } from './harness.js';
import { formatted } from './visitor.js';

const { server, visit, close } = await openHarness();
after(close);

test('under a sub-path, it leads from a QR code through live boards and the table to a podium', async (t) => {
  const stage = await serverFor(t, { args: TEST_MODE });
  const [host, ada, bo] = await Promise.all([false, true, true].map((bot) => join(stage, { bot })));
  const { code } = await host.ask('create_tournament', { format: 'rounds', mode: 'blitz', rounds: 2 });
  const screen = await visit(t, { ...(await atSchool(t, stage)), path: `screen#${code}` });
  assert.equal(await scan(screen), `http://games.school.test/play/#/t/${code}`);
  assert.equal(await screen.page.getByRole('alert').count(), 0);
  // With no wake lock over plain HTTP, a video keeps the display awake.
  await screen.page.waitForFunction(() => document.querySelector('video').readyState >= 2);

  const shows = (expected, ...query) => eventually(async () => {
    await host.ask('test_advance', { ms: 500 });
    return JSON.stringify(await rowsOf(screen, ...query)) === JSON.stringify(expected);
  });
  await ada.ask('join_tournament', { code, name: '<i>Ada' });
  await bo.ask('join_tournament', { code, name: 'Bo' });
  await shows([['Bo'], ['<i>Ada']], '.tag', '.name');

  await host.ask('start_tournament');
  await sceneIs(screen, 'countdown');
  await skipCountdown(ada);
  await ada.move();
  await screen.sees('Time left');
  await shows([['<i>Ada', formatted(ada.state.score)], ['Bo', '0']], '.rung', '.name', '.rung-figure');
  assert.deepEqual((await screen.racers()).sort(), [['<i>Ada', formatted(ada.state.score)], ['Bo', '0']]);
  await host.ask('end_round');
  await sceneIs(screen, 'break');
  await shows([['<i>Ada', '2'], ['Bo', '0']], '.rung', '.name', '.rung-figure');

  await host.ask('start_tournament');
  await skipCountdown(bo);
  await bo.next('started');
  await bo.move();
  await host.ask('end_round');
  await sceneIs(screen, 'finished');
  assert.deepEqual(await rowsOf(screen, '.step-block', 'b', 'p'), [['1', '2 points']]);
  assert.deepEqual((await screen.page.locator('.step .name').allTextContents()).sort(), ['<i>Ada', 'Bo']);
  await lookAt(screen, 'short');
  assert.deepEqual(screen.sent.filter(({ type }) => type === 'hello'), []);
});

test('a wrong code is tried once and can be mended, and a loopback address is warned of', async (t) => {
  const host = await join(server);
  const { code } = await host.ask('create_tournament', { format: 'arena', name: 'Lunch' });
  const screen = await visit(t, { path: 'screen#222222' });
  await screen.sees('It has expired, or its code was mistyped.');
  await screen.page.getByLabel('Tournament code').fill(code.toLowerCase());
  await screen.press('Watch');
  await screen.sees('Phones can’t reach 127.0.0.1.');
  await lookAt(screen, 'loopback');
  assert.equal(await screen.page.title(), 'Lunch · Gemrace');
  assert.deepEqual(screen.sent.flatMap((request) => request.code ?? []), ['222222', code]);

  await screen.press('Full screen');
  await screen.page.locator(':root:fullscreen').waitFor({ state: 'attached' });
  await host.ask('end_tournament');
  await screen.sees('It ended before any game was played.');
});
