// A whole evening on the real clock: an organiser, the big screen and two phones among 30 scripted players.
// With SCREENSHOTS set to a folder, it saves a picture of each screen on the way.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { join } from '../../support/client.js';
import { fetched, serverFor } from '../../support/scenario.js';
import { eventually } from '../../support/wait.js';
import { atSchool, HD, keepPicture, lookAt, rowsOf, scan, sceneIs } from '../big-screen.js';
import { openHarness } from '../harness.js';
import { taps } from '../visitor.js';

const { visit, close } = await openHarness();
after(close);

const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };
const CLASS = [
  'Amara', 'Ben', 'Chloé', 'Dmitri', 'Esme', 'Farid', 'Grace', 'Hana', 'Ines', 'Jonas', 'Kwame', 'Lena',
  'Mateo', 'Noor', 'Oskar', 'Priya', 'Quinn', 'Rosa', 'Sam', 'Tariq', 'Uma', 'Viktor', 'Wei', 'Ximena',
  'Yusuf', 'Zoë', 'Маша', 'ليلى', 'Bartholomew', 'Rude name',
];
const BLITZ_MS = 60_000;

/** Plays each round at a person's pace, a different one each time, until its connection closes. */
async function playAlong(pupil, seat) {
  for (;;) {
    const { round } = await pupil.next('started', 10 * BLITZ_MS);
    const thinkMs = 1200 + 150 * ((seat * (4 * round + 3)) % CLASS.length);
    for (let reply = {}; reply.type !== 'error' && !pupil.state.over;) {
      const { clockMs } = await pupil.ask('ping');
      await sleep(Math.max(0, pupil.state.readyMs - clockMs) + thinkMs);
      reply = await pupil.request('move', { move: pupil.state.hint });
    }
  }
}

async function seat(server, code, at, token) {
  const pupil = await join(server, { token });
  await pupil.ask('join_tournament', { code, ...(!token && { name: CLASS[at] }) });
  playAlong(pupil, at).catch(() => {});
  return pupil;
}

/** From the QR code to the lobby, with only a name to type. */
async function arrive(t, school, link, name) {
  const phone = await visit(t, { ...school, ...PHONE, path: new URL(link).hash });
  await phone.page.getByLabel('Your name for this tournament').fill(name);
  await keepPicture(phone, 'phone-door');
  await phone.press('Enter');
  return phone;
}

async function tapMoves(phone, round, count) {
  await eventually(() => phone.all('started').some((started) => started.round === round));
  await phone.page.locator('[role=grid][aria-readonly=false]').waitFor();
  for (let made = 0; made < count; made++) {
    await sleep(800);
    await phone.atRest();
    await phone.move(taps);
  }
}

