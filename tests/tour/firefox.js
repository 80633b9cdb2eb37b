// Firefox, through Puppeteer, in the pseudo-language.

import { execFileSync } from 'node:child_process';
import puppeteer from 'puppeteer-core';

/** Opens a window for the test `t`. Gives what a Tourist drives. */
export async function openFirefox(t) {
  const executablePath = execFileSync('which', ['firefox-esr'], { encoding: 'utf8' }).trim();
  const extraPrefsFirefox = { 'intl.accept_languages': 'en-XA' };
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, extraPrefsFirefox });
  t.after(() => browser.close());
  const [page] = await browser.pages();
  return {
    name: 'firefox',
    isPseudo: true,
    phone: [360, 640],
    goto: (url) => page.goto(url),
    evaluate: (action, ...args) => page.evaluate(action, ...args),
    resize: (width, height) => page.setViewport({ width, height }),
    screenshot: () => page.screenshot({ captureBeyondViewport: false }),
    key: (key) => page.keyboard.press(key),
    async stroke(from, ...onward) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      for (const { x, y } of onward) await page.mouse.move(x, y);
      await page.mouse.up();
    },
  };
}
