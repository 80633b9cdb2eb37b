// Whole games by each kind of input, and what happens within one.

import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';
import { join } from '../../support/client.js';
import { startServer } from '../../support/server.js';
import { eventually } from '../../support/wait.js';
import { openHarness, practice, SEED, SERVER_ARGS } from '../harness.js';
import { cellsOf, clicks, drag, formatted, keys, swipe, taps } from '../visitor.js';

const { server, visit, close } = await openHarness();
after(close);

const ANIMATED = { reducedMotion: 'no-preference' };
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Notes what the timer and the board showed as each sound was scheduled. */
const recordSounds = (context) => context.addInitScript(() => {
  const { start } = AudioScheduledSourceNode.prototype;
  window.heard = [];
  AudioScheduledSourceNode.prototype.start = function record(...times) {
    window.heard.push({
      seconds: document.querySelector('[role=timer] .stat-value')?.textContent,
      atRest: document.querySelector('[role=grid]')?.ariaBusy === 'false',
    });
    start.apply(this, times);
  };
});
const takeSounds = ({ page }) => page.evaluate(() => window.heard.splice(0));

// The ranked game mostly waits on the rules' pace, so the others run beside it.
describe('playing', { concurrency: 2 }, () => {
  test('a ranked game by mouse lands on the leaderboard, also after a restart', async (t) => {
    let own = await startServer({ args: SERVER_ARGS });
    t.after(() => own.stop());
    const ada = await visit(t, { at: own, dropsConnections: true });
    await ada.page.getByRole('heading', { name: 'MATCH-3' }).waitFor();
    assert.equal((await ada.start()).ranked, true);
    await ada.sees('Ranked');
    const over = await ada.finish(clicks, drag);
    const score = formatted(over.score);
    assert.deepEqual([over.saved, over.leaderboard, over.score > 0], [true, 'people', true]);
    assert.deepEqual(await ada.figures(), [score, score, '#1']);
    await ada.sees({ time: "Time's up!", moves: 'No moves left!' }[over.reason]);
    await ada.sees('New high score!');

    await ada.page.getByLabel('Your name').fill('Ada');
    await ada.page.keyboard.press('Enter');
    await ada.sees('Name saved.');
    assert.equal(ada.all('started').length, 1, 'Enter in the name field starts no game');
    await ada.press('Leaderboard');
    const myRow = ada.page.getByRole('row', { name: new RegExp(`^1 Ada You .*${score}( |$)`) });
    await myRow.waitFor();

    await own.stop();
    own = await startServer({ args: SERVER_ARGS, db: own.db, port: own.port });
    await ada.page.reload();
    await myRow.waitFor();
  });

  test('a game by touch, with taps and swipes that scroll nothing', async (t) => {
    const ada = await visit(t, { ...PHONE, ...ANIMATED, path: practice({ moves: 3 }) });
    await ada.start(() => ada.button('Click to play').tap());
    const before = await ada.centres('a1h8');
    const over = await ada.finish(taps, swipe);
    assert.deepEqual(await ada.figures(), [formatted(over.score), '–', '–']);
    assert.deepEqual(await ada.centres('a1h8'), before);
    assert.equal(await ada.page.locator('.stat-score .stat-value').textContent(), formatted(over.score));
    await ada.sees('No moves left!');
    await ada.sees('A practice game doesn’t count');
    await ada.page.getByLabel('Your name').fill('Typed, not saved');
    await ada.start(() => ada.button('Click to play again').tap());
    await ada.shows('score', 0);
    assert.equal((await ada.nth('renamed')).player.name, 'Typed, not saved');
  });

  test('a game by keyboard alone; only the first result offers a name and the code', async (t) => {
    const ada = await visit(t, { path: practice({ moves: 2 }) });
    const enter = () => ada.page.keyboard.press('Enter');
    for (const first of [true, false]) {
      await ada.start(enter);
      const over = await ada.finish(keys);
      assert.equal((await ada.figures())[0], formatted(over.score));
      assert.equal(await ada.page.getByLabel('Your name').isVisible(), first);
      assert.equal(await ada.button('Show').isVisible(), first);
      assert.equal(await ada.page.getByText(ada.all('welcome')[0].recoveryCode).count(), 0);
    }
  });

  test('a swap that makes no match slides back and costs nothing', async (t) => {
    const ada = await visit(t, { ...ANIMATED, path: practice({ moves: 3 }) });
    await ada.start();
    const before = await ada.cellLabels();
    await clicks(ada, 'g8h8');
    assert.equal((await ada.nth('error')).code, 'no_match');
    await ada.atRest();
    assert.deepEqual(await ada.cellLabels(), before);
    await ada.shows('moves', 3);
    await ada.move();
    await ada.shows('moves', 2);
  });

  for (const reducedMotion of ['no-preference', 'reduce']) {
    test(`a swap made during a cascade is held until readyMs (motion: ${reducedMotion})`, async (t) => {
      const scout = await join(server);
      await scout.play({ seed: SEED });
      const moves = [(await scout.move()).move, scout.state.hint];
      await scout.close();

      const ada = await visit(t, { reducedMotion, path: practice({ moves: 3 }) });
      await ada.start();
      // Both swaps in one task, so the second is early however slow the machine is.
      await ada.page.evaluate((cells) => {
        for (const name of cells) document.querySelector(`[data-cell=${name}]`).click();
      }, moves.flatMap(cellsOf));
      const [first, second] = [await ada.nth('moved', 1), await ada.nth('moved', 2)];
      assert.deepEqual([first.move, second.move], moves);
      const held = ada.sent.findLast(({ type }) => type === 'move');
      assert.ok(held.atMs >= first.state.readyMs, `sent at ${held.atMs}, ready at ${first.state.readyMs}`);
    });
  }

  test('a level-up shows the seconds that it costs', async (t) => {
    const ada = await visit(t, { path: practice({ seconds: 90, levelPoints: 50, levelPenalty: 5 }) });
    await ada.start();
    const penalty = ada.page.waitForFunction(() => document.querySelector('.penalty')?.textContent);
    await ada.move();
    const { level } = ada.state;
    assert.equal(await (await penalty).jsonValue(), `−${5 * (level - 1)}s`);
    await ada.shows('level', level);
    const shown = Number(await ada.page.locator('[role=timer] .stat-value').textContent());
    assert.ok(shown <= ada.state.deadlineMs / 1000, `the timer shows ${shown}`);
  });

  test('the last seconds tick, and then time is up', async (t) => {
    const ada = await visit(t, { path: practice({ seconds: 4 }), prepare: recordSounds });
    await ada.press('Click to play');
    await ada.sees("Time's up!");
    await ada.shows('time', 0);
    const heard = (await takeSounds(ada)).filter(({ atRest }) => atRest).map(({ seconds }) => seconds);
    assert.ok(heard.some((seconds) => ['3', '2', '1'].includes(seconds)), `no tick among ${heard}`);
    assert.equal(heard.at(-1), '0', 'the end has a sound');
  });

  test('moves make sounds unless muted, and mute is remembered', async (t) => {
    const ada = await visit(t, { path: practice({ moves: 9 }), prepare: recordSounds });
    await ada.start();
    await takeSounds(ada);
    await ada.move();
    assert.notDeepEqual(await takeSounds(ada), []);
    await ada.press('Mute');
    await ada.start(() => ada.page.reload());
    assert.equal(await ada.button('Mute').getAttribute('aria-pressed'), 'true');
    await ada.move();
    assert.deepEqual(await takeSounds(ada), []);
  });

  test('an idle player is shown a valid swap, and told of it', async (t) => {
    const prepare = (context) => context.clock.install();
    const ada = await visit(t, { path: practice({ moves: 3 }), prepare });
    await ada.start();
    const picture = () => ada.page.locator('.board-slot').screenshot();
    const atRest = await picture();
    await ada.page.clock.fastForward(10_000);
    await ada.sees(`Hint: swap ${cellsOf(ada.state.hint).join(' and ')}`);
    await eventually(async () => !atRest.equals(await picture()));
  });

  test('Restart begins a new game, and Menu ends it', async (t) => {
    const ada = await visit(t);
    const first = await ada.start();
    await ada.move();
    const { score } = ada.state;
    const second = await ada.start(() => ada.press('Restart').then(() => ada.press('End game')));
    await ada.shows('score', 0);
    assert.equal(await ada.result.isVisible(), false);
    await ada.press('Menu');
    await ada.sees(`Best ${formatted(score)}`);
    await ada.nth('over', 2);
    const ends = ada.all('over').map(({ runId, reason }) => [runId, reason]);
    assert.deepEqual(ends, [[first.runId, 'resigned'], [second.runId, 'resigned']]);
  });

  test('an address with wrong practice rules says why, and starts nothing', async (t) => {
    const ada = await visit(t, { path: '?rules=moves' });
    await ada.press('Click to play');
    await ada.sees('must look like moves:3');
    await ada.page.goto(`${server.url}/?rules=sparkle:3`);
    await ada.press('Click to play');
    await ada.sees((await ada.nth('error')).message);
    assert.deepEqual(ada.all('started'), []);
  });
});