test('three rounds, with a latecomer, a restart and a podium', { timeout: 600_000 }, async (t) => {
  let server = await serverFor(t);
  const school = { ...(await atSchool(t, server)), dropsConnections: true };
  const organiser = await visit(t, { ...school, viewport: { width: 1100, height: 760 } });
  await organiser.follow('Tournaments');
  await organiser.page.getByText('Organise a tournament').click();
  await organiser.page.getByLabel('Name (optional)').fill('Year 9 games night');
  await organiser.page.getByRole('spinbutton', { name: 'Rounds' }).fill('3');
  await keepPicture(organiser, 'organiser-new');
  await organiser.press('Create');
  const { code } = await organiser.nth('tournament');
  const path = await organiser.page.getByRole('link', { name: 'Open the big screen' }).getAttribute('href');
  const screen = await visit(t, { ...school, path, viewport: HD, reducedMotion: 'no-preference' });
  const link = await scan(screen);
  assert.equal(link, `${school.at.url}/#/t/${code}`);
  assert.equal(await scan(organiser), link);

  let pupils = [];
  for (const at of CLASS.keys()) pupils.push(await seat(server, code, at));
  const sam = await arrive(t, school, link, 'Sam');
  await sam.sees('You’re in, Sam 2!');
  await organiser.press('Manage Rude name');
  await organiser.page.getByRole('dialog').getByRole('textbox').fill('Robin');
  await organiser.press('Rename');
  await screen.sees('Robin');
  await screen.sees('31 players');
  assert.equal(await screen.page.locator('.tag:not(.spilt)').count(), 31);

  const atRest = () => screen.page.waitForFunction(() => document.getAnimations().every((animation) => (
    animation.playState !== 'running' || animation.effect.getTiming().iterations === Infinity
  )));
  const pictures = async (name, phone) => {
    await keepPicture(organiser, `organiser-${name}`);
    await keepPicture(phone, `phone-${name}`);
    if (name.startsWith('round')) return keepPicture(screen, `screen-${name}`);
    await atRest();
    await lookAt(screen, `screen-${name}`);
  };
  const table = async () => (await fetched(server, `/api/v1/tournaments/${code}?limit=100`)).entries;
  /** Every page of the big screen's table is a stretch of the server's. */
  const showsTable = () => eventually(async () => {
    const stored = (await table()).map(({ rank, name, points }) => `${rank},${name},${points}`).join(';');
    const shown = (await rowsOf(screen, '.rung', '.place', '.name', '.rung-figure')).join(';');
    return shown && stored.includes(shown);
  });
  await pictures('lobby', sam);

  // The first round is cut short, and someone arrives in the middle of it.
  await organiser.press('Start round 1');
  await sceneIs(screen, 'countdown');
  await tapMoves(sam, 1, 3);
  const mia = await arrive(t, school, await scan(screen), 'Mia');
  await mia.sees('You play from the next.');
  assert.equal((await screen.racers()).length, 4);
  await pictures('round-1', mia);
  await organiser.press('End the round');
  await organiser.press('Yes, end it');
  await sceneIs(screen, 'break');
  await showsTable();
  await pictures('break-1', sam);

  // Every screen comes back by itself after a restart, and nobody has lost a point.
  const points = async () => (await table()).map((entry) => [entry.name, entry.points]);
  const before = await points();
  await server.stop();
  await screen.sees('Reconnecting…');
  server = await serverFor(t, { db: server.db, port: server.port });
  pupils = await Promise.all(pupils.map(({ welcome }, at) => seat(server, code, at, welcome.token)));
  await screen.page.getByText('Reconnecting…').waitFor({ state: 'detached' });
  await eventually(async () => (await table()).every(({ present }) => present));
  assert.deepEqual(await points(), before);

  // The second runs its whole minute, and a phone is reloaded in it.
  await organiser.press('Start round 2');
  await Promise.all([tapMoves(sam, 2, 4), tapMoves(mia, 2, 4)]);
  await sam.page.reload();
  await tapMoves(sam, 2, 2);
  await pictures('round-2', sam);
  await screen.page.locator('.show[data-scene=break]').waitFor({ timeout: 2 * BLITZ_MS });
  await screen.page.locator('.rung .rose').first().waitFor();
  await showsTable();
  await pictures('break-2', mia);

  await organiser.press('Start round 3');
  await screen.sees('Final round');
  await Promise.all([tapMoves(sam, 3, 3), tapMoves(mia, 3, 3)]);
  await organiser.press('End the round');
  await organiser.press('Yes, end it');
  await sceneIs(screen, 'finished');
  await pictures('finished', sam);

  const entries = await table();
  const entryOf = (wanted) => entries.find(({ name }) => name === wanted);
  assert.deepEqual([entries.length, entryOf('Sam 2').games, entryOf('Mia').games], [32, 3, 2]);
  assert.equal(await screen.page.locator('.step-1 .name').first().textContent(), entries[0].name);
  await showsTable();
  const { rank } = entryOf('Mia');
  await mia.sees(rank === 1 ? 'You won the tournament!' : `You finished in place ${rank} of 32.`);
  const downloading = organiser.page.waitForEvent('download');
  await organiser.press('Download CSV');
  const download = await downloading;
  const [, ...rows] = readFileSync(await download.path(), 'utf8').trim().split('\r\n');
  assert.deepEqual(rows.map((row, at) => row.includes(entries[at].name)), Array(32).fill(true));
});
