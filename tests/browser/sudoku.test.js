// Sudoku in the page. The tests solve the board that a screen reader is told of.

import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';
import { join } from '../support/client.js';
import { startRelay } from '../support/relay.js';
import { assertHas } from '../support/scenario.js';
import { answers, arrowsBetween } from '../support/sudoku.js';
import { eventually } from '../support/wait.js';
import { openHarness, SEED } from './harness.js';

const { server, visit, close } = await openHarness();
after(close);

const cellAt = ({ page }, cell) => page.locator(`#sudoku-${cell}`);
const reads = ({ page }, label) => page.locator(`[role=gridcell][aria-label="${label}"]`).waitFor();

async function blanks({ page }) {
  await page.locator('.has-pad .is-blank').nth(4).waitFor();
  const cells = page.locator('.has-pad [role=gridcell]');
  const labels = await cells.evaluateAll((all) => all.map((at) => at.ariaLabel));
  return answers(labels.map((label) => label[4].replace('b', '.')));
}

/** The middle of each cell and pad key, by its name. */
function targets({ page }) {
  return page.locator('.has-pad :is([role=gridcell], .sudoku-key-digit)').evaluateAll((all) => (
    Object.fromEntries(all.map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [element.ariaLabel.split(',')[0], [x + width / 2, y + height / 2]];
    }))
  ));
}

async function type({ page }, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

const arrows = (from, to) => arrowsBetween(from, to).map((way) => `Arrow${way}`);

describe('Sudoku', { concurrency: 3 }, () => {
  test('a newcomer follows the tutorial, and wins level 1 by keyboard, mouse and touch', async (t) => {
    const ada = await visit(t, { path: '#/arcade', hasTouch: true });
    await ada.press('Play Sudoku');
    for (const { move } of (await ada.nth('started')).tutorial) {
      await ada.page.locator(`#sudoku-${move.slice(0, 2)}.is-guided`).waitFor();
      await type(ada, '9');
      await ada.page.locator('.sudoku-key.is-guided').click();
    }
    assertHas((await ada.nth('started', 2)).rules, { clues: 45, maxMistakes: 5 });
    const [todo, at] = [await blanks(ada), await targets(ada)];
    assert.equal(todo.length, 36);
    await ada.page.locator('.hud').getByText('Gentle').waitFor();
    for (const [index, { cell, digit }] of todo.entries()) {
      if (index < 4) for (const name of [cell, digit]) await ada.page.touchscreen.tap(...at[name]);
      else if (index < 8) for (const name of [cell, digit]) await ada.page.mouse.click(...at[name]);
      else await type(ada, ...arrows(todo[index - 1].cell, cell), digit);
    }
    await ada.sees('Solved!');
    assertHas(ada.over, { reason: 'won', stars: 3, nextLevel: 2 });
    assert.deepEqual(ada.all('error'), []);
  });

  test('on a slow line, hasty keys count once, and notes outlast a reload', async (t) => {
    const relay = await startRelay(server);
    t.after(() => relay.stop());
    const path = `?seed=${SEED}&rules=maxMistakes:3#/arcade`;
    const ada = await visit(t, { at: relay, path, reducedMotion: 'no-preference' });
    await ada.press('Play Sudoku');
    await ada.press('Skip');
    const [first, second, third, ...rest] = await blanks(ada);
    assert.equal(first.cell[1], third.cell[1]);
    await cellAt(ada, third.cell).click();
    await type(ada, `Shift+Digit${first.digit}`, 'n', third.digit, 'n', ...arrows(third.cell, first.cell));
    await reads(ada, `${third.cell}, blank, pencilled ${[first.digit, third.digit].sort().join(' ')}`);

    relay.delay(150);
    await type(ada, first.wrong, first.wrong, first.digit, first.digit, ...arrows(first.cell, second.cell));
    await type(ada, second.wrong);
    await eventually(() => ada.state.ply === 3);
    relay.delay(0);
    await ada.page.reload();
    await reads(ada, `${third.cell}, blank, pencilled ${third.digit}`);
    await reads(ada, `${second.cell}, blank, not ${second.wrong}`);
    await type(ada, second.wrong, second.digit);
    await eventually(() => ada.state.blanks === 34);
    assertHas(ada.state, { ply: 4, mistakes: 2 });

    const placed = [...ada.state.board.rows.join('')].filter((digit) => digit === first.digit).length;
    await cellAt(ada, first.cell).click();
    await ada.button(`${first.digit}, ${9 - placed} left`).waitFor();
    const count = (light) => ada.page.locator(`.sudoku-cell.is-${light}`).count();
    assert.deepEqual([await count('peer'), await count('same')], [20, placed - 1]);
    await cellAt(ada, rest[0].cell).click();
    await type(ada, rest[0].wrong);
    await ada.sees('Too many mistakes');
    assert.deepEqual(ada.all('error'), []);
  });

  test('a rated rival’s thumbnail shows the cells that they fill, and no digit', async (t) => {
    const bo = await join(server);
    t.after(() => bo.close());
    await bo.ask('queue', { game: 'sudoku' });
    const ada = await visit(t, { path: '#/quick/sudoku' });
    const [{ cell, digit }] = answers((await bo.next('started')).state.board.rows);
    await bo.ask('move', { move: `${cell}=${digit}` });
    await ada.page.locator('.racer .is-inked').waitFor();
    assert.equal(await ada.page.locator('.racer .is-clue').count(), 45);
    assert.equal(await ada.page.locator('.racer .sudoku-face > *').count(), 0);
    assert.equal(await ada.page.locator('.racer-veil').isVisible(), false);
  });
});
