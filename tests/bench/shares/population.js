// The database that every trial starts from. Players and the boards come through the protocol, and SQL adds
// the bulk of their history.

import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { startServer } from '../../support/server.js';
import { REGULARS, times, together } from './plan.js';
import { joinAs } from './player.js';

const PLAYERS = 1000;
const PERIODS = ['all', 'month', 'week', 'day'];
const PEOPLE = '(SELECT id FROM players WHERE NOT house ORDER BY id)';
const countTo = (last) => `WITH count (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM count LIMIT ${last})`;

export async function sql(db, script) {
  return (await promisify(execFile)('sqlite3', ['-bail', '-cmd', '.timeout 5000', db, script])).stdout;
}

export async function withoutLimits(db, work) {
  const server = await startServer({ db, args: ['--no-rate-limits'] });
  try {
    return await work(server);
  } finally {
    await server.stop();
  }
}

async function resignedRun(player, play, moves = 0) {
  const { runId, state } = await player.must('play', play);
  // Only a run with a move is ranked.
  if (!play) await player.must('move', { move: state.hint });
  await together(moves, (ply) => player.must('move', { move: ply % 2 ? 'left' : 'right' }));
  await player.must('resign');
  return runId;
}

/** Every mode that has a board, and every level of a campaign. */
async function everyPlay(player) {
  const { games } = await player.must('games');
  const solo = (modes) => modes.filter(({ kind }) => kind !== 'battle');
  return games.flatMap(({ id: game, modes, levels }) => solo(modes).flatMap(({ id: mode }) => (
    mode === 'campaign' ? times(levels, (index) => ({ game, mode, level: index + 1 })) : [{ game, mode }]
  )));
}

function winEveryLevel(db, plays) {
  const levels = plays.filter(({ level }) => level).map(({ game, level }) => `('${game}', ${level})`);
  return sql(db, `INSERT INTO progress (player, game, level, stars, best)
    SELECT id, column1, column2, 3, 1000 FROM ${PEOPLE}, (VALUES ${levels})`);
}

/** As costly to review as a game can be: four colours, and more moves than are reviewed. */
async function cascadingRun(player) {
  let { runId, state } = await player.must('play', { rules: { colors: 4, moves: 201, seconds: 0 } });
  while (!state.over) ({ runId, state } = await player.must('move', { move: state.hint }));
  return runId;
}

async function enrol({ url, db }) {
  const [veteran, robot] = [await joinAs(url), await joinAs(url, { bot: true })];
  const players = await together(PLAYERS, () => joinAs(url));
  await Promise.all(players.map((player) => resignedRun(player)));
  const plays = await everyPlay(veteran);
  await winEveryLevel(db, plays);
  await Promise.all([veteran, robot].map(async ({ welcome: { token } }) => {
    const player = await joinAs(url, { token });
    for (const play of plays) await resignedRun(player, play);
  }));
  const still = { game: 'blocks', rules: { speed: 0 } };
  return {
    tokens: players.slice(0, REGULARS).map(({ welcome }) => welcome.token),
    boards: plays.flatMap((play) => PERIODS.flatMap((period) => (
      ['people', 'bots'].map((board) => ({ ...play, period, board }))
    ))),
    veteranId: veteran.welcome.player.id,
    emptyId: (await joinAs(url)).welcome.player.id,
    cascadingRunId: await cascadingRun(players[1]),
    shortRunId: await resignedRun(players[0], still, 190),
    longRunId: await resignedRun(players[0], still, 4999),
  };
}

/** Puts everyone who has played on every board and the ladder, with 200 events each. */
const LAST_DAY = `CASE period WHEN 'all' THEN 8388607 WHEN 'week' THEN 7 * number + 3 WHEN 'day' THEN number
  ELSE unixepoch('1970-01-01', (number + 1) || ' months') / 86400 - 1 END`;

const HISTORY = `
  INSERT OR IGNORE INTO boards (game, mode, level, rules, bots, period, number)
    SELECT DISTINCT game, mode, level, json_array(replay ->> 'rulesVersion', replay -> 'rules'), bots, period,
      number FROM runs, (SELECT DISTINCT period, number FROM boards) WHERE ranked;
  CREATE TEMP TABLE firsts AS SELECT player, min(id) AS run, ended_at_ms FROM runs GROUP BY player;
  INSERT OR IGNORE INTO bests (board, player, score, at_ms, run, last_day)
    SELECT boards.id, player, abs(random() % 10000), ended_at_ms, run, ${LAST_DAY}
    FROM boards, firsts ORDER BY 1, 2;
  INSERT INTO ratings (player, game, bots, shown, rating, deviation, volatility, races, updated_at_ms)
    SELECT player, 'match3', 0, 1000 + player, 1000 + player, 100, 0.06, 20, ended_at_ms FROM firsts;
  ${countTo(100)} INSERT INTO events (player, name, game, mode, level, score, at_ms, run, ranked, stars)
    SELECT player, name, game, mode, level, score, at_ms, run, ranked, stars FROM events, count
    WHERE mode = 'classic'`;

/** Gives what the cases need to know of it. */
export async function populate(db) {
  const population = await withoutLimits(db, enrol);
  await sql(db, HISTORY);
  return population;
}

/** Adds a year of past day and week boards, each with one entry. */
export function ageByAYear(db) {
  return sql(db, `
    ${countTo(365)} INSERT INTO boards (game, mode, level, rules, bots, period, number)
      SELECT game, mode, level, rules, bots, period, number - n FROM boards, count
      WHERE period = 'day' OR (period = 'week' AND n <= 52);
    INSERT OR IGNORE INTO bests (board, player, score, at_ms, run, last_day)
      SELECT boards.id, player, score, ended_at_ms, run.id, ${LAST_DAY}
      FROM boards, (SELECT * FROM runs LIMIT 1) run`);
}
