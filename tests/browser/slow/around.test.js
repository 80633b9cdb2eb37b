// Around a race: the choice of duel, the host's terms, muting, watching, and who is online.

import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';
import { join } from '../../support/client.js';
import { startDuel, startSuddenDeath } from '../../support/duels.js';
import { startServer } from '../../support/server.js';
import { eventually } from '../../support/wait.js';
import { openHarness, SERVER_ARGS } from '../harness.js';

const { visit, close } = await openHarness();
after(close);

const COUNTDOWN_MS = 3000;
const POLL_MS = 10_000;

const heading = ({ page }, name) => page.getByRole('heading', { name }).waitFor();
const sent = (visitor, type) => visitor.sent.filter((message) => message.type === type);

async function gather(t, options) {
  const server = await startServer({ args: [...SERVER_ARGS, '--test-mode'] });
  const ada = await visit(t, { at: server, ...options });
  const [bo, cy] = [await join(server, { name: 'Bo' }), await join(server, { name: 'Cy' })];
  t.after(() => server.stop());
  return { server, ada, bo, cy, skip: (ms) => bo.ask('test_advance', { ms }) };
}

describe('around a race', { concurrency: 2 }, () => {
  test('Quick race teaches Battle once, offers bots and no ghost, and remembers Classic', async (t) => {
    const { server, ada } = await gather(t, { newcomer: true, path: '#/quick' });
    const { page } = ada;
    assert.equal((await ada.nth('started')).mode, 'battle-lesson');
    assert.deepEqual(sent(ada, 'queue'), []);
    await ada.press('Skip');
    assert.equal((await ada.nth('queued')).mode, 'battle');
    await page.getByRole('radio', { name: 'Classic' }).check();
    assert.equal((await ada.nth('queued', 2)).mode, 'classic');
    await page.goto(server.url);
    await ada.follow('Quick race');
    assert.equal((await ada.nth('queued', 3)).mode, 'classic');

    await page.goto(`${server.url}/#/quick/battle`);
    await ada.button('Medium bot').waitFor();
    assert.equal(await page.getByRole('button', { name: /^Ghost of/ }).count(), 0);
    const { mode, racers } = await ada.start(() => ada.press('Medium bot'));
    assert.deepEqual([mode, racers.map(({ house }) => house)], ['battle', [null, 'medium']]);
  });

  test('the host sets the terms, a limit leaves the other alone, and Battle lends its seats', async (t) => {
    const { ada, bo, cy } = await gather(t);
    const { page } = ada;
    const code = (await ada.openRoom()).slice(-5);
    const room = (wanted) => bo.next((message) => message.type === 'room' && wanted(message));
    const pick = (label, value) => page.getByLabel(label, { exact: true }).selectOption(value);
    await bo.ask('join_room', { code });
    await pick('Time limit', '45');
    await ada.page.locator('.room .room-terms', { hasText: '45 s' }).waitFor();
    await pick('Move limit', '10');
    await ada.sees('10 moves');
    await pick('Series', '5');
    await page.getByText('List this room publicly').click();
    const set = await room((it) => it.public);
    assert.deepEqual([set.changes, set.bestOf], [{ seconds: 45, moves: 10 }, 5]);
    await pick('Time limit', '');
    await room(({ changes }) => changes.moves === 10 && !changes.seconds);

    await cy.ask('join_room', { code });
    await pick('Mode', 'battle');
    await eventually(() => ada.all('error').length === 1);
    await eventually(async () => (await page.getByLabel('Mode').inputValue()) === 'classic');
    await cy.ask('leave');
    await pick('Mode', 'battle');
    await ada.sees('2 of 2 seated');
    assert.ok(await ada.button('Add a simple bot').isDisabled());
    assert.ok(await page.getByLabel('Move limit').isHidden());
    await pick('Mode', 'blitz');
    await ada.sees('2 of 4 seated');
    await pick('Game', 'blocks');
    await pick('Mode', 'sprint');
    await room(({ mode }) => mode === 'sprint');
  });

  test('muted emotes stay muted, and Settings brings them back', async (t) => {
    const { server, ada, bo } = await gather(t);
    const { page } = ada;
    const { code } = await bo.ask('create_room');
    await page.goto(`${server.url}/#/room/${code}`);
    await ada.press('Emotes');
    await ada.press('Mute emotes');
    await page.reload();
    await ada.button('Ready').waitFor();
    await bo.ask('emote', { emote: 'oops' });
    await ada.nth('emoted');
    for (const key of ['t', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
    await ada.press('Wow!');
    await page.locator('.own .emote-bubble').waitFor();
    assert.deepEqual(await page.locator('.emote-bubble').allTextContents(), ['Wow!']);

    await page.goto(`${server.url}/#/settings`);
    await page.getByRole('radiogroup', { name: 'Others’ emotes' }).getByLabel('Shown').check();
    await page.goto(`${server.url}/#/room/${code}`);
    await ada.button('Ready').waitFor();
    await bo.ask('emote', { emote: 'gg' });
    await page.locator('.emote-bubble', { hasText: 'Good game!' }).waitFor();
  });

  test('a winner has highlights, a fold and one replay, can wait, and says ready by Enter', async (t) => {
    const { server, ada, bo, skip } = await gather(t);
    const { page } = ada;
    const { code } = await bo.ask('create_room', { mode: 'battle', bestOf: 3, rules: { lead: 1 } });
    await page.goto(`${server.url}/#/room/${code}`);
    await bo.ask('ready');
    await ada.press('Ready');
    await ada.nth('countdown');
    await ada.start(() => skip(COUNTDOWN_MS));
    for (const { x, y } of await ada.centres(ada.state.hint)) await page.mouse.click(x, y);
    await heading(ada, 'Knockout!');
    await ada.press('Wait');
    await ada.button('Wait').waitFor({ state: 'hidden' });
    await page.reload();
    await page.locator('.highlights', { hasText: `+${ada.over.bestMove.points}` }).waitFor();
    assert.ok(await page.getByText(ada.over.commitment).isHidden());
    await page.getByText('Fair play').click();
    await ada.sees(ada.over.commitment);
    await ada.follow('Replay side by side');
    await page.waitForURL(`**/replay/${ada.over.runId}`);
    await page.goBack();
    await heading(ada, 'Knockout!');
    await page.locator('.unread').waitFor({ state: 'detached' });
    await page.keyboard.press('Enter');
    await ada.button('Not ready').waitFor();
    await bo.ask('leave');
    await heading(ada, 'You win the series!');
  });

  test('a watcher follows the live duel to its standings, and then searches for one', async (t) => {
    const { server, ada, bo, cy, skip } = await gather(t);
    await startDuel([bo, cy]);
    await ada.page.goto(`${server.url}/#/live`);
    await ada.press('Watch the duel');
    await heading(ada, 'Watching');
    await ada.page.reload();
    await heading(ada, 'Watching');
    await bo.move();
    await skip(200_000);
    await heading(ada, 'Bo wins on points');
    assert.equal(await ada.button('Emotes').count(), 0);
    await ada.press('Quick race');
    assert.equal((await ada.nth('queued')).mode, 'battle');
  });

  test('a watcher sees a knockout before the standings', async (t) => {
    const { server, ada, bo, cy } = await gather(t);
    await startSuddenDeath([bo, cy]);
    await ada.page.goto(`${server.url}/#/live`);
    await ada.press('Watch Bo’s room');
    await heading(ada, 'Watching');
    await bo.move();
    await ada.page.locator('.watch').getByText('Knockout!').waitFor();
    await heading(ada, 'Bo wins by knockout');
  });

  test('only a menu that can be seen asks who is online', async (t) => {
    const ada = await visit(t, { prepare: (context) => context.clock.install() });
    const { page } = ada;
    const setHidden = (value) => page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
    /** How often it asks in two periods. */
    async function asksInAWhile() {
      const before = sent(ada, 'activity').length;
      for (let step = 0; step < 20; step++) await page.clock.runFor(POLL_MS / 10);
      return sent(ada, 'activity').length - before;
    }
    await ada.sees('1 online');
    assert.ok((await asksInAWhile()) >= 1);
    await setHidden(true);
    assert.equal(await asksInAWhile(), 0);
    const asked = ada.all('activity').length;
    await setHidden(false);
    await ada.nth('activity', asked + 1);
    await ada.press('Help');
    await heading(ada, /^(Help|How to play)$/);
    assert.equal(await asksInAWhile(), 0);
  });
});
