// The operator's commands, beside a running server.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { connect, join } from '../support/client.js';
import {
  assertHas, BOARD_PATH, fetched, get, knownRun, leaderboard, rankedRun, replayOf, serverFor, TEST_MODE,
} from '../support/scenario.js';
import { scratchDatabase } from '../support/server.js';
import { command, idOf, operate } from '../support/staff.js';
import { PATIENCE_MS } from '../support/wait.js';

const LADDER_PATH = '/api/v1/ratings/match3';
const PERIODS = ['all', 'week', 'day'];

const profilePath = (client) => `/api/v1/players/${idOf(client)}`;
const standing = ({ entries }) => entries.map(({ rank, name }) => `${rank} ${name}`);

async function runsOn(server, period) {
  return (await leaderboard(server, { period })).entries.map((row) => row.runId);
}

function query({ db }, sql) {
  execFileSync('sqlite3', ['-init', '/dev/null', '-cmd', `.timeout ${PATIENCE_MS}`, db, sql]);
}

async function assertRefused(server, words, code, complaint) {
  const result = await command(server, ...words);
  assertHas(result, { code, stdout: '' });
  assert.match(result.stderr, complaint);
}

async function helloRefusal(server, fields) {
  return (await connect(server)).refusal('hello', { protocol: 1, ...fields });
}

/** A server on which the first of two players tops the board, and has beaten the other in a rated duel. */
async function rivals(t, names) {
  const server = await serverFor(t, { args: TEST_MODE });
  const [top, other] = await Promise.all(names.map((name) => join(server, { name })));
  const { runId } = await knownRun(top, 2);
  await knownRun(other);
  for (const client of [top, other]) await client.ask('queue');
  await other.next('countdown');
  await other.ask('test_advance', { ms: 3000 });
  await other.next(({ type, rated }) => type === 'started' && rated);
  await other.move();
  for (const client of [other, top]) await client.ask('resign');
  assertHas(await top.next('standings'), { rated: true, saved: true });
  return { server, top, other, runId };
}

async function assertGone({ server, top, other, runId }) {
  const alone = [`1 ${other.welcome.player.name}`];
  for (const board of [await leaderboard(server), await fetched(server, LADDER_PATH)]) {
    assert.deepEqual([board.total, standing(board)], [1, alone]);
  }
  assert.deepEqual((await leaderboard(server, { around: idOf(top) })).entries, []);
  assert.deepEqual((await fetched(server, `${LADDER_PATH}?around=${idOf(top)}`)).entries, []);
  assert.equal((await get(server, profilePath(top))).status, 404);
  assert.equal((await get(server, `/api/v1/runs/${runId}`)).status, 404);
  const { ratings, races } = await fetched(server, profilePath(other));
  assert.deepEqual(ratings[0].history.map(({ rating }) => rating), [1338]);
  assert.deepEqual(races[0].places.map(({ playerId }) => playerId), [idOf(other)]);
}

const isOnDisk = ({ db }, text) => [db, `${db}-wal`].some((file) => readFileSync(file).includes(text));

