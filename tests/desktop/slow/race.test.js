// Racing from the desktop client: against the page, in the queue, against a ghost, and watching.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { openHarness, practice } from '../../browser/harness.js';
import { formatted } from '../../browser/visitor.js';
import { join } from '../../support/client.js';
import { fetched, KNOWN_RUN, serverFor } from '../../support/scenario.js';
import { eventually } from '../../support/wait.js';
import { openDesktop } from '../harness.js';

const OFFER_PATIENCE_MS = 30_000;

function seesRacer(desktop, name, score) {
  return desktop.sees(new RegExp(`^racer \\d: ${name} ${formatted(score)}$`));
}

async function enterRoom(desktop, text) {
  await desktop.press('Room code');
  await desktop.type(text);
  await desktop.keys('Return');
}

async function queueForClassic(desktop) {
  for (const label of ['Quick race', 'Skip', 'Classic']) await desktop.press(label);
  await desktop.sees('Classic · Rated duel');
}

async function resign(desktop) {
  await desktop.press('Resign');
  await desktop.press('Yes, resign');
}

// These mostly wait on countdowns and the queue, so they run side by side.
describe('racing', { concurrency: 2 }, () => {
  test('alone in the queue, a player takes the ghost on offer, and plays its gems', async (t) => {
    const server = await serverFor(t);
    const holder = await join(server, { name: 'Holder' });
    await holder.play();
    const { move, state } = await holder.move();
    await holder.ask('resign');
    const ada = await openDesktop(t, { server });
    await queueForClassic(ada);
    await ada.sees('Strong bot', undefined, OFFER_PATIENCE_MS);
    await ada.press(`Ghost of Holder · ${formatted(state.score)}`);
    await ada.sees('No high score or rating');
    await ada.press('Race the ghost');
    await seesRacer(ada, 'Holder', state.score);
    await ada.swap(move);
    await seesRacer(ada, 'You', state.score);
    await holder.ask('queue');
    assert.deepEqual((await holder.drain()).filter(({ type }) => type === 'room'), [], 'she left the queue');

    await ada.stop();
    const again = await openDesktop(t, { server, home: ada.home });
    await seesRacer(again, 'Holder', state.score);
  });

  test('a desktop player follows a link from the page, and races it', async (t) => {
    const { server, visit, close } = await openHarness();
    const ada = await visit(t, { path: practice({ moves: 2 }) });
    const bo = await openDesktop(t, { server });
    t.after(close);
    const invite = await ada.openRoom();
    await ada.press('Ready');
    await bo.press('Play with friends');
    await enterRoom(bo, `${server.url}/${invite}`);
    await bo.sees('No high score or rating');
    const { racers } = await ada.start(() => bo.keys('Return'));
    const first = ada.state.hint;
    await ada.move();
    await seesRacer(bo, ada.name, ada.state.score);
    await bo.swap(first);
    await seesRacer(bo, 'You', ada.state.score);
    const second = ada.state.hint;
    await bo.swap(second, { drag: true });
    await bo.sees('You’ve finished');
    await resign(ada);
    await bo.sees('You win!');
    await bo.sees('1 win');

    const [page, desktop] = racers;
    const run = await fetched(server, `/api/v1/runs/${desktop.runId}`);
    assert.deepEqual([run.moves.map(([, move]) => move), run.reason], [[first, second], 'moves']);
    const [{ places }] = (await fetched(server, `/api/v1/players/${desktop.playerId}`)).races;
    assert.deepEqual(places.map(({ playerId, place, score }) => [playerId, place, score]), [
      [desktop.playerId, 1, run.score],
      [page.playerId, 2, ada.state.score],
    ]);
    await ada.page.getByRole('heading', { name: `${desktop.name} wins` }).waitFor();
    await bo.press('Rematch');
    await ada.sees('Wants a rematch');
  });

  test('a quick race veils the rival, and moves both ratings', async (t) => {
    const server = await serverFor(t);
    const rival = await join(server);
    const ada = await openDesktop(t, { server });
    await queueForClassic(ada);
    await ada.sees(/^Your rating 1500\?/);
    await rival.ask('queue');
    await ada.sees('Counts for rating');
    await ada.sees('Hidden until you finish');
    await ada.swap(await ada.hint());
    await rival.next(({ type, state }) => type === 'rival' && state.ply === 1);
    await resign(ada);
    await ada.sees('You’ve finished');
    await ada.gone('Hidden until you finish');
    await rival.ask('resign');
    const { places } = await rival.next('standings');
    assert.equal(places[0].playerId, rival.welcome.player.id);
    await ada.sees(`Rating ${places[0].ratingAfter}? (+${places[0].ratingAfter - 1500})`);
    await ada.sees(`Rating ${places[1].ratingAfter}? (−${1500 - places[1].ratingAfter})`);
  });

  test('a dead code and a race under way offer ways on, and the host runs the room', async (t) => {
    const server = await serverFor(t);
    const [host, guest] = [await join(server, { name: 'Host' }), await join(server, { name: 'Guest' })];
    const { code } = await host.ask('create_room', KNOWN_RUN);
    await guest.ask('join_room', { code });
    for (const racer of [host, guest]) await racer.ask('ready');
    const cy = await openDesktop(t, { server });
    await cy.press('Play with friends');
    await enterRoom(cy, 'zzzzz');
    await cy.sees('No such room');
    await cy.press('Enter a code');
    await enterRoom(cy, code.toLowerCase());
    await cy.press('Watch');
    await host.next('started');
    await seesRacer(cy, 'Host', (await host.move()).state.score);
    await guest.ask('resign');
    await host.ask('resign');
    await cy.sees('Host wins');
    await guest.ask('leave');
    await cy.press('Take a seat');
    await cy.sees('Rematch');
    await host.ask('leave');
    await cy.press('Back to the room');
    await cy.press('Simple');
    await cy.press('Mode next');
    await cy.sees(/^Goals · /);
    const room = await guest.ask('join_room', { code, watch: true });
    assert.deepEqual([room.mode, room.players.map(({ house }) => house)], ['goals', [null, 'simple']]);
    await cy.press(/^Remove /);
    await eventually(() => guest.log.at(-1).players?.length === 1);

    await cy.stop();
    const again = await openDesktop(t, { server, home: cy.home });
    // The room's standings come again too, unless the server is sure by now that they arrived.
    await again.sees(new RegExp(`^(code ${code}|Back to the room)$`));
  });
});
