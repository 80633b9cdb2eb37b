// The server as it runs, from the console and the shell: its details, figures, rooms and announcements.

import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { describe, test } from 'node:test';
import { connect, join } from '../support/client.js';
import { skipCountdown, startDuel } from '../support/duels.js';
import { consoleOf } from '../support/moderator.js';
import { runProgram, scratchFolder } from '../support/programs.js';
import { assertHas, fetched, leaderboard, serverFor, TEST_MODE } from '../support/scenario.js';
import { eventually } from '../support/wait.js';

const shell = (server, ...args) => runProgram('gemrace-server', [...args, '--db', server.db]);
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const ofType = (messages, wanted) => messages.filter(({ type }) => type === wanted);

async function setUp(t, args = []) {
  const server = await serverFor(t, { args: [...TEST_MODE, '--hourly-arena', '0', ...args] });
  const [ada, bo] = [await join(server, { name: 'Ada' }), await join(server, { name: 'Bo' })];
  return { server, ada, bo, ...(await consoleOf(server)) };
}

describe('the live server', { concurrency: 2 }, () => {
  test('welcome has its details, and unfit ones stop the start', async (t) => {
    const [name, contact, privacyUrl] = ['Café <b>', 'ops@example.com', 'https://example.com/p?a=1'];
    const env = { GEMRACE_SERVER_NAME: name, GEMRACE_CONTACT: contact, GEMRACE_PRIVACY_URL: privacyUrl };
    const server = await serverFor(t, { env });
    assertHas((await join(server)).welcome, { server: { name, contact, privacyUrl }, notice: null });
    for (const [flag, value] of [
      ['--server-name', 'x'.repeat(61)], ['--contact', 'a\nb'], ['--privacy-url', 'example.com/privacy'],
      ['--public-url', 'https://example.com/#/menu'],
    ]) {
      const { code, stderr } = await shell(server, flag, value);
      assert.match(stderr, new RegExp(`^gemrace-server: ${flag} [^\\n]+\\n$`));
      assert.equal(code, 2);
    }
  });

  test('now counts people, games and moves, and knows of either kind of backup', async (t) => {
    const { server, ada, act, refusal } = await setUp(t, ['--backup-hours', '6']);
    await ada.play();
    await ada.move();
    await ada.move();
    const now = await eventually(() => act('now').then((reply) => reply.lastBackup && reply));
    assertHas(now, { online: 2, runs: 1, rooms: 0, backupHours: 6, notice: null });
    assert.deepEqual([sum(now.samples.games), sum(now.samples.moves)], [1, 2]);
    assert.ok(now.storage.ready && now.storage.bytes > 0 && now.storage.freeBytes > 0);
    const copy = joinPath(scratchFolder(), 'elsewhere.bak');
    await shell(server, 'backup', copy);
    await ada.ask('test_advance', { ms: 2 * 3600_000 });
    const [hour, day] = [await act('now'), await act('now', { span: 'day' })];
    assert.ok(hour.lastBackup.at > now.lastBackup.at);
    assert.equal(hour.lastBackup.bytes, statSync(copy).size);
    assert.deepEqual([hour.samples.moves.length, sum(hour.samples.moves)], [60, 0]);
    assert.deepEqual([day.samples.stepMs, sum(day.samples.moves)], [300_000, 2]);
    assert.equal(await refusal('now', { span: 'year' }), 'invalid');
  });

  test('live lists the busiest first, and finds by code, name or id', async (t) => {
    const { server, ada, bo, act } = await setUp(t);
    const cy = await join(server, { name: 'Cy' });
    const [small, large] = [await cy.ask('create_room'), await ada.ask('create_room')];
    await bo.ask('join_room', { code: large.code });
    const cup = await cy.ask('create_tournament', { format: 'rounds', name: 'Friday Cup' });
    const found = async (text) => {
      const { rooms, tournaments } = await act('live', { text });
      return [...rooms, ...tournaments].map(({ code }) => code);
    };
    assert.deepEqual(await found(null), [large.code, small.code, cup.code]);
    assert.deepEqual(await found(' aDA '), [large.code]);
    assert.deepEqual(await found('friday c'), [cup.code]);
    assert.deepEqual(await found(cy.welcome.player.id), [small.code, cup.code]);
    assert.deepEqual(await found(small.code.toLowerCase()), [small.code]);
  });

  test('watch gives what a watcher gets, as late, and is not counted', async (t) => {
    const { server, ada, bo, client, act, refusal } = await setUp(t);
    await startDuel([ada, bo]);
    const [{ code, rated }] = (await act('live')).rooms;
    assert.ok(rated);
    const watcher = await join(server);
    await watcher.ask('join_room', { code, watch: true });
    await act('watch', { code });
    assertHas(await client.next('room'), { code, watchers: 1 });
    assert.equal((await client.next('watching')).delayMs, 10_000);
    await ada.move();
    assert.deepEqual(await client.drain(), []);
    await watcher.drain();
    await ada.ask('test_advance', { ms: 10_000 });
    await ada.ask('emote', { emote: 'gg' });
    await bo.ask('resign');
    await eventually(() => watcher.log.at(-1).phase === 'lobby');
    const seen = await client.drain();
    assert.deepEqual(seen, await watcher.drain());
    assert.ok(['rival', 'emoted', 'standings', 'room'].every((type) => ofType(seen, type).length));
    await act('watch');
    await ada.ask('emote', { emote: 'thanks' });
    assert.deepEqual(await client.drain(), []);
    assert.equal(await refusal('watch', { code: 'nope' }), 'no_room');
    await act('watch', { code });
    await client.drop();
    await ada.ask('leave');
    await bo.ask('leave');
  });

  test('a closed duel counts for nothing, and everyone is told', async (t) => {
    const { server, ada, bo, client, act, refusal, deeds } = await setUp(t);
    for (const racer of [ada, bo]) await racer.ask('queue');
    await skipCountdown(ada);
    await bo.next('started');
    for (const racer of [ada, bo]) await racer.move();
    const [{ code }] = (await act('live')).rooms;
    await act('watch', { code });
    await act('close_room', { code });
    assert.equal(await refusal('close_room', { code }), 'no_room');
    for (const each of [ada, bo, client]) {
      assertHas(await each.next('standings'), { rated: false, unrated: 'aborted' });
      assertHas(await each.next('left'), { reason: 'closed', byModerator: true });
    }
    assertHas(await ada.next('over'), { reason: 'aborted', ranked: false });
    assert.deepEqual((await leaderboard(server)).entries, []);
    assert.deepEqual((await fetched(server, `/api/v1/players/${ada.welcome.player.id}`)).ratings, []);
    assert.deepEqual((await deeds('close_room')).map(({ subject }) => subject), [code]);

    const room = await ada.ask('create_room');
    await bo.ask('join_room', { code: room.code });
    for (const racer of [ada, bo]) await racer.ask('ready');
    await act('close_room', { code: room.code });
    assertHas(await bo.next('left'), { byModerator: true });
    await bo.ask('test_advance', { ms: 5000 });
    assertHas(await act('now'), { runs: 0, rooms: 0 });
  });

  test('a closed tournament ends as it stands, and may lose its name', async (t) => {
    const { server, ada, bo, act, refusal, deeds } = await setUp(t);
    const { code } = await ada.ask('create_tournament', { format: 'arena', mode: 'battle', name: 'Rude' });
    for (const each of [ada, bo]) await each.ask('join_tournament', { code });
    await ada.ask('start_tournament', { code });
    await skipCountdown(ada);
    await act('close_room', { code: (await act('live')).rooms[0].code });
    assertHas(await ada.next('left'), { byModerator: true });
    await act('close_tournament', { code, hideName: true });
    assertHas(await bo.next(({ phase }) => phase === 'finished'), { name: null, byModerator: true });
    assert.equal(await refusal('close_tournament', { code, hideName: true }), 'tournament_over');
    assert.equal(await refusal('close_tournament', { code: 'nope' }), 'no_tournament');
    assert.equal((await deeds('close_tournament')).length, 1);
    await server.stop();
    const next = await serverFor(t, { args: TEST_MODE, db: server.db });
    const stored = await fetched(next, `/api/v1/tournaments/${code}`);
    assertHas(stored, { phase: 'finished', name: null });
    assert.equal(sum(stored.entries.map(({ points }) => points)), 0);
  });

  test("the server's own arena stays closed until the next", async (t) => {
    const { ada, act } = await setUp(t, ['--hourly-arena', '30']);
    await ada.ask('test_date', { at: '2040-01-01T10:05:00Z' });
    const { code } = (await ada.ask('activity')).arena;
    await act('close_tournament', { code });
    await ada.ask('test_advance', { ms: 600_000 });
    assert.equal((await ada.ask('activity')).arena, null);
    await ada.ask('test_advance', { ms: 1200_000 });
    assertHas((await ada.ask('activity')).arena, { phase: 'waiting' });
  });

  test('a notice reaches everyone once, and only the standing one outlasts a restart', async (t) => {
    const { server, ada, client, act, refusal, deeds } = await setUp(t);
    const { code } = await ada.ask('create_tournament', { format: 'rounds' });
    const screen = await connect(server);
    await screen.ask('join_tournament', { code, watch: true });
    assert.equal((await shell(server, 'announce', 'One <i>\nline')).code, 0);
    await act('announce', { text: 'Cup on Friday', standing: true });
    await act('announce', { text: 'Two' });
    for (const each of [ada, screen, client]) {
      await eventually(() => ofType(each.log, 'notice').some(({ text }) => text === 'Two'));
      assert.deepEqual(ofType(await each.drain(), 'notice').map(({ text, standing }) => [text, standing]),
        [['One <i> line', false], ['Cup on Friday', true], ['Two', false]]);
    }
    assert.equal(await refusal('announce', { text: ' ' }), 'text_empty');
    assert.equal(await refusal('announce', { text: 'x'.repeat(501), standing: true }), 'text_too_long');
    assert.equal((await shell(server, 'announce', '')).code, 2);
    assert.equal((await act('now')).notice, 'Cup on Friday');
    assert.equal((await deeds('announce')).length, 3);

    await server.stop();
    const unheard = await shell(server, 'announce', 'Anyone?');
    assert.match(unheard.stderr, /no server is running/);
    assert.equal(unheard.code, 1);
    const next = await serverFor(t, { args: TEST_MODE, db: server.db });
    const cy = await join(next);
    assert.equal(cy.welcome.notice, 'Cup on Friday');
    await shell(next, 'announce', '', '--standing');
    assertHas(await cy.next('notice'), { text: null, standing: true });
    assert.equal((await join(next)).welcome.notice, null);
  });
});
