// Blitz and Battle on the page: the lessons, the finale, a watcher, a rated duel, a restart and offline.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { join } from '../../support/client.js';
import { linesOn } from '../../support/match3.js';
import { programPath } from '../../support/programs.js';
import { startServer } from '../../support/server.js';
import { eventually } from '../../support/wait.js';
import { barFollows, cellsThatAre, plate, playUntil, startBattle, strike, TERMS } from '../battling.js';
import { openHarness, SEED, SERVER_ARGS } from '../harness.js';
import { operatedServer } from '../operating.js';
import { clicks, formatted, keys } from '../visitor.js';

const { visit, close } = await openHarness();
after(close);

const MOVING = { reducedMotion: 'no-preference' };
const startTestServer = () => startServer({ args: [...SERVER_ARGS, '--test-mode'] });

/** Follows a lesson by keyboard. `look(step)` runs before each of its moves. */
async function learn(t, name, look) {
  const ada = await visit(t, { path: '#/help', ...MOVING });
  const { tutorial } = await ada.start(() => ada.press(name));
  for (const [step, { move, text }] of tutorial.entries()) {
    await ada.atRest();
    await ada.sees(text);
    await look(ada, step);
    await keys(ada, move);
    await eventually(() => ada.state.ply > step);
  }
  return ada;
}

test('the Blitz lesson shows heat rise and fall, and ends in a finale', async (t) => {
  const heats = [];
  const ada = await learn(t, 'Blitz lesson', async (pupil) => {
    heats.push(pupil.state.heat);
    await pupil.shows('heat', `×${pupil.state.heat / 100}`);
  });
  assert.ok(heats[2] > heats[0] && heats[3] < heats[2]);
  await ada.sees('The finale scored');
  await ada.page.getByRole('grid').waitFor({ state: 'detached' });
});

test('the Battle lesson blocks frost, lets some land, thaws it, and ends in a knockout', async (t) => {
  const ada = await learn(t, 'Battle lesson', async (pupil) => {
    const { incoming, board } = pupil.state;
    const sorted = async (word) => (await cellsThatAre(pupil, word)).sort();
    assert.deepEqual(await sorted('about to freeze'), incoming.map(({ cell }) => cell).sort());
    assert.deepEqual(await sorted('frozen'), [...board.frozen].sort());
    await barFollows(pupil);
  });
  await plate(ada, 'Knockout!');
  await ada.page.getByRole('grid').waitFor({ state: 'detached' });
});

test('when Blitz’s time is up its finale plays, and the result has the points', async (t) => {
  const server = await startTestServer();
  const ada = await visit(t, { at: server, path: `?seed=${SEED}`, ...MOVING });
  const bo = await join(server);
  t.after(() => server.stop());
  await ada.start(() => ada.page.getByText('Blitz').first().click());
  while (Object.keys(ada.state.board.specials).length === 0) await strike(ada);
  const { score } = ada.state;
  await bo.ask('test_advance', { ms: 60_000 });
  await ada.sees(`The finale scored ${formatted((await ada.nth('over')).score - score)} points`);
  assert.equal((await ada.figures())[0], formatted(ada.over.score));
});

test('a watcher has the bar, and sees the knockout before the standings', async (t) => {
  const server = await startTestServer();
  const terms = { ...TERMS, rules: { ...TERMS.rules, lead: 1000 } };
  const { ada, bo, code } = await startBattle(server, (path) => visit(t, { at: server, path }), terms);
  const eve = await visit(t, { at: server, path: `#/room/${code}` });
  t.after(() => server.stop());
  await eve.page.getByRole('button', { name: /^Watch/ }).click();
  const { state } = await playUntil(bo, () => true);
  await eve.page.locator(`[aria-valuetext="Bo leads by ${state.score} points."]`).waitFor();
  while (ada.state.score - state.score < 1000) await strike(ada);
  await Promise.all([plate(ada, 'Knockout!'), plate(eve, 'Knockout!')]);
  await eve.page.getByRole('heading', { name: /wins/ }).waitFor();
});

test('in a rated duel frost is seen to reach a veiled rival, who may give up', async (t) => {
  const server = await startTestServer();
  const bo = await join(server, { name: 'Bo' });
  await bo.ask('queue', { mode: 'battle' });
  const ada = await visit(t, { at: server, path: '#/quick/battle' });
  t.after(() => server.stop());
  assert.equal((await ada.start(() => {})).rated, true);
  const flake = ada.page.locator('.racer-flakes .icon').first().waitFor();
  while (!ada.all('moved').at(-1)?.frost.sent) await strike(ada);
  await flake;
  await Promise.all([plate(ada, 'Your rival gave up'), bo.ask('resign')]);
});

test('a warning waits out a restart, and lands after it', async (t) => {
  const server = await operatedServer(t, ['--test-mode']);
  const open = (path) => visit(t, { at: server, path, dropsConnections: true });
  const { ada, bo } = await startBattle(server, open);
  await playUntil(bo, ({ frost }) => frost.sent > 0);
  const { cell } = await eventually(() => ada.state.incoming[0]);
  await server.stop();
  await server.start();
  await ada.sees('Waiting for the others');
  assert.deepEqual(await cellsThatAre(ada, 'about to freeze'), [cell]);
  await join(server, { token: bo.welcome.token });
  await ada.sees(`Frozen: ${cell}`);
  await strike(ada);
  await barFollows(ada);
});

/** Runs in the page. */
function noteOwnState() {
  const { parse } = JSON;
  JSON.parse = (...args) => {
    const value = parse(...args);
    if (value?.state && value.type !== 'rival') globalThis.state = value.state;
    return value;
  };
}

test('offline, a house bot’s board and score follow it through a reload to the verdict', async (t) => {
  const at = { url: pathToFileURL(programPath('.')).href };
  const prepare = (context) => context.addInitScript(noteOwnState);
  const ada = await visit(t, { at, path: 'gemrace.html?rules=lead:1500#/battle/strong', prepare });
  const rivalScore = ada.page.locator('.racer:not(.own) .racer-score', { hasText: /^[1-9]/ });
  await ada.atRest();
  await clicks(ada, linesOn(await ada.page.evaluate(() => globalThis.state.board))[0].move);
  await rivalScore.waitFor();
  await ada.page.reload();
  await rivalScore.waitFor();
  await ada.page.locator('.racer-veil').waitFor({ state: 'hidden' });
  await plate(ada, 'Knocked out');
  await ada.result.waitFor();
});
