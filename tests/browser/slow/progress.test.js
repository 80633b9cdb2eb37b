// The level map, the help, the telemetry panel and the campaign's leaderboards.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { after, before, test } from 'node:test';
import { scratchDatabase, startServer } from '../../support/server.js';
import { formatted } from '../visitor.js';
import { openHarness, SERVER_ARGS } from '../harness.js';

/** More than one page of `progress`. */
const LEVELS = 210;
const MARKUP = '<img src=x> & <b>bold</b>';

let harness;
let server;

before(async () => {
  const rules = { gridSize: 6, moves: 25, targetScore: 50, colors: 4, description: MARKUP };
  const match3 = Array.from({ length: LEVELS }, (_, index) => ({ level: index + 1, ...rules }));
  const db = scratchDatabase();
  writeFileSync(`${db}.levels.json`, JSON.stringify({ match3 }));
  harness = await openHarness();
  server = await startServer({ db, args: [...SERVER_ARGS, '--levels', `${db}.levels.json`] });
});
after(() => Promise.all([harness.close(), server.stop()]));

const goTo = ({ page }, hash) => page.evaluate((to) => (location.hash = to), hash);
const stop = ({ page }, label) => page.locator(`.stop[aria-label="${label}"]`);
const focused = ({ page }) => page.evaluate(() => document.activeElement.ariaLabel);

test('a win shows on the map, in the events, on its leaderboard and in its replay', async (t) => {
  const visitor = await harness.visit(t, { at: server, path: '#/campaign' });
  const { page } = visitor;
  await stop(visitor, 'Level 1, next to play').waitFor();
  assert.equal(await page.locator('.level-description').textContent(), MARKUP);
  const started = await visitor.start(() => page.keyboard.press('Enter'));
  assert.deepEqual([started.mode, started.level], ['campaign', 1]);
  await visitor.move();
  const { score } = await visitor.nth('over');
  await visitor.result.waitFor();

  await goTo(visitor, '#/campaign');
  await stop(visitor, 'Level 1, 3 of 3 stars').waitFor();
  assert.equal(await focused(visitor), 'Level 2, next to play');
  assert.equal(await page.getByRole('img', { name: '3 of 630 stars' }).textContent(), '3 / 630');
  await page.keyboard.press('ArrowDown');
  assert.deepEqual(await page.locator('.level-facts dd').allTextContents(), ['50', '25', formatted(score)]);

  await page.locator('.level-actions .round').click();
  assert.equal(await page.locator('.mine .points').textContent(), formatted(score));
  await visitor.press('Next level');
  await page.locator('.scores .empty').waitFor();
  await page.getByRole('combobox', { name: 'Level' }).selectOption('1');
  await visitor.follow(/^Watch/);
  await visitor.sees(`Campaign · Level 1 · ${formatted(score)} points`);

  await goTo(visitor, '#/player');
  await visitor.press('Events');
  await visitor.sees('goes to no outside service');
  await page.locator('.event-list').waitFor();
  assert.deepEqual(await page.locator('.event-name').allTextContents(), ['Level_Complete', 'Level_Start']);
  assert.equal(await page.locator('.event-about bdi').first().textContent(), MARKUP);
});

test('the last level of a long campaign is in reach of the keyboard, and locked', async (t) => {
  const visitor = await harness.visit(t, { at: server, path: '#/campaign' });
  const { page } = visitor;
  await stop(visitor, 'Level 1, next to play').waitFor();
  for (const key of ['End', 'Enter']) await page.keyboard.press(key);
  assert.equal(await focused(visitor), `Level ${LEVELS}, locked`);
  const { y } = await stop(visitor, `Level ${LEVELS}, locked`).boundingBox();
  assert.ok(y > 0 && y < page.viewportSize().height, 'it is in view');
  assert.ok(await page.locator('.level-actions button').first().isDisabled());
  assert.ok(!visitor.sent.some(({ type }) => type === 'play'));
});

test('the help pictures every combo, leads to the events and replays the tutorial', async (t) => {
  const visitor = await harness.visit(t, { path: '#/help', viewport: { width: 320, height: 568 } });
  const { page } = visitor;
  assert.equal(await page.getByRole('region', { name: 'Combos' }).getByRole('listitem').count(), 7);
  await page.waitForFunction(() => [...document.querySelectorAll('.help canvas')].every((canvas) => (
    canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[3] > 0
  )));
  assert.equal(await page.locator('.help-body').evaluate((body) => body.scrollWidth - body.clientWidth), 0);
  await visitor.follow('Your events');
  await visitor.sees('No events yet');
  await visitor.press('Back');
  assert.equal((await visitor.start(() => visitor.press('Play the tutorial'))).mode, 'tutorial');
});
