// The review after races, offline, in a profile, and where there is little or nothing to show.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { join } from '../../support/client.js';
import { programPath } from '../../support/programs.js';
import { startRelay } from '../../support/relay.js';
import { startServer } from '../../support/server.js';
import { eventually } from '../../support/wait.js';
import { playUntil, startBattle, TERMS } from '../battling.js';
import { openHarness, SEED, SERVER_ARGS } from '../harness.js';
import { clicks, taps } from '../visitor.js';

const { server, visit, close } = await openHarness();
after(close);

const COUNTDOWN_MS = 3000;
const NEXT_GAME_MS = 10_000;
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

const namesOn = ({ page }) => page.locator('.review-side h2').allTextContents();
const verdictOf = ({ page }) => page.locator('.review-verdict').textContent();

/** A finished practice run of so many hinted moves, by a scripted player. */
async function recorded(t, count, moves = 300) {
  const bo = await join(server);
  t.after(() => bo.close());
  const terms = { seed: SEED, rules: { seconds: 0, moves } };
  const { runId } = await bo.play(terms);
  for (let made = 0; made < count; made++) await bo.move();
  await bo.ask('resign');
  return { bo, runId, terms, name: bo.log.find(({ type }) => type === 'welcome').player.name };
}

/** Runs in the page, whose offline engine has no socket to listen to. */
function noteState() {
  const { parse } = JSON;
  JSON.parse = (...args) => {
    const value = parse(...args);
    if (['started', 'moved'].includes(value?.type)) globalThis.state = value.state;
    return value;
  };
}

test('a race is reviewed beside its rival, through a reload, and the rematch still happens', async (t) => {
  const at = await startServer({ args: [...SERVER_ARGS, '--test-mode'] });
  const terms = { seed: SEED, rules: { seconds: 0, moves: 6 } };
  const { ada, bo } = await startBattle(at, (path) => visit(t, { at, path, ...PHONE }), terms);
  t.after(() => at.stop());
  await playUntil(bo, ({ state }) => state.over);
  await ada.finish(taps);
  await ada.press('Review');
  assert.match(await verdictOf(ada), /^(You chose|They chose|Too close)/);
  await ada.page.reload();
  await bo.ask('ready');
  await ada.sees('Bo is ready to play again.');
  await verdictOf(ada);
  assert.deepEqual(await namesOn(ada), ['You', 'Bo']);
  await ada.press('Back to the race');
  await ada.press('Rematch');
  await bo.next('countdown');
});

test('a series’ next game takes its player from the review, and a Battle’s replay grades both', async (t) => {
  const at = await startServer({ args: [...SERVER_ARGS, '--test-mode'] });
  const { ada, bo } = await startBattle(at, (path) => visit(t, { at, path }), { ...TERMS, bestOf: 3 });
  t.after(() => at.stop());
  await ada.move();
  await playUntil(bo, ({ state }) => state.over);
  await ada.press('Review');
  await ada.sees(/Game 2 · Starts in/);
  await verdictOf(ada);
  const review = ada.page.url();
  await bo.ask('test_advance', { ms: NEXT_GAME_MS });
  await ada.nth('countdown', 2);
  await ada.start(() => bo.ask('test_advance', { ms: COUNTDOWN_MS }));

  const cy = await visit(t, { at, path: new URL(review).hash });
  await cy.press('Replay');
  await cy.page.locator('.marking-marks div').nth(1).waitFor();
  await cy.page.keyboard.press('End');
  await cy.page.locator('.marking-badge .grade').nth(1).waitFor();
  await cy.press('Review');
  await verdictOf(cy);
  assert.deepEqual(await namesOn(cy), [ada.name, 'Bo']);
});

test('offline, a Battle is reviewed beside its bot and replayed, also after a reload', async (t) => {
  const at = { url: pathToFileURL(programPath('.')).href };
  const prepare = (context) => context.addInitScript(noteState);
  const ada = await visit(t, { at, path: 'gemrace.html#/battle', prepare });
  const { page } = ada;
  await page.clock.install();
  await page.getByRole('button', { name: /Strong/ }).click();
  await page.locator('[role=grid][aria-readonly=false]').waitFor();
  await ada.atRest();
  await clicks(ada, await page.evaluate(() => globalThis.state.hint));
  await page.waitForFunction(() => globalThis.state.ply > 0);
  await page.clock.fastForward('03:00');
  await ada.figures();
  await ada.press('Review');
  await verdictOf(ada);
  await page.reload();
  await verdictOf(ada);
  assert.deepEqual((await namesOn(ada)).map((name) => name === 'You'), [true, false]);
  await ada.press('Replay');
  await page.reload();
  await page.locator('.marking-marks div').nth(1).waitFor();
  assert.deepEqual(await page.locator('.replay-tools button').allTextContents(), ['Review']);
  await page.evaluate(() => (location.hash = '/review/gone'));
  await ada.sees('Offline, only the last finished Match-3 game is kept.');
});

