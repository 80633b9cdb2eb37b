// Life interrupts: a game is put aside, comes back, and is never thrown away in one step.

import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { join } from '../support/client.js';
import { programPath } from '../support/programs.js';
import { startRelay } from '../support/relay.js';
import { assertHas } from '../support/scenario.js';
import { startServer } from '../support/server.js';
import { answers } from '../support/sudoku.js';
import { openHarness, SERVER_ARGS } from './harness.js';
import { formatted } from './visitor.js';

const { server, visit, close } = await openHarness();
after(close);

const isPaused = ({ page }) => page.getByRole('heading', { name: 'Paused', exact: true }).waitFor();
const reads = ({ page }, label) => page.locator(`[role=gridcell][aria-label="${label}"]`).waitFor();
const count = ({ sent }, type) => sent.filter((request) => request.type === type).length;

async function write({ page }, cell, key) {
  await page.locator(`#sudoku-${cell}`).click();
  await page.keyboard.press(key);
}

/** Starts a Sudoku, makes a mistake and a pencil mark, and gives the blanks and a check that both show. */
async function beginSudoku(visitor) {
  await visitor.press('Play Sudoku');
  await visitor.press('Skip');
  await visitor.button('Pause').waitFor();
  const labels = await visitor.page.getByRole('gridcell').evaluateAll((all) => all.map((at) => at.ariaLabel));
  const blanks = answers(labels.map((label) => label[4].replace('b', '.')));
  const [first, second] = blanks;
  await write(visitor, first.cell, first.wrong);
  await write(visitor, second.cell, 'Shift+Digit7');
  const showsNotes = async (who) => {
    await reads(who, `${first.cell}, blank, not ${first.wrong}`);
    await reads(who, `${second.cell}, blank, pencilled 7`);
  };
  await showsNotes(visitor);
  return { blanks, showsNotes };
}

/** Headless pages are always on show, so this says otherwise as a browser would. */
const setHidden = ({ page }, value) => page.evaluate((hidden) => {
  Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}, value);

/** The storage of another device that knows the player. */
const holding = ({ token }) => ({
  cookies: [],
  origins: [{ origin: server.url, localStorage: [{ name: 'gemrace.token', value: token }] }],
});

