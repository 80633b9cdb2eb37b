import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as settle } from 'node:timers/promises';
import { Emitter } from '../../client/web/core/emitter.js';
import { RequestError } from '../../client/web/net/connection.js';
import { Session } from '../../client/web/net/session.js';

const started = (runId, resumed = false) => ({ runId, resumed, clockMs: 0, state: { ply: 0 } });
const over = (runId) => ({ runId, best: null });

/** A connection whose requests wait for the test to answer them. */
class FakeConnection extends Emitter {
  status = 'online';
  requests = [];
  reconnections = 0;

  request(message) {
    return new Promise((resolve, reject) => this.requests.push({ ...message, resolve, reject }));
  }

  reconnect() {
    this.reconnections++;
  }

  answer(type, message) {
    this.requests.shift().resolve(message);
    this.emit(type, message);
    return settle();
  }

  refuse(code) {
    this.requests.shift().reject(new RequestError(code, code));
    return settle();
  }

  get asked() {
    return this.requests.map(({ type }) => type);
  }
}

function rig(stored = {}) {
  const connection = new FakeConnection();
  const session = new Session(connection, new Map(Object.entries(stored)));
  const events = [];
  for (const name of ['started', 'over', 'closed', 'trouble']) session.on(name, () => events.push(name));
  return { connection, session, events };
}

test('a double click asks for one game', () => {
  const { connection, session } = rig();
  session.start({});
  session.start({});
  assert.deepEqual(connection.asked, ['play']);
});

test('a game that resumes first is played in place of a new one', async () => {
  const { connection, session, events } = rig();
  session.start({});
  connection.emit('started', started('old', true));
  await connection.refuse('busy');
  assert.deepEqual([session.run.id, events], ['old', ['started']]);
});

test('a restart resigns, and shows no result for the game it ends', async () => {
  const { connection, session, events } = rig();
  connection.emit('started', started('first'));
  session.start({});
  assert.deepEqual(connection.asked, ['resign', 'play']);
  await connection.answer('over', over('first'));
  await connection.answer('started', started('second'));
  assert.deepEqual([session.run.id, events], ['second', ['started', 'started']]);
});

test('a restart that is refused leaves no dead game on screen', async () => {
  const { connection, session, events } = rig();
  connection.emit('started', started('first'));
  session.start({});
  await connection.answer('over', over('first'));
  await connection.refuse('rate_limited');
  assert.deepEqual([session.run, events], [null, ['started', 'closed', 'trouble']]);
});

test('a game that starts after the player has left is resigned', async () => {
  const { connection, session } = rig();
  session.start({});
  session.leave();
  await connection.answer('started', started('late'));
  assert.deepEqual([session.run, connection.asked], [null, ['resign']]);
});

test('a move names its run, ply and time, and a stale one fetches the state afresh', async () => {
  const { connection, session } = rig();
  connection.emit('started', { ...started('run'), clockMs: 9000, state: { ply: 4 } });
  const moved = session.move('a1b1');
  const [{ runId, ply, atMs }] = connection.requests;
  assert.deepEqual([runId, ply, atMs >= 9000], ['run', 4, true]);
  await connection.refuse('stale');
  assert.deepEqual([await moved, connection.reconnections], [null, 1]);
});

test('a repeated result is shown only if this browser was waiting for it', () => {
  for (const [stored, shown] of [[{ run: 'run' }, ['over']], [{}, []]]) {
    const { connection, events } = rig(stored);
    connection.emit('over', over('run'));
    assert.deepEqual(events, shown);
  }
});

test('moves in flight each name their own ply and time', async () => {
  const { connection, session } = rig();
  connection.emit('started', started('run'));
  session.move('left', 100);
  session.move('left', 150.9);
  await connection.answer('moved', { runId: 'run', clockMs: 100, state: { ply: 1 } });
  session.move('drop', 200);
  assert.deepEqual(connection.requests.map(({ ply, atMs }) => [ply, atMs]), [[1, 150], [2, 200]]);
});

