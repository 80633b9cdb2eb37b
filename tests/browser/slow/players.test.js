// Names, recovery codes and the leaderboard.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { join } from '../../support/client.js';
import { eventually } from '../../support/wait.js';
import { openHarness } from '../harness.js';

const { server, visit, close } = await openHarness();
after(close);

/** A ranked score of one move, which is too short to be taken for a bot's. */
async function postScore(fields) {
  const client = await join(server, fields);
  await client.play();
  await client.move();
  await client.ask('resign');
  await client.close();
  return client.welcome;
}

async function submit({ page }, label, text) {
  await page.getByLabel(label).fill(text);
  await page.keyboard.press('Enter');
}

async function openPlayerScreen(t, options) {
  const visitor = await visit(t, options);
  await visitor.sees('Playing as');
  await visitor.press('Player');
  return visitor;
}

const names = ({ page }) => page.locator('.scores bdi').allTextContents();
const listed = (visitor, name) => eventually(async () => (await names(visitor)).includes(name));

test('the leaderboard updates live, with people and bots apart', async (t) => {
  const ada = await visit(t, { path: '#/leaderboard/day' });
  await ada.sees('No scores here yet');
  assert.equal(await ada.page.getByLabel('Today').isChecked(), true);
  await postScore({ name: 'Robot', bot: true });
  await postScore({ name: 'Grace' });
  await listed(ada, 'Grace');
  assert.deepEqual(await names(ada), ['Grace']);
  await ada.page.getByLabel('This week').check();
  await ada.page.getByLabel('Bots').check();
  await listed(ada, 'Robot');
  assert.deepEqual(await names(ada), ['Robot']);
  assert.equal(ada.all('leaderboard').at(-1).period, 'week');
  await ada.press('Back');
  await ada.nth('unfollowed');
  await ada.button('Click to play').waitFor();
});

test('a name full of markup stays text on every screen', async (t) => {
  const name = '<img src=x><b>&lt;"';
  const ada = await openPlayerScreen(t);
  await submit(ada, 'Your name', name);
  await ada.sees('Name saved.');
  await ada.press('Back');
  const shownAsText = async (within) => {
    await ada.page.locator(`${within} bdi`).getByText(name, { exact: true }).waitFor();
    assert.equal(await ada.page.locator('bdi *, img[src=x]').count(), 0);
  };
  await shownAsText('.greeting');
  await ada.start();
  await ada.move();
  await ada.start(() => ada.press('Restart').then(() => ada.press('End game')));
  await shownAsText('.chase');
  await ada.press('Menu');
  await ada.press('Leaderboard');
  await shownAsText('.scores');
});

test('a name that is refused says why, and stays in the field', async (t) => {
  await postScore({ name: 'Taken' });
  const ada = await openPlayerScreen(t);
  for (const [index, [name, code]] of [['TAKEN', 'name_taken'], ['x'.repeat(21), 'bad_name']].entries()) {
    await submit(ada, 'Your name', name);
    const error = await ada.nth('error', index + 1);
    assert.equal(error.code, code);
    await ada.sees(error.message);
    assert.equal(await ada.page.getByLabel('Your name').inputValue(), name);
  }
});

test('a recovery code, copied as on plain HTTP, moves a player to a second device', async (t) => {
  const prepare = (context) => context.addInitScript(() => delete Navigator.prototype.clipboard);
  const ada = await openPlayerScreen(t, { prepare });
  const { player, recoveryCode } = ada.all('welcome')[0];
  assert.equal(await ada.page.getByText(recoveryCode).count(), 0);
  await ada.press('Show');
  await ada.press('Copy');
  await ada.sees('Copied.');
  await ada.page.getByLabel('Code from another device').press('ControlOrMeta+V');
  assert.equal(await ada.page.getByLabel('Code from another device').inputValue(), recoveryCode);

  const phone = await openPlayerScreen(t);
  await submit(phone, 'Code from another device', 'AAAA-AAAA-AAAA-AAAA-AAAA-AAAA');
  await phone.sees((await phone.nth('error')).message);
  assert.equal((await phone.nth('welcome', 2)).player.id, phone.all('welcome')[0].player.id);
  await submit(phone, 'Code from another device', recoveryCode.toLowerCase());
  await phone.sees('Welcome back');
  await ada.button('Play here').waitFor();
  await phone.page.reload();
  assert.equal((await phone.nth('welcome', 4)).player.id, player.id);
});
