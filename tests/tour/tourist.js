// Someone at the page in any browser. They act by real mouse and key events, and go by names and text.

import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { straysAmong } from '../support/pseudo.js';
import { eventually } from '../support/wait.js';
import { coloursAt, flaws, isSettled, listen, overhear, reach } from './probes.js';

const WINDOW = [900, 600];
const PHONE_ON_ITS_SIDE = [667, 320];

export class Tourist {
  flaws = [];
  /** What they typed, which is in no catalogue. */
  ownWords = [];

  /** `browser` is what firefox.js or webkit.js opens. */
  constructor(browser) {
    this.browser = browser;
    /** The window has the first of these. */
    this.sizes = [WINDOW, PHONE_ON_ITS_SIDE, browser.phone];
  }

  /** Loads the page anew. */
  async open(url) {
    await this.noteFaults();
    await this.browser.goto('about:blank');
    await this.resize(this.sizes[0]);
    await this.browser.goto(url);
    await this.browser.evaluate(listen);
    if (this.browser.isPseudo) await this.browser.evaluate(overhear);
  }

  goTo(hash) {
    return this.browser.evaluate((to) => void (location.hash = to), hash);
  }

  /** Waits for a function, run in the page, to give something truthy. */
  async until(probe, ...args) {
    try {
      return await eventually(() => this.browser.evaluate(probe, ...args));
    } catch (cause) {
      await this.photograph('failure');
      const text = await this.browser.evaluate(() => document.body.innerText.replace(/\s+/g, ' '));
      throw new Error(`waited for ${probe.name || probe} ${args}; the page says: ${text}`, { cause });
    }
  }

  sees(text) {
    const says = (words) => (
      document.body.innerText.replaceAll('\u0323', '').toLowerCase().includes(words.toLowerCase())
    );
    return this.until(says, text);
  }

  /** The latest message of a type, or the latest `state`. */
  heard(type) {
    return this.until((key) => window.seen[key], type);
  }

  /** Does `action`, and gives the next message of that type. */
  async causes(type, action) {
    await this.browser.evaluate((key) => delete window.seen[key], type);
    await action();
    return this.heard(type);
  }

  async click(selector, name = '') {
    await this.browser.stroke(await this.until(reach, selector, name));
  }

  async drag(from, to) {
    await this.browser.stroke(await this.until(reach, from, ''), await this.until(reach, to, ''));
  }

  /** Clicks the button or link whose name begins so. */
  async press(name) {
    await this.until(isSettled);
    await this.click('button, a', name);
  }

  async type(...keys) {
    for (const key of keys) await this.browser.key(key);
  }

  async resize(size) {
    await this.browser.resize(...size);
    await this.until((width, height) => innerWidth === width && innerHeight === height, ...size);
    await this.browser.evaluate(() => new Promise((drawn) => {
      requestAnimationFrame(() => requestAnimationFrame(() => drawn()));
    }));
  }

  /** Waits for a screen's text, and notes its flaws on a phone, both ways up, and in a window. */
  async inspect(screen, text) {
    await this.sees(text);
    await this.until(isSettled);
    for (const size of this.sizes) {
      if (size !== this.sizes[0]) await this.resize(size);
      const view = `${screen}-${size.join('x')}`;
      this.flaws.push(...(await this.browser.evaluate(flaws)).map((flaw) => `${view}: ${flaw}`));
      await this.photograph(view);
    }
    this.sizes.reverse();
  }

  /** What is really on the screen at these points. */
  async colours(points) {
    const png = Buffer.from(await this.browser.screenshot()).toString('base64');
    return this.browser.evaluate(coloursAt, png, points);
  }

  async photograph(view) {
    const folder = process.env.TOUR_SCREENSHOTS;
    if (!folder) return;
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${this.browser.name}-${view}.png`), await this.browser.screenshot());
  }

  async noteFaults() {
    const [faults, said] = await this.browser.evaluate(() => {
      const noted = [window.seen?.faults.splice(0) ?? [], [...window.said ?? []]];
      window.said?.clear();
      return noted;
    });
    const strays = straysAmong(said, this.ownWords);
    this.flaws.push(...faults, ...strays.map((text) => `“${text}” is not from the catalogue`));
  }

  /** Fails on every flaw, script error, breach of the CSP and stray word since the last call. */
  async assertFlawless() {
    await this.noteFaults();
    assert.deepEqual(this.flaws.splice(0), []);
  }
}
