// Reports, and the console's queue, blocked words, clubs and funnel.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { query, valueOf } from '../fixtures/databases.js';
import { connect, join } from '../support/client.js';
import { clubOf } from '../support/clubs.js';
import { playPaced } from '../support/paced.js';
import { runProgram } from '../support/programs.js';
import { assertHas, get, knownRun, serverFor, TEST_MODE } from '../support/scenario.js';
import { eventually } from '../support/wait.js';

const idOf = (client) => client.welcome.player.id;
const deedsOf = ({ db }) => query(db, "SELECT actor, action, subject FROM deeds WHERE action != 'promote'");
const report = (from, on, reason, runId) => from.ask('report', { playerId: idOf(on), reason, runId });

async function shell({ db }, ...words) {
  const { code, stdout, stderr } = await runProgram('gemrace-server', [...words, '--db', db]);
  assert.equal(code, 0, stderr);
  return stdout;
}

/** A new player with a role, who can `act` in the console; `tries` gives the reason for a refusal. */
async function staff(server, name, ...flags) {
  const player = await join(server, { name });
  await shell(server, 'promote', idOf(player), ...flags);
  const line = await connect(server);
  const { token } = player.welcome;
  return Object.assign(player, {
    act: (action, fields) => line.ask('console', { token, action, ...fields }),
    tries: async (action, fields) => (await line.request('console', { token, action, ...fields })).reason,
    reasons: async () => (await player.act('queue')).items.map(({ reason }) => reason),
  });
}

