// What the page works out for itself about rooms, races and ghosts.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as settle } from 'node:timers/promises';
import { Emitter } from '../../client/web/core/emitter.js';
import { RequestError } from '../../client/web/net/connection.js';
import { Session } from '../../client/web/net/session.js';
import { Field } from '../../client/web/net/field.js';
import { Ghost } from '../../client/web/net/ghost.js';
import { Race } from '../../client/web/net/race.js';
import { codeIn, ghostVerdict, headline, stakes, waitingFor } from '../../client/web/race/wording.js';

const state = (ply, score, more) => ({ ply, score, over: null, board: {}, ...more });
const room = (more) => ({ code: 'ABCDE', round: 1, phase: 'lobby', players: [{ id: 'ada' }], ...more });

function rig({ store = new Map(), answer = async () => ({}) } = {}) {
  const asked = [];
  const request = (message) => answer(message, asked.push(message));
  const connection = Object.assign(new Emitter(), { status: 'online', request, whenCaughtUp() {} });
  const session = new Session(connection, store);
  const race = new Race(connection, session, store);
  connection.emit('welcome', { player: { id: 'ada' }, roomCode: null });
  return { connection, session, race, store, asked };
}

test('a code is found in sloppy typing and in a pasted link', () => {
  for (const text of [
    ' ab-cd3 ', '「ａｂＣＤ３」。', '("abcd3").', 'AB%20CD3', 'http://host:8080/?seed=1#/room/abcd3',
    'https://host/t/play/r/ABCD3?from=chat', 'https://host/r/x/#/room/ABCD3',
  ]) {
    assert.equal(codeIn(text), 'ABCD3');
  }
});

test('every kind of game says what it counts for', () => {
  const games = [{ ranked: true }, { ranked: true, mode: 'daily' }, { rated: true }, { race: true }];
  assert.deepEqual(games.map((game) => stakes(game).counts), [
    'Counts for high score', 'Counts for today’s board', 'Counts for rating', 'No high score or rating',
  ]);
  assert.equal(stakes({ rated: true, cutOffMs: 900_000 }).counts, 'Ends at 15:00');
});

test('headlines and verdicts follow the places', () => {
  const places = (...all) => all.map((place, index) => ({ place, playerId: index, name: `P${index}` }));
  const seen = [0, 2, 9].map((me) => headline(places(1, 2, 3), me));
  assert.deepEqual(seen, ['You win!', 'You came 3rd', 'P0 wins']);
  assert.deepEqual([0, 2].map((me) => headline(places(1, 1, 3), me)), ['A dead heat!', 'You came 3rd']);
  assert.deepEqual([101, 100, 50].map((score) => ghostVerdict(score, { name: 'Bo', score: 100 })), [
    'You beat Bo’s ghost by 1 point!', 'A dead heat with Bo’s ghost!', 'Bo’s ghost wins by 50 points.',
  ]);
});

test('a lobby names who it is waiting for', () => {
  const players = (ready) => [{ id: 'ada' }, { id: 'bo', name: 'Bo', ready }];
  assert.equal(waitingFor(room({ players: players(false) }), 'ada'), 'Waiting for Bo.');
  assert.equal(waitingFor(room({ players: players(true) }), 'ada'), 'Everyone is waiting for you.');
});

test('the running order shares places, and puts those who resigned last', () => {
  const states = [state(1, 900, { over: 'resigned' }), state(1, 50), state(1, 70), state(1, 70)];
  const field = new Field({}, states.map((one, playerId) => ({ playerId, state: one })));
  const order = field.order().map(({ racer, place }) => `${place}:${racer.playerId}`);
  assert.deepEqual(order, ['1:2', '1:3', '3:1', '4:0']);
});

test('a move is animated only from the board just before it', () => {
  const field = new Field({}, [{ playerId: 'bo', state: state(0, 0) }]);
  const animated = [];
  field.on('report', ({ moved }) => animated.push(moved !== null));
  for (const next of [state(1, 0), state(3, 0), state(4, 0, { board: null }), state(5, 0), state(6, 0)]) {
    field.report('bo', { steps: [], clockMs: 0, state: next });
  }
  assert.deepEqual(animated, [true, false, false, false, true]);
});

test('a room that refuses is asked once, and a watcher comes back as one', async () => {
  const answer = () => Promise.reject(new RequestError('no_room', 'Gone.'));
  const { race, asked } = rig({ store: new Map([['watching', 'ABCDE']]), answer });
  race.on('change', () => race.approach('ABCDE'));
  race.approach('ABCDE');
  await settle();
  assert.deepEqual(asked, [{ type: 'join_room', code: 'ABCDE', watch: true }]);
  assert.equal(race.barred.code, 'no_room');
});

test('a player who is removed is not walked back in', async () => {
  const { connection, race, asked } = rig();
  connection.emit('room', room());
  connection.emit('left', { reason: 'removed' });
  race.approach('ABCDE');
  await settle();
  assert.deepEqual([race.room, race.barred.code, asked], [null, 'removed', []]);
});

test('a ghost moves by the clock, finishes when the player does, and haunts no other game', () => {
  const { connection, session, store } = rig();
  const ghost = new Ghost(session, store, async () => null);
  const turns = [1, 2, 3].map((ply) => ({ atMs: 1000 * ply, steps: [], state: state(ply, 10 * ply) }));
  ghost.start('old', { start: state(0, 0), turns, endMs: 5000, reason: 'time', score: 30 });
  connection.emit('started', { runId: 'new', clockMs: 0, state: state(0, 0) });
  const shown = () => ghost.field.racers[1].state;
  assert.deepEqual([999, 1000, 2500].map((clockMs) => ghost.advance(clockMs) ?? shown().score), [0, 10, 20]);
  connection.emit('over', { runId: 'new', best: null });
  assert.deepEqual([shown().score, shown().over, ghost.rival.ghostId], [30, 'time', 'old']);
  connection.emit('started', { runId: 'other', clockMs: 0, state: state(0, 0) });
  assert.deepEqual([ghost.field, ghost.rival], [null, null]);
});
