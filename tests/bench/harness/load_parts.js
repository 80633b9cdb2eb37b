// The parts that put a server under load. A part's `measure` gives raw results, and `rows` judges them.

import { programPath } from '../../support/programs.js';
import { jsonFrom } from './commands.js';
import { colyseus, floor, gemrace, ws } from './contenders.js';
import { atLeast, atMost, median, number, ratios, row } from './figures.js';
import { faults, interleave, trial } from './trial.js';

const FEW = 1000;
const CROWD = 15_000;
const PLOTTED = [1000, 5000, 10_000];
const HUMAN_PACE_MS = 2000;
const MIXED_PLAY = ['--racing', 33, '--following', 10];
const PRACTICE = ['--practice'];

const each = (trials, field) => trials.map((result) => result[field]);
const cpu = (trials) => each(trials, 'cpuUsPerMove');
const busyPercent = (trials) => trials.map((result) => (result.cpuUsPerMove * result.movesPerSecond) / 1e4);
const percentile = (trials, name) => trials.map(({ latencyUs }) => latencyUs[name]);
const playersIn = (trials) => `${number(trials[0].players)} players`;

/** A quick run has a tenth of the players for one second: it shows only that the benchmark works. */
function sized({ quick }, load) {
  return quick ? { ...load, players: load.players / 10, seconds: 1, warmUpS: 1 } : load;
}

function realReply({ replyBytes }) {
  return jsonFrom([programPath('gemrace-rules'), 'reply', Math.round(replyBytes)]);
}

export const moves = {
  measure(options) {
    const ranked = sized(options, { players: FEW, seconds: 3, warmUpS: 1 });
    const load = { ...ranked, flags: PRACTICE };
    // Node.js gets longer to warm up, for its compiler.
    const peerLoad = sized(options, { ...load, players: FEW, warmUpS: 2 });
    return interleave(options.rounds ?? 9, {
      gemrace: () => trial(gemrace, load),
      floor: (round) => trial(floor(round.gemrace.replyBytes), load),
      ranked: () => trial(gemrace, ranked),
      ws: async (round) => trial(ws(await realReply(round.gemrace)), peerLoad),
      colyseus: async (round) => trial(colyseus(await realReply(round.gemrace)), peerLoad),
    });
  },
  rows(trials) {
    const against = (above, below) => ratios(cpu(trials[above]), cpu(trials[below]));
    const what = `CPU a move, ${playersIn(trials.gemrace)}: Gemrace ÷ bare loop`;
    return [
      row(what, against('gemrace', 'floor'), '×', atMost(1.5)),
      row('Node `ws` ÷ Gemrace', against('ws', 'gemrace'), '×', atLeast(2.5)),
      row('Colyseus ÷ Gemrace', against('colyseus', 'gemrace'), '×', atLeast(2.5)),
      row('Whole ranked games ÷ their moves alone', against('ranked', 'gemrace'), '×', atMost(2)),
      row('… the bare loop', cpu(trials.floor), ' µs'),
      row('… Gemrace, moves alone', cpu(trials.gemrace), ' µs'),
      row('… Gemrace, whole ranked games', cpu(trials.ranked), ' µs'),
      row('… Node `ws`', cpu(trials.ws), ' µs'),
      row('… Colyseus', cpu(trials.colyseus), ' µs'),
      row('… ranked moves a second', each(trials.ranked, 'movesPerSecond'), ''),
      row("… the bare loop's share of its core", busyPercent(trials.floor), '%'),
      row('… mean reply', each(trials.gemrace, 'replyBytes'), ' bytes'),
    ];
  },
};

export const crowd = {
  measure(options) {
    const load = sized(options, { players: CROWD, seconds: 3, warmUpS: 1, flags: PRACTICE });
    return interleave(options.rounds ?? 3, {
      gemrace: () => trial(gemrace, load),
      floor: (round) => trial(floor(round.gemrace.replyBytes), load),
    });
  },
  rows(trials) {
    const what = `CPU a move, ${playersIn(trials.gemrace)}: Gemrace ÷ bare loop`;
    return [
      row(what, ratios(cpu(trials.gemrace), cpu(trials.floor)), '×', atMost(1.8)),
      row('… the bare loop', cpu(trials.floor), ' µs'),
      row('… Gemrace', cpu(trials.gemrace), ' µs'),
      row("… the bare loop's share of its core", busyPercent(trials.floor), '%'),
    ];
  },
};

export const memory = {
  measure(options) {
    const load = sized(options, { players: CROWD, paceMs: HUMAN_PACE_MS, seconds: 3, warmUpS: 2 });
    return interleave(options.rounds ?? 1, { gemrace: () => trial(gemrace, load) });
  },
  rows({ gemrace: trials }) {
    const kilobytes = each(trials, 'bytesPerPlayer').map((bytes) => bytes / 1000);
    return [
      row(`Memory a playing connection, ${playersIn(trials)}`, kilobytes, ' KB', atMost(5)),
      row('… the idle server', each(trials, 'idleBytes').map((bytes) => bytes / 1e6), ' MB'),
    ];
  },
};

function atHumanPace(options, rounds, players, seconds) {
  const load = sized(options, { players, paceMs: HUMAN_PACE_MS, seconds, warmUpS: 2 });
  return interleave(rounds, {
    gemrace: () => trial(gemrace, { ...load, flags: MIXED_PLAY, mayFault: true }),
    floor: (round) => trial(floor(round.gemrace.replyBytes), load),
  });
}

export const latency = {
  async measure(options) {
    const sizes = [];
    for (const players of PLOTTED) sizes.push(await atHumanPace(options, 1, players, 4));
    return [...sizes, await atHumanPace(options, options.rounds ?? 3, CROWD, 8)];
  },
  rows(sizes) {
    const { gemrace: ours, floor: bare } = sizes.at(-1);
    const [ourP99, bareP99] = [percentile(ours, 'p99'), percentile(bare, 'p99')];
    const total = (values) => [values.reduce((sum, value) => sum + value)];
    return [
      row(`Human pace, ${playersIn(ours)}: dropped or refused`, total(ours.map(faults)), '', atMost(0)),
      row('99th-percentile reply: Gemrace ÷ bare loop', ratios(ourP99, bareP99), '×', atMost(3)),
      row('… the bare loop, 99th percentile', bareP99, ' µs'),
      row('… Gemrace, 99th percentile', ourP99, ' µs'),
      row('… the bare loop, median', percentile(bare, 'p50'), ' µs'),
      row('… Gemrace, median', percentile(ours, 'p50'), ' µs'),
      row("… Gemrace's share of its core", busyPercent(ours), '%'),
      row('… games ended in a trial', each(ours, 'games'), ''),
      row('… rival updates in a trial', each(ours, 'rivals'), ''),
      row('… leaderboard updates in a trial', each(ours, 'leaderboards'), ''),
    ];
  },
  /** The lines of the plot. */
  lines(sizes) {
    return [['gemrace', 'Gemrace'], ['floor', 'bare loop']].flatMap(([name, server]) =>
      ['p99', 'p50'].map((level) => ({
        server,
        level,
        points: sizes.map((size) => ({
          players: size[name][0].players,
          us: median(percentile(size[name], level)),
        })),
      })),
    );
  },
};
