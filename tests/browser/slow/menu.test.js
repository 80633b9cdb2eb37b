// Ways from the menu and the arcade to Battle, the sprint and the daily boards, and what follows them.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { programPath } from '../../support/programs.js';
import { foughtBattle, serverWithEarlierRules } from '../../support/records.js';
import { serverFor } from '../../support/scenario.js';
import { openHarness } from '../harness.js';
import { clicks, formatted } from '../visitor.js';

const { server, visit, close } = await openHarness();
after(close);

/** Two hints leave a special on the board. */
const FINALE = `?seed=${'9'.padStart(32, '0')}&rules=moves:2,seconds:0`;

test('the menu shows today’s result and the streak, also after a reload', async (t) => {
  const ada = await visit(t);
  await ada.follow('Daily One try a day');
  await ada.press('Play today’s board');
  await ada.start(() => ada.press('Start'));
  await ada.move();
  await ada.press('Menu');
  await ada.press('End game');
  const card = ada.page.getByRole('link', { name: `Daily ${formatted(ada.state.score)} · #1 1-day streak` });
  await card.waitFor();
  await ada.page.reload();
  await card.waitFor();
});

test('a first Battle with a bot follows its lesson, even across a reload, and opens one room', async (t) => {
  const ada = await visit(t, { newcomer: true });
  await ada.follow('Battle');
  assert.equal((await ada.start(() => ada.press('Medium bot'))).mode, 'battle-lesson');
  await ada.start(() => ada.page.reload());
  const { mode, racers } = await ada.start(() => ada.press('Skip'));
  assert.deepEqual([mode, racers.map(({ house }) => house)], ['battle', [null, 'medium']]);
  assert.equal(ada.sent.filter(({ type }) => type === 'create_room').length, 1);
});

test('an offline Battle’s result says who won and how, and leads to its bot or the others', async (t) => {
  const at = { url: pathToFileURL(programPath('.')).href };
  const ada = await visit(t, { at, path: 'gemrace.html?rules=lead:500#/battle' });
  await ada.press('Strong bot');
  for (const next of ['Click to play again', 'Rivals']) {
    const [mine, theirs] = await ada.figures();
    assert.ok(mine === '0' && Number(theirs.replace(',', '')) >= 500, theirs);
    assert.match(await ada.result.textContent(), /Knocked out.*Strong bot/);
    await ada.press(next);
    await ada.result.waitFor({ state: 'hidden' });
  }
  await ada.button('Simple bot').waitFor();
  assert.equal(await ada.button('Quick race').count(), 0);
});

test('a Blitz’s result and its replay both count the finale', async (t) => {
  const ada = await visit(t, { path: FINALE });
  await ada.start(() => ada.press('Blitz One hot minute'));
  const { score, bestMove, longestChain } = await ada.finish(clicks);
  assert.ok(ada.state.finale.length > 0, 'a special is left');
  assert.equal((await ada.figures())[0], formatted(score));
  await ada.sees(`Best move +${formatted(bestMove.points)}`);
  await ada.sees(`Longest chain ${longestChain}`);
  assert.equal(await ada.page.getByText('Seed matches its commitment').isVisible(), false);
  await ada.page.getByText('Fair play').click();
  await ada.sees('Seed matches its commitment');
  await ada.press('Replay');
  await ada.page.getByLabel('4×').check();
  await ada.shows('score', score);
});

test('a Battle’s replay steps through both players’ moves, and has no ghost', async (t) => {
  const { won, lost, moves } = await foughtBattle(server);
  const ada = await visit(t, { path: `#/replay/${lost.runId}` });
  const { page } = ada;
  await ada.button('Copy link').waitFor();
  await page.keyboard.press('Home');
  await ada.sees(`Move 0 of ${moves}`);
  await page.keyboard.press('ArrowRight');
  await page.locator(`[role=meter][aria-valuenow="${lost.score}"]`).waitFor();
  await page.keyboard.press('End');
  await page.getByRole('region', { name: 'Winner' }).getByText('Knockout!').waitFor();
  await page.locator('[role=meter][aria-valuenow="-500"]').waitFor();
  const scores = await page.locator('.lane-score').allTextContents();
  assert.deepEqual(scores, [lost.score, won.score].map(formatted));
  assert.equal(await ada.button('Race this ghost').count(), 0);
  await page.getByRole('link', { name: 'Winner' }).click();
  await ada.sees('Recent races');
  assert.equal(await page.locator('.race-card .run-link').count(), 2, 'a replay for each, and no ghost');
  await page.goto(`${server.url}/#/ghost/${won.runId}`);
  await ada.sees('A Battle has no ghost');
  await page.goto(`${server.url}/#/leaderboard`);
  await page.getByLabel('Blitz').waitFor();
  assert.equal(await page.getByLabel('Battle').count(), 0);
});

test('a Battle whose other run was erased plays on one board, under the bar', async (t) => {
  const at = await serverFor(t);
  const { won } = await foughtBattle(at, { erasesLoser: true });
  const ada = await visit(t, { at, path: `#/replay/${won.runId}` });
  await ada.sees('Knockout!');
  await ada.page.locator('[role=meter][aria-valuenow="500"]').waitFor();
  assert.equal(await ada.page.locator('.lane').count(), 1);
});

test('a board under earlier rules can be chosen, and its ghost is raced under them', async (t) => {
  const at = await serverWithEarlierRules(t);
  const ada = await visit(t, { at, path: '#/leaderboard/blocks' });
  await ada.sees('No scores here yet');
  await ada.page.getByLabel('Rules').selectOption('Earlier rules, version 1');
  await ada.sees('Closed · 2 players');
  await ada.press('Next level');
  await ada.sees('Closed · 0 players');
  await ada.press('Previous level');
  await ada.page.reload();
  await ada.page.getByRole('link', { name: 'Ada', exact: true }).click();
  await ada.sees('Earlier rules, version 1 ·');
  await ada.press('Back');
  await ada.follow('Race the ghost of Ada’s game');
  await ada.press('Race the ghost');
  assert.equal((await ada.nth('started')).rulesVersion, 1);
});

test('the arcade leads to the daily Sudoku and to the sprint', async (t) => {
  const ada = await visit(t, { path: '#/arcade' });
  await ada.press('Daily: Sudoku');
  await ada.page.getByRole('heading', { name: 'Daily Sudoku' }).waitFor();
  await ada.sees('Everyone solves the same puzzle today.');
  await ada.press('Back');
  await ada.press('Sprint: Falling Blocks');
  await ada.press('Skip');
  const { game, mode, ranked } = await ada.nth('started', 2);
  assert.deepEqual([game, mode, ranked], ['blocks', 'sprint', true]);
});
