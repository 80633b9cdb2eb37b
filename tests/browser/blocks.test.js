// Falling Blocks in the page, by each kind of input, and over a slow line.

import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';
import { leftOf, placePiece, playOut, shortLevels, step, topOf } from '../support/blocks.js';
import { startRelay } from '../support/relay.js';
import { startServer } from '../support/server.js';
import { eventually } from '../support/wait.js';
import { playersOf, WELL } from './blocks-players.js';
import { openHarness, SERVER_ARGS } from './harness.js';

const { server, visit, close } = await openHarness();
const short = await startServer({ args: [...SERVER_ARGS, '--levels', shortLevels(after)] });
after(() => close().finally(() => short.stop()));

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Opens the game from the arcade, which begins with its tutorial. */
async function enter(t, options) {
  const ada = await visit(t, { path: '#/arcade', newcomer: true, ...options });
  await ada.page.getByRole('button', { name: /^Play.* Falling Blocks$/ }).click();
  await ada.page.locator(`${WELL}[data-rows]`).waitFor();
  return ada;
}

async function reachLevel(ada) {
  await ada.nth('started', 2);
  await ada.page.locator(`${WELL}[data-ply="0"]:not(:has(.wanted))`).waitFor();
  await ada.sees('0/');
}

async function skipTutorial(ada) {
  await ada.page.getByRole('button', { name: /^Skip/ }).click();
  await reachLevel(ada);
}

/** A finger's stroke from the middle of the well. The times are its own, so a slow machine can flick too. */
async function stroke({ page }, across, down) {
  const { x, y, width, height } = await page.locator(WELL).boundingBox();
  const from = { x: x + width / 2, y: y + height / 3 };
  const to = { x: from.x + across, y: from.y + down };
  const session = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  for (const [type, touchPoints] of [['touchStart', [from]], ['touchMove', [to]], ['touchEnd', []]]) {
    await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  }
  await session.detach();
}

describe('Falling Blocks', { concurrency: 2 }, () => {
  test('the mouse follows the tutorial, and keys win a level over a 200 ms round trip', async (t) => {
    const relay = await startRelay(short, { delayMs: 100 });
    t.after(relay.stop);
    const ada = await enter(t, { at: relay, dropsConnections: true });
    const { keyboard, mouse } = playersOf(ada);
    await keyboard.press('drop');
    const script = ada.all('started')[0].tutorial.map(({ move }) => move);
    for (const move of script) {
      await ada.page.locator(`.wanted[data-move=${move}]`).waitFor();
      await step(mouse, move);
    }
    await reachLevel(ada);
    assert.deepEqual(ada.all('moved').map(({ move }) => move), script);

    const release = relay.hold();
    await step(keyboard, 'hold');
    const before = await keyboard.look();
    assert.equal(leftOf((await step(keyboard, 'left')).cells), leftOf(before.cells) - 1);
    await step(keyboard, 'right');
    assert.notDeepEqual((await placePiece(keyboard)).rows, before.rows);
    assert.equal(ada.state.ply, 0, 'all that showed before any reply');
    release();

    const shown = await playOut(keyboard);
    const over = await eventually(() => ada.over);
    assert.deepEqual([over.reason, over.ranked, ada.all('error')], ['won', true, []]);
    assert.deepEqual([shown.ply, shown.rows], [ada.state.ply, ada.state.board.rows]);
    await ada.result.waitFor();
    await ada.shows('score', over.score);
  });

  test('on a phone, strokes and buttons play it, and too high a stack loses', async (t) => {
    const ada = await enter(t, { at: short, ...PHONE });
    await skipTutorial(ada);
    const { finger } = playersOf(ada);
    const moves = () => ada.sent.filter(({ type }) => type === 'move').map(({ move }) => move);
    await stroke(ada, 0, -90);
    await stroke(ada, -30, 0);
    await stroke(ada, 0, 90);
    await eventually(() => moves().includes('drop'));
    assert.match(moves().join(' '), /^hold left (down )+drop$/);
    while ((await step(finger, 'drop')).cells);
    await ada.sees('Topped out');
    assert.deepEqual((await finger.look()).rows, ada.state.board.rows);
  });

  test('a piece falls with no word from the server, and a held key repeats', async (t) => {
    const relay = await startRelay(server);
    t.after(relay.stop);
    const ada = await enter(t, { at: relay, dropsConnections: true, reducedMotion: 'no-preference' });
    await skipTutorial(ada);
    const { look } = playersOf(ada).keyboard;
    const release = relay.hold();
    const { cells } = await look();
    await ada.page.keyboard.down('ArrowLeft');
    await eventually(async () => leftOf((await look()).cells) === 0);
    await eventually(async () => topOf((await look()).cells) > topOf(cells));
    assert.equal((await look()).ply, leftOf(cells), 'keys against the wall are not sent');
    await ada.page.locator('.held').waitFor();
    await ada.page.evaluate(() => window.dispatchEvent(new Event('blur')));
    await ada.page.locator('.held').waitFor({ state: 'detached' });
    release();
    await eventually(() => ada.state.ply === leftOf(cells));
  });
});
