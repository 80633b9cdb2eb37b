// A battle on a small phone, from the first frost to the knockout.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { startServer } from '../support/server.js';
import { eventually } from '../support/wait.js';
import { barFollows, cellsThatAre, plate, playUntil, startBattle, TERMS, WARNING_MS } from './battling.js';
import { openHarness, SERVER_ARGS } from './harness.js';
import { taps } from './visitor.js';

const { visit, close } = await openHarness();
after(close);

/** Runs in the page. */
function partsOffScreen() {
  const parts = [...document.querySelectorAll('.tug, .board-slot, .stat, .racer, .tool')];
  const outside = ({ top, left, bottom, right }) => (
    top < 0 || left < 0 || bottom > innerHeight || right > innerWidth
  );
  return parts.filter((part) => outside(part.getBoundingClientRect())).map(({ className }) => className);
}

test('frost is warned of, lands, refuses a swap and outlasts a reload, and a knockout is told', async (t) => {
  const server = await startServer({ args: [...SERVER_ARGS, '--test-mode'] });
  const phone = { viewport: { width: 320, height: 568 }, hasTouch: true };
  const terms = { ...TERMS, rules: { ...TERMS.rules, lead: 1500 } };
  const { ada, bo } = await startBattle(server, (path) => visit(t, { at: server, path, ...phone }), terms);
  t.after(() => server.stop());

  await playUntil(bo, ({ frost }) => frost.sent > 0);
  const { cell } = await eventually(() => ada.state.incoming[0]);
  await ada.sees(`Frost coming: ${cell}`);
  await barFollows(ada);
  assert.deepEqual(await ada.page.evaluate(partsOffScreen), []);

  await bo.ask('test_advance', { ms: WARNING_MS });
  await ada.sees(`Frozen: ${cell}`);
  await ada.start(() => ada.page.reload());
  assert.deepEqual(await cellsThatAre(ada, 'frozen'), [cell]);
  await barFollows(ada);
  await taps(ada, `${cell[0]}${cell[1] === '1' ? 2 : cell[1] - 1}${cell}`);
  await ada.sees(`${cell} is frozen.`);
  assert.deepEqual(ada.sent.filter(({ type }) => type === 'move'), []);

  await ada.page.setViewportSize({ width: 568, height: 320 });
  assert.deepEqual(await ada.page.evaluate(partsOffScreen), []);
  await Promise.all([plate(ada, 'Knocked out'), playUntil(bo, ({ state }) => state.over)]);
});
