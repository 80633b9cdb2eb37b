// A club's own site frames its standings, and can't frame the game.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { after, test } from 'node:test';
import { clubOf, playDaily } from '../support/clubs.js';
import { serverFor, TEST_MODE } from '../support/scenario.js';
import { eventually } from '../support/wait.js';
import { openHarness } from './harness.js';

const MARKUP = '<img src=x>';
const REFRESH_MS = 30_000;

const { visit, close } = await openHarness();
after(close);

/** Serves one page from another origin, and gives its address. */
async function siteFor(t, html) {
  const site = createServer((_, response) => response.setHeader('Content-Type', 'text/html').end(html));
  await once(site.listen(0, '127.0.0.1'), 'listening');
  t.after(() => site.close());
  return `http://127.0.0.1:${site.address().port}/`;
}

const namesIn = (frame) => frame.getByRole('rowheader').allTextContents();

test('the standings keep themselves up to date, and another site can frame only them', async (t) => {
  const server = await serverFor(t, { args: TEST_MODE });
  const { clubId, members: [ada, other] } = await clubOf(server, ['Ada', MARKUP], MARKUP);
  await ada.ask('test_date', { at: '2030-03-01T10:00:00Z' });
  await playDaily(ada, 1);
  const path = `standings?club=${clubId}`;
  const prepare = (context) => context.clock.install();
  const excuses = { dropsConnections: true, findsNothing: true };
  const { page, sent } = await visit(t, { at: server, path, prepare, ...excuses });
  const refreshUntil = (text) => eventually(async () => {
    await page.clock.fastForward(REFRESH_MS);
    return page.getByText(text).isVisible();
  });

  await page.getByText('Match-3 · Classic · This month').waitFor();
  const { seasonId } = await ada.ask('set_season', { clubId, name: 'March' });
  await playDaily(other, 2);
  await refreshUntil('March · Day 1 of 30');
  assert.deepEqual(await namesIn(page), [MARKUP, 'Ada']);
  assert.equal(await page.getByRole('heading').textContent(), MARKUP);
  assert.deepEqual([sent, await page.evaluate(() => [localStorage.length, document.cookie])], [[], [0, '']]);

  const sources = [`${path}&season=${seasonId}`, `${path}&mode=daily&period=day&limit=1`, '', 'screen'];
  const frames = sources.map((source) => `<iframe src="${server.url}/${source}" width="200"></iframe>`);
  const site = await page.context().browser().newPage();
  t.after(() => site.close());
  await site.goto(await siteFor(t, frames.join('')));
  const [season, board, ...refused] = await Promise.all(
    (await site.$$('iframe')).map((element) => element.contentFrame()),
  );
  for (const frame of [season, board]) await frame.getByRole('table').waitFor();
  assert.deepEqual([await namesIn(season), await namesIn(board)], [[MARKUP, 'Ada'], [MARKUP]]);
  assert.ok(await season.locator('.rows').evaluate((rows) => rows.scrollWidth <= rows.clientWidth));
  for (const frame of refused) await frame.waitForURL(/^chrome-error:/);

  await page.context().setOffline(true);
  await refreshUntil('Out of date');
  assert.deepEqual(await namesIn(page), [MARKUP, 'Ada']);
  await page.context().setOffline(false);
  await ada.ask('close_club', { clubId, confirm: true });
  await refreshUntil('No such club');
  assert.deepEqual(await namesIn(page), []);
});
