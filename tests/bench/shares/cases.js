// The worst that one address can do with each kind of request.
//
// A case has `connections`, each of which calls `repeat` for as long as the trial lasts and heeds no refusal.
// They are players of the population, unless `join` makes them. `prepare` runs first, once.

import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { gather, playOut, race } from './play.js';
import { ADDRESSES, anyOf, times, together } from './plan.js';
import { SCHOOL } from './school.js';

const IN_FLIGHT = 8;
const BIG_PING = JSON.stringify({ type: 'ping', id: 1, unknown: Array(8000).fill(1) });
const LONG_CASCADES = { colors: 4, moves: 1000, seconds: 0, levelPoints: 0, levelPenalty: 0 };
const STILL_BLOCKS = { game: 'blocks', rules: { speed: 0, linesTarget: 1000 } };
const FAST_BLOCKS = { game: 'blocks', rules: { speed: 1, width: 16, height: 40 } };
const BACK_OFF_MS = 100;

const asking = (type, fields) => ({
  repeat: (player, address) => together(IN_FLIGHT, () => player.ask(type, fields?.(address.population))),
});
const sending = (text) => ({ repeat: (player) => together(IN_FLIGHT, () => player.send(text)) });
const anonymous = (repeat) => ({ connections: 64, join: (number) => number, repeat });
const getting = (path, headers) => anonymous((_, address) => address.get(path(address.population), headers));

const resigning = (play) => ({
  expects: ['no_run', 'busy'],
  repeat: (player) => Promise.all([player.ask('play', play), player.ask('resign')]),
});

/** It waits after a refusal, since refusals would use up the server time that storing needs. */
const storing = (play, makeMoves) => ({
  connections: 32,
  waitsFor: 'stored bytes',
  warmUpMaxS: 80,
  seconds: 10,
  expects: ['no_run', 'busy'],
  async repeat(player) {
    const { type, state } = await player.ask('play', play);
    await (type === 'started' ? makeMoves(player, state) : sleep(BACK_OFF_MS));
    if (player.state) await player.ask('resign');
  },
});

/** Only a run with a move is ranked. */
const moveOnce = (player, state) => player.ask('move', { move: state.hint });

/** Just within a connection's limit on messages, so that each of 1,000 moves counts. */
async function slideRight(player) {
  for (let batch = 0; batch < 50; batch++) {
    await Promise.all([sleep(105), ...times(20, () => player.ask('move', { move: 'right' }))]);
  }
}

const greeting = (hello, options) => anonymous(async (number, address) => {
  const player = await address.connect(options?.());
  await player.ask('hello', { protocol: 1, ...hello?.(address.population, number) });
  player.socket.terminate();
});

const watched = (room) => async ([host, ...watchers]) => {
  const { code } = await host.must('create_room', room);
  await Promise.all(watchers.map((watcher) => watcher.must('join_room', { code, watch: true })));
};

const longName = () => times(20, () => anyOf([...'ǆǳﬃǅḝṩǖǟ'])).join('');
const inOneNetwork = () => `2001:db8::${times(4, () => anyOf([...'123456789abcdef'])).join(':')}`;

function boardPath({ boards }) {
  const { game, mode, ...query } = anyOf(boards);
  return `/api/v1/leaderboards/${game}/${mode}?${new URLSearchParams({ ...query, limit: 200, offset: 700 })}`;
}

