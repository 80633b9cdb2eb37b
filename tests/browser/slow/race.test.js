// Racing in real windows: rooms, the queue and ghosts.

import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';
import { join } from '../../support/client.js';
import { KNOWN_RUN } from '../../support/scenario.js';
import { startServer } from '../../support/server.js';
import { eventually } from '../../support/wait.js';
import { openHarness, practice, SERVER_ARGS } from '../harness.js';
import { formatted } from '../visitor.js';

const { server, visit, close } = await openHarness();
after(close);

const heading = ({ page }, name) => page.getByRole('heading', { name }).waitFor();

function seesScore(visitor, name, score) {
  const isIt = (tile) => tile[0] === name && tile[1] === formatted(score);
  return eventually(async () => (await visitor.racers()).some(isIt));
}

/** Does `action`, and waits until everyone's board is in play. */
function startAll([first, ...others], action) {
  return Promise.all([...others.map((other) => other.start(() => {})), first.start(action)]);
}

async function resign(visitor) {
  await visitor.press('Resign');
  await visitor.press('Yes, resign');
}

async function scripted(t, at = server) {
  const client = await join(at);
  t.after(() => client.close());
  return client;
}

// These mostly wait on countdowns and the queue, so they run side by side.
describe('racing', { concurrency: 3 }, () => {
  test('two friends race by a link, through a reload, the standings and a rematch', async (t) => {
    const ada = await visit(t, { path: practice({ moves: 2 }) });
    const invite = await ada.openRoom();
    await ada.press('Ready');
    const bo = await visit(t, { path: invite.toLowerCase() });
    await bo.sees('No high score or rating');
    await startAll([bo, ada], async () => {
      await bo.press('Ready');
      await ada.page.locator('.countdown').getByText(bo.name).waitFor();
    });
    assert.deepEqual(await bo.cellLabels(), await ada.cellLabels());
    await ada.page.locator('.ping').getByText(/^\d+ ms$/).waitFor();

    await ada.move();
    await seesScore(bo, ada.name, ada.state.score);
    assert.equal((await bo.start(() => bo.page.reload())).resumed, true);
    await seesScore(bo, ada.name, ada.state.score);
    await ada.move();
    await heading(ada, 'You’ve finished');
    await bo.move();
    await seesScore(ada, bo.name, bo.state.score);
    await resign(bo);

    await heading(ada, 'You win!');
    await heading(bo, `${ada.name} wins`);
    await ada.page.reload();
    await ada.sees('1 win');
    const myLinks = ada.page.locator('.standings-list .own a');
    const links = await myLinks.evaluateAll((all) => all.map((a) => a.hash));
    assert.deepEqual(links, [`#/profile/${ada.all('welcome')[0].player.id}`, `#/replay/${ada.over.runId}`]);
    await ada.press('Rematch');
    await bo.sees('Wants a rematch');
    await startAll([bo, ada], () => bo.press('Rematch'));
    assert.deepEqual(await ada.racers(), [['You', '0'], [bo.name, '0']]);
  });

  test('alone in the queue, a player is offered a ghost, and takes a house bot', async (t) => {
    const own = await startServer({ args: SERVER_ARGS });
    const ada = await visit(t, { at: own });
    const holder = await scripted(t, own);
    t.after(() => own.stop());
    await holder.play();
    await holder.move();
    await holder.ask('resign');
    await ada.follow('Quick race');
    await ada.page.getByRole('radio', { name: 'Classic' }).check();
    await ada.sees('Counts for rating');
    await ada.page.getByRole('button', { name: /^Ghost of/ }).waitFor();
    const { rated, racers } = await ada.start(() => ada.press('Strong bot'));
    assert.deepEqual([rated, racers.map(({ house }) => house)], [false, [null, 'strong']]);
    await ada.page.locator('.racer .race-chip').getByText('Strong bot').waitFor();
    await eventually(async () => (await ada.racers())[1][1] !== '0');
  });

  test('a quick race veils the rival, and moves both ratings', async (t) => {
    const ada = await visit(t, { path: '#/quick/classic' });
    const rival = await scripted(t);
    await ada.sees('Your rating 1500?');
    await ada.start(() => rival.ask('queue'));
    await ada.sees('Hidden until you finish');
    await ada.sees('Rated duel');
    await ada.move();
    await resign(ada);
    await rival.ask('resign');
    await ada.sees(/^Rating \d+\? \(−\d+\)$/);
    await ada.sees(/^Rating \d+\? \(\+\d+\)$/);
    await ada.press('New rival');
    await ada.nth('queued', 2);
    await ada.press('Back');
    await ada.nth('left');
  });

  test('a link opened in mid-race offers watching, which survives a reload', async (t) => {
    const [host, guest] = [await scripted(t), await scripted(t)];
    const { code } = await host.ask('create_room', KNOWN_RUN);
    await guest.ask('join_room', { code });
    for (const racer of [host, guest]) await racer.ask('ready');
    const cy = await visit(t, { path: `#/room/${code}` });
    await cy.press('Watch');
    await heading(cy, 'Watching');
    const [{ name, state }] = (await cy.nth('watching')).racers;
    const moved = await host.ask('move', { move: state.hint });
    await seesScore(cy, name, moved.state.score);
    await cy.page.reload();
    await seesScore(cy, name, moved.state.score);
    await guest.ask('resign');
    await host.ask('resign');
    await heading(cy, `${name} wins`);
    await guest.ask('leave');
    await cy.press('Take a seat');
    await cy.button('Rematch').waitFor();
  });

  test('a dead link leads to a new room, where the host invites, seats and removes', async (t) => {
    const prepare = (context) => context.addInitScript(() => {
      // As on plain HTTP.
      delete Navigator.prototype.clipboard;
      document.addEventListener('copy', () => (window.copied = String(getSelection()).trim()));
    });
    const ada = await visit(t, { path: '#/room/ZZZZZ', prepare });
    await heading(ada, 'No such room');
    await ada.press('New room');
    await ada.press('Invite friends');
    await ada.button('Link copied').waitFor();
    assert.equal(await ada.page.evaluate(() => window.copied), ada.page.url().replace('#/room', 'r'));
    await ada.press('Add a simple bot');
    await ada.page.getByLabel('Number of seats').selectOption('3');
    await ada.sees('2 of 3 seated');

    const bo = await visit(t);
    await bo.start();
    await bo.page.goto('about:blank');
    await bo.page.goto(ada.page.url());
    await bo.press('Leave and join');
    await ada.press(`Remove ${bo.name}`);
    await bo.sees('The host removed you');
  });

  test('a ghost plays beside the player, also after a reload, and the result says who won', async (t) => {
    const holder = await scripted(t);
    const { runId } = await holder.play(KNOWN_RUN);
    const { score } = (await holder.move()).state;
    await holder.ask('resign');
    const ada = await visit(t, { path: '#/ghost/nothing', findsNothing: true });
    await ada.sees('There is no such run');
    await ada.page.goto(`${server.url}/#/ghost/${runId}`);
    await ada.start(() => ada.press('Race the ghost'));
    await ada.sees('Ghost race');
    await ada.start(() => ada.page.reload());
    await eventually(async () => (await ada.racers())[1]?.[1] === formatted(score));
    const over = await ada.finish();
    await ada.sees(`ghost by ${formatted(over.score - score)} points!`);
    await ada.start(() => ada.press('Click to play again'));
    assert.equal((await ada.racers()).length, 2);
  });
});
