// The page with no server: opened from a file, and served by one that has since stopped.

import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { programPath } from '../../support/programs.js';
import { startServer } from '../../support/server.js';
import { SERVER_ARGS, openHarness } from '../harness.js';
import * as modes from '../modes.js';
import { clicks } from '../visitor.js';

const { visit, close } = await openHarness();
after(close);

const FOLDER = { url: pathToFileURL(programPath('.')).href };

/** Opens the file, and fails the test if the page asks for anything else. */
async function openFile(t, { query = '', prepare, ...options } = {}) {
  const asked = [];
  const watch = (context) => {
    context.on('request', (request) => asked.push(request.url()));
    context.on('page', (page) => page.on('websocket', (socket) => asked.push(socket.url())));
    return prepare?.(context);
  };
  const visitor = await visit(t, { at: FOLDER, path: `gemrace.html${query}`, prepare: watch, ...options });
  t.after(() => assert.deepEqual(asked.filter((url) => !/^data:|^file:.*\/gemrace\.html/.test(url)), []));
  return visitor;
}

/** Runs in the page. */
function noteStates() {
  const { parse } = JSON;
  JSON.parse = (...args) => {
    const value = parse(...args);
    globalThis.state = value?.state ?? globalThis.state;
    return value;
  };
}

// A goal’s clock is only waited for, so the others run beside it.
describe('offline', { concurrency: 2 }, () => {
  test('a classic high score outlasts a reload', async (t) => {
    const ada = await openFile(t, { prepare: (context) => context.addInitScript(noteStates) });
    const { page } = ada;
    await page.clock.install();
    await ada.press('Click to play');
    await ada.atRest();
    await clicks(ada, await page.evaluate(() => globalThis.state.hint));
    await page.waitForFunction(() => globalThis.state.ply === 1);
    await page.clock.fastForward('02:00');
    const [score, best] = await ada.figures();
    assert.notEqual(score, '0');
    assert.equal(best, score);
    await page.reload();
    await ada.press('Click to play');
    await ada.atRest();
    await page.clock.fastForward('02:00');
    assert.deepEqual((await ada.figures()).slice(0, 2), ['0', score]);
  });

  test('goals are played from the file', async (t) => {
    await modes.playGoals(await openFile(t, { query: modes.SHORT_GOALS, reducedMotion: 'no-preference' }));
  });

  test('campaign progress and its events outlast a reload', async (t) => {
    const ada = await openFile(t);
    await modes.winLevel(ada);
    await ada.page.goto(`${FOLDER.url}/gemrace.html#/events`);
    await ada.page.reload();
    await ada.sees('Level_Complete');
    await ada.page.goto(`${FOLDER.url}/gemrace.html#/campaign`);
    await ada.page.getByRole('button', { name: /^Level 1, .*3 of 3 stars/ }).waitFor();
  });

  test('the tutorial is shown once, even where storage is blocked', async (t) => {
    const block = () => Object.defineProperty(globalThis, 'localStorage', { value: null });
    const prepare = (context) => context.addInitScript(block);
    await modes.finishTutorial(await openFile(t, { newcomer: true, prepare }));
  });

  test('with the server stopped, a waiting click plays offline, and the same player returns', async (t) => {
    let server = await startServer({ args: SERVER_ARGS });
    t.after(() => server.stop());
    const ada = await visit(t, { at: server, dropsConnections: true });
    const { player } = await ada.nth('welcome');
    await server.stop();
    await ada.button('Play offline').waitFor();
    await ada.press('Click to play');
    await ada.press('Play offline');
    await ada.atRest();
    await ada.press('Menu');
    server = await startServer({ args: SERVER_ARGS, db: server.db, port: new URL(server.url).port });
    await ada.press('Go online');
    assert.deepEqual((await ada.nth('welcome', 2)).player, player);
    const harmless = ['hello', 'ping', 'daily', 'activity'];
    assert.deepEqual(ada.sent.filter(({ type }) => !harmless.includes(type)), []);
  });
});
