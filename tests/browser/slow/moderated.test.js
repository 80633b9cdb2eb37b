// What players see of a server's operator and moderators, and how they reach them.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { join } from '../../support/client.js';
import { rankedRun } from '../../support/scenario.js';
import { openHarness } from '../harness.js';
import { operatedServer } from '../operating.js';

const { server, visit, close } = await openHarness();
after(close);

const DETAILS = [
  '--server-name', '<b>Gem Club</b>', '--contact', 'help@club.test',
  '--privacy-url', 'https://club.test/privacy',
];
const linksIn = (locator) => locator.locator('a').evaluateAll((links) => links.map(({ href }) => href));
const lastReport = ({ sent }) => sent.findLast(({ type }) => type === 'report');

test('notices stay text, and a passing one shows clear of the board and after the game', async (t) => {
  const own = await operatedServer(t, DETAILS);
  const ada = await visit(t, { at: own, path: '?rules=moves:1,seconds:0' });
  await ada.sees('<b>Gem Club</b>');
  await own.command('announce', '<i>News</i> at https://club.test/news. javascript:go()', '--standing');
  await ada.page.getByText('<i>News</i>').click({ position: { x: 2, y: 8 } });
  assert.deepEqual(await linksIn(ada.page.locator('.standing-notice')), ['https://club.test/news']);
  assert.equal(ada.sent.some(({ type }) => type === 'play'), false);

  await ada.start();
  await own.command('announce', 'Back in five');
  const glimpse = ada.page.locator('.notice-glimpse .notice');
  await glimpse.getByText('Back in five').waitFor();
  assert.ok(await ada.page.evaluate(() => document.activeElement.dataset.cell));
  assert.equal(await glimpse.evaluate((one) => getComputedStyle(one).pointerEvents), 'none');
  for (const [width, height] of [[360, 640], [640, 360], [800, 560]]) {
    await ada.page.setViewportSize({ width, height });
    await own.command('announce', `${width}${' Please sit down.'.repeat(28)}`);
    await glimpse.getByText(`${width} Please`).waitFor();
    const [a, b] = [await glimpse.boundingBox(), await ada.page.locator('.board-slot').boundingBox()];
    assert.ok(a.y + a.height <= b.y || a.x + a.width <= b.x || a.x >= b.x + b.width, `${width} wide`);
  }
  await own.command('announce', 'Back in four');
  const notice = ada.page.locator('.passing-notices').getByText('Back in four');
  await notice.waitFor({ state: 'attached' });
  assert.equal(await notice.isVisible(), false);
  await ada.finish();
  await notice.waitFor();
  assert.equal(await glimpse.isVisible(), false);
  await ada.press('Dismiss');
  await notice.waitFor({ state: 'detached' });
});

test('a role brings a link, an imposed name is locked, and a ban gives its terms', async (t) => {
  const own = await operatedServer(t, DETAILS);
  const ada = await visit(t, { at: own, path: '#/player', timezoneId: 'Asia/Tokyo' });
  const { id } = (await ada.nth('welcome')).player;
  await own.command('rename', id, 'Ada');
  await ada.sees('A moderator has set your name');
  assert.equal(await ada.page.getByLabel('Your name').isEditable(), false);
  await own.command('unlock-name', id);
  await ada.button('Save').waitFor();

  await own.command('promote', id);
  await ada.page.reload();
  await ada.page.getByRole('link', { name: 'Console' }).waitFor();

  await own.command('ban', id, '--reason', '<b>Cheating</b>', '--until', '2099-01-02');
  for (const again of [false, true]) {
    if (again) await ada.page.reload();
    await ada.sees('Reason: <b>Cheating</b>');
    await ada.sees(/2 Jan 2099.*09:00/);
    const links = await linksIn(ada.page.getByRole('dialog'));
    assert.deepEqual(links, ['mailto:help@club.test', 'https://club.test/privacy']);
  }
  const download = ada.page.waitForEvent('download');
  await ada.page.getByRole('dialog').getByRole('button', { name: 'Download my data' }).click();
  await download;
});

test('the page dials again as soon as a timed ban has ended', async (t) => {
  const own = await operatedServer(t);
  const ada = await visit(t, { at: own, prepare: (context) => context.clock.install() });
  const { id } = (await ada.nth('welcome')).player;
  const endMs = Date.parse('2099-01-02');
  await ada.page.clock.setFixedTime(endMs - 1000);
  await own.command('ban', id, '--until', '2099-01-02');
  await ada.sees('You are banned');
  await own.command('unban', id);
  await ada.page.clock.setFixedTime(endMs + 2000);
  await ada.page.clock.runFor(3000);
  await ada.nth('welcome', 2);
  await ada.page.getByText('You are banned').waitFor({ state: 'hidden' });
});

test('a replay is reported with its run, and what was typed outlasts Escape', async (t) => {
  const bo = await join(server, { name: 'Bo' });
  const { runId } = await rankedRun(bo);
  const ada = await visit(t, { path: `#/replay/${runId}` });
  await ada.press('Report');
  await ada.page.getByLabel('Something else').check();
  await ada.page.getByLabel('What happened?').pressSequentially('a b');
  await ada.page.keyboard.press('Escape');
  await ada.press('Report');
  await ada.press('Send report');
  await ada.nth('reported');
  const { playerId, reason } = lastReport(ada);
  assert.deepEqual([playerId, lastReport(ada).runId], [bo.welcome.player.id, runId]);
  assert.equal(reason, 'Something else: a b');

  await ada.page.goto(`${server.url}/#/profile/${ada.all('welcome')[0].player.id}`);
  await ada.button('Copy link').waitFor();
  assert.equal(await ada.button('Report').count(), 0);
});

test('the standings of a race and of a tournament each lead to a report', async (t) => {
  const [cy, grace] = [await join(server, { name: 'Cy' }), await join(server, { name: 'Grace' })];
  const ada = await visit(t, { path: '?rules=moves:1,seconds:0' });
  await cy.ask('join_room', { code: (await ada.openRoom()).slice(-5) });
  await cy.ask('ready');
  await ada.start(() => ada.press('Ready'));
  const { runId } = await cy.next('started');
  await cy.ask('resign');
  await ada.finish();
  await ada.press('Report a player');
  await ada.page.getByLabel('Spoiling games').check();
  await ada.press('Send report');
  await ada.nth('reported');
  assert.equal(lastReport(ada).runId, runId);
  await ada.press('Leave');

  await cy.ask('leave');
  const { code } = await grace.ask('create_tournament', { format: 'rounds' });
  await grace.ask('join_tournament', { code });
  await cy.ask('join_tournament', { code, name: 'Rude' });
  await ada.page.goto(`${server.url}/t/${code}`);
  await ada.sees('Rude');
  await ada.press('Report a player');
  await ada.page.getByLabel('Who').selectOption({ label: 'Rude' });
  await ada.page.getByLabel('Offensive name').check();
  await ada.press('Send report');
  await ada.nth('reported', 2);
  const { playerId, reason } = lastReport(ada);
  assert.deepEqual([playerId, reason], [cy.welcome.player.id, `Offensive name (Rude · ${code})`]);
});
