// Clubs on the desktop, and the boards of periods that are over.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { join } from '../../support/client.js';
import { leaderboard, rankedRun } from '../../support/scenario.js';
import { openDesktop } from '../harness.js';
import { pretendBrowser, serverWithClock, typeCode } from '../tournaments.js';

const DAY_MS = 86_400_000;
const ownWords = ['Night Owls', 'Winter', 'Autumn', 'Friday night'];
const dayAfter = (day, days) => new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

async function playDaily(player) {
  await player.play({ mode: 'daily' });
  await player.move();
  await player.ask('resign');
}

describe('clubs', { concurrency: 2 }, () => {
  test('a member joins by the invite, reads the season, boards and tournaments, and leaves', async (t) => {
    const server = await serverWithClock(t);
    const [bo, cy, grace] = await Promise.all(['Bo', 'Cy', 'Grace'].map((name) => join(server, { name })));
    const { clubId, code } = await bo.ask('create_club', { name: 'Night Owls' });
    await cy.ask('join_club', { code });
    const { from: today } = await leaderboard(server, { period: 'day' });
    const past = { from: dayAfter(today, -40), to: dayAfter(today, -11) };
    await bo.ask('set_season', { clubId, name: 'Autumn', ...past });
    await bo.ask('set_season', { clubId, name: 'Winter', from: today, to: dayAfter(today, 29), drop: 2 });
    await bo.ask('create_tournament', { format: 'rounds', name: 'Friday night', clubId });
    await playDaily(bo);
    for (const player of [bo, grace]) await rankedRun(player);
    const browser = pretendBrowser();
    const ada = await openDesktop(t, { server, ownWords, env: browser.env });

    await typeCode(ada, 'Clubs', 'ZZZZZZZZ');
    await ada.sees('This invite doesn’t work');
    await ada.press('Enter a code');
    await ada.sees('You are in no club yet.');
    await ada.press('Make a club');
    assert.equal(await browser.opened(), `${server.url}/#/clubs`);
    await ada.press('Have a code?');
    await ada.enter(`${server.url}/#/invite/${code}`);
    await ada.sees('Night Owls');
    assert.equal((await bo.ask('club', { clubId })).total, 2, 'a look joins nothing');
    await ada.press('Join the club');
    for (const text of ['3 members', 'Winter', '1 day played']) await ada.sees(text);
    await ada.press('Season previous');
    await ada.sees(/ · Finished$/);

    await ada.press('Boards');
    await ada.sees('Live · 1 player');
    assert.equal(ada.find('Grace'), undefined);
    await rankedRun(cy);
    await ada.sees('Live · 2 players');
    await ada.keys('Escape');
    await ada.sees('Autumn');
    await ada.press('Ratings');
    await ada.sees(/^0 players/);
    await ada.keys('Escape');

    await ada.press('Tournaments');
    await ada.press('Friday night');
    await ada.press('Enter');
    await ada.sees(/^You’re in/);
    await ada.keys('Escape');
    await ada.sees('Friday night');
    await ada.keys('Escape');
    await ada.press('Night Owls');
    await ada.press('Leave the club');
    await ada.press('Leave it');
    await ada.sees('You are in no club yet.');
  });

  test('a leaderboard goes back through days and months, and keeps its place', async (t) => {
    const server = await serverWithClock(t);
    const bo = await join(server, { name: 'Bo' });
    await rankedRun(bo);
    const month = async () => (await leaderboard(server, { period: 'month' })).from;
    const first = await month();
    while ((await month()) === first) await bo.ask('test_advance', { ms: DAY_MS });
    const ada = await openDesktop(t, { server });
    await ada.press('Leaderboard');
    await ada.press('This month');
    await ada.sees('Live · 0 players');
    await ada.press('Period previous');
    const style = { month: 'long', year: 'numeric', timeZone: 'UTC' };
    await ada.sees(new Date(first).toLocaleDateString('en-GB', style));
    await ada.press('Bo');
    await ada.sees(/^Recent races$/i);
    await ada.keys('Escape');
    await ada.sees('1 player');
    await ada.press('Period previous');
    await ada.sees('Nobody has a score for this period.');
    await ada.press('This week');
    await ada.sees(/^Live · /);
  });
});
