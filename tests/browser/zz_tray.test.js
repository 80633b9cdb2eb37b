import { after, test } from 'node:test';
import { join } from '../support/client.js';
import { startServer } from '../support/server.js';
import { openHarness, SERVER_ARGS } from './harness.js';
const { visit, close } = await openHarness();
after(close);
for (const terms of [{ mode: 'battle' }, { mode: 'blitz' }, { game: 'blocks', mode: 'sprint' }, { game: 'sudoku' }, { game: 'gears' }]) test('tray', async (t) => {
  const server = await startServer({ args: [...SERVER_ARGS, '--test-mode'] });
  const bo = await join(server, { name: 'Bo' });
  const { code } = await bo.ask('create_room', terms);
  const ada = await visit(t, { at: server, path: `#/room/${code}` });
  t.after(() => server.stop());
  const { page } = ada; const name = terms.game ?? terms.mode;
  await bo.ask('ready'); await ada.press('Ready'); await ada.nth('countdown'); await bo.ask('test_advance', { ms: 3000 });
  await ada.press('Emotes');
  for (const [w, h] of [[320, 568], [360, 640], [375, 667], [390, 844], [360, 740], [412, 830], [768, 1024], [667, 320], [568, 320], [844, 390], [800, 560], [1280, 720]]) {
    await page.setViewportSize({ width: w, height: h }); await page.waitForTimeout(100);
    const r = await page.evaluate(() => { const [a, b] = ['.table .emote-tray', '.stage'].map((at) => document.querySelector(at).getBoundingClientRect()); return [Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top), a.top < 0 || a.bottom > innerHeight || a.right > innerWidth || a.left < 0 || a.width < 50]; });
    if ((r[0] > 0 && r[1] > 0) || r[2]) { console.log(name, w, h, r); }
    if ([320, 568].includes(w)) await page.screenshot({ path: `/tmp/rooms-shots/t-${name}-${w}.png` });
  }
  await page.keyboard.press('3'); await bo.next('emoted'); console.log(name, 'moves', ada.sent.filter(({ type }) => type === 'move').length);
  await bo.ask('resign'); if (name !== 'battle') { await ada.press('Resign'); await ada.press('Yes, resign'); } await page.locator('.standings').waitFor(); console.log(await page.locator('.standings-body').innerText().then((s) => s.replace(/\n+/g, '|')));
});
