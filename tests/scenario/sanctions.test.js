// Bans' terms, locked names, roles and the audit log, from the console and the shell.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { connect, join } from '../support/client.js';
import { assertHas, knownRun, leaderboard, serverFor, TEST_MODE } from '../support/scenario.js';
import { command, idOf, joinStaff, openConsole, operate } from '../support/staff.js';
import { eventually } from '../support/wait.js';

const DAY_MS = 86_400_000;

async function scene(t, ...args) {
  const server = await serverFor(t, { args: [...TEST_MODE, ...args] });
  const [mo, pat] = await Promise.all([joinStaff(server, 'Mo'), join(server, { name: 'Pat' })]);
  return { server, mo, pat, playerId: idOf(pat), desk: await openConsole(server, mo) };
}

const hello = async (server, { welcome }) => (
  (await connect(server)).request('hello', { protocol: 1, token: welcome.token })
);
const namesOn = async (server) => (await leaderboard(server)).entries.map(({ name }) => name);

describe('sanctions', { concurrency: true }, () => {
  test('a ban says why and until when, and lifts itself', async (t) => {
    const { server, mo, pat, playerId, desk } = await scene(t, '--contact', 'help@games.example');
    await mo.ask('test_date', { at: '2040-01-10' });
    const { runId } = await knownRun(pat);
    assert.deepEqual(await namesOn(server), ['Pat']);

    assert.equal(await desk.refusal('ban', { playerId, until: '2040-01-09' }), 'invalid');
    assert.equal(await desk.refusal('ban', { playerId, reason: 'é'.repeat(201) }), 'text_too_long');
    assert.equal(await desk.refusal('ban', { playerId, reason: 'a\u202eb' }), 'text_invisible');
    assert.equal(await desk.refusal('ban', { playerId: 'Pat' }), 'no_such_player');
    assert.equal(await desk.refusal('ban', { playerId: 'house-simple' }), 'house_bot');
    await desk.ask('ban', { playerId, reason: ' <i>Rude</i>\r\nto "all" ', until: '2040-01-11' });
    const ban = { reason: '<i>Rude</i> to "all"', until: '2040-01-11T00:00:00.000Z' };
    for (const error of [await pat.next('error'), await hello(server, pat)]) {
      assertHas(error, { code: 'banned', ban });
      assert.equal(error.server.contact, 'help@games.example');
      assert.match(error.message, /to "all".*2040-01-11.*help@games/);
    }
    assert.deepEqual(await namesOn(server), []);
    assertHas((await desk.ask('runs', { playerId })).entries[0], { runId });
    assert.deepEqual((await desk.ask('find')).players.map(({ name }) => name), ['Mo', 'Pat']);

    await mo.ask('test_advance', { ms: DAY_MS });
    assertHas(await hello(server, pat), { type: 'welcome', role: null });
    await eventually(async () => (await namesOn(server)).length > 0);
    const { player, deeds } = await desk.ask('player', { playerId });
    assert.equal(player.ban, null);
    assert.deepEqual(deeds.map(({ action, detail }) => [action, detail]), [
      ['ban_ended', null], ['ban', `${ban.reason} (until 2040-01-11 00:00 UTC)`],
    ]);
  });

  test('an imposed name sticks, in tournaments too, until it is unlocked', async (t) => {
    const { server, mo, pat, playerId, desk } = await scene(t);
    await pat.ask('rename', { name: 'Rude' });
    assert.equal(await desk.refusal('rename', { playerId, name: 'MO' }), 'name_taken');
    await desk.ask('rename', { playerId, name: 'Polite' });
    assertHas(await pat.next('renamed'), { nameLocked: true });
    const back = await join(server, { token: pat.welcome.token });
    assertHas(back.welcome, { nameLocked: true });
    assertHas(await back.request('rename', { name: 'Rude' }), { reason: 'name_locked' });
    const { code } = await mo.ask('create_tournament', { format: 'rounds' });
    assertHas((await back.ask('join_tournament', { code, name: 'Rude' })).mine, { name: 'Polite' });

    await desk.ask('unlock_name', { playerId });
    assertHas(await back.next('renamed'), { nameLocked: false });
    await back.ask('rename', { name: 'Patience' });
    const { names } = await desk.ask('player', { playerId });
    assert.deepEqual(names.map(({ name, imposed }) => [name, imposed]), [
      ['Polite', false], ['Rude', true], ['Pat', false],
    ]);
    for (let count = 0; count < 21; count++) await back.ask('rename', { name: `Pat ${count}` });
    assert.equal((await desk.ask('player', { playerId })).names.at(-1).name, 'Pat 0');
    assertHas((await desk.ask('find', { text: 'AT 2' })).players[0], { playerId });
  });

  test('a host cannot rename one whose name is locked, also when they are away', async (t) => {
    const { server, mo, pat, playerId, desk } = await scene(t);
    const { code } = await mo.ask('create_tournament', { format: 'rounds' });
    await pat.ask('join_tournament', { code });
    await desk.ask('rename', { playerId, name: 'Polite' });
    await pat.next('renamed');
    pat.socket.close();
    await eventually(async () => !(await desk.ask('player', { playerId })).online);
    const renames = (host) => host.request('rename_entrant', { code, playerId, name: 'Rude' });
    assertHas(await renames(mo), { reason: 'name_locked' });

    await server.stop();
    const again = await serverFor(t, { db: server.db, args: TEST_MODE });
    const host = await join(again, { token: mo.welcome.token });
    assertHas(await renames(host), { reason: 'name_locked' });
    await (await openConsole(again, mo)).ask('unlock_name', { playerId });
    await eventually(async () => (await renames(host)).type === 'tournament');
  });

  test('a moderator cannot undo what was done to them', async (t) => {
    const { server, mo, desk } = await scene(t);
    await operate(server, 'rename', 'Mo', 'Polite');
    await operate(server, 'to-bots', 'Polite');
    const own = { playerId: idOf(mo) };
    const undoings = { rename: { ...own, name: 'Mo' }, unlock_name: own, to_people: own };
    for (const asked of Object.entries(undoings)) assert.equal(await desk.refusal(...asked), 'own_account');
    assertHas((await desk.ask('player', own)).player, { name: 'Polite', nameLocked: true, moved: true });
    await operate(server, 'promote', 'Polite', '--admin');
    for (const asked of Object.entries(undoings)) await desk.ask(...asked);
  });

  test('the shell gives roles and terms, and each change is in both logs once', async (t) => {
    const { server, mo, pat, playerId } = await scene(t);
    assertHas(await hello(server, mo), { role: 'moderator' });
    for (const flags of [['--for', '7'], ['--for', '0d'], ['--until', '2001-01-01'], ['--reason', '\x07']]) {
      assertHas(await command(server, 'ban', 'Pat', ...flags), { code: 2, stdout: '' });
    }
    const began = Date.now();
    await operate(server, 'ban', 'Pat', '--reason', 'Spam', '--for', '2d');
    const { ban } = await hello(server, pat);
    const countedFrom = Date.parse(ban.until) - 2 * DAY_MS;
    assert.ok(began <= countedFrom && countedFrom <= Date.now());
    assert.match(await operate(server, 'ban', 'Pat'), /^banned/);
    assert.match(await operate(server, 'ban', 'Pat'), /^already/);
    assertHas(await hello(server, pat), { ban: { reason: null, until: null } });
    await operate(server, 'rename', 'Pat', 'Kim');
    await operate(server, 'unlock-name', 'Kim');
    await operate(server, 'demote', 'Mo');
    assertHas(await hello(server, mo), { role: null });

    const lines = (await operate(server, 'audit', 'Kim')).trim().split('\n');
    assert.deepEqual(lines.map((line) => line.split(/ +/)[1]), ['unlock_name', 'rename', 'ban', 'ban']);
    assert.ok(lines[1].endsWith(`rename on Kim (${playerId}) by the operator: Pat → Kim`));
    await eventually(() => server.stderr().includes('demote'));
    assert.equal(server.stderr().match(RegExp(`ban on player ${playerId} by the operator`, 'g')).length, 2);
  });
});
