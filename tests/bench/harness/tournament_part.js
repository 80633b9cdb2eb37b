// The part that measures a tournament: a round of 1,000 against as many solo games, and a smaller round.

import { setTimeout as sleep } from 'node:timers/promises';
import { inFreshFolder, listeningUrl, start } from './commands.js';
import { gemrace } from './contenders.js';
import { atMost, number, ratios, row, under } from './figures.js';
import { cpuTimeUs } from './machine.js';

const ENTRANTS = 1000;
const SMALLER_BY = 4;
const PACE_MS = 1000;
const ENTRY_MS = 4000;
const SETTLING_MS = 1500;
const PLAY = { mode: 'blitz' };

/** Has each act at their own moment of that time. */
const spreadOver = (ms, players, act) => Promise.all(players.map(async (player, index) => {
  await sleep((ms * index) / players.length);
  return act(player, index);
}));

/** Players who keep nothing of what they hear, but for how much it is and when their game began. */
async function gather(url, count) {
  // It needs npm's packages, which run.sh installs only after it has asked for the parts' names.
  const { join } = await import('../../support/client.js');
  const players = [];
  for (let index = 0; index < count; index++) {
    const player = await join(url, { bot: true, name: `Entrant number ${String(index).padStart(5, 0)}` });
    player.bytes = 0;
    player.socket.on('message', (data) => {
      player.bytes += data.length;
      if (player.log.pop().type === 'started') player.startedAtMs ??= performance.now();
    });
    players.push(player);
  }
  return players;
}

/** What the work cost the server, and how fast the busiest line ran meanwhile. */
async function metered(pid, players, work) {
  for (const player of players) player.bytes = 0;
  const [cpuUs, atMs] = [cpuTimeUs(pid), performance.now()];
  await work();
  const mostBytes = Math.max(...players.map(({ bytes }) => bytes));
  return { cpuUs: cpuTimeUs(pid) - cpuUs, kbPerSecond: mostBytes / (performance.now() - atMs) };
}

async function playFor(seconds, pid, players) {
  let moves = 0;
  const cost = await metered(pid, players, () => spreadOver(PACE_MS, players, async (player) => {
    for (let second = 0; second < seconds && !player.state.over; second++) {
      const moved = player.request('move', { move: player.state.hint });
      const [{ type }] = await Promise.all([moved, sleep(PACE_MS)]);
      if (type === 'moved') moves++;
    }
  }));
  return { ...cost, cpuUsPerMove: cost.cpuUs / moves };
}

async function solo({ pid, players, seconds }) {
  await Promise.all(players.map((player) => player.play(PLAY)));
  await sleep(SETTLING_MS);
  return { play: await playFor(seconds, pid, players) };
}

const tournamentOf = (terms) => async ({ url, pid, players, seconds }) => {
  const { connect, join } = await import('../../support/client.js');
  const [host, screen] = [await join(url), await connect(url)];
  const { code } = await host.ask('create_tournament', terms);
  await screen.ask('join_tournament', { code, watch: true });
  const step = (work) => metered(pid, players, () => work().then(() => sleep(SETTLING_MS)));
  const enter = (player) => player.ask('join_tournament', { code });
  const entry = await step(() => spreadOver(ENTRY_MS, players, enter));
  const beginning = await step(async () => {
    await host.ask('start_tournament');
    await Promise.all(players.map((player) => player.next('started')));
  });
  const play = await playFor(seconds, pid, players);
  const end = await step(async () => {
    await host.ask('end_tournament');
    await host.next(({ phase }) => phase === 'finished');
  });
  const starts = players.map(({ startedAtMs }) => startedAtMs);
  return { entry, beginning, play, end, spreadMs: Math.max(...starts) - Math.min(...starts) };
};

const evening = tournamentOf({ format: 'rounds', rounds: 1, ...PLAY });
const arena = tournamentOf({ format: 'arena', ...PLAY });

const trial = (script, count, seconds) => inFreshFolder(async (folder) => {
  const server = start(gemrace.command(folder), { side: 'server' });
  try {
    const url = `${(await listeningUrl(server)).replace('http', 'ws')}/ws`;
    const players = await gather(url, count);
    return { count, ...(await script({ url, pid: server.child.pid, players, seconds })) };
  } finally {
    server.child.kill('SIGKILL');
    await server.exited;
  }
});

const STEPS = { entry: 'entering', beginning: 'starting', play: 'playing', end: 'ending' };
const each = (trials, read) => trials.map(read);
const busiestLine = (result) => Math.max(...Object.keys(STEPS).map((step) => result[step].kbPerSecond));

function growth(large, small, steps) {
  const anEntrant = (result) => steps.reduce((sum, step) => sum + result[step].cpuUs, 0) / result.count;
  return ratios(each(large, anEntrant), each(small, anEntrant));
}

export const tournament = {
  async measure({ quick, rounds = 3 }) {
    const [many, seconds] = quick ? [ENTRANTS / 25, 2] : [ENTRANTS, 8];
    const few = 2 * Math.round(many / SMALLER_BY / 2);
    const plan = {
      solo: [solo, many], round: [evening, many], smallRound: [evening, few], arena: [arena, many],
      smallArena: [arena, few],
    };
    const trials = Object.fromEntries(Object.keys(plan).map((name) => [name, []]));
    for (let count = 1; count <= rounds; count++) {
      for (const [name, [script, players]] of Object.entries(plan)) {
        trials[name].push(await trial(script, players, seconds));
        const figure = `${trials[name].at(-1).play.cpuUsPerMove.toFixed(1)} µs of CPU a move`;
        console.error(`  round ${count} of ${rounds}, ${name}, ${players} players: ${figure}`);
      }
    }
    return trials;
  },
  rows(trials) {
    const { round, smallRound } = trials;
    const aMove = (name) => each(trials[name], ({ play }) => play.cpuUsPerMove);
    const [many, few] = [number(round[0].count), number(smallRound[0].count)];
    const whole = Object.keys(STEPS);
    const spreads = each(round, ({ spreadMs }) => spreadMs);
    return [
      row(`A round of ${many}: first start to last`, spreads, ' ms', atMost(250)),
      row("CPU a move: a round's ÷ a solo game's", ratios(aMove('round'), aMove('solo')), '×', atMost(2)),
      row('… solo, at one move a second', aMove('solo'), ' µs'),
      row("The most that a round's entrant receives", each(round, busiestLine), ' KB/s', under(5)),
      row("… an arena's, which is as it ends", each(trials.arena, busiestLine), ' KB/s'),
      row(`CPU an entrant: ${many} ÷ ${few}`, growth(round, smallRound, whole), '×', atMost(1.5)),
      ...whole.map((step) => row(`… ${STEPS[step]}`, growth(round, smallRound, [step]), '×')),
      row('The same in an arena', growth(trials.arena, trials.smallArena, whole), '×', atMost(1.5)),
    ];
  },
};