describe('reports and the queue', { concurrency: true }, () => {
  test("a ban closes its player's own reports, but for those on the staff", async (t) => {
    const server = await serverFor(t);
    const [mira, otto] = [await staff(server, 'Mira'), await staff(server, 'Otto')];
    const [pest, bo] = [await join(server), await join(server)];
    await report(pest, bo, 'Noise');
    await report(pest, otto, 'Unfair');
    await otto.act('ban', { playerId: idOf(pest) });
    assert.deepEqual(await mira.reasons(), ['Unfair']);
  });

  test('a report waits once, oldest first, until it is dismissed or its player is acted on', async (t) => {
    const server = await serverFor(t, { args: TEST_MODE });
    const mira = await staff(server, 'Mira');
    const [ada, bo] = [await join(server, { name: 'Ada' }), await join(server, { name: 'Bo' })];
    const { runId } = await knownRun(bo);
    for (let presses = 0; presses < 2; presses++) await report(ada, bo, ' <b>A script\nsurely ', runId);
    await report(bo, ada, 'Rude');
    await report(ada, bo, '𝔁'.repeat(500));
    const { total, items } = await mira.act('queue');
    assert.deepEqual([total, (await mira.act('me')).waiting], [3, 3]);
    const reporter = { playerId: idOf(ada), name: 'Ada' };
    assertHas(items[0], { kind: 'report', runId, reporter, reason: '<b>A script surely', figures: null });
    assertHas(items[0].player, { playerId: idOf(bo), name: 'Bo', played: 1 });

    await mira.act('dismiss', { itemId: items[1].itemId });
    for (const itemId of [items[1].itemId, 'r', 's1', 'r1x', 'r'.repeat(99)]) {
      assert.equal(await mira.tries('dismiss', { itemId }), 'no_such_item', itemId);
    }
    assert.deepEqual(deedsOf(server), [{ actor: idOf(mira), action: 'dismiss', subject: items[1].itemId }]);
    await shell(server, 'ban', idOf(bo));
    assert.deepEqual(await mira.reasons(), []);
    const { reports } = await mira.act('player', { playerId: idOf(bo) });
    assert.equal(reports.length, 2);
    assertHas(reports[1], { reporter, runId, open: false });

    await ada.ask('erase', { confirm: true });
    assert.equal(valueOf(server.db, 'SELECT count(*) FROM reports'), 0);
  });

  test('a report that is unfit is refused, and an address has a limit of its own', async (t) => {
    const server = await serverFor(t, { args: [] });
    const bo = await join(server);
    const asks = async (client, fields) => {
      const reply = await client.request('report', { playerId: idOf(bo), reason: 'Rude', ...fields });
      return reply.reason ?? reply.type;
    };
    const ada = await join(server);
    assert.equal(await asks(ada, { playerId: 'house-strong' }), 'house_bot');
    assert.equal(await asks(ada, { playerId: `${idOf(bo)}x` }), 'no_such_player');
    assert.equal(await asks(ada, { runId: '' }), 'no_such_run');
    assert.equal(await asks(ada, { reason: 'x'.repeat(501) }), 'text_too_long');
    assert.equal(await asks(ada, { reason: 'a\u202eb' }), 'text_invisible');
    assert.equal(await ada.refusal('report', { playerId: idOf(bo), reason: 7 }), 'bad_request');
    const answers = await Promise.all(Array.from({ length: 6 }, async () => {
      const client = await join(server);
      return Promise.all(Array.from({ length: 20 }, (_, i) => asks(client, { reason: `Rude ${i}` })));
    }));
    assert.deepEqual([...new Set(answers.flat())].sort(), ['address_reports', 'reported']);
    assert.ok(valueOf(server.db, 'SELECT count(*) FROM reports') >= 100);
  });

  test("nobody learns who reported them, and a moderator leaves their own and an admin's case", async (t) => {
    const server = await serverFor(t);
    const [mira, root] = [await staff(server, 'Mira'), await staff(server, 'Rhea', '--admin')];
    const ada = await join(server, { name: 'Ada' });
    await report(ada, mira, 'On Mira');
    await report(ada, root, 'On Rhea');
    const { items } = await root.act('queue');
    assert.deepEqual(items.map(({ reporter }) => reporter?.name), ['Ada', undefined]);
    assertHas(await mira.act('queue'), { total: 0, items: [] });
    assert.equal(await mira.tries('dismiss', { itemId: items[0].itemId }), 'no_such_item');
    assert.equal(await mira.tries('dismiss', { itemId: items[1].itemId }), 'outranked');
    assert.equal((await mira.act('player', { playerId: idOf(mira) })).reports[0].reporter, null);
    assert.deepEqual((await mira.act('player', { playerId: idOf(root) })).reports, []);
    await mira.act('to_bots', { playerId: idOf(mira) });
    await root.act('dismiss', { itemId: items[1].itemId });
    assert.deepEqual(await root.reasons(), ['On Mira']);
  });

  test('a suspect follows the reports, and once dismissed comes back on a newer run', async (t) => {
    const server = await serverFor(t, { args: TEST_MODE });
    const [mira, tick] = [await staff(server, 'Mira'), await join(server)];
    const play = () => playPaced(tick, { mode: 'blitz', thinkMs: () => 2500, moves: 15 });
    const suspect = () => eventually(async () => (await mira.act('queue')).items.find((item) => item.ground));
    await play();
    const { runId } = await play();
    const first = await suspect();
    assertHas(first, { kind: 'suspect', ground: 'timing', runId, reporter: null, reason: null });
    assertHas(first.figures, { moves: 15, wins: null });
    await report(mira, tick, 'Even');
    assert.deepEqual(await mira.reasons(), ['Even', null]);
    await mira.act('dismiss', { itemId: first.itemId });
    assert.deepEqual(await mira.reasons(), ['Even']);
    const later = await play();
    assert.equal((await suspect()).runId, later.runId);
    await mira.act('to_bots', { playerId: idOf(tick) });
    assert.deepEqual(await mira.reasons(), []);
  });

  test('words are blocked from the console or the shell, and each change is audited once', async (t) => {
    const server = await serverFor(t);
    const mira = await staff(server, 'Mira');
    for (const name of ['BigRat', 'Pirate', 'ｒａｔ 9']) await join(server, { name });
    query(server.db, `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 4500)
      INSERT INTO players (public_id, token_hash, name, name_key, bot, created_at_ms)
      SELECT 'x' || i, randomblob(32), 'Mole ' || i, 'mole ' || i, 0, 0 FROM n`);
    const matching = async (words) => (await mira.act('block', { words })).players.map(({ name }) => name);
    assert.deepEqual(await matching(' rat '), ['ｒａｔ 9', 'BigRat']);
    assert.equal((await matching('R.A.T')).length, 2);
    assert.equal((await matching('mole')).length, 50);
    assert.equal(await mira.refusal('rename', { name: 'Mr Rat' }), 'bad_name');
    for (const words of ['', '?!', 'x'.repeat(41), 5]) assert.ok(await mira.tries('block', { words }), words);
    await shell(server, 'block', '笨'.repeat(70));
    assert.deepEqual((await mira.act('words')).words, ['mole', 'rat', '笨'.repeat(70)]);
    for (const words of ['RAT', 'RAT', '笨'.repeat(70)]) await mira.act('unblock', { words });
    assert.equal(await shell(server, 'blocked'), 'mole\n');
    assert.deepEqual(deedsOf(server).map(({ actor, action, subject }) => [Boolean(actor), action, subject]), [
      [true, 'block', 'rat'], [true, 'block', 'mole'], [false, 'block', '笨'.repeat(63)],
      [true, 'unblock', 'RAT'], [true, 'unblock', '笨'.repeat(63)],
    ]);
  });

  test("a club is closed, unless it is an admin's", async (t) => {
    const server = await serverFor(t);
    const [mira, root] = [await staff(server, 'Mira'), await staff(server, 'Rhea', '--admin')];
    const { clubId, members } = await clubOf(server, ['Ada', 'Bo']);
    const theirs = await root.ask('create_club', { name: 'Staff' });
    assert.equal(await mira.tries('close_club', { clubId: theirs.clubId }), 'outranked');
    await mira.act('close_club', { clubId });
    assert.equal(await mira.tries('close_club', { clubId }), 'no_club');
    assert.deepEqual((await members[1].ask('clubs')).clubs, []);
    assert.equal((await get(server, `/api/v1/clubs/${clubId}`)).status, 404);
    assert.deepEqual(deedsOf(server), [{ actor: idOf(mira), action: 'close_club', subject: clubId }]);
  });

  test('the funnel counts the events that are kept', async (t) => {
    const server = await serverFor(t, { args: TEST_MODE });
    const [mira, ada] = [await staff(server, 'Mira'), await join(server)];
    for (const client of [ada, ada, mira]) await knownRun(client);
    const levels = async () => (await mira.act('funnel')).levels;
    const tally = (n) => [{ game: 'match3', mode: 'classic', level: 1, starts: n, wins: 0, losses: n }];
    await eventually(async () => (await levels())[0]?.losses === 3);
    assert.deepEqual(await levels(), tally(3));
    await ada.ask('erase', { confirm: true });
    assert.deepEqual(await levels(), tally(1));
  });
});
