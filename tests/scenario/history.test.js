// Past periods, spreadsheets, a race's result, and all of a player's runs and races.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { fixture, KEEP_ALL, query } from '../fixtures/databases.js';
import { join } from '../support/client.js';
import { runProgram } from '../support/programs.js';
import {
  assertHas, BOARD_PATH, fetched, get, knownRun, leaderboard, serverFor, TEST_MODE,
} from '../support/scenario.js';

const idOf = (client) => client.welcome.player.id;
const runsOf = ({ entries }) => entries.map(({ runId }) => runId);
const namesOf = ({ entries }) => entries.map(({ name }) => name);

async function operate({ db }, ...words) {
  const { code, stdout, stderr } = await runProgram('gemrace-server', ['--db', db, ...words]);
  assert.equal(code, 0, stderr);
  return stdout;
}

/** Gives the file's name, and its rows as lists of cells. No cell here holds a comma. */
async function sheet(server, path) {
  const { status, headers, body } = await get(server, `${path}${path.includes('?') ? '&' : '?'}format=csv`);
  assertHas({ status, ...headers }, { status: 200, 'content-type': 'text/csv; charset=utf-8' });
  const [, name] = headers['content-disposition'].match(/^attachment; filename="(.+)"$/);
  return { name, rows: rowsIn(body) };
}

const rowsIn = (text) => text.replace('\ufeff', '').split('\r\n').slice(0, -1).map((row) => row.split(','));

async function runOn(client, date, moves) {
  await client.ask('test_date', { at: `${date}T12:00:00Z` });
  return (await knownRun(client, moves)).runId;
}

async function duel(pair) {
  for (const client of pair) await client.ask('queue');
  await pair[0].ask('test_advance', { ms: 5000 });
  await Promise.all(pair.map((client) => client.next('started')));
  await pair[1].move();
  for (const client of [...pair].reverse()) await client.ask('resign');
  await pair[0].next('standings');
  for (const client of pair) await client.ask('leave');
}

