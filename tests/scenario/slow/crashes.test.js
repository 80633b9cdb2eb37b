import { test } from 'node:test';
import { crashWhilePlaying } from '../../support/crash.js';

test('one database loses no saved result over 25 crashes', async (t) => {
  let db;
  for (let round = 0; round < 25; round++) {
    await t.test(`crash ${round + 1}`, async (crash) => {
      db = await crashWhilePlaying(crash, { players: 30, savesBeforeCrash: 1 + round * 17, db });
    });
  }
});
