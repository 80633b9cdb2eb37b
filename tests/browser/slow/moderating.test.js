// The console's pages about people: the queue, the search and a player's page.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { placePiece, scripted } from '../../support/blocks.js';
import { connect, join } from '../../support/client.js';
import { playAndResign } from '../../support/clubs.js';
import { playPaced, suspectsOf } from '../../support/paced.js';
import { foughtBattle } from '../../support/records.js';
import { get, leaderboard, serverFor, TEST_MODE } from '../../support/scenario.js';
import { answers } from '../../support/sudoku.js';
import { eventually } from '../../support/wait.js';
import { asPlayer, DESKTOP, lookAtConsole, openConsole, shell } from '../console.js';
import { openHarness } from '../harness.js';

const { visit, close } = await openHarness();
after(close);

const MARKUP = '<img src=x onerror=alert(1)> & <b>nobody</b> finds every cascade like that';
const DAY_MS = 86_400_000;

const idOf = ({ welcome }) => welcome.player.id;
const joinAll = (server, ...names) => Promise.all(names.map((name) => join(server, { name })));
const report = (by, about, reason, runId) => by.ask('report', { playerId: idOf(about), reason, runId });

/** A ranked game at an uneven pace, which is nobody's suspect. */
function playHumanly(client, moves) {
  let made = 0;
  return playPaced(client, { moves, thinkMs: () => 900 + ((made++ * 731) % 2300) });
}

async function openAsModerator(t, server, name, page) {
  const client = await join(server, { name });
  await shell(server, 'promote', idOf(client));
  const place = { at: server, path: `console#/${page}`, viewport: DESKTOP };
  return visit(t, { ...place, prepare: asPlayer(client), findsNothing: true });
}

/** Waits until the queue has that player's item up, and takes a verdict. */
async function judging({ page }, name) {
  await page.locator('.evidence h2').getByText(name, { exact: true }).waitFor();
  await page.locator('.unread').waitFor({ state: 'detached' });
}

async function replayPlays({ page }) {
  await page.getByText(/^Move [1-9]\d* of/).waitFor();
}

async function answer(visitor, command, verb) {
  await visitor.press(command);
  await visitor.page.getByRole('dialog').getByRole('button', { name: verb, exact: true }).click();
  await visitor.page.getByRole('dialog').waitFor({ state: 'detached' });
}

const commandsOn = ({ page }) => page.locator('.player-commands button').allTextContents();

test('a report leads to a ban with one key, and the banned player’s replay still plays', async (t) => {
  const server = await serverFor(t, { args: TEST_MODE });
  const vex = await join(server, { name: 'Vex' });
  const { runId } = await playHumanly(vex, 14);
  const noor = await openAsModerator(t, server, 'Noor', 'queue');
  const { page } = noor;
  await noor.sees('The queue is clear');
  await lookAtConsole(noor, 'queue-clear');

  const ada = await visit(t, { at: server, path: `#/replay/${runId}` });
  await ada.page.getByRole('button', { name: /^Report/ }).click();
  await ada.page.getByLabel('Cheating or a bot').check();
  await ada.page.getByLabel('What happened?').fill(MARKUP);
  await ada.page.getByRole('button', { name: 'Send report' }).press('Enter');
  await ada.sees('The moderators have your report.');
  await ada.page.close();
  await judging(noor, 'Vex');
  assert.equal(await page.locator('blockquote p').first().textContent(), `Cheating or a bot: ${MARKUP}`);
  await replayPlays(noor);
  const { accuracy } = (await get(server, `/api/v1/runs/${runId}/review`)).body;
  assert.equal(await page.locator('.review-ring dd').textContent(), String(accuracy));
  await lookAtConsole(noor, 'queue-report');

  // Words typed with no field in focus are no verdicts, and nor are those typed in one.
  await page.evaluate(() => {
    const presses = [...'a bad rumour'].map((key) => new KeyboardEvent('keydown', { key, bubbles: true }));
    for (const press of presses) document.body.dispatchEvent(press);
  });
  await page.getByLabel('Reason').pressSequentially('Made by a <b>script</b>');
  await page.getByLabel('Length').selectOption('30 days');
  await page.getByRole('heading', { name: 'Queue' }).click();
  await judging(noor, 'Vex');
  await page.keyboard.press('b');
  await noor.sees('The queue is clear');
  const { ban } = await vex.next('error');
  assert.equal(ban.reason, 'Made by a <b>script</b>');
  assert.equal(Math.round((Date.parse(ban.until) - Date.now()) / DAY_MS), 30);
  assert.equal((await get(server, `/api/v1/runs/${runId}/playback`)).status, 404);

  await noor.follow('Their page');
  await page.locator('.player-ban').getByText(ban.reason).waitFor();
  await page.getByRole('button', { name: /^Replay the reported run/ }).click();
  await replayPlays(noor);
  await page.reload();
  await replayPlays(noor);
  await page.locator('.review-ring').waitFor();
  await lookAtConsole(noor, 'player-banned');
  assert.deepEqual(await commandsOn(noor), ['Change the ban…', 'Lift the ban', 'Rename…', 'Move to bots']);
  await noor.press('Lift the ban');
  await noor.button('Ban…').waitFor();
  assert.equal((await leaderboard(server)).entries[0].name, 'Vex');
});

