// What a browser may do to the page: clear its storage, save a copy, or be too old for it.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { join } from '../support/client.js';
import { scratchFolder } from '../support/programs.js';
import { eventually } from '../support/wait.js';
import { openHarness } from './harness.js';

const { server, visit, close } = await openHarness();
after(close);

const welcomeOf = (visitor) => visitor.all('welcome').at(-1);
const cookiesOf = ({ page }) => page.context().cookies();
const holds = (visitor, token) => eventually(async () => (await cookiesOf(visitor))[0]?.value === token);

/** Comes back as Safari does after a week away, and gives the player's id. */
async function returnWiped(visitor) {
  const count = visitor.all('welcome').length;
  await visitor.page.evaluate(() => localStorage.clear());
  await visitor.page.reload();
  return (await visitor.nth('welcome', count + 1)).player.id;
}

/** For a page that is meant to fail, or is not the server's. */
async function unwatchedPage(t, visitor, options) {
  const page = await visitor.page.context().browser().newPage(options);
  t.after(() => page.close());
  return page;
}

test('the player outlasts local storage, through a change of player, until an erase', async (t) => {
  const ada = await visit(t, { path: '#/player', dropsConnections: true });
  const first = await ada.nth('welcome');
  await holds(ada, first.token);
  assert.equal(await ada.page.evaluate(() => document.cookie), '');
  const [cookie] = await cookiesOf(ada);
  const tomorrow = Math.floor(Date.now() / 1000) + 86_400;
  await ada.page.context().addCookies([{ ...cookie, expires: tomorrow }]);
  // A cookie that can't be read just now must not be taken for none.
  await ada.page.route('**/identity/cookie*', (route) => route.abort(), { times: 1 });
  assert.equal(await returnWiped(ada), first.player.id);
  await eventually(async () => (await cookiesOf(ada))[0].expires > tomorrow);

  const grace = (await join(server, { name: 'Grace' })).welcome;
  const recover = async () => {
    await ada.page.getByLabel('Code from another device').fill(grace.recoveryCode);
    await ada.press('Use code');
    await ada.sees('Welcome back');
  };
  await recover();
  await holds(ada, grace.token);
  assert.equal(await returnWiped(ada), grace.player.id);

  await recover();
  await ada.page.getByLabel('Your name').fill('Grace H');
  await ada.press('Save');
  await ada.sees('Name saved.');
  await ada.press('Erase my data');
  await ada.press('Erase for good');
  await eventually(() => welcomeOf(ada).player.id !== grace.player.id);
  await holds(ada, welcomeOf(ada).token);
  await ada.sees('Your data is erased.');
  assert.equal(ada.sent.findLast(({ type }) => type === 'hello').token, undefined);
  await ada.press('Player');
  await ada.button('Use code').waitFor();
  assert.equal(await ada.page.getByText(/Welcome back|Name saved/).count(), 0);
});

test('a saved copy plays offline, or says where to get one that does', async (t) => {
  const ada = await visit(t);
  await ada.sees('Playing as');
  const session = await ada.page.context().newCDPSession(ada.page);
  const copies = {
    'complete.html': await ada.page.content(),
    'source.html': await (await fetch(server.url)).text(),
    'single.mhtml': (await session.send('Page.captureSnapshot')).data,
  };
  const page = await unwatchedPage(t, ada, { reducedMotion: 'reduce' });
  for (const [name, text] of Object.entries(copies)) {
    const file = joinPath(scratchFolder(), name);
    writeFileSync(file, text);
    await page.goto(pathToFileURL(file).href);
    assert.equal(await page.locator('main').count(), 1, name);
    assert.equal(await page.getByText('If this is a saved copy').isVisible(), name === 'single.mhtml', name);
    if (name === 'single.mhtml') continue;
    await page.getByRole('button', { name: /Click to play|Resign|Skip/ }).first().waitFor();
    await page.getByRole('button', { name: 'Help' }).click();
    await page.waitForURL(/#\/help/);
  }
});

test('a browser that lacks a feature, a syntax or scripts gets a notice', async (t) => {
  const ada = await visit(t);
  await ada.sees('Playing as');
  assert.equal(await ada.page.getByText('can’t run here').isVisible(), false);
  const source = await (await fetch(server.url)).text();
  const browsers = [
    [{}, source.replace('<script>', '$&CSS.supports = (feature) => !feature.includes(":has");'), 'too old'],
    [{}, source.replace('<script>', '$&a ?! b;'), 'too old'],
    [{ javaScriptEnabled: false }, source, 'needs JavaScript'],
  ];
  for (const [options, html, words] of browsers) {
    const page = await unwatchedPage(t, ada, options);
    await page.setContent(html);
    assert.match(await page.locator('#cannot-run p:visible').first().textContent(), new RegExp(words));
    assert.equal(await page.locator('main').count(), 0);
  }
});