describe('history', { concurrency: true }, () => {
  test('a date gives the day, week or month that holds it', async (t) => {
    const server = await serverFor(t, { args: TEST_MODE });
    const ada = await join(server, { name: 'Ada' });
    const first = await runOn(ada, '2032-02-01', 2);
    const best = await runOn(ada, '2032-02-10', 3);
    const leap = await runOn(ada, '2032-02-29', 1);
    const march = await runOn(ada, '2032-03-01', 1);
    const read = async (period, date = '') => {
      const board = await leaderboard(server, { period, date });
      return [board.from, board.to, ...runsOf(board)];
    };
    assert.deepEqual(await read('month'), ['2032-03-01', '2032-03-31', march]);
    assert.deepEqual(await read('month', '2032-02-20'), ['2032-02-01', '2032-02-29', best]);
    assert.deepEqual(await read('week', '2032-01-26'), ['2032-01-26', '2032-02-01', first]);
    assert.deepEqual(await read('day', '2032-02-29'), ['2032-02-29', '2032-02-29', leap]);
    assert.deepEqual(await read('month', '2031-12-31'), ['2031-12-01', '2031-12-31']);
    assert.deepEqual(await read('day', '9999-12-31'), ['9999-12-31', '9999-12-31']);
    assert.deepEqual(await read('all', '2032-02-01'), [null, null, best]);

    const february = ['export', 'match3/classic', '--period', 'month', '--date', '2032-02-20'];
    const exported = await sheet(server, `${BOARD_PATH}?period=month&date=2032-02-20`);
    assert.equal(exported.name, 'match3-classic-month-2032-02-01.csv');
    assert.deepEqual(exported.rows, rowsIn(await operate(server, ...february)));
    assert.equal(exported.rows[1].at(-1), best);

    await operate(server, 'remove-score', best);
    assert.deepEqual((await read('month', '2032-02-20')).slice(2), [first]);
    await operate(server, 'ban', 'Ada');
    assert.deepEqual((await read('month', '2032-02-20')).slice(2), []);
  });

  test('a board that is followed by its date is live, and outlasts its day', async (t) => {
    const server = await serverFor(t, { args: TEST_MODE });
    const [ada, bob] = await Promise.all([join(server), join(server)]);
    await ada.ask('test_date', { at: '2032-02-01T12:00:00Z' });
    assertHas(await bob.ask('follow', { period: 'day', date: '2032-02-01' }), { total: 0 });
    const { runId } = await knownRun(ada);
    assert.deepEqual(runsOf(await bob.next('leaderboard')), [runId]);
    await runOn(ada, '2032-02-02', 2);
    await ada.ask('rename', { name: 'Grace' });
    await ada.ask('test_advance', { ms: 1000 });
    const later = await bob.next('leaderboard');
    assert.deepEqual([later.from, namesOf(later), runsOf(later)], ['2032-02-01', ['Grace'], [runId]]);
  });

  test('what is malformed gets 400, and what does not exist 404', async (t) => {
    const server = await serverFor(t);
    const ada = await join(server);
    for (const date of ['2031-02-29', '1970-01-01', '2031-1-1', '2031-01-01T00:00:00Z', 'today']) {
      assert.match((await get(server, `${BOARD_PATH}?date=${date}`)).body.message, /"date"/);
      assert.equal(await ada.refusal('follow', { date }), 'bad_request');
    }
    assert.equal(await ada.refusal('follow', { club: 'nowhere' }), 'no_club');
    const answers = {
      'leaderboards/match3/classic?format=xml': 'bad_request',
      'leaderboards/match3/classic?club=nowhere&format=csv': 'no_club',
      'ratings/match3?club=nowhere': 'no_club',
      [`players/${idOf(ada)}/runs?limit=201`]: 'bad_request',
      [`players/${idOf(ada)}/races?offset=-1`]: 'bad_request',
      'players/nobody/runs?format=csv': 'not_found',
      'players/nobody/races': 'not_found',
      'races/none': 'not_found',
    };
    for (const [path, code] of Object.entries(answers)) {
      assert.equal((await get(server, `/api/v1/${path}`)).body.code, code, path);
    }
  });

  test('races are read singly and in pages, without the banned and the erased', async (t) => {
    const server = await serverFor(t, { args: TEST_MODE });
    const [ada, bob] = await Promise.all(['=Ada', 'Bob'].map((name) => join(server, { name })));
    await duel([ada, bob]);
    await duel([bob, ada]);
    const hers = `/api/v1/players/${idOf(ada)}`;
    const older = await fetched(server, `${hers}/races?offset=1`);
    assertHas(older, { total: 2, offset: 1 });
    const [race] = older.entries;
    const path = `/api/v1/races/${race.raceId}`;
    assert.deepEqual(await fetched(server, path), race);
    assertHas((await fetched(server, `${hers}/runs?offset=1`)).entries[0], { raceId: race.raceId });
    const { rows } = await sheet(server, path);
    assert.deepEqual(rows.map((row) => row.slice(0, 2).join()), ['place,name', '1,"\'=Ada"', '2,"Bob"']);
    assert.deepEqual(rows[1].slice(3), ['1500', '1662', idOf(ada), race.places[0].runId]);
    const ladder = await sheet(server, '/api/v1/ratings/match3?limit=1');
    assert.deepEqual(ladder.rows.map((row) => row[1]), ['name', '"Bob"', '"\'=Ada"']);
    const { clubId } = await ada.ask('create_club', { name: 'Alone' });
    const ofClub = `/api/v1/ratings/match3?club=${clubId}`;
    const own = await fetched(server, `${ofClub}&around=${idOf(ada)}`);
    assert.deepEqual([own.clubId, own.total, own.entries[0].rank], [clubId, 1, 1]);
    assertHas(await fetched(server, `${ofClub}&around=${idOf(bob)}`), { total: 1, entries: [] });
    assert.deepEqual((await sheet(server, ofClub)).rows.map((row) => row.at(-1)), ['playerId', idOf(ada)]);

    await operate(server, 'ban', idOf(ada));
    for (const list of ['runs', 'races']) assert.equal((await get(server, `${hers}/${list}`)).status, 404);
    assert.deepEqual((await fetched(server, path)).places.map(({ name }) => name), ['Bob']);
    await bob.ask('erase', { confirm: true });
    assert.equal((await get(server, path)).status, 404);
  });

  test('a spreadsheet has every row of a long list, once', async (t) => {
    const { db } = fixture();
    query(db, `
      WITH RECURSIVE many(n) AS (SELECT 1000 UNION ALL SELECT n + 1 FROM many WHERE n < 1449)
      INSERT INTO players (id, public_id, token_hash, name, name_key, bot, created_at_ms)
      SELECT n, 'p' || n, randomblob(32), 'P' || n, 'p' || n, 0, 1 FROM many;
      INSERT INTO runs SELECT id * copy, 'many' || (id * copy), iif(copy = 1, id, 1000),
        'match3', 'classic', 0, 1, 0, id / 7, 'time', id, '{}', '', 0, 0, 0
      FROM players, (SELECT 1 AS copy UNION SELECT 2) WHERE id >= 1000;
      INSERT INTO bests (board, player, score, at_ms, run)
      SELECT boards.id, player, score, ended_at_ms, runs.id FROM runs JOIN boards USING (game, mode, bots)
      WHERE period = 'all' AND runs.id BETWEEN 1000 AND 1449;
      DELETE FROM runs WHERE id = 2000`);
    const server = await serverFor(t, { db, args: KEEP_ALL });
    const { rows } = await sheet(server, `${BOARD_PATH}?offset=7&limit=3`);
    assert.equal(rows.length, 1 + (await leaderboard(server)).total);
    assert.ok(rows.length > 450);
    assert.deepEqual(rows, rowsIn(await operate(server, 'export', 'match3/classic')));

    const path = '/api/v1/players/p1000/runs';
    const pageAt = (offset) => fetched(server, `${path}?limit=200&offset=${offset}`);
    const pages = await Promise.all([0, 200, 400].map(pageAt));
    const latestFirst = [...Array.from({ length: 449 }, (_, at) => `many${2898 - 2 * at}`), 'many1000'];
    assert.deepEqual([pages[2].total, pages.flatMap(runsOf)], [450, latestFirst]);
    assert.deepEqual((await sheet(server, path)).rows.map((row) => row[8]), ['runId', ...latestFirst]);
  });

  test('an upgrade fills in the months and the lengths of lists', async (t) => {
    const { db } = fixture(12);
    await serverFor(t, { db, args: KEEP_ALL });
    const board = 'game, mode, level, rules, bots, number, player, last_day';
    const months = (table) => query(db, `SELECT ${board}, max(score) AS best, run FROM ${table}
      WHERE period = 'month' GROUP BY ${board} ORDER BY ${board}`);
    assert.ok(months('candidates').length > 0);
    assert.deepEqual(months('bests JOIN boards ON id = board'), months('candidates'));
    const counted = query(db, `SELECT count(*) AS runs,
      (SELECT count(*) FROM (SELECT DISTINCT race, player FROM places)) AS races FROM runs`);
    assert.deepEqual(query(db, 'SELECT sum(kept_runs) AS runs, sum(races) AS races FROM played'), counted);
  });
});
