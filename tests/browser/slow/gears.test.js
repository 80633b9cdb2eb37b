// Gear Works in the page, by each kind of input.

import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';
import { assertHas } from '../../support/scenario.js';
import { eventually } from '../../support/wait.js';
import { openHarness } from '../harness.js';

const { visit, close } = await openHarness();
after(close);

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const peg = ({ page }, name) => page.locator(`.gears [data-cell=${name}]`);
const slot = ({ page }, part) => page.locator(`.gears-slot[data-part="${part}"]`);
const movesOf = (visitor) => visitor.all('moved').map(({ move }) => move);

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function carry({ page }, from, to) {
  await page.mouse.move(...await middleOf(from));
  await page.mouse.down();
  await page.mouse.move(...await middleOf(to), { steps: 2 });
}

/** Does `gesture`, which must make that move. */
async function makes(visitor, move, gesture) {
  const count = visitor.all('moved').length;
  await gesture();
  assert.equal((await visitor.nth('moved', count + 1)).move, move);
  await visitor.atRest();
}

const drag = (visitor, move, from, to) => makes(visitor, move, async () => {
  await carry(visitor, from, to);
  await visitor.page.mouse.up();
});

const type = (visitor, move, ...keys) => makes(visitor, move, async () => {
  for (const key of keys) await visitor.page.keyboard.press(key);
});

const tap = (visitor, move, ...targets) => makes(visitor, move, async () => {
  for (const target of targets) await target.tap();
});

describe('Gear Works', { concurrency: 2 }, () => {
  test('a newcomer follows the tutorial, and wins level 1 by mouse and keys', async (t) => {
    const ada = await visit(t, { path: '#/arcade' });
    await ada.press('Play Gear Works');
    await drag(ada, 'b2=16', slot(ada, '16'), peg(ada, 'b2'));
    await drag(ada, 'c2=16:8', slot(ada, '16:8'), peg(ada, 'c2'));
    await drag(ada, 'c3=belt', slot(ada, 'belt'), peg(ada, 'c3'));
    await makes(ada, 'run', () => ada.press('Run'));
    await ada.sees(/^Too slow: 10\srpm, not\s40\./);
    const speeds = await ada.page.locator('.gears-speed').allTextContents();
    assert.deepEqual(speeds, ['↻ 20', '↺ 15', '↻ 15', '↺ 10', '↺ 10']);
    await makes(ada, 'c2=flip', () => peg(ada, 'c2').click());
    await ada.press('Run');

    await slot(ada, '20').waitFor();
    await carry(ada, slot(ada, '20'), peg(ada, 'c3'));
    await ada.page.locator('.gears-mesh.coming').waitFor({ state: 'attached' });
    await makes(ada, 'c3=20', () => ada.page.mouse.up());
    await drag(ada, 'c3b2', peg(ada, 'c3'), peg(ada, 'b2'));
    await type(ada, 'b3=8', 'ArrowDown', '1');
    await type(ada, 'run', 'g');
    await ada.sees('The motion never reaches the target.');
    await type(ada, 'b4=12', 'ArrowDown', 'Space');
    await drag(ada, 'b4=off', peg(ada, 'b4'), ada.page.locator('.gears-palette'));
    await drag(ada, 'c3=16', slot(ada, '16'), peg(ada, 'c3'));
    await ada.page.keyboard.press('g');
    await ada.result.waitFor();
    assertHas(ada.over, { reason: 'won', ranked: true, nextLevel: 2 });
    assert.deepEqual(ada.all('error'), []);
  });

  test('on a phone, taps build a loop that jams in plain sight, and mend it', async (t) => {
    const rules = encodeURIComponent("layout:'D../.../..T',palette:'8 12 16 belt'");
    const ada = await visit(t, { path: `?rules=${rules}#/arcade`, reducedMotion: 'no-preference', ...PHONE });
    await ada.press('Play Gear Works');
    await ada.press('Skip');
    await slot(ada, '8').waitFor();
    await tap(ada, 'a2=belt', slot(ada, 'belt'), peg(ada, 'a2'));
    for (const name of ['b1=8', 'b2=12', 'c2=16']) await tap(ada, name, peg(ada, name.slice(0, 2)));
    await makes(ada, 'run', () => ada.button('Run').dblclick());
    await ada.sees('Jammed!');
    assert.equal(await ada.page.locator('.gears-mesh.binds').count(), 2);
    assert.equal(await ada.page.locator('.gears-speed').count(), 0);
    await tap(ada, 'a2=off', peg(ada, 'a2'));
    await ada.button('Run').tap();
    assert.equal((await eventually(() => ada.over)).reason, 'won');
    assert.equal(movesOf(ada).filter((move) => move === 'run').length, 2, 'a double click runs it once');
  });
});
