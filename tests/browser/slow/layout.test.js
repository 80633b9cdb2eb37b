// Every screen fits every size, from a small phone to 4K.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { eventually } from '../../support/wait.js';
import { openHarness, practice } from '../harness.js';
import { clicks } from '../visitor.js';

const { visit, close } = await openHarness();
after(close);

const SIZES = [[320, 568], [390, 844], [844, 390], [1440, 900], [3840, 2160]];
/** The smallest target that WCAG 2.2 allows. */
const TARGET_MIN_PX = 24;

/** Runs in the page: what is off screen, too small to press, spilling its text, or over something else. */
function misfits(targetMinPx) {
  const parts = [...document.querySelectorAll('h1, h2, button, input, code, dd, .stat, .board-slot, .scores')]
    .filter((part) => part.checkVisibility() && !part.closest('[inert]'))
    .map((part) => ({ part, box: part.getBoundingClientRect(), name: part.className || part.tagName }));
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  return parts.flatMap(({ part, box, name }, index) => [
    Math.min(box.left, box.top, innerWidth - box.right, innerHeight - box.bottom) < 0 && `${name} is cut off`,
    part.matches('button, input') && Math.min(box.width, box.height) < targetMinPx && `${name} is too small`,
    !part.matches('input') && part.scrollWidth > part.clientWidth + 1 && `${name} spills`,
    ...parts.slice(0, index).map((other) => overlap(box, other.box) && `${name} is over ${other.name}`),
  ]).filter(Boolean);
}

async function assertFits({ page }, screen, checkMore) {
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    assert.deepEqual(await page.evaluate(misfits, TARGET_MIN_PX), [], `${screen} at ${width}x${height}`);
    await checkMore?.(Math.min(width, height));
  }
  await page.setViewportSize({ width: SIZES[0][0], height: SIZES[0][1] });
}

test('every screen fits, and the board and HUD grow with the window', async (t) => {
  const ada = await visit(t, { path: practice({ moves: 1, seconds: 600 }) });
  await ada.sees('Playing as');
  await assertFits(ada, 'the start screen');
  await ada.start();
  await assertFits(ada, 'the game', async (shortSide) => {
    const board = await ada.page.locator('.board-slot').boundingBox();
    const score = await ada.page.locator('.stat-score .stat-value').boundingBox();
    assert.ok(board.width > 0.85 * shortSide && Math.abs(board.width - board.height) < 1);
    assert.ok(score.height > 0.05 * shortSide);
  });
  for (const screen of ['the first result', 'a later result']) {
    await ada.atRest();
    await eventually(async () => (await ada.centres('a1h8'))[1].x < SIZES[0][0]);
    await ada.finish(clicks);
    await ada.result.waitFor();
    await assertFits(ada, screen);
    await ada.start(() => ada.press('Click to play again'));
  }
  await ada.press('Menu');
  for (const screen of ['Leaderboard', 'Player']) {
    await ada.press(screen);
    await ada.page.getByRole('heading', { name: screen }).waitFor();
    await assertFits(ada, screen);
    await ada.press('Back');
  }
});

test('a notch and a home bar hide nothing, and the board is sharp at three pixels a point', async (t) => {
  const insets = { left: 47, right: 47, bottom: 21 };
  const viewport = { width: 844, height: 390 };
  const ada = await visit(t, { viewport, deviceScaleFactor: 3, isMobile: true });
  const session = await ada.page.context().newCDPSession(ada.page);
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets });
  await ada.start();
  for (const part of await ada.page.locator('.wing, .board-slot').all()) {
    const { x, y, width, height } = await part.boundingBox();
    assert.ok(x >= insets.left && x + width <= viewport.width - insets.right);
    assert.ok(y + height <= viewport.height - insets.bottom);
  }
  const ratioOf = (canvas) => canvas.width / canvas.getBoundingClientRect().width;
  const ratio = await ada.page.locator('canvas').last().evaluate(ratioOf);
  assert.ok(Math.abs(ratio - 3) < 0.01, `the canvas has ${ratio} pixels a point`);
});
