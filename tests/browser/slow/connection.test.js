// Reloads, dropped connections, other tabs, and storage that fails.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { connect } from '../../support/client.js';
import { startRelay } from '../../support/relay.js';
import { startServer } from '../../support/server.js';
import { openHarness, practice, SERVER_ARGS } from '../harness.js';
import { clicks, formatted, Visitor } from '../visitor.js';

const { server, visit, close } = await openHarness();
after(close);

const SHORT_GAME = practice({ moves: 2 });

/** Plays one move, lets `interrupt` happen, and finishes the same game where it stood. */
async function playThrough(visitor, interrupt) {
  const { runId } = await visitor.start();
  await visitor.move();
  const labels = await visitor.cellLabels();
  const resumed = await visitor.start(interrupt);
  assert.deepEqual([resumed.runId, resumed.resumed], [runId, true]);
  assert.deepEqual(await visitor.cellLabels(), labels);
  await visitor.shows('score', resumed.state.score);
  const over = await visitor.finish(clicks);
  assert.equal((await visitor.figures())[0], formatted(over.score));
}

async function visitThroughRelay(t, path) {
  const relay = await startRelay(server);
  t.after(() => relay.stop());
  const visitor = await visit(t, { at: relay, path, dropsConnections: true });
  const unplug = async () => {
    relay.refuse();
    relay.cut();
    await visitor.sees('Connection lost');
  };
  return { visitor, unplug, plug: relay.accept };
}

test('a click made before the socket opens still starts the game', async (t) => {
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  const holdSocket = (socket) => opened.then(() => socket.connectToServer());
  const ada = await visit(t, { prepare: (context) => context.routeWebSocket('**/ws', holdSocket) });
  await ada.press('Click to play');
  assert.deepEqual(ada.received, []);
  assert.equal((await ada.start(open)).ranked, true);
});

test('a reload returns to the same game, but not to a result already seen', async (t) => {
  const ada = await visit(t, { path: SHORT_GAME });
  await playThrough(ada, () => ada.page.reload());
  await ada.page.reload();
  await ada.sees('Playing as');
  await ada.start();
  assert.equal(await ada.result.isVisible(), false);
});

test('a dropped connection shows a notice, then returns to the same game', async (t) => {
  const { visitor, unplug, plug } = await visitThroughRelay(t, SHORT_GAME);
  await playThrough(visitor, () => unplug().then(plug));
  assert.equal(await visitor.page.getByText('Connection lost').count(), 0);
});

test('a game left while the connection is down is resigned once it is back', async (t) => {
  const { visitor, unplug, plug } = await visitThroughRelay(t, SHORT_GAME);
  await visitor.start();
  await unplug();
  await visitor.press('Menu');
  plug();
  assert.equal((await visitor.nth('over')).reason, 'resigned');
  assert.equal(await visitor.button('Click to play').isVisible(), true);
});

test('a game that a crash has lost is not left frozen on screen', async (t) => {
  let own = await startServer({ args: SERVER_ARGS });
  t.after(() => own.stop());
  const ada = await visit(t, { at: own, path: SHORT_GAME, dropsConnections: true });
  await ada.start();
  await own.kill();
  own = await startServer({ args: SERVER_ARGS, db: own.db, port: own.port });
  await ada.sees('can’t be resumed');
  await ada.start();
});

test('a game that ends while the page is closed shows its result on return', async (t) => {
  const ada = await visit(t, { path: practice({ seconds: 600 }) });
  const { runId } = await ada.start();
  const { token } = ada.all('welcome')[0];
  await ada.page.goto('about:blank');
  const elsewhere = await connect(server);
  await elsewhere.hello({ token });
  await elsewhere.ask('resign', { runId });
  await elsewhere.drop();
  await ada.page.goto(server.url);
  assert.deepEqual(await ada.figures(), ['0', '–', '–']);
});

test('a tab that another took over waits for "Play here"', async (t) => {
  const ada = await visit(t, { path: SHORT_GAME });
  await playThrough(ada, async () => {
    const other = await Visitor.open(ada.page.context(), server.url);
    await ada.button('Play here').waitFor();
    await other.atRest();
    await ada.page.evaluate(() => dispatchEvent(new Event('online')));
    await ada.page.keyboard.press('Escape');
    assert.equal(ada.all('welcome').length, 1);
    await ada.press('Play here');
    await other.button('Play here').waitFor();
  });
});

test('with storage blocked it plays, and even survives a reload', async (t) => {
  const prepare = (context) => context.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied for this document.', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get });
  });
  const ada = await visit(t, { path: SHORT_GAME, prepare });
  await playThrough(ada, () => ada.page.reload());
});

test('a token that the server does not know gives a new player, with a notice', async (t) => {
  const localStorage = [{ name: 'gemrace.token', value: 'from-another-database' }];
  const storageState = { cookies: [], origins: [{ origin: server.url, localStorage }] };
  const ada = await visit(t, { storageState });
  await ada.sees('starting as a new one');
  await ada.page.reload();
  assert.equal((await ada.nth('welcome', 2)).player.id, ada.all('welcome')[0].player.id);
});

test('a result that is not saved yet says so, until it is', async (t) => {
  let save;
  const delaySaving = (socket) => socket.connectToServer().onMessage((text) => {
    const message = JSON.parse(text);
    if (message.type === 'over') save = () => socket.send(text);
    socket.send(message.type === 'over' ? JSON.stringify({ ...message, saved: false }) : text);
  });
  const prepare = (context) => context.routeWebSocket('**/ws', delaySaving);
  const ada = await visit(t, { path: practice({ moves: 1 }), prepare });
  await ada.start();
  await ada.finish(clicks);
  await ada.sees('Not saved yet');
  save();
  await ada.page.getByText('Not saved yet').waitFor({ state: 'detached' });
});