test('two moderators share the queue, and each verdict leads to the next item', async (t) => {
  const server = await serverFor(t, { args: TEST_MODE });
  const names = ['Ada', 'Quiet Heron', 'Rude Name', 'Lucky Seven', 'Night Owl', 'Tick Tock'];
  const [ada, heron, rude, lucky, owl, tick] = await joinAll(server, ...names);
  await report(ada, heron, 'Beat me three times in a row, so must be cheating');
  await report(ada, rude, 'Look at the name');
  await report(ada, lucky, 'This score was made with a solver', (await playHumanly(lucky, 4)).runId);
  await owl.play({ mode: 'daily' });
  await report(ada, owl, 'Top of today’s board', (await playAndResign(owl, 2)).runId);
  for (let game = 0; game < 2; game++) await playPaced(tick, { moves: 16, thinkMs: () => 1250 });
  await eventually(async () => (await suspectsOf(server)).size > 0);
  const noor = await openAsModerator(t, server, 'Noor', 'queue');
  const omar = await openAsModerator(t, server, 'Omar', 'queue');
  await Promise.all([noor, omar].map((moderator) => judging(moderator, 'Quiet Heron')));

  await noor.page.getByRole('button', { name: 'Dismiss' }).dblclick();
  await judging(noor, 'Rude Name');
  // It is the replay's key, and must not press Dismiss again.
  await noor.page.keyboard.press('Space');
  await omar.page.keyboard.press('b');
  await omar.sees('Somebody else has settled this one.');
  await lookAtConsole(omar, 'queue-gone');
  assert.deepEqual(await heron.drain(), []);
  await omar.press('Go on');
  await judging(omar, 'Rude Name');
  await omar.page.close();

  await noor.page.keyboard.press('r');
  await judging(noor, 'Lucky Seven');
  assert.match((await get(server, `/api/v1/players/${idOf(rude)}`)).body.name, /^Player \d{6}$/);
  await noor.page.keyboard.press('Shift+X');
  await judging(noor, 'Night Owl');
  assert.deepEqual((await leaderboard(server)).entries.map(({ name }) => name), ['Tick Tock']);
  await noor.sees('This run is still secret');
  await lookAtConsole(noor, 'queue-secret');

  await noor.page.keyboard.press('j');
  await noor.page.reload();
  await judging(noor, 'Tick Tock');
  await noor.page.locator('.evidence').getByText('Machine-even timing').waitFor();
  await noor.page.locator('.review-ring').waitFor();
  await lookAtConsole(noor, 'queue-suspect');
  await noor.page.keyboard.press('m');
  await judging(noor, 'Night Owl');
  assert.deepEqual((await leaderboard(server)).entries, []);
  await noor.press('Undo');
  await noor.sees('Undone.');
  assert.equal((await leaderboard(server)).entries[0].name, 'Tick Tock');
});

