// The desktop client while an operator restarts and moderates the server, and a player who erases themself.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { operatedServer } from '../../browser/operating.js';
import { join } from '../../support/client.js';
import { eventually } from '../../support/wait.js';
import { openDesktop } from '../harness.js';

/** Long enough for a running clock to show another second. */
const TICK_MS = 1100;

describe('operating', { concurrency: 2 }, () => {
  test('a game outlasts a restart, and its result a closed client', async (t) => {
    const server = await operatedServer(t);
    const ada = await openDesktop(t, { server });
    await ada.press('Click to play');
    await ada.press('Skip');
    await ada.sees('Moves: 30');
    await ada.swap(await ada.hint());
    await ada.sees('Moves: 29');
    const hint = await ada.hint();
    await server.stop();
    await ada.sees('the server is restarting');
    const { label } = await ada.sees(/^Time: /);
    await sleep(TICK_MS);
    assert.equal(ada.find(/^Time: /).label, label);
    await server.start();
    await ada.gone('Reconnecting…');
    assert.equal(await ada.hint(), hint);
    await ada.swap(hint);
    await ada.sees('Moves: 28');

    await ada.stop();
    const elsewhere = await join(server, { token: ada.kept.token });
    const { score } = await elsewhere.request('resign');
    await elsewhere.drop();
    const again = await openDesktop(t, { server, home: ada.home });
    await again.sees('result ready');
    await again.sees(score.toLocaleString('en'));
    assert.equal(again.kept.notes.unseenRun, undefined);
    await again.press('Click to play again');
    await again.sees('Moves: 30');
  });

  test('erasing gives a new player, a rename shows, and a ban leaves offline play', async (t) => {
    const server = await operatedServer(t);
    const ada = await openDesktop(t, { server });
    const token = await eventually(() => ada.kept.token);
    await ada.press('Player');
    await ada.press('Erase my data');
    await ada.keys('Return');
    await ada.gone('Erase for good');
    assert.equal(ada.kept.token, token, 'Enter keeps the data');
    await ada.press('Erase my data');
    await ada.press('Erase for good');
    await ada.sees(/^Your data is erased/);
    const fresh = await eventually(() => ada.kept.token !== token && ada.kept.token);
    await assert.rejects(join(server, { token }), /bad_token/);

    const { label } = await ada.sees(/^Playing as /);
    await server.command('rename', label.slice('Playing as '.length), 'Ada');
    await ada.sees('Playing as Ada');
    await server.command('ban', 'Ada');
    await ada.sees('You are banned');
    await ada.stop();
    const again = await openDesktop(t, { server, home: ada.home });
    await again.sees('You are banned');
    await again.press('Play offline');
    await again.gone('You are banned');
    assert.equal(again.kept.token, fresh);
  });
});
