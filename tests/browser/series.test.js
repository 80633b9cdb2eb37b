// A public room found from the menu, a series of Battles there, and emotes all the way.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { join } from '../support/client.js';
import { startServer } from '../support/server.js';
import { openHarness, SERVER_ARGS } from './harness.js';

const { visit, close } = await openHarness();
after(close);

const COUNTDOWN_MS = 3000;
const NEXT_GAME_MS = 10_000;

/** Runs in the page. */
function trayCoversBoard() {
  const [a, b] = ['.emote-tray', '.stage'].map((at) => document.querySelector(at).getBoundingClientRect());
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

test('a series of Battles leads on from knockout to knockout, and ends with its winner', async (t) => {
  const server = await startServer({ args: [...SERVER_ARGS, '--test-mode'] });
  const bo = await join(server, { name: 'Bo' });
  const skip = (ms) => bo.ask('test_advance', { ms });
  await bo.ask('create_room', { mode: 'battle', bestOf: 3, public: true, rules: { lead: 1 } });
  const ada = await visit(t, { at: server, viewport: { width: 360, height: 640 }, hasTouch: true });
  t.after(() => server.stop());
  const { page } = ada;
  const heading = (name) => page.getByRole('heading', { name }).waitFor();

  await ada.follow('2 online · 1 public room');
  await ada.sees('Battle · Best of 3 · 1 of 2 seated');
  await ada.press('Join Bo’s room');
  await ada.sees('Best of 3 · Game 1');
  await bo.ask('emote', { emote: 'hello' });
  await page.locator('.room-seats li', { hasText: 'Bo' }).getByText('Hello!').waitFor();
  await bo.ask('ready');
  await ada.press('Ready');
  await ada.nth('countdown');
  await ada.start(() => skip(COUNTDOWN_MS));

  await ada.button('Emotes').tap();
  assert.equal(await page.evaluate(trayCoversBoard), false);
  await page.keyboard.press('2');
  await bo.next(({ type, emote }) => type === 'emoted' && emote === 'luck');
  assert.ok(await page.evaluate(() => document.activeElement.dataset.cell), 'the board has the focus again');
  await bo.move();
  await heading('Knocked out');
  for (const text of [/^Bo got you in \d+ s/, 'Bo leads 1–0', /Game 2 · Starts in/]) await ada.sees(text);

  await skip(NEXT_GAME_MS);
  await ada.nth('countdown', 2);
  await ada.start(() => skip(COUNTDOWN_MS));
  await bo.move();
  await heading('Bo wins the series');
  await ada.sees('Bo took it 2–0');
  await ada.button('Rematch').waitFor();
  await ada.press('Leave');
  await heading('Live now');
});