export const CASES = {
  'big-pings': { what: 'Pings of 16 KB', connections: 32, ...sending(BIG_PING) },
  pings: { what: 'Small pings', ...asking('ping') },
  nonsense: { what: 'Messages of one byte', expects: ['bad_json'], ...sending('{') },
  'socket-pings': {
    what: 'WebSocket pings',
    repeat({ socket }) {
      socket.ping();
      return once(socket, 'pong');
    },
  },
  // They are let in once a second, which a short measurement would count unevenly.
  connections: {
    what: 'Connecting and hanging up',
    seconds: 10,
    ...anonymous((_, address) => address.knock()),
  },
  hellos: {
    what: 'Coming back with a token',
    expects: ['replaced'],
    ...greeting(({ tokens }, number) => ({ token: tokens[number] })),
  },
  'wrong-tokens': {
    what: 'Wrong tokens',
    expects: ['bad_token'],
    ...greeting(({ tokens }) => ({ token: [...tokens[0]].reverse().join('') })),
  },
  newcomers: {
    what: 'New players from one IPv6 /64',
    ...greeting(undefined, () => (
      { localAddress: ADDRESSES.proxy, headers: { 'X-Forwarded-For': inOneNetwork() } }
    )),
  },
  erasing: {
    what: 'New players who erase themselves',
    expects: ['hello_first'],
    ...anonymous(async (_, address) => {
      const player = await address.connect();
      await Promise.all([player.ask('hello', { protocol: 1 }), player.ask('erase', { confirm: true })]);
      player.socket.terminate();
    }),
  },
  rename: {
    what: '`rename` to long names',
    expects: ['name_taken'],
    ...asking('rename', () => ({ name: longName() })),
  },
  // Its connections are served together and then wait together, so a short look sees only one or the other.
  events: { what: '`events`, 200 at a time', ...asking('events', () => ({ limit: 200 })), seconds: 40 },
  progress: {
    what: '`progress`, `games`, `daily` and `activity`',
    repeat: (player) => Promise.all(['progress', 'games', 'daily', 'activity'].map((ask) => player.ask(ask))),
  },
  follow: { what: '`follow` of every board', ...asking('follow', ({ boards }) => anyOf(boards)) },

  ranked: {
    what: 'Ranked `play`, a move and `resign`',
    expects: ['no_run', 'busy'],
    async repeat(player) {
      const { state } = await player.ask('play');
      await Promise.all([state && moveOnce(player, state), player.ask('resign')]);
    },
  },
  results: { what: 'The same, waiting after each refusal', ...storing({}, moveOnce), connections: 100 },
  replays: {
    what: 'Falling Blocks runs of 1,000 moves',
    ...storing(STILL_BLOCKS, slideRight),
    // These take minutes to spend the burst, and are stored in lumps.
    warmUpMaxS: 600,
    seconds: 180,
  },
  deals: {
    what: 'Hard Sudoku deals of 22 clues',
    ...resigning({ game: 'sudoku', rules: { clues: 22, grade: 3 } }),
  },
  cascades: {
    what: 'Match-3 moves with four colours',
    expects: ['no_run'],
    async repeat(player) {
      await player.ask('play', { rules: LONG_CASCADES });
      await playOut(player, 'match3');
    },
  },
  gravity: {
    what: 'Falling Blocks left to fall at 1 ms a row, half with no connection',
    connections: 400,
    async repeat(player) {
      await player.ask('play', FAST_BLOCKS);
      if (player.number % 2) player.socket.terminate();
      await player.until(() => !player.state);
    },
  },

  rooms: { what: 'Making rooms', ...asking('create_room') },
  'room-codes': {
    what: 'Wrong room codes',
    expects: ['no_room'],
    ...asking('join_room', () => ({ code: 'ZZZZZ' })),
  },
  queue: {
    what: '`queue` and `leave`',
    expects: ['busy', 'no_room'],
    repeat: (player) => Promise.all([player.ask('queue'), player.ask('leave')]),
  },
  ready: {
    what: 'An unchanged `ready` before 100 watchers',
    connections: 101,
    prepare: watched({}),
    repeat: (player) => (player.number ? player.until(() => false) : player.ask('ready')),
  },
  seats: {
    what: 'Watchers who take a seat and give it up',
    connections: 100,
    expects: ['room_full'],
    prepare: watched({ seats: 8 }),
    repeat: (player) => (
      player.number ? player.ask('join_room', { code: player.room.code, watch: anyOf([true, false]) })
        : player.ask('set_room', { mode: anyOf(['classic', 'goals']) })
    ),
  },
  'room-moves': {
    what: 'Seven racers at full speed, against the bystander',
    connections: 7,
    warmUpMinS: 4,
    expects: ['no_run'],
    async prepare(players, address) {
      const [host] = players;
      await gather(players, { rules: LONG_CASCADES });
      address.tally.invitation = host.room.code;
      await host.until(() => host.room.players.length > players.length);
    },
    repeat: (player) => race(player, 'match3'),
  },
  bots: {
    what: '190 rooms of 7 strong Falling Blocks bots, then hanging up',
    connections: 190,
    warmUpMinS: 6,
    expects: ['no_room'],
    prepare: (players) => Promise.all(players.map(async (player) => {
      await gather([player], STILL_BLOCKS, Array(7).fill('strong'));
      await player.ask('ready');
    })),
    async repeat(player) {
      await player.until(() => player.state);
      player.socket.terminate();
    },
  },

  emotes: {
    what: 'Emotes before 100 watchers',
    connections: 101,
    prepare: watched({}),
    repeat: (player) => (player.number ? player.until(() => false) : player.ask('emote', { emote: 'gg' })),
  },

  tournaments: {
    what: 'Making and ending tournaments',
    expects: ['no_tournament', 'closed'],
    repeat: (player) => (
      Promise.all([player.ask('create_tournament', { format: 'rounds' }), player.ask('end_tournament')])
    ),
  },
  entries: {
    what: 'Entering a tournament of 400 under long names, and leaving',
    connections: 400,
    expects: ['no_room', 'no_tournament'],
    async prepare([host], address) {
      address.code = (await host.must('create_tournament', { format: 'rounds' })).code;
    },
    async repeat(player, { code }) {
      await player.ask('join_tournament', { code, name: longName() });
      await player.ask('leave');
    },
  },
  clubs: {
    what: 'Making and closing clubs',
    async repeat(player) {
      const { clubId } = await player.ask('create_club', { name: longName() });
      if (clubId) await player.ask('close_club', { clubId, confirm: true });
    },
  },
  reports: {
    what: 'Reports of 500 characters',
    ...asking('report', ({ veteranId }) => ({ playerId: veteranId, reason: times(25, longName).join('') })),
  },
  'new-codes': { what: '`new_recovery_code`', ...asking('new_recovery_code') },
  'device-links': {
    what: 'Link codes, with their QR codes',
    ...asking('link_device', () => ({ link: 'x'.repeat(250) })),
  },
  console: {
    what: "The console, with a player's token",
    expects: ['forbidden'],
    ...anonymous(async (number, address) => {
      const visitor = await address.connect();
      await visitor.ask('console', { action: 'queue', token: address.population.tokens[number] });
      visitor.socket.terminate();
    }),
  },
  data: {
    what: "Players' data files",
    ...anonymous((number, address) => (
      address.get('/identity/data', { Authorization: `Bearer ${address.population.tokens[number]}` })
    )),
  },
  links: { what: 'Links that unfurl', ...getting(({ veteranId }) => `/p/${veteranId}`) },

  page: { what: 'The page, uncompressed', ...getting(() => '/') },
  heads: {
    what: 'Requests with 60 KB of cookies',
    ...getting(() => '/api/v1/games', { Cookie: 'a=b; '.repeat(12_000) }),
  },
  metrics: { what: '`/metrics`', ...getting(() => '/metrics') },
  leaderboards: { what: 'Pages of 200 rows from every board', ...getting(boardPath) },
  exports: {
    what: 'Whole boards as CSV',
    ...getting((population) => `${boardPath(population)}&format=csv`),
  },
  qr: { what: 'The largest QR codes', ...getting(() => `/api/v1/qr?text=${'x'.repeat(300)}`) },
  ratings: { what: 'Pages of 200 ratings', ...getting(() => '/api/v1/ratings/match3?limit=200&offset=700') },
  profiles: { what: 'The fullest profile', ...getting(({ veteranId }) => `/api/v1/players/${veteranId}`) },
  runs: { what: 'A replay of 5,000 moves', ...getting(({ longRunId }) => `/api/v1/runs/${longRunId}`) },
  playbacks: {
    what: '500 playbacks of 190 moves at once',
    ...getting(({ shortRunId }) => `/api/v1/runs/${shortRunId}/playback`),
    connections: 500,
  },
  'long-playbacks': {
    what: 'Playbacks of 5,000 moves',
    ...getting(({ longRunId }) => `/api/v1/runs/${longRunId}/playback`),
  },
  reviews: {
    what: 'Reviews of 200 moves with four colours',
    ...getting(({ cascadingRunId }) => `/api/v1/runs/${cascadingRunId}/review`),
    // Each is costly, so they come in bursts, with long waits between.
    warmUpMaxS: 20,
    seconds: 60,
  },

  school: SCHOOL,
};