test('an admin finds a player, and gives every command on their page', async (t) => {
  const server = await serverFor(t, { args: TEST_MODE });
  const [vex, ada, spam] = await joinAll(server, 'Vex', 'Vexed Ada', 'Free Gems Here');
  for (let game = 0; game < 12; game++) await playHumanly(vex, 1 + (game % 4));
  await vex.ask('create_club', { name: 'The <i>Cutters</i>' });
  await report(ada, vex, 'Runs a club to farm ratings');
  await shell(server, 'ban', idOf(spam), '--reason', 'Advertising', '--for', '7d');
  const mira = await openConsole(t, visit, server, 'players');
  const { page } = mira;
  await mira.sees('Advertising');
  await lookAtConsole(mira, 'search-staff');
  await page.keyboard.type('vex');
  await mira.sees('2 players');
  await lookAtConsole(mira, 'search-found');
  await page.keyboard.press('Enter');
  await mira.sees('1–10 of 12');
  await mira.press('Older');
  await mira.sees('11–12 of 12');
  await page.goBack();
  await mira.sees('2 players');
  await page.goForward();
  await mira.sees('11–12 of 12');
  await mira.press('Newer');
  await mira.sees('1–10 of 12');

  await mira.press('Rename…');
  await page.keyboard.type('Vexed Ada\n');
  await page.getByRole('dialog').getByRole('alert').getByText(/\w/).waitFor();
  await page.getByLabel('New name').fill('Calm Otter');
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name: 'Calm Otter', exact: true }).waitFor();
  await mira.sees('Name locked');
  assert.equal(await page.evaluate(() => document.activeElement.textContent), 'Rename…');
  await lookAtConsole(mira, 'player');
  for (const command of ['Unlock the name', 'Move to bots', 'Move back to people']) await mira.press(command);
  await answer(mira, 'Make moderator…', 'Make moderator');
  await mira.press('Demote');
  await page.getByRole('button', { name: /^Remove / }).first().click();
  await mira.press('Remove');
  await answer(mira, 'Close The <i>Cutters</i>', 'Close the club');
  await mira.sees('They are in none.');

  const [file] = await Promise.all([page.waitForEvent('download'), mira.press('Download their data')]);
  assert.equal(JSON.parse(readFileSync(await file.path(), 'utf8')).runs.length, 12);

  await answer(mira, 'Reissue the code…', 'Reissue');
  const { recoveryCode } = mira.received.find(({ action }) => action === 'reissue');
  assert.ok(!(await page.content()).includes(recoveryCode));
  await mira.press('Show the code');
  assert.equal(await page.locator('.new-code').textContent(), recoveryCode);
  assert.equal((await (await connect(server)).hello({ recoveryCode })).player.name, 'Calm Otter');
  await lookAtConsole(mira, 'player-code');

  await mira.press('Ban…');
  await page.getByLabel('Length').selectOption('Until…');
  await page.getByLabel('Ends').fill('2001-01-01T00:00');
  await mira.press('Ban');
  await mira.sees('Choose an end that is still to come.');
  await lookAtConsole(mira, 'player-ban');
  await page.getByLabel('Length').selectOption('For good');
  await mira.press('Ban');
  await mira.sees('Banned for good.');
  const done = mira.received.findLast(({ action }) => action === 'player').deeds.map(({ action }) => action);
  assert.deepEqual(done.filter((action) => action !== 'close_club').reverse(), [
    'rename', 'unlock_name', 'to_bots', 'to_people', 'promote', 'demote', 'remove_score', 'export_player',
    'reissue', 'ban',
  ]);

  // Enter alone is the safe answer.
  await mira.press('Erase…');
  await page.keyboard.press('Enter');
  await answer(mira, 'Erase…', 'Erase for good');
  await page.getByRole('searchbox').fill('Calm');
  await mira.sees('Nobody has such a name or id.');

  const noor = await openAsModerator(t, server, 'Noor', `player/${idOf(mira.client)}`);
  await noor.sees('Only an admin can act on an admin.');
  assert.deepEqual(await commandsOn(noor), []);
});

test('a moderator is told no count of reports on an admin, and has no command for themselves', async (t) => {
  const server = await serverFor(t, { args: TEST_MODE });
  const [mira, ada] = await joinAll(server, 'Mira', 'Ada');
  await shell(server, 'promote', idOf(mira), '--admin');
  await report(ada, mira, 'Bans whoever wins');
  const noor = await openAsModerator(t, server, 'Noor', `player/${idOf(mira)}`);
  const count = noor.page.locator('.player-facts div', { hasText: 'Open reports' }).locator('dd');
  assert.equal(await count.textContent(), 'Hidden');

  await noor.follow('Players');
  await noor.page.locator('.console-main').getByRole('link', { name: 'Noor' }).click();
  await noor.sees('This is you.');
  assert.deepEqual(await commandsOn(noor), []);
});

test('the replays of a battle and of other games play on a player’s page', async (t) => {
  const server = await serverFor(t, { args: TEST_MODE });
  const { won } = await foughtBattle(server);
  const ada = await join(server, { name: 'Ada' });
  await ada.play({ game: 'sudoku' });
  for (const { cell, digit } of answers(ada.state.board.rows).slice(0, 8)) {
    await ada.ask('test_advance', { ms: 700 + 150 * digit });
    await ada.move(`${cell}=${digit}`);
  }
  const sudoku = await ada.ask('resign');
  await ada.play({ game: 'blocks' });
  await placePiece(scripted(ada, 300));
  const blocks = await ada.ask('resign');
  await ada.play({ game: 'gears' });
  const gears = await ada.ask('resign');
  const mira = await openConsole(t, visit, server, 'players/Winner');
  await mira.follow('Winner');
  await mira.page.getByRole('button', { name: new RegExp(`^Replay .*${won.runId}`) }).click();
  await replayPlays(mira);
  await mira.page.locator('.review-ring').waitFor();
  assert.deepEqual(await mira.page.locator('.lane-head .name').allTextContents(), ['Winner', 'Loser']);
  await lookAtConsole(mira, 'replay-battle');
  await mira.page.goto(`${server.url}/console#/player/${idOf(ada)}`);
  for (const [game, { runId }] of Object.entries({ sudoku, blocks, gears })) {
    await mira.page.getByRole('button', { name: new RegExp(`^Replay .*${runId}`) }).click();
    await mira.page.locator(`[data-game=${game}] .board-slot > *`).first().waitFor();
    await mira.page.keyboard.press('End');
    await lookAtConsole(mira, `replay-${game}`);
  }
  await mira.page.keyboard.press('Escape');
  await mira.page.locator('.run-card').waitFor({ state: 'hidden' });
});
