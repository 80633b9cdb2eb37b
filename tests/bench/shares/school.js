// 300 newcomers behind one address, who arrive together and go on at a human pace.

import { setTimeout as sleep } from 'node:timers/promises';
import { gather, playOut, race } from './play.js';
import { anyOf, together } from './plan.js';

const PACE_MS = { match3: 1500, blocks: 250, sudoku: 3000 };
const LOOK_MS = 3000;

const solo = (game) => ({
  async repeat(player) {
    await player.ask('follow', { game });
    await sleep(Math.random() * LOOK_MS);
    await player.ask('play', { game });
    await playOut(player, game, PACE_MS[game]);
  },
});

const racing = (game, size, bots) => ({
  size,
  prepare: (group) => gather(group, { game }, bots),
  async repeat(player) {
    await sleep(Math.random() * LOOK_MS);
    await race(player, game, PACE_MS[game]);
  },
});

const browsing = {
  async repeat(player, address) {
    const { boards, veteranId, shortRunId } = address.population;
    const board = anyOf(boards);
    const looks = [
      () => player.ask('follow', board),
      () => address.get(`/api/v1/leaderboards/${board.game}/${board.mode}?around=${veteranId}`),
      () => address.get(`/api/v1/players/${veteranId}`),
      () => address.get(`/api/v1/runs/${shortRunId}/playback`),
    ];
    for (const look of looks) {
      await sleep(2 * Math.random() * LOOK_MS);
      await look();
    }
  },
};

/** What each pupil does, by number. */
const PASTIMES = [
  [40, racing('match3', 8)],
  [40, racing('blocks', 8)],
  [10, racing('match3', 1, ['strong'])],
  [10, racing('blocks', 1, ['strong'])],
  [80, solo('match3')],
  [60, solo('blocks')],
  [40, solo('sudoku')],
  [20, browsing],
].flatMap(([pupils, pastime]) => Array(pupils).fill(pastime));

export const SCHOOL = {
  what: `A school of ${PASTIMES.length}`,
  connections: PASTIMES.length,
  warmUpMinS: 8,
  warmUpMaxS: 8,
  seconds: 20,
  // A move may miss the end of its run.
  expects: ['no_run'],
  async join(number, address) {
    await address.get('/', { 'Accept-Encoding': 'gzip' });
    const player = await address.connect();
    await player.ask('hello', { protocol: 1 });
    await Promise.all(['games', 'progress', 'daily'].map((type) => player.ask(type)));
    return Object.assign(player, { number });
  },
  prepare: (players) => together(players.length, (number) => {
    const { size, prepare } = PASTIMES[number];
    return number % size === 0 && prepare(players.slice(number, number + size));
  }),
  repeat: (player, address) => PASTIMES[player.number].repeat(player, address),
};