test('a ghost is the rival, and Back returns to the result', async (t) => {
  const { runId, name } = await recorded(t, 1, 2);
  const ada = await visit(t, { path: `#/ghost/${runId}` });
  await ada.start(() => ada.press('Race the ghost'));
  await ada.finish(clicks);
  const figures = await ada.figures();
  await ada.button('Review').dblclick();
  await verdictOf(ada);
  assert.deepEqual(await namesOn(ada), ['You', name]);
  await ada.page.keyboard.press('Escape');
  assert.deepEqual(await ada.figures(), figures);
});

test('a game with no move, a perfect one, a long one and a missing one each say so', async (t) => {
  const [idle, one] = [await recorded(t, 0), await recorded(t, 1)];
  const [{ best }] = (await one.bo.ask('review', { runId: one.runId })).turns;
  const perfect = await one.bo.play(one.terms);
  await one.bo.move(best);
  await one.bo.ask('resign');
  const ada = await visit(t);
  for (const [path, words] of [
    [idle.runId, 'This game ended before its first move.'],
    [perfect.runId, 'Nothing to improve'],
    [(await recorded(t, 201)).runId, 'Only the first 200 moves were reviewed.'],
    ['gone', 'No such review'],
    [`${one.runId}/gone/try/9`, 'The rival’s game can’t be reviewed just now.'],
    ['%00%20'.repeat(40), 'No such review'],
  ]) {
    await ada.page.goto(`${server.url}/#/review/${path}`);
    await ada.sees(words);
  }
});

test('today’s daily is reviewed for its player alone', async (t) => {
  const at = await startServer({ args: [...SERVER_ARGS, '--test-mode'] });
  const bo = await join(at, { name: 'Bo' });
  const ada = await visit(t, { at, path: '#/daily' });
  t.after(() => at.stop());
  await ada.press('Play today’s board');
  await ada.start(() => ada.press('Start'));
  for (let made = 0; made < 2; made++) await ada.move();
  await bo.ask('test_advance', { ms: 120_000 });
  await ada.figures();
  await ada.press('Review');
  await verdictOf(ada);
  assert.deepEqual([await namesOn(ada), await ada.button('Replay').count()], [['You'], 0]);
  const cy = await visit(t, { at, path: new URL(ada.page.url()).hash });
  await cy.sees('This review is still secret');
});

test('a profile counts its games, and plots their accuracy', async (t) => {
  const at = await startServer({ args: [...SERVER_ARGS, '--test-mode'] });
  const bo = await join(at);
  const ada = await visit(t, { at });
  t.after(() => at.stop());
  const accuracies = [];
  for (let game = 0; game < 3; game++) {
    const { runId } = await bo.play({ mode: 'blitz' });
    for (let made = 0; made < 8; made++) {
      await bo.ask('test_advance', { ms: 1500 });
      await bo.move();
    }
    await bo.ask('resign');
    accuracies.push((await bo.ask('review', { runId })).accuracy);
  }
  const { id } = bo.log.find(({ type }) => type === 'welcome').player;
  const fetchProfile = async () => (await fetch(`${at.url}/api/v1/players/${id}`)).json();
  await eventually(async () => (await fetchProfile()).accuracy.length === 3);
  await ada.page.goto(`${at.url}/#/profile/${id}`);
  for (const words of ['3 games played', 'Mean of the last 3 games']) await ada.sees(words);
  await ada.page.getByRole('img', { name: `Accuracy from ${accuracies[0]} to ${accuracies[2]}` }).waitFor();
});

test('a review that a lost connection holds up comes by itself', async (t) => {
  const { runId, name } = await recorded(t, 12);
  const relay = await startRelay(server);
  t.after(() => relay.stop());
  const ada = await visit(t, { at: relay, dropsConnections: true });
  await ada.nth('welcome');
  relay.refuse();
  relay.cut();
  await ada.page.evaluate((id) => (location.hash = `/review/${id}`), runId);
  await ada.sees('It will appear by itself once the connection is back.');
  relay.accept();
  await verdictOf(ada);
  assert.deepEqual(await namesOn(ada), [name]);
});
