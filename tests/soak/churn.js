// A fixed pool of players who keep doing everything that players do, well and badly.

import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { join } from '../support/client.js';
import { connectRaw, frame, handshake, OPCODE, openRawWebSocket } from '../support/raw_socket.js';
import { fetched, get, KNOWN_RUN } from '../support/scenario.js';

const TABLES = 10;
const SEATS = 3;
const MOVES_A_RUN = 3;
const PAUSE_MS = 50;

/** A few players who go through the scenes together, on new connections for each. */
class Table {
  #tokens = Array(SEATS).fill(undefined);
  #clients = [];

  constructor(server, modes) {
    this.server = server;
    this.modes = modes;
    this.round = 0;
  }

  /** Connects a seat's player as they were left, making one if there is none. */
  async resume(seat) {
    const client = await join(this.server, { token: this.#tokens[seat] });
    this.#tokens[seat] = client.welcome.token;
    this.#clients.push(client);
    return client;
  }

  /** The same, out of any room or run. */
  async arrive(seat) {
    const client = await this.resume(seat);
    if (client.welcome.roomCode) await client.request('leave');
    if (client.welcome.runId) await client.request('resign');
    await client.drain();
    return client;
  }

  async erase(seat) {
    const client = await this.arrive(seat);
    await client.ask('erase', { confirm: true });
    this.#tokens[seat] = undefined;
  }

  async disperse() {
    const leaving = this.#clients.splice(0);
    await Promise.all(leaving.map((client, i) => ((i + this.round) % 2 ? client.drop() : client.close())));
  }
}

async function playAndResign(client) {
  for (let made = 0; made < MOVES_A_RUN && !client.state.over; made++) await client.move();
  return client.state.over ? client.finish() : client.ask('resign');
}

async function race(racers) {
  await Promise.all(racers.map((racer) => racer.next('started')));
  await Promise.all(racers.map(playAndResign));
  await Promise.all(racers.map((racer) => racer.next('standings')));
}

async function playEveryMode(table) {
  const [player, follower] = await Promise.all([table.arrive(table.round % SEATS), follow(table)]);
  for (const mode of table.modes) {
    const { tutorial } = await player.play({ mode });
    if (tutorial) await player.move(tutorial[0].move).then(() => player.ask('resign'));
    else await playAndResign(player);
  }
  await player.play(KNOWN_RUN);
  await player.finish();
  if (table.round % 2) await follower.ask('unfollow');
}

async function follow(table) {
  const follower = await table.arrive((table.round + 1) % SEATS);
  await follower.ask('follow', { board: 'bots', period: ['all', 'week', 'day'][table.round % 3] });
  return follower;
}

async function raceInRoom(table) {
  const [host, guest, watcher] = await Promise.all([0, 1, 2].map((seat) => table.arrive(seat)));
  const { code } = await host.ask('create_room');
  await guest.ask('join_room', { code });
  await watcher.ask('join_room', { code, watch: true });
  await host.ask('add_bot');
  await Promise.all([host.ask('ready'), guest.ask('ready')]);
  await race([host, guest]);
  await watcher.next('standings');
  await guest.ask('leave');
}

/** The guest goes with a move held, and with a puzzle being dealt. */
async function battle(table) {
  const [host, guest] = await Promise.all([0, 1].map((seat) => table.arrive(seat)));
  const { code } = await host.ask('create_room', { mode: 'battle', bestOf: 3, public: true });
  await guest.ask('join_room', { code });
  await Promise.all([host.ask('ready'), guest.ask('ready'), host.ask('activity')]);
  await Promise.all([host.next('started'), guest.next('started')]);
  await Promise.all([host.move(), guest.move(), host.request('emote', { emote: 'gg' })]);
  guest.send({ type: 'move', move: guest.state.hint });
  await guest.drop();
  await host.ask('resign');
  await host.next('standings');
  await host.ask('leave');
  const back = await table.arrive(1);
  back.send({ type: 'play', game: 'sudoku', rules: { grade: 3, clues: 24 } });
  await back.drop();
}

/** A club's tournament, in either format, which its host ends in mid-game. */
async function tournament(table) {
  const [host, ...entrants] = await Promise.all([0, 1, 2].map((seat) => table.arrive(seat)));
  const { clubId, code: invite } = await host.ask('create_club', { name: 'Soakers' });
  const format = table.round % 2 ? 'arena' : 'rounds';
  const { code } = await host.ask('create_tournament', { format, clubId });
  for (const entrant of entrants) {
    await entrant.ask('join_club', { code: invite });
    await entrant.ask('join_tournament', { code, name: 'Sam' });
  }
  await host.ask('start_tournament');
  await Promise.all(entrants.map((entrant) => entrant.next('started').then(() => entrant.move())));
  await host.ask('end_tournament');
  await host.next(({ phase }) => phase === 'finished');
  for (const path of [`tournaments/${code}?format=csv`, `clubs/${clubId}`]) {
    await fetched(table.server, `/api/v1/${path}`);
  }
  await host.ask('close_club', { clubId, confirm: true });
}

let queueIsTaken = false;

/** One table at a time, so that its two players are paired with each other. */
async function duel(table) {
  if (queueIsTaken) return;
  queueIsTaken = true;
  const rivals = await Promise.all([table.arrive(0), table.arrive(1)]);
  await Promise.all(rivals.map((rival) => rival.ask('queue')));
  await Promise.all(rivals.map((rival) => rival.next('countdown')));
  queueIsTaken = false;
  await race(rivals);
}

async function dropAndReturn(table) {
  const first = await table.arrive(2);
  await first.play();
  await first.move();
  await first.drop();
  await table.resume(2);
  const third = await table.resume(2);
  assert.equal((await third.next('started')).runId, first.runId);
  await playAndResign(third);
}

async function browse(table) {
  const player = await table.arrive(table.round % SEATS);
  await player.play();
  const { runId } = await playAndResign(player);
  await Promise.all(['progress', 'events', 'daily'].map((type) => player.ask(type)));
  await player.ask('review', { runId });
  const { id } = player.welcome.player;
  await player.ask('rename', { name: `${table.round} ${id.slice(0, 8)}` });
  const routes = [`runs/${runId}`, `runs/${runId}/playback`, `players/${id}`, 'ratings/match3',
    `leaderboards/match3/classic?board=bots&around=${id}`];
  const paths = ['/', '/metrics', '/readyz', ...routes.map((route) => `/api/v1/${route}`)];
  for (const path of paths) await fetched(table.server, path);
  assert.equal((await get(table.server, '/api/v1/runs/none')).status, 404);
}

async function sendGarbage(table) {
  const player = await table.arrive(0);
  for (const text of ['{', '[]', '{"type":"nothing"}', '{"type":"play","rules":{"colors":1e999}}']) {
    player.send(text);
    await player.next('error');
  }
  assert.equal(await player.refusal('join_room', { code: 'none' }), 'no_room');
  player.send('x'.repeat(20_000));
  await player.closed();
  const [web, ...plain] = await Promise.all([openRawWebSocket, connectRaw, connectRaw]
    .map((open) => open(table.server)));
  web.write(frame(OPCODE.text, '{"type":', { final: false }));
  plain[0].write(handshake().slice(0, 40));
  plain[1].write('\x16\x03\x01 not HTTP\r\n\r\n');
  await plain[1].ended();
  for (const raw of [web, ...plain]) raw.destroy();
}

const replacePlayer = (table) => table.erase(table.round % SEATS);

const SCENES = [
  playEveryMode, browse, raceInRoom, sendGarbage, dropAndReturn, duel, battle, tournament, playEveryMode,
  replacePlayer,
];

async function keepBusy(table, firstScene, isTime, counts) {
  do {
    for (let i = 0; i < SCENES.length; i++) {
      const scene = SCENES[(firstScene + i) % SCENES.length];
      // Most players stay long enough to gather a history.
      if (scene === replacePlayer && table.round % 4 !== 0) continue;
      await scene(table);
      await table.disperse();
      counts.scenes++;
      await sleep(PAUSE_MS);
    }
    table.round++;
  } while (!isTime());
}

/** Plays every scene once, and again until `seconds` have passed. Gives how many it played. */
export async function churn(server, seconds) {
  const endMs = performance.now() + seconds * 1000;
  const { games } = await fetched(server, '/api/v1/games');
  const modes = games[0].modes.filter(({ kind }) => kind !== 'battle').map(({ id }) => id);
  const counts = { scenes: 0 };
  const tables = Array.from({ length: TABLES }, () => new Table(server, modes));
  await Promise.all(tables.map((table, i) => keepBusy(table, i, () => performance.now() >= endMs, counts)));
  return counts.scenes;
}
