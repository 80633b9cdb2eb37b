// What the page makes of a room: who may start it, who is ahead or away, and what is kept of a race.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import WORDING from '../vectors/verdicts.json';
import { Emitter } from '../../client/web/core/emitter.js';
import { Field } from '../../client/web/net/field.js';
import { Race } from '../../client/web/net/race.js';
import {
  battleVerdict, mayStartNow, seriesVerdict, stakes, termsChanged, termsOf, waitingFor,
} from '../../client/web/race/wording.js';

const room = (more) => (
  { code: 'ABCDE', round: 1, phase: 'lobby', rules: {}, players: [{ id: 'ada' }], ...more }
);

function rig(store = new Map()) {
  const connection = new Emitter();
  const race = new Race(connection, new Emitter(), store);
  connection.emit('welcome', { player: { id: 'ada' }, roomCode: null });
  return { connection, race, store };
}

/** The running order once each racer has reported `[score, over, clockMs]`. */
function orderOf(race, reports) {
  const field = new Field(race, reports.map((_, playerId) => ({ playerId })));
  reports.forEach(([score, over, clockMs], id) => field.report(id, { state: { score, over }, clockMs }));
  return field.order().map(({ racer }) => racer.playerId);
}

test('the host may start without the unready, and so may the ready once the start is open', () => {
  const players = [{ id: 'ada' }, { id: 'bo', ready: true }, { id: 'cy', ready: true }, { id: 'di' }];
  const starters = (more) => (
    ['ada', 'bo', 'di', 'watcher'].filter((id) => mayStartNow(room({ players, hostId: 'ada', ...more }), id))
  );
  assert.deepEqual(starters({}), ['ada']);
  assert.deepEqual(starters({ openStart: true }), ['ada', 'bo']);
  assert.deepEqual(starters({ phase: 'countdown' }), []);
  assert.deepEqual(starters({ players: players.slice(0, 3) }), []);
  assert.deepEqual(starters({ players: [players[0], players[3]] }), []);
});

test('in a race to a target the quicker leads the higher, and the first to resign is last', () => {
  const reports = [[900, 'won', 300_000], [400, 'won', 1500], [390, null, 9], [250, 'resigned', 10],
    [50, 'resigned', 20]];
  assert.deepEqual(orderOf({ byTime: true }, reports), [1, 0, 2, 4, 3]);
  assert.deepEqual(orderOf({}, reports), [0, 1, 2, 4, 3]);
});

test('whoever is away is named in the lobby, and marked in the race', () => {
  const players = (connected) => [{ id: 'ada', connected: true }, { id: 'bo', name: 'Bo', connected }];
  assert.equal(waitingFor(room({ players: players(false) }), 'ada'), 'Waiting for Bo, who is away.');
  const { connection, race } = rig();
  connection.emit('room', room({ phase: 'playing', players: players(false) }));
  connection.emit('watching', { racers: [{ playerId: 'ada' }, { playerId: 'bo' }] });
  assert.deepEqual(race.field.racers.map(({ away }) => away), [false, true]);
  connection.emit('room', room({ phase: 'playing', players: players(true) }));
  assert.deepEqual(race.field.racers.map(({ away }) => away), [false, false]);
});

test('a fourth duel says why it is unrated', () => {
  assert.match(stakes({ race: true, paired: true, rated: false }).counts, /three duels a day/);
  assert.equal(stakes({ race: true, paired: true, rated: true }).counts, 'Counts for rating');
});

test('a watcher keeps the standings and their level through a reload, and when the room closes', () => {
  const terms = { game: 'match3', mode: 'campaign', players: [] };
  const standings = { ...terms, round: 1, places: [{ runId: 'r1' }] };
  const first = rig();
  first.connection.emit('room', room({ ...terms, phase: 'playing' }));
  first.connection.emit('watching', { level: 3, racers: [] });
  first.connection.emit('standings', standings);
  const { connection, race } = rig(first.store);
  connection.emit('standings', standings);
  connection.emit('room', room({ ...terms, round: 2 }));
  connection.emit('left', { reason: 'closed' });
  const next = [{ level: 3 }, { level: 4 }, { level: 3, mode: 'classic' }];
  const changed = next.map((more) => termsChanged(room({ ...terms, ...more }), race.standings));
  assert.deepEqual(changed, [false, true, true]);
});

test('a battle, a series and a room’s terms are worded as on the desktop', () => {
  const nameOf = (id) => WORDING.players.find((seat) => seat.id === id)?.name;
  for (const { places, me, title, line } of WORDING.battles) {
    assert.deepEqual(battleVerdict(places, me), { title, line });
  }
  for (const { series, me, title, line } of WORDING.series) {
    assert.deepEqual(seriesVerdict(series, nameOf, me), { title, line });
  }
  for (const { terms, ...set } of WORDING.rooms) assert.equal(termsOf(set).join(' · '), terms);
});

test('a limit that the host changes is news in the standings', () => {
  const last = { game: 'match3', mode: 'blitz', rules: { seconds: 60, moves: 0 } };
  assert.equal(termsChanged(room(last), last), false);
  assert.equal(termsChanged(room({ ...last, rules: { seconds: 30, moves: 0 } }), last), true);
});
