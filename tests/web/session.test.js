// What only the page's session does. tests/vectors has what both clients do.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as settle } from 'node:timers/promises';
import { Emitter } from '../../client/web/core/emitter.js';
import { Session } from '../../client/web/net/session.js';

/** A connection whose requests wait for the test to answer them. */
class FakeConnection extends Emitter {
  status = 'online';
  requests = [];

  request(message) {
    return new Promise((resolve, reject) => this.requests.push({ ...message, resolve, reject }));
  }

  answer(type, message) {
    this.requests.shift().resolve(message);
    this.emit(type, message);
    return settle();
  }

  get asked() {
    return this.requests.map(({ type }) => type);
  }
}

function rig() {
  const connection = new FakeConnection();
  const session = new Session(connection, new Map());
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

test('a game that starts after the player has left is resigned', async () => {
  const { connection, session } = rig();
  session.start({});
  session.leave();
  await connection.answer('started', { runId: 'late', clockMs: 0, state: { ply: 0 } });
  assert.deepEqual([session.run, connection.asked], [null, ['resign']]);
});

test('a new game ends one that the page cannot draw', () => {
  const { connection, session, events } = rig();
  connection.emit('undrawable', {});
  session.start({});
  assert.deepEqual([events, connection.asked], [['trouble'], ['resign', 'play']]);
});

test('a race’s notes do not displace those of a paused run', () => {
  const { connection, session: { shelf } } = rig();
  shelf.keepNotes('old', '100');
  shelf.keepNotes('run', '001');
  connection.emit('paused', { runId: 'run', game: 'sudoku' });
  shelf.keepNotes('race', '002');
  assert.deepEqual(['old', 'run', 'race'].map((id) => shelf.notesOf(id)), [undefined, '001', '002']);
});