describe('moderation', { concurrency: true }, () => {
  test('a ban shuts a player out and hides them, and unban brings it all back', async (t) => {
    const scene = await rivals(t, ['Ada', 'Bob']);
    const { server, top, runId } = scene;
    const { token } = top.welcome;
    const paths = [BOARD_PATH, LADDER_PATH, profilePath(top), `/api/v1/runs/${runId}`];
    const everything = () => Promise.all(paths.map((path) => fetched(server, path)));
    const before = await everything();

    assert.equal(await operate(server, 'ban', 'ADA'), `banned Ada (${idOf(top)})\n`);
    assertHas(await top.next('error'), { code: 'banned' });
    assert.equal(await top.closed(), 4002);
    await assertGone(scene);
    assert.equal(await helloRefusal(server, { token }), 'banned');
    assert.equal(await helloRefusal(server, { name: 'Ada' }), 'name_taken');
    assert.match(await operate(server, 'find', 'ad'), /^id .*\n\S+ +[\d-]{10} +2 +person +banned +Ada\n$/);
    assert.doesNotMatch(await operate(server, 'export', 'match3/classic'), /Ada/);

    await operate(server, 'unban', idOf(top));
    assert.deepEqual(await everything(), before);
    assert.equal(idOf(await join(server, { token })), idOf(top));
  });

  test('a result saved after a ban stays off the boards until it is lifted', async (t) => {
    const server = await serverFor(t, { args: TEST_MODE });
    const ada = await join(server, { name: 'Ada' });
    await knownRun(ada);
    // With no order the player stays connected, as in the moment before the server reads one.
    query(server, "INSERT INTO bans (player) SELECT id FROM players WHERE name = 'Ada'");
    const { runId } = await knownRun(ada, 2);
    assertHas(await leaderboard(server), { total: 0, entries: [] });
    await operate(server, 'unban', 'Ada');
    assert.deepEqual(await runsOn(server, 'all'), [runId]);
  });

  const erasers = {
    'the operator': ({ server, top }) => operate(server, 'erase', idOf(top)),
    'themselves': ({ top }) => top.ask('erase', { confirm: true }),
  };
  for (const [whom, erase] of Object.entries(erasers)) {
    test(`a player erased by ${whom} is gone, from the disk too`, async (t) => {
      const scene = await rivals(t, ['Zebediah', 'Bob']);
      const { server, top, runId } = scene;
      assert.equal((await leaderboard(server)).total, 2);
      assert.ok(isOnDisk(server, 'Zebediah') && isOnDisk(server, runId));
      await erase(scene);
      assert.equal(await top.closed(), 4002);
      await assertGone(scene);
      assert.equal(await helloRefusal(server, { token: top.welcome.token }), 'bad_token');
      assert.deepEqual(['Zebediah', 'zebediah', runId].filter((text) => isOnDisk(server, text)), []);
      assert.notEqual(idOf(await join(server, { name: 'Zebediah' })), idOf(top));
    });
  }

  test("a removed score gives way to the player's next best of the same rules and period", async (t) => {
    const server = await serverFor(t, { args: TEST_MODE });
    const ada = await join(server, { name: 'Ada' });
    const [otherRules, lastYear] = [await knownRun(ada), await knownRun(ada)];
    const best = await knownRun(ada, 2);
    query(server, `
      UPDATE runs SET replay = json_set(replay, '$.rules.moves', 5) WHERE public_id = '${otherRules.runId}';
      UPDATE runs SET ended_at_ms = ended_at_ms - 365 * 86400000 WHERE public_id = '${lastYear.runId}'`);
    const later = await knownRun(ada);
    const boards = () => Promise.all(PERIODS.map((period) => runsOn(server, period)));
    assert.deepEqual(await boards(), PERIODS.map(() => [best.runId]));

    assert.match(await operate(server, 'remove-score', best.runId), /^removed .* by Ada .* 4 boards\n$/);
    assert.deepEqual(await boards(), [[lastYear.runId], [later.runId], [later.runId]]);
    assert.equal((await replayOf(server, best.runId)).ranked, false);
    assert.match(await operate(server, 'remove-score', best.runId), /^already removed/);
    await operate(server, 'remove-score', later.runId);
    assert.deepEqual(await boards(), [[lastYear.runId], [], []]);
  });

  test('removing a daily score does not give back the try', async (t) => {
    const server = await serverFor(t);
    const ada = await join(server);
    assertHas(await ada.play({ mode: 'daily' }), { ranked: true });
    await ada.move();
    await operate(server, 'remove-score', (await ada.ask('resign')).runId);
    assert.equal((await fetched(server, '/api/v1/leaderboards/match3/daily?period=day')).total, 0);
    assertHas(await ada.play({ mode: 'daily' }), { ranked: false });
    await assertRefused(server, ['remove-score', (await ada.ask('resign')).runId], 1, /not ranked/);
  });

  test('blocked words are refused however they are spaced, and innocent longer words pass', async (t) => {
    const server = await serverFor(t);
    const [rude, ada] = await Promise.all(['Mr Rat', 'Pirate'].map((name) => join(server, { name })));
    const listed = await operate(server, 'block', 'rat');
    assert.ok(listed.includes(idOf(rude)) && !listed.includes(idOf(ada)), listed);
    await operate(server, 'block', 'Bad Egg');
    assert.equal(await operate(server, 'blocked'), 'Bad Egg\nrat\n');

    assert.equal(await helloRefusal(server, { name: 'Rat' }), 'bad_name');
    for (const name of ['ＲＡＴ', 'r.a.t', 'a R A T!', 'x_rat_x', 'rat99', 'r★a★t', 'BadEgg', 'my bad-egg']) {
      assert.equal(await ada.refusal('rename', { name }), 'bad_name', name);
    }
    for (const name of ['Ratchet', 'Brat', 'Extra Time', 'bad eggs', 'Bad']) {
      await ada.ask('rename', { name });
    }
    await operate(server, 'unblock', 'R-A-T');
    await ada.ask('rename', { name: 'Rat' });
  });

  test('a blocked word is found between capitals, and in scripts without spaces', async (t) => {
    const server = await serverFor(t);
    const [rude, ada] = await Promise.all(['BigRat', 'PIRATE'].map((name) => join(server, { name })));
    const listed = await operate(server, 'block', 'rat');
    assert.ok(listed.includes(idOf(rude)) && !listed.includes(idOf(ada)), listed);
    for (const words of ['笨蛋', 'ควาย', 'กา', 'バカ', '바보', 'a$$', 'ratfink']) {
      await operate(server, 'block', words);
    }
    for (const name of [
      'RatKing', 'BIGRat', 'bigRAT', '我是rat', '你是笨蛋', '笨 蛋吗',
      'ไอ้ควายโง่', 'おまえはﾊﾞｶだ', '너는바보야', 'a★$★$', 'ratfink',
    ]) {
      assert.equal(await ada.refusal('rename', { name }), 'bad_name', name);
    }
    for (const name of ['Pirate', 'PiRate', 'Ratfin', '笨鸡蛋', 'ก้าว', 'パカ', 'a$']) {
      await ada.ask('rename', { name });
    }
  });

  test('a renamed player is told, and what cannot be done says why', async (t) => {
    const server = await serverFor(t);
    const [ada] = await Promise.all(['Ada', 'Bob'].map((name) => join(server, { name })));
    await operate(server, 'rename', 'ada', '  Grace ');
    assertHas((await ada.next('renamed')).player, { id: idOf(ada), name: 'Grace' });
    const missing = { db: scratchDatabase() };
    await assertRefused(missing, ['ban', 'Grace'], 1, /cannot use the database/);
    assert.equal(existsSync(missing.db), false);
    for (const [words, code, complaint] of [
      [['rename', 'Grace', 'BOB'], 1, /another player/],
      [['rename', 'Grace', 'a\u202eb'], 2, /direction/],
      [['erase', 'Gra'], 1, /no player/],
      [['erase', 'house-simple'], 1, /house bot/],
      [['ban', 'Pebble Bot'], 1, /house bot/],
      [['find', '%'], 1, /no player/],
      [['remove-score', 'nothing'], 1, /no run/],
      [['block', '. !'], 2, /punctuation/],
      [['unblock', 'rat'], 1, /not blocked/],
      [['export', 'match3'], 2, /match3\/classic/],
      [['export', 'match3/classic', '--period', 'year'], 2, /"period"/],
      [['export', 'match3/classic', '--board', 'cats'], 2, /"board"/],
      [['export', 'match3/campaign', '--level', '999'], 2, /"level"/],
    ]) {
      await assertRefused(server, words, code, complaint);
    }
  });

  test('an export is the board as CSV, in which names stay text', async (t) => {
    const server = await serverFor(t);
    const cells = {
      '=1+1': '"\'=1+1"', '+1': '"\'+1"', '-1': '"\'-1"', '@x': '"\'@x"', '＝2': '"\'＝2"',
      'Zoë, "Z"': '"Zoë, ""Z"""', 'x;=1+1;': '"x;\'=1+1;"', 'y; "@1|＋2': '"y; ""\'@1|\'＋2"',
      'a-b;c': '"a-b;c"',
    };
    for (const name of Object.keys(cells)) await rankedRun(await join(server, { name }));
    const heading = '\ufeffrank,name,score,at,playerId,runId\r\n';
    const rows = (await leaderboard(server)).entries.map(({ rank, name, score, at, playerId, runId }) => {
      return `${[rank, cells[name], score, at, playerId, runId].join(',')}\r\n`;
    });
    assert.equal(rows.length, 9);
    assert.equal(await operate(server, 'export', 'match3/classic'), heading + rows.join(''));
    assert.equal(await operate(server, 'export', 'match3/classic', '--board', 'bots'), heading);

    const ada = await join(server, { name: 'Ada', bot: true });
    await ada.play({ mode: 'campaign' });
    const { runId } = await ada.finish();
    const level = (number) => operate(server, 'export', 'match3/campaign', '--board=bots', '--level', number);
    assert.ok((await level('1')).endsWith(`,${runId}\r\n`));
    assert.equal(await level('2'), heading);
  });
});
