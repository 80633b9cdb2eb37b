// With every limit on: one client's abuse spoils nobody's game, and a classroom meets no limit.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { join } from '../support/client.js';
import { connectRaw, handshake, jsonFrame, openRawWebSocket } from '../support/raw_socket.js';
import { fetched, replayOf, serverFor } from '../support/scenario.js';
import { eventually } from '../support/wait.js';

const WITH_LIMITS = { args: [] };
const RULES = { moves: 10, seconds: 0 };
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));

/** Seats the players in a new room, and gives its code. */
async function gather([host, ...guests]) {
  const { code } = await host.ask('create_room', { seats: guests.length + 1, rules: RULES });
  await Promise.all(guests.map((guest) => guest.ask('join_room', { code })));
  return code;
}

async function start(racers) {
  await Promise.all(racers.map((racer) => racer.ask('ready')));
  await Promise.all(racers.map((racer) => racer.next('started')));
}

/** Plays a race to its end, and checks that every move counted, was saved, and met no error. */
async function finish(server, racers) {
  await Promise.all(racers.map((racer) => racer.finish()));
  for (const racer of racers) {
    const { places, saved } = await racer.next('standings');
    assert.ok(saved);
    assert.equal(places.find(({ runId }) => runId === racer.runId).score, racer.state.score);
    assert.equal((await replayOf(server, racer.runId)).moves.length, RULES.moves);
    assert.deepEqual(racer.log.filter(({ type }) => type === 'error'), []);
  }
}

async function raceOfTwo(t) {
  const server = await serverFor(t, WITH_LIMITS);
  const racers = await times(2, () => join(server));
  return { server, racers, code: await gather(racers) };
}

async function refusals(server) {
  const metrics = await fetched(server, '/metrics');
  return Number(/^gemrace_refusals_total\{code="rate_limited"\} (\d+)/m.exec(metrics)?.[1] ?? 0);
}

async function rawPlayer(t, server) {
  const raw = await openRawWebSocket(server);
  t.after(() => raw.destroy());
  raw.write(jsonFrame({ type: 'hello', protocol: 1 }));
  await raw.message();
  return raw;
}

describe('with limits on', { concurrency: true }, () => {
  test('a race is whole beside a flood that lasts as long as it does', async (t) => {
    const { server, racers } = await raceOfTwo(t);
    await start(racers);
    const { socket } = await rawPlayer(t, server);
    const burst = Buffer.concat(['play', 'resign', 'events', 'create_room', 'dance']
      .flatMap((type) => Array(200).fill(jsonFrame({ type }))));
    const flood = () => socket.destroyed || socket.write(burst, (error) => error || setImmediate(flood));
    socket.on('readable', () => socket.read());
    flood();
    await eventually(() => refusals(server));
    await finish(server, racers).finally(() => socket.destroy());
  });

  test('a race is whole beside a watcher who has stopped reading', async (t) => {
    const { server, racers, code } = await raceOfTwo(t);
    const deaf = await rawPlayer(t, server);
    deaf.write(jsonFrame({ type: 'join_room', code, watch: true }));
    assert.equal((await deaf.message()).watchers, 1);
    await start(racers);
    // Replies fill every buffer on the way, until the server stops reading, so the race's news has to queue.
    const burst = Buffer.concat(Array(2000).fill(jsonFrame({ type: 'progress' })));
    await eventually(async () => {
      if (deaf.socket.writableLength === 0) deaf.write(Array(20).fill(burst));
      const before = await refusals(server);
      return before > 0 && before === (await refusals(server)) && deaf.socket.writableLength > 0;
    });
    await finish(server, racers);
  });

  test('a race is whole, and a newcomer gets in, among hundreds of half-open connections', async (t) => {
    const { server, racers } = await raceOfTwo(t);
    await start(racers);
    const stalled = await times(300, (index) => (index % 3 ? connectRaw(server) : openRawWebSocket(server)));
    t.after(() => stalled.forEach((raw) => raw.destroy()));
    const hello = jsonFrame({ type: 'hello', protocol: 1 });
    const beginnings = [hello.subarray(0, 9), handshake().slice(0, -2), ''];
    stalled.forEach((raw, index) => raw.write(beginnings[index % 3]));
    await finish(server, racers);
    await (await join(server)).play();
  });

  test('a classroom of 40 behind one address loads the page, mistypes codes, and races', async (t) => {
    const server = await serverFor(t, WITH_LIMITS);
    const pupils = await times(40, async (index) => {
      assert.match(await fetched(server, '/'), /<script/);
      const pupil = await join(server, { name: `Pupil ${index}` });
      assert.equal(await pupil.refusal('join_room', { code: 'OOOOO' }), 'no_room');
      await pupil.close();
      return join(server, { token: pupil.welcome.token });
    });
    await times(5, async (table) => {
      const racers = pupils.slice(8 * table, 8 * table + 8);
      await gather(racers);
      await start(racers);
      await finish(server, racers);
    });
  });
});
