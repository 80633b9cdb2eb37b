// Around a race on the desktop: the choice of duel, the host's terms, a series, emotes and the live screen.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { join } from '../../support/client.js';
import { skipCountdown, startDuel, startSuddenDeath } from '../../support/duels.js';
import { serverFor } from '../../support/scenario.js';
import { openDesktop } from '../harness.js';

const NEXT_GAME_MS = 10_000;
const OFFER_PATIENCE_MS = 30_000;

const overlap = (a, b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;

async function gather(t) {
  const server = await serverFor(t, { args: ['--no-rate-limits', '--test-mode'] });
  return { server, bo: await join(server, { name: 'Bo' }), cy: await join(server, { name: 'Cy' }) };
}

describe('around a race', { concurrency: 2 }, () => {
  test('Quick race remembers Classic, and its Battle offers bots', async (t) => {
    const { server } = await gather(t);
    const ada = await openDesktop(t, { server });
    for (const label of ['Quick race', 'Skip']) await ada.press(label);
    await ada.sees('Battle · Rated duel');
    await ada.press('Classic');
    await ada.sees('Classic · Rated duel');
    await ada.stop();

    const again = await openDesktop(t, { server, home: ada.home });
    await again.press('Quick race');
    await again.sees('Classic · Rated duel');
    await again.press('Battle');
    await again.sees('Medium bot', undefined, OFFER_PATIENCE_MS);
    await again.press('Medium bot');
    await again.sees('Battle · Friendly race');
    await again.sees('board idle');
  });

  test('the host sets the terms, and steps past a Battle that three can’t play', async (t) => {
    const { server, bo, cy } = await gather(t);
    const ada = await openDesktop(t, { server, size: [1000, 680] });
    const room = (wanted) => bo.next((message) => message.type === 'room' && wanted(message));
    for (const label of ['Live now', 'New public room']) await ada.press(label);
    const code = (await ada.sees(/^code /)).label.slice('code '.length);
    await bo.ask('join_room', { code });
    await ada.press('Time limit next');
    await ada.sees('30 s');
    await ada.press('Move limit previous');
    await ada.press('Series previous');
    await ada.sees('30 s · 100 moves · Best of 5 · Game 1 · Public');
    await ada.press('Time limit previous');
    await ada.press('Private');
    assert.deepEqual((await room((it) => !it.public)).changes, { moves: 100 });

    await ada.press('Mode previous');
    await ada.sees('2 of 2 seated');
    await ada.press('Mode next');
    await ada.sees('2 of 4 seated');
    await cy.ask('join_room', { code });
    await ada.sees('3 of 4 seated');
    await ada.press('Mode previous');
    await ada.sees('Blitz · Friendly race');
  });

  test('a series of Battles is found from the menu, and played with emotes to its winner', async (t) => {
    const { server, bo } = await gather(t);
    await bo.ask('create_room', { mode: 'battle', bestOf: 3, public: true, rules: { lead: 1 } });
    const ada = await openDesktop(t, { server });
    await ada.sees('3 online · 1 public room');
    for (const label of ['Live now', 'Join Bo’s room', 'Ready']) await ada.press(label);
    await bo.ask('emote', { emote: 'hello' });
    await ada.sees('Hello!');
    await bo.ask('ready');
    await skipCountdown(bo);

    const board = await ada.sees(/^hint /);
    await ada.keys('t');
    assert.ok(!overlap(await ada.sees('Wow!', ({ widget }) => widget), board));
    await ada.keys('Right');
    await ada.keys('Return');
    await bo.next(({ type, emote }) => type === 'emoted' && emote === 'luck');
    await ada.swap(await ada.hint());
    for (const text of [/^You knocked out Bo in/, 'You lead 1–0', /Starts in/]) await ada.sees(text);
    await ada.sees(/^Best move/);
    await bo.ask('test_advance', { ms: NEXT_GAME_MS });
    await skipCountdown(bo);
    await ada.swap(await ada.hint());
    await ada.sees('You win the series!');

    for (const label of ['Emotes', 'Mute emotes']) await ada.press(label);
    await ada.keys('Escape');
    await bo.ask('emote', { emote: 'gg' });
    await bo.ask('ready');
    await ada.sees('Wants a rematch');
    assert.equal(ada.find('Good game!'), undefined);
    await ada.press('Replay side by side');
    await ada.gone('You win the series!');
  });

  test('a watcher follows the live duel to its standings, and goes back to the list', async (t) => {
    const { server, bo, cy } = await gather(t);
    await startDuel([bo, cy]);
    const ada = await openDesktop(t, { server });
    for (const label of ['Live now', 'Watch the duel']) await ada.press(label);
    await ada.sees('Watching');
    await bo.move();
    await bo.ask('test_advance', { ms: 200_000 });
    await ada.sees('Bo wins on points');
    await ada.keys('Escape');
    await ada.sees('No duel is on just now.');
  });

  test('a watcher sees a knockout before the standings', async (t) => {
    const { server, bo, cy } = await gather(t);
    await startSuddenDeath([bo, cy]);
    const ada = await openDesktop(t, { server });
    for (const label of ['Live now', 'Watch Bo’s room']) await ada.press(label);
    await ada.sees('Watching');
    await bo.move();
    await ada.sees('Knockout!');
    await ada.sees('Bo wins by knockout');
  });
});
