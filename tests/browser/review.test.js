// The review of a solo game, and its grades in the replay viewer. slow/review.test.js has the rest.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { openHarness, practice } from './harness.js';
import { clicks, formatted, keys } from './visitor.js';

const { visit, close } = await openHarness();
after(close);

test('a result leads to its review, a costly move is tried again, and the replay is graded', async (t) => {
  const ada = await visit(t, { path: practice({ moves: 3 }) });
  const { page } = ada;
  await ada.start();
  await ada.finish(clicks);
  await ada.figures();
  await ada.press('Review');
  const { accuracy, luck, score, turns, costliest } = await ada.nth('review');
  const [{ turn: worst, choices }] = costliest;
  await ada.sees('Too few moves to judge the choices.');
  const figures = [String(accuracy), formatted(score - luck), `${luck < 0 ? '−' : '+'}${Math.abs(luck)}`];
  const shown = await page.locator('.review-figures dd').allTextContents();
  assert.deepEqual(shown, [...figures, formatted(score)]);
  assert.equal(await page.locator('.review-position .better').count(), costliest.length);

  await page.getByRole('button', { name: 'Try it' }).first().click();
  await page.reload();
  await ada.sees('Find the best swap.');
  await keys(ada, turns[worst].move);
  await ada.sees('That is the move that was played.');
  await ada.press('Try again');
  await clicks(ada, choices.find(({ loss }) => loss === 0).move);
  await ada.sees('That’s the best move!');
  assert.equal(ada.sent.filter(({ type }) => type === 'move').length, turns.length);

  await page.goBack();
  await ada.press('Replay');
  await page.locator('.marking-marks i').first().waitFor();
  for (const key of ['Home', ...Array(worst + 1).fill('ArrowRight')]) await page.keyboard.press(key);
  await ada.sees(`Cost about ${turns[worst].loss} points`);
  assert.equal(await page.locator('.marking .grade').getAttribute('data-grade'), turns[worst].grade);
  await page.keyboard.press('b');
  await ada.sees(`Better: ${turns[worst].best.slice(0, 2)} with ${turns[worst].best.slice(2)}.`);
  await page.keyboard.press('Space');
  await page.locator('.better').waitFor({ state: 'detached' });
});
