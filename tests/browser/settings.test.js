// The page's settings, and its keys on other layouts.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import effects from '../../client/assets/match3/effects.json';
import { answers } from '../support/sudoku.js';
import { eventually } from '../support/wait.js';
import { openHarness, practice } from './harness.js';

const { visit, close } = await openHarness();
after(close);

/** Playwright's own keyboard is a US one. */
const pressPlace = ({ page }, code, key) => page.evaluate((init) => {
  const target = document.activeElement;
  for (const type of ['keydown', 'keyup']) target.dispatchEvent(new KeyboardEvent(type, init));
}, { code, key, bubbles: true, cancelable: true });

const isCalm = ({ page }) => page.evaluate(() => document.documentElement.classList.contains('calm'));

test('settings outlast a reload, and keys go by place on any layout', async (t) => {
  const ada = await visit(t);
  const { page } = ada;
  await page.evaluate(() => localStorage.setItem('gemrace.muted', '1'));
  await page.reload();
  await ada.press('Settings');
  assert.equal(await ada.button('Mute').getAttribute('aria-pressed'), 'true');
  assert.equal(await isCalm(ada), true, 'as the system asks');
  await page.getByRole('radio', { name: 'Full' }).check();
  await page.getByRole('slider', { name: 'Volume' }).fill('35');
  await ada.press('Drop, key 1: Space');
  await pressPlace(ada, 'KeyP', 'з');
  await ada.sees('That key has another job.');
  await pressPlace(ada, 'KeyC', 'с');
  await ada.sees('That key was for Hold, which now has Space');

  await page.reload();
  await ada.sees('35%');
  await ada.button('Drop, key 1: С').waitFor();
  assert.equal(await isCalm(ada), false);
  await page.getByRole('radio', { name: 'Reduced' }).check();
  await ada.press('Back');
  await ada.follow('Arcade');
  await page.getByRole('button', { name: /^Play.* Falling Blocks$/ }).click();
  const lessons = [['left', 'KeyA', 'ф'], ['drop', 'KeyC', 'с'], ['hold', 'Space', ' '], ['cw', 'KeyW', 'z']];
  for (const [move, code, key] of lessons) {
    await page.locator(`.blocks-key.wanted[data-move=${move}]`).waitFor();
    await pressPlace(ada, code, key);
  }
  assert.equal((await ada.nth('moved', lessons.length)).move, 'cw');
  assert.equal(await page.locator('.blocks-key[data-move=drop]').textContent(), 'С');

  await page.evaluate(() => (location.hash = '/settings'));
  await ada.press('Reset keys');
  await ada.button('Drop, key 1: Space').waitFor();
});

test('hints come only while they are on', async (t) => {
  const hinted = await Promise.all(['On', 'Off'].map(async (name) => {
    const ada = await visit(t, { path: `${practice({ moves: 3 })}#/settings` });
    await ada.page.clock.install();
    await ada.page.getByRole('radio', { name }).check();
    await ada.press('Back');
    await ada.start();
    await ada.page.clock.fastForward(effects.hint.idleMs);
    await ada.page.clock.runFor(500);
    return ada.page.getByText('Hint: swap').count();
  }));
  assert.deepEqual(hinted, [1, 0]);
});

test('a spent digit is no mistake in Sudoku', async (t) => {
  const ada = await visit(t, { path: '?rules=clues:75#/arcade' });
  const { page } = ada;
  await ada.press('Play Sudoku');
  await ada.press('Skip');
  await page.locator('.has-pad .is-blank').nth(4).waitFor();
  const [{ cell, digit }] = answers((await ada.nth('started', 2)).state.board.rows);
  const spent = page.locator('.sudoku-key.is-spent').first();
  await page.locator(`#sudoku-${cell}`).click();
  await spent.click();
  await page.keyboard.press(await spent.locator('b').textContent());
  await page.keyboard.press(digit);
  await eventually(() => ada.state.blanks === 5);
  assert.equal(ada.state.mistakes, 0);
});
