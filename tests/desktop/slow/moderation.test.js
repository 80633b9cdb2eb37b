// Reports from the desktop, and what it shows of a server's operator and moderators.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { operatedServer } from '../../browser/operating.js';
import { connect, join } from '../../support/client.js';
import { skipCountdown } from '../../support/duels.js';
import { scratchFolder } from '../../support/programs.js';
import { rankedRun } from '../../support/scenario.js';
import { openDesktop } from '../harness.js';
import { pretendBrowser, resign, typeCode } from '../tournaments.js';

const [NAME, CONTACT, PRIVACY] = ['Night Owls', 'mods@owls.example', 'https://owls.example/privacy'];
const DETAILS = ['--server-name', NAME, '--contact', CONTACT, '--privacy-url', PRIVACY];

const playerName = async (desktop) => (await desktop.sees(/Playing as /)).label.split('Playing as ')[1];

/** Gives a function that reads the moderators' queue, as text. */
async function moderatorOf(server) {
  const { token } = (await join(server, { name: 'Grace' })).welcome;
  await server.command('promote', 'Grace');
  return async () => JSON.stringify(await (await connect(server)).ask('console', { token, action: 'queue' }));
}

async function report(desktop, reason, details) {
  await desktop.press(reason);
  await desktop.press('What happened?');
  await desktop.enter(details);
  await desktop.gone('Send report');
  await desktop.sees(/^Thank you/);
}

describe('moderation', { concurrency: 2 }, () => {
  test('a player is reported from a pasted profile and a pasted replay', async (t) => {
    const server = await operatedServer(t);
    const queue = await moderatorOf(server);
    const bo = await join(server, { name: 'Bo' });
    const { runId } = await rankedRun(bo);
    const ada = await openDesktop(t, { server });
    await typeCode(ada, 'Tournaments', `${server.url}/p/${bo.welcome.player.id}`);
    await ada.press('Report');
    await ada.press('Send report');
    await ada.sees('Choose a reason first.');
    await ada.press('Something else');
    await ada.press('Send report');
    await ada.sees('Write something first.');
    await report(ada, 'Something else', 'says <b>rude</b> things');
    assert.match(await queue(), /says <b>rude<\/b> things/);

    await ada.keys('Escape');
    await ada.press('Have a code?');
    await ada.enter(`${server.url}/replay/${runId}`);
    await ada.press('Report Bo');
    await report(ada, 'Cheating or a bot', 'too quick');
    assert.match(await queue(), new RegExp(`too quick.*${runId}|${runId}.*too quick`));
  });

  test('standings have a flag for each rival, and none for oneself', async (t) => {
    const server = await operatedServer(t, ['--test-mode']);
    const queue = await moderatorOf(server);
    const [bo, cy] = await Promise.all(['Bo', 'Cy'].map((name) => join(server, { name })));
    const ada = await openDesktop(t, { server });
    const tournament = await cy.ask('create_tournament', { format: 'rounds' });
    await cy.ask('join_tournament', { code: tournament.code });
    await typeCode(ada, 'Tournaments', `${server.url}/t/${tournament.code}`);
    await ada.press('Report Cy');
    await report(ada, 'Offensive name', 'in the table');
    await ada.keys('Escape');

    const { code } = await bo.ask('create_room');
    await ada.press('Have a code?');
    await ada.enter(`${server.url}/r/${code}`);
    await ada.sees(`${server.url}/r/${code}`);
    await bo.ask('ready');
    await ada.press(/^(I’m ready|Ready)/);
    await skipCountdown(bo);
    await resign(ada);
    await bo.request('resign');
    await ada.sees('Report Bo');
    assert.equal(ada.screen.items.filter(({ label }) => label.startsWith('Report ')).length, 1);
    await ada.press('Report Bo');
    await report(ada, 'Spoiling games', 'in the race');
    await ada.sees('Rematch');
    for (const words of [/in the table/, /in the race/]) assert.match(await queue(), words);
  });

  test('a passing notice shows in a game and again after it, and a standing one on the menu', async (t) => {
    const server = await operatedServer(t);
    const long = 'Cup night is on Friday. '.repeat(20).trim();
    const ada = await openDesktop(t, { server, ownWords: ['Back in five', 'Tea is ready'] });
    await playerName(ada);
    await server.command('announce', 'Back in five');
    await ada.sees('Back in five');
    await ada.press('Dismiss');
    await ada.gone('Back in five');

    await ada.press('Click to play');
    await ada.press('Skip');
    await ada.sees('Moves: 30');
    const cell = await ada.sees('cell a1');
    await server.command('announce', 'Tea is ready');
    await ada.sees('Tea is ready');
    assert.deepEqual(ada.find('cell a1'), cell);
    await ada.swap(await ada.hint());
    await ada.sees('Moves: 29');
    await ada.gone('Tea is ready');
    await ada.press('Menu');
    await ada.press('End game');
    await ada.sees('Tea is ready');
    await ada.stop();

    await server.command('announce', long, '--standing');
    const bo = await openDesktop(t, { server, ownWords: long.split(' ') });
    await bo.press('From the server');
    await bo.sees(long, ({ h }) => h > 100);
    await bo.press('Close');
    await bo.sees('Click to play', ({ enabled }) => enabled);
  });

  test('the server’s details and console open, a set name is locked, and a ban says why', async (t) => {
    const server = await operatedServer(t, DETAILS);
    const browser = pretendBrowser();
    const home = scratchFolder();
    const env = { ...browser.env, HOME: home, TZ: 'Asia/Kolkata' };
    const options = { server, home, env, ownWords: [NAME, CONTACT, 'Rude words'] };
    const first = await openDesktop(t, options);
    await server.command('rename', await playerName(first), 'Ada');
    await first.sees(/Night Owls.* · Playing as Ada/);
    assert.equal(first.find('Console'), undefined);
    await first.press('Player');
    await first.sees(/^A moderator has set your name/);
    assert.equal(first.find('Save'), undefined);
    await server.command('unlock-name', 'Ada');
    await first.sees('Save');
    await first.stop();

    await server.command('promote', 'Ada');
    const ada = await openDesktop(t, options);
    await ada.press('Console');
    assert.equal(await browser.opened(), `${server.url}/console`);
    await ada.press('Server');
    await ada.press('Privacy');
    assert.equal(await browser.opened(), PRIVACY);

    await server.command('ban', 'Ada', '--reason', 'Rude words', '--until', '2040-01-08T10:00:00Z');
    await ada.sees('Reason: Rude words');
    await ada.sees(/^The ban ends on .*8 Jan 2040.*15:30/);
    await ada.press(/^Contact: /);
    assert.equal(await browser.opened(), `mailto:${CONTACT}`);
    await ada.press('Download my data');
    await ada.press('Done');
    await ada.keys('Escape');
    await ada.press('Details');
    await server.command('unban', 'Ada');
    await ada.press('Try again');
    await ada.sees(/Playing as Ada/);
  });
});
