// New recovery codes that go astray, linked devices, and a player's data.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { join } from '../../support/client.js';
import { rankedRun } from '../../support/scenario.js';
import { eventually } from '../../support/wait.js';
import { scan } from '../big-screen.js';
import { openHarness } from '../harness.js';
import { operatedServer } from '../operating.js';
import { Visitor } from '../visitor.js';

const { server, visit, close } = await openHarness();
after(close);

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
const cookieHolds = (context, token) => eventually(async () => (await context.cookies())[0]?.value === token);

async function enterCode(visitor, code) {
  await visitor.page.locator('dialog.unread').waitFor({ state: 'detached' });
  await visitor.page.getByLabel('Code from another device').last().fill(code);
  await visitor.page.keyboard.press('Enter');
}

async function replaceCode(visitor) {
  await visitor.press('New code');
  await visitor.press('Replace it');
}

/** A visitor whose `recovery` never comes: `lose(line)` is called in its place. */
async function losingReply(t, lose) {
  const lost = [];
  const prepare = (context) => context.routeWebSocket(/ws$/, (line) => {
    line.connectToServer().onMessage((text) => {
      const message = JSON.parse(text);
      if (message.type !== 'recovery') return line.send(text);
      lost.push(message);
      return lose(line);
    });
  });
  const ada = await visit(t, { path: '#/player', prepare, dropsConnections: true });
  await eventually(() => ada.page.getByLabel('Your name').inputValue());
  const name = await ada.page.getByLabel('Your name').inputValue();
  await replaceCode(ada);
  return { ada, name, recovery: await eventually(() => lost[0]) };
}

test('a new code whose reply is lost with the line comes on the next', async (t) => {
  const { ada, name, recovery } = await losingReply(t, (line) => line.close());
  await ada.sees('You have a new code.');
  await ada.press('Show');
  await ada.sees(recovery.recoveryCode);
  assert.equal(await ada.page.getByLabel('Your name').inputValue(), name);
  await cookieHolds(ada.page.context(), recovery.token);
});

test('one whose tab is closed before the reply comes to the next tab, and its cookie', async (t) => {
  const { ada, name, recovery } = await losingReply(t, () => {});
  const context = ada.page.context();
  await ada.page.close();
  const next = await Visitor.open(context, server.url);
  await next.sees(`Playing as ${name}`);
  await cookieHolds(context, recovery.token);
  await next.page.evaluate(() => localStorage.clear());
  await next.page.reload();
  await next.sees(`Playing as ${name}`);
});

test('a second tab follows a new code, and another device is signed out until it is given it', async (t) => {
  const first = await visit(t);
  const { player, recoveryCode } = await first.nth('welcome');
  const phone = await visit(t, { path: '#/player', ...PHONE });
  await phone.nth('welcome');
  await enterCode(phone, recoveryCode);
  await phone.sees('Welcome back');
  const second = await Visitor.open(first.page.context(), `${server.url}/#/player`);
  await second.nth('welcome');
  await replaceCode(second);
  const fresh = await second.nth('recovery');
  await second.sees('You have a new code.');
  await first.page.bringToFront();
  await first.press('Play here');
  assert.equal((await first.nth('welcome', 2)).token, fresh.token);

  await phone.press('Play here');
  await phone.sees('Your recovery code was replaced');
  await phone.nth('welcome', 3);
  await phone.page.goto(server.url);
  await phone.button('Play as a new player').waitFor();
  await enterCode(phone, fresh.recoveryCode);
  await phone.sees(`Playing as ${player.name}`);
  await phone.button('Play as a new player').waitFor({ state: 'hidden' });
});

test('a reissue signs a player out, and is not called an erasure', async (t) => {
  const own = await operatedServer(t);
  const ada = await visit(t, { at: own });
  await own.command('reissue', (await ada.nth('welcome')).player.id);
  await ada.sees('Your recovery code was replaced');
  assert.equal(await ada.page.getByText('has erased').count(), 0);
  await ada.press('Play as a new player');
  await ada.start();
});

test('a scanned QR code links a new device, once, and leaves no code in an address', async (t) => {
  const ada = await visit(t, { path: '#/player', viewport: { width: 900, height: 700 } });
  const asked = [];
  ada.page.on('request', (request) => asked.push(request.url()));
  const { player } = await ada.nth('welcome');
  await ada.press('Link a device');
  await ada.page.getByRole('dialog').getByRole('button', { name: 'Show' }).click();
  const { code } = await ada.nth('device_link');
  assert.equal(await scan(ada), `${server.url}/#/link/${code}`);
  assert.deepEqual(asked.filter((url) => url.includes(code)), []);

  const phone = await visit(t, { path: `#/link/${code}`, ...PHONE });
  await phone.sees('This device is linked');
  assert.deepEqual(phone.all('welcome').map((welcome) => welcome.player.id), [player.id]);
  assert.ok(!phone.page.url().includes(code));
  await ada.press('Play here');
  assert.equal(await ada.page.locator('.qr').count(), 0);

  const late = await visit(t, { path: `#/link/${code}` });
  await late.sees('wrong, used or out of date');
  assert.notEqual((await late.nth('welcome')).player.id, player.id);
});

test('a device with games asks before the code box switches it', async (t) => {
  const [own, other] = [await join(server, { name: 'Cy' }), await join(server, { name: 'Grace' })];
  await rankedRun(own);
  const { code } = await other.ask('link_device');
  const ada = await visit(t, { path: '#/player' });
  await ada.nth('welcome');
  await enterCode(ada, own.welcome.recoveryCode);
  await ada.sees('Welcome back');
  for (const answer of ['Keep this player', 'Switch player']) {
    await ada.page.goto(`${server.url}/#/tournaments/code`);
    await ada.page.getByLabel('Have a code?').fill(code.toLowerCase().replace(/.../g, '$& '));
    await ada.page.keyboard.press('Enter');
    await ada.sees('This device plays as Cy');
    await ada.press(answer);
    await ada.sees(answer === 'Switch player' ? 'Playing as Grace' : 'Recovery code');
  }
});

test('a link code runs down, and is then taken off the page', async (t) => {
  const ada = await visit(t, { path: '#/player' });
  await ada.nth('welcome');
  await ada.press('Link a device');
  await ada.page.getByRole('dialog').getByRole('button', { name: 'Show' }).click();
  await ada.sees(/Good for [45]:\d\d/);
  await ada.page.clock.setFixedTime(Date.now() + 600_000);
  await ada.sees('This code has run out.');
  assert.equal(await ada.page.locator('.qr').count(), 0);
});

test('a player downloads their data', async (t) => {
  const ada = await visit(t, { path: '#/player' });
  const { player } = await ada.nth('welcome');
  const [download] = await Promise.all([ada.page.waitForEvent('download'), ada.press('Download my data')]);
  assert.ok(JSON.stringify(JSON.parse(readFileSync(await download.path(), 'utf8'))).includes(player.id));
  await ada.sees(`Your data is in ${download.suggestedFilename()}.`);
});
