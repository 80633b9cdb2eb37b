// The screens around the games.

import assert from 'node:assert/strict';
import { pathToFileURL } from 'node:url';
import { join } from '../support/client.js';
import { programPath } from '../support/programs.js';
import { KNOWN_RUN, rankedRun } from '../support/scenario.js';
import { atRest, swap } from './games.js';

async function scripted(t, server, name) {
  const client = await join(server, { name });
  t.after(() => client.close());
  return client;
}

function showsChosenLevel() {
  const { left, top, width, height } = document.activeElement.getBoundingClientRect();
  const seen = document.elementFromPoint(left + width / 2, top + height / 2);
  return seen?.closest('.stop[aria-pressed=true]')?.ariaLabel.replaceAll('\u0323', '');
}

/** With no graphics card motion is dear, so it stays off until the page is opened from its file. */
export async function reduceMotion(ada, { server }) {
  await ada.open(`${server.url}/#/settings`);
  await ada.click('label', 'Reduced');
  await ada.until(() => document.documentElement.matches('.calm'));
  await ada.inspect('settings', 'Motion');
}

export async function openMaps(ada, { server }) {
  await ada.open(server.url);
  await ada.press('Arcade');
  await ada.inspect('arcade', 'Gear Works');
  await ada.goTo('#/campaign');
  assert.equal(await ada.until(showsChosenLevel), 'Level 1, next to play');
  await ada.inspect('map', 'Level 1');
  await ada.goTo('#/campaign/9');
  await ada.sees('Win level 8 first');
  assert.equal(await ada.until(showsChosenLevel), 'Level 9, locked');
  await ada.goTo('#/help');
  await ada.inspect('help', 'Combos');
}

export async function openRecords(ada, { server, t }) {
  await rankedRun(await scripted(t, server, 'Grace'));
  await ada.open(server.url);
  await ada.press('Leaderboard');
  await ada.inspect('leaderboard', 'Grace');
  await ada.press('Grace');
  await ada.inspect('profile', 'Bests');
  await ada.press('Report');
  await ada.inspect('report', 'Send report');
  await ada.press('Cancel');
  await ada.goTo('#/daily');
  await ada.inspect('daily', 'Play today’s board');
  await ada.press('Play today’s board');
  await ada.inspect('daily-confirmation', 'Not yet');
  await ada.press('Not yet');
  await ada.goTo('#/player');
  await ada.inspect('player', 'Erase my data');
  await ada.press('Link a device');
  await ada.inspect('link', 'It works once');
  await ada.press('Close');
  await ada.press('Erase my data');
  await ada.inspect('erase', 'Erase your data?');
  await ada.press('Keep my data');
  await ada.press('Events');
  await ada.inspect('events', 'goes to no outside service');
}

export async function race(ada, { server, t }) {
  const bo = await scripted(t, server, 'Bo');
  await ada.open(`${server.url}/?rules=moves:2,seconds:0#/friends`);
  await ada.inspect('friends', 'New room');
  const { code } = await ada.causes('room', () => ada.press('New room'));
  await bo.ask('join_room', { code });
  await bo.ask('ready');
  await ada.inspect('room', 'Invite friends');
  await ada.press('Emotes');
  await ada.causes('emoted', () => ada.press('Good luck!'));
  await ada.causes('started', () => ada.press('Ready'));
  await swap(ada);
  await ada.inspect('race', 'Resign');
  await ada.press('Resign');
  await ada.inspect('resign', 'Keep racing');
  await ada.press('Keep racing');
  await swap(ada);
  await ada.inspect('watching', 'You’ve finished');
  await bo.ask('resign');
  await ada.inspect('standings', 'You win!');
  await ada.causes('left', () => ada.press('Leave'));
}

export async function findRivals(ada, { server, t }) {
  const holder = await scripted(t, server, 'Cy');
  const { runId } = await holder.play(KNOWN_RUN);
  await holder.move();
  await holder.ask('resign');
  await ada.open(`${server.url}/#/ghost/${runId}`);
  await ada.inspect('ghost', 'Race the ghost');
  await ada.goTo('#/room/ZZZZZ');
  await ada.inspect('door', 'No such room');
  await holder.ask('create_room', { public: true });
  await ada.goTo('#/live');
  await ada.inspect('live', 'Classic · 1 of 2 seated');
  await ada.goTo('#/quick/classic');
  await ada.inspect('quick', 'Counts for rating');
  await ada.causes('left', () => ada.press('Back'));
}

export async function playOffline(ada) {
  await ada.open(`${pathToFileURL(programPath('gemrace.html'))}?rules=moves:1,seconds:0`);
  await ada.press('Click to play');
  await atRest(ada);
  await ada.causes('started', () => ada.press('Skip'));
  await swap(ada);
  await ada.sees('No moves left!');
}
