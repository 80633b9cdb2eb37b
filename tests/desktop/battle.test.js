// Battle's lesson on the desktop. Whole battles are in slow/.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openDesktop } from './harness.js';

test('in the smallest window, the lesson shows frost coming, blocked, landed and thawed', async (t) => {
  const ada = await openDesktop(t, { args: ['--offline'], size: [360, 480] });
  const cellsThatAre = (what) => ada.screen.items.filter(({ label }) => label.startsWith(`${what} `));
  async function follow(step) {
    await ada.sees(`Step ${step} of 5`);
    await ada.swap(await ada.hint());
    await ada.sees(step < 5 ? `Step ${step + 1} of 5` : 'Well played');
    if (step < 5) await ada.sees('board idle');
  }
  await ada.press('Battle');
  await ada.press('Battle lesson');
  await follow(1);
  await ada.sees('Tug of war: -100');
  assert.equal(cellsThatAre('warned').length, 1);
  await follow(2);
  await ada.sees('Heat: ×1.2');
  assert.deepEqual([cellsThatAre('warned').length, cellsThatAre('frozen').length], [2, 0]);
  await follow(3);
  assert.deepEqual([cellsThatAre('warned').length, cellsThatAre('frozen').length], [0, 2]);
  await follow(4);
  assert.equal(cellsThatAre('frozen').length, 1);
  await follow(5);
  await ada.sees('Tug of war: 310');
});