test('the moves behind a refused one go with it, and the next goes on from the last state', async () => {
  for (const [code, reconnections] of [['bad_move', 0], ['stale', 1]]) {
    const { connection, session } = rig();
    connection.emit('started', started('run'));
    const lost = ['a', 'b', 'c'].map((move) => session.move(move));
    await connection.refuse(code);
    session.move('d');
    await connection.refuse('stale');
    await connection.refuse('stale');
    session.move('e');
    assert.deepEqual(await Promise.all(lost), [null, null, null]);
    assert.deepEqual(connection.requests.map(({ ply }) => ply), [0, 1]);
    assert.equal(connection.reconnections, reconnections);
  }
});

test('a new game ends one that the page cannot draw', () => {
  const { connection, session, events } = rig();
  connection.emit('undrawable', {});
  session.start({});
  assert.deepEqual([events, connection.asked], [['trouble'], ['resign', 'play']]);
});

const level = (runId, ply) => ({ ...started(runId), game: 'sudoku', pausable: true, state: { ply } });
const paused = (runId) => ({ runId, game: 'sudoku', until: '2030-01-01T00:00:00Z' });

test('leaving pauses a level that has a move or a note, and resigns an untouched one', () => {
  for (const [ply, notes, type] of [[1, undefined, 'pause'], [0, '001', 'pause'], [0, undefined, 'resign']]) {
    const { connection, session } = rig();
    connection.emit('started', { ...level('run', ply), notes });
    session.leave();
    assert.deepEqual(connection.requests.map((sent) => [sent.type, sent.notes]), [[type, notes]]);
    assert.deepEqual([session.run, session.aside], [null, null]);
  }
});

test('a pause that the server never heard is sent again, and the run then resumes', async () => {
  const { connection, session } = rig();
  connection.emit('started', level('run', 1));
  session.pause();
  await connection.refuse('disconnected');
  connection.emit('welcome', { runId: 'run', paused: [] });
  connection.emit('started', level('run', 1));
  assert.deepEqual([session.run, session.aside.runId, connection.asked], [null, 'run', ['pause']]);
  await connection.answer('paused', paused('run'));
  session.resume('sudoku');
  await connection.answer('started', level('run', 1));
  assert.deepEqual([session.run.id, session.aside, session.shelf.runs], ['run', null, []]);
});

test('a run that the server paused is shown so, until another device finishes it', () => {
  for (const [type, news] of [['paused', paused('run')], ['welcome', { paused: [paused('run')] }]]) {
    const { connection, session, events } = rig();
    connection.emit('started', level('run', 1));
    connection.emit(type, news);
    assert.deepEqual([session.run, session.aside], [null, paused('run')]);
    connection.emit('welcome', { runId: null, paused: [] });
    assert.deepEqual([session.aside, events, connection.asked], [null, ['started', 'closed'], []]);
  }
});

test('a tab that another has replaced leaves the run and its notes to that one', () => {
  const { connection, session } = rig();
  connection.emit('started', level('run', 1));
  connection.status = 'replaced';
  session.pause();
  assert.deepEqual([session.aside, connection.asked], [null, []]);
});

test('a run that ends as it is paused shows its result', () => {
  const { connection, session } = rig();
  connection.emit('started', level('run', 1));
  session.pause();
  connection.emit('over', over('run'));
  assert.deepEqual([session.result, session.aside, session.shelf.runs], [over('run'), null, []]);
});

test('a race’s notes do not displace those of a paused run', () => {
  const { connection, session: { shelf } } = rig();
  shelf.keepNotes('old', '100');
  shelf.keepNotes('run', '001');
  connection.emit('paused', paused('run'));
  shelf.keepNotes('race', '002');
  assert.deepEqual(['old', 'run', 'race'].map((id) => shelf.notesOf(id)), [undefined, '001', '002']);
});