describe('pausing', { concurrency: 2 }, () => {
  test('a Sudoku and its notes outlast the tab, a pause and a change of device', async (t) => {
    const first = await visit(t, { path: '#/arcade' });
    const { blanks, showsNotes } = await beginSudoku(first);
    await first.page.evaluate(() => sessionStorage.clear());
    await first.page.reload();
    await showsNotes(first);
    await write(first, blanks[0].cell, blanks[0].wrong);
    await first.press('Restart');
    await first.press('Keep playing');
    assert.deepEqual([count(first, 'move'), count(first, 'pause')], [1, 0]);
    await first.page.keyboard.press('Escape');
    await first.sees('earns its stars but no leaderboard place');
    assert.equal(await first.page.getByRole('gridcell').count(), 0);
    const { runId } = await first.nth('paused');
    await first.page.reload();
    await isPaused(first);

    const ada = await visit(t, { storageState: holding(await first.nth('welcome')) });
    await ada.press('Resume Sudoku, level 1');
    await showsNotes(ada);
    await ada.press('Arcade');
    await ada.button('Resume level 1 of Sudoku').waitFor();
    await ada.follow('Levels: Sudoku');
    await ada.press('Resume');
    await showsNotes(ada);
    await ada.page.goBack();
    await ada.press('Resume level 1 of Sudoku');
    await showsNotes(ada);
    const writeAll = (all) => all.forEach(({ cell, digit }) => {
      document.getElementById(`sudoku-${cell}`).dispatchEvent(new Event('pointerdown'));
      document.dispatchEvent(new KeyboardEvent('keydown', { key: digit }));
    });
    await ada.page.evaluate(writeAll, blanks);
    await ada.result.getByText('earns its stars but no leaderboard place').waitFor();
    assertHas(ada.over, { runId, reason: 'won', ranked: false, nextLevel: 2 });
  });

  test('notes follow to another device with no pause', async (t) => {
    const first = await visit(t, { path: '#/arcade' });
    const { showsNotes } = await beginSudoku(first);
    await first.nth('noted');
    await showsNotes(await visit(t, { storageState: holding(await first.nth('welcome')) }));
    assert.equal(count(first, 'pause'), 0);
  });

  test('Blocks pauses on P, lost focus and a hidden tab, and a restart asks first', async (t) => {
    const ada = await visit(t, { path: '#/arcade' });
    await ada.press('Play Falling Blocks');
    await ada.press('Skip');
    const interruptions = [
      () => ada.page.keyboard.press('KeyP'),
      () => ada.page.evaluate(() => dispatchEvent(new Event('blur'))),
      () => setHidden(ada, true).then(() => setHidden(ada, false)),
    ];
    for (const interrupt of interruptions) {
      await ada.button('Pause').waitFor();
      await interrupt();
      await isPaused(ada);
      await ada.page.keyboard.press('KeyP');
    }
    await ada.press('Pause');
    const { runId } = await ada.nth('paused', 4);
    await ada.press('Restart');
    await ada.press('Start a new game');
    assertHas(await ada.nth('started', 6), { level: 1, ranked: true, resumed: false });
    assertHas(ada.all('over').at(-1), { runId, reason: 'resigned' });
  });

  test('Resume asks before it ends a game that cannot pause', async (t) => {
    const bo = await join(server);
    await bo.play({ game: 'sudoku' });
    await bo.ask('pause');
    bo.close();
    const ada = await visit(t, { storageState: holding(bo.welcome), path: '#/arcade' });
    await ada.follow('Scores: Match-3');
    await ada.start(() => ada.press('Play'));
    await ada.move();
    await ada.page.goBack();
    await ada.press('Resume level 1 of Sudoku');
    await ada.press('Keep playing');
    assert.equal(count(ada, 'resign'), 0);
  });

  test('the offline file keeps a game over a reload, and pauses it in a hidden tab', async (t) => {
    const at = { url: pathToFileURL(programPath('.')).href };
    const ada = await visit(t, { at, path: 'gemrace.html#/arcade' });
    const { showsNotes } = await beginSudoku(ada);
    await ada.page.reload();
    await showsNotes(ada);
    await setHidden(ada, true);
    await isPaused(ada);
    await ada.page.reload();
    await ada.press('Resume');
    await showsNotes(ada);
  });

  test('a daily try is not resigned by Play offline, and its practice restarts', async (t) => {
    const relay = await startRelay(server);
    t.after(() => relay.stop());
    const ada = await visit(t, { at: relay, path: '#/daily', dropsConnections: true });
    await ada.press('Play today’s board');
    const { runId } = await ada.start(() => ada.press('Start'));
    await ada.move();
    relay.refuse();
    relay.cut();
    await ada.press('Play offline');
    await ada.press('Leave it');
    relay.accept();
    assert.equal((await ada.start(() => ada.press('Go online'))).runId, runId);
    assert.equal(count(ada, 'resign'), 0);
    await ada.press('Menu');
    await ada.press('End game');
    const { score } = await ada.nth('over');

    await ada.follow('Daily');
    await ada.start(() => ada.press('Practise'));
    assertHas(await ada.start(() => ada.press('Restart')), { mode: 'daily', ranked: false });
    const elsewhere = await join(server, { token: (await ada.nth('welcome')).token });
    await elsewhere.ask('resign');
    elsewhere.close();
    await ada.press('Play here');
    await ada.result.getByText('Ranked try').waitFor();
    assert.deepEqual((await ada.figures()).slice(0, 2), ['0', formatted(score)]);
  });

  test('a daily try that ends after midnight names its day, and leads to no other', async (t) => {
    const at = await startServer({ args: [...SERVER_ARGS, '--test-mode'] });
    t.after(() => at.stop());
    const clock = await join(at);
    await clock.ask('test_date', { at: '2031-01-31T23:59:30Z' });
    const ada = await visit(t, { at, path: '#/daily', dropsConnections: true });
    await ada.press('Play today’s board');
    await ada.start(() => ada.press('Start'));
    await clock.ask('test_advance', { ms: 61_000 });
    clock.close();
    await ada.result.getByText(/This was the board of .*31/).waitFor();
    assert.equal(await ada.button('Leaderboard').isVisible(), false);
  });

  test('a second device knows the best score, and keeps a name typed on the first result', async (t) => {
    const bo = await join(server);
    await bo.play();
    await bo.move();
    const { score } = await bo.ask('resign');
    bo.close();
    const ada = await visit(t, { path: '?rules=moves:1', storageState: holding(bo.welcome) });
    await ada.sees(`Best ${formatted(score)}`);
    await ada.start();
    await ada.move();
    await ada.page.getByLabel('Your name').fill('Typed Only');
    await ada.press('Leaderboard');
    assert.equal((await ada.nth('renamed')).player.name, 'Typed Only');
  });
});
