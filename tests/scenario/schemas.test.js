// The files in schema/, held against a real server's traffic and against its source.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Validator } from '@seriousme/openapi-schema-validator';
import '../../client/web/games/catalog.js';
import { bodyFits, Inspector } from '../../client/web/net/inspector.js';
import { connect } from '../support/client.js';
import { ROOT } from '../support/programs.js';
import { BOARD_PATH, get, KNOWN_RUN, serverFor, VECTORS } from '../support/scenario.js';
import { assertExact, closedFaultIn, faultIn, OPENAPI, SCHEMAS } from '../support/schemas.js';
import { sourcesIn } from '../support/sources.js';
import { operate } from '../support/staff.js';

const TEST_MODE = { args: ['--test-mode', '--no-rate-limits'] };
const COUNTDOWN_MS = 3000;
const READ_BY_PAGE = /^\/api\/v1\/((?!games|runs).*|runs\/.*\/playback)$/;

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const filesIn = (folder, ending) => readdirSync(join(ROOT, folder)).filter((name) => name.endsWith(ending));
const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const distinct = (values) => [...new Set(values)].sort();

const GAMES = Object.keys(JSON.parse(read('common/levels.json'))).map((game) => `${game}.json`);
const OWN_PAGES = ['levels.json', 'console.json'];
const OFFLINE_ONLY = 'playback';
const typesIn = (file) => distinct(Object.keys(SCHEMAS[file].$defs).filter((type) => type !== OFFLINE_ONLY));
/** The console's requests and replies have a schema of their own, and tests of their own. */
const butConsole = (types) => distinct(types.filter((type) => type !== 'console'));

/** Everything that passes between a server and the clients made by `enter`. */
class Traffic {
  requests = [];
  messages = [];
  replies = [];
  /** What the page would take for nonsense. */
  nonsense = [];
  headers = {};

  async enter(fields) {
    const client = await connect(this.server);
    const send = client.send.bind(client);
    const inspector = new Inspector();
    client.send = (request) => {
      inspector.sent(request);
      this.requests.push(request);
      send(request);
    };
    client.socket.on('message', (data) => {
      this.messages.push(JSON.parse(data));
      if (!inspector.read(String(data))) this.nonsense.push(String(data));
    });
    await client.hello(fields);
    return client;
  }

  async fetch(status, ...paths) {
    for (const path of paths) {
      this.replies.push({ path, ...(await get(this.server, path, this.headers)) });
      assert.equal(this.replies.at(-1).status, status, `${path}: ${this.replies.at(-1).body?.message}`);
    }
  }
}

async function playAlone(traffic, ada) {
  await ada.ask('test_date', { at: '2030-01-31T12:00:00Z' });
  await ada.ask('test_seeds', { from: 7 });
  await ada.ask('follow', { mode: 'classic', period: 'week', board: 'people' });
  const { seed, rules, board } = VECTORS.find((game) => game.board?.rows.join().includes('*'));
  const given = { seed, rules: { ...rules, moves: 5 }, board };
  for (const run of [{ mode: 'campaign', level: 1 }, { mode: 'goals' }, given]) {
    await ada.play(run);
    const { runId } = await ada.finish();
    await traffic.fetch(200, `/api/v1/runs/${runId}`, `/api/v1/runs/${runId}/playback`);
    await ada.ask('review', { runId });
    await traffic.fetch(200, `/api/v1/runs/${runId}/review`);
  }
  for (const { move } of (await ada.play({ mode: 'tutorial' })).tutorial) await ada.move(move);
  await ada.next('over');
  for (const mode of ['classic', 'daily']) {
    const { runId } = await ada.play({ mode, seed: null });
    await ada.move(ada.state.hint, { runId, ply: 0, atMs: 0 });
    await ada.ask('ping');
    await ada.ask('resign', { runId });
  }
  await traffic.fetch(403, '/identity/cookie');
  await traffic.fetch(404, `/api/v1/runs/${ada.runId}`, `/api/v1/runs/${ada.runId}/review`);
  await ada.ask('daily');
  await ada.ask('test_advance', { ms: 86_400_000 });
  for (const type of ['daily', 'progress', 'events', 'ping', 'unfollow']) await ada.ask(type);
  await ada.refusal('resign');
  await ada.refusal('review', { runId: 'none' });
  await ada.play();
  await ada.ask('resign');
}

/** Each game's tutorial, a level left to time, and a strong house bot's whole race, watched. */
async function playEveryGame(traffic, ada, watcher) {
  for (const { id: game } of (await ada.ask('games')).games) {
    for (const { move } of (await ada.play({ game, mode: 'tutorial' })).tutorial) await ada.move(move);
    const { runId } = await ada.next('over');
    await traffic.fetch(200, `/api/v1/runs/${runId}/playback`);
    await ada.ask('progress', { game });
    await ada.play({ game, mode: 'campaign', level: 1 });
    await ada.ask('note', { notes: '1ff' });
    await ada.ask('pause', { notes: 'a note' });
    await ada.ask('resume', { game });
    await ada.ask('pause');
    const { code } = await ada.ask('create_room', { game, mode: 'campaign', level: 1 });
    await watcher.ask('join_room', { code, watch: true });
    await ada.ask('add_bot', { strength: 'strong' });
    await ada.ask('ready');
    await ada.ask('test_advance', { ms: 7_200_000 });
    await ada.next('standings');
    for (const client of [watcher, ada]) {
      await client.ask('leave');
      await client.drain();
    }
  }
}

/** Lets a countdown run out, and has each racer move once. */
async function startRace(racers) {
  for (const racer of racers) await racer.next('countdown');
  await racers[0].ask('test_advance', { ms: COUNTDOWN_MS });
  for (const racer of racers) {
    await racer.next('started');
    await racer.move();
  }
}

async function endRace(racers) {
  for (const racer of racers) await racer.ask('resign');
  await racers[0].next('standings');
  for (const racer of racers) await racer.ask('leave');
}

async function duel(racers) {
  for (const racer of racers) {
    await racer.ask('activity');
    await racer.ask('queue');
  }
  await startRace(racers);
  await racers[0].ask('activity');
  await endRace(racers);
}

/** Blitz to its finale, both lessons, and a watched battle that a strong house bot wins with frost. */
async function playBlitzAndBattle(traffic, ada, watcher) {
  for (const mode of ['blitz-lesson', 'battle-lesson']) {
    for (const { move } of (await ada.play({ mode })).tutorial) await ada.move(move);
    await ada.finish();
  }
  const { seed } = VECTORS[0];
  const blitz = await ada.play({ mode: 'blitz', seed, rules: { moves: 8 }, rulesVersion: 2 });
  await ada.finish();
  const { code } = await ada.ask('create_room', { mode: 'battle', seed });
  await watcher.ask('join_room', { code, watch: true });
  await ada.ask('add_bot', { strength: 'strong' });
  await ada.ask('ready');
  await ada.drain();
  await ada.ask('test_advance', { ms: COUNTDOWN_MS });
  await ada.next('started');
  await ada.move();
  await ada.ask('test_advance', { ms: 120_000 });
  const { places } = await ada.next('standings');
  await traffic.fetch(200, ...[blitz, ...places].map(({ runId }) => `/api/v1/runs/${runId}/playback`));
  for (const { runId } of [blitz, ...places]) await ada.ask('review', { runId });
  for (const client of [watcher, ada]) {
    await client.ask('leave');
    await client.drain();
  }
}

/** An evening of two rounds with all that a host does, and a game of an arena. */
async function holdTournaments(traffic, [host, ...entrants], clubId) {
  const advance = (ms) => host.ask('test_advance', { ms });
  const playerId = entrants[0].welcome.player.id;
  for (const terms of [{ format: 'rounds', name: 'Quiz', rounds: 2 }, { format: 'arena', clubId }]) {
    const { code } = await host.ask('create_tournament', terms);
    for (const entrant of entrants) await entrant.ask('join_tournament', { code, name: 'Sam' });
    await host.ask('set_tournament', { locked: true });
    await host.ask('rename_entrant', { playerId, name: 'Samira' });
    await host.ask('set_cohost', { playerId });
    await Promise.all(entrants.map((entrant) => entrant.drain()));
    await host.ask('start_tournament');
    await advance(5000);
    for (const entrant of entrants) await entrant.next('started').then(() => entrant.move());
    await advance(3000);
    if (terms.rounds) await host.ask('end_round');
    else await entrants[1].ask('resign');
    await advance(3000);
    await host.ask('tournaments');
    if (terms.rounds) await host.ask('remove_entrant', { playerId: entrants[1].welcome.player.id });
    await host.ask('end_tournament');
    await traffic.fetch(200, `/api/v1/tournaments/${code}`, `/api/v1/tournaments/${code}?format=csv`);
    for (const client of [host, ...entrants]) await client.request('leave').then(() => client.drain());
  }
}

async function runClub(traffic, people) {
  const [founder, ...members] = people;
  const { clubId, code } = await founder.ask('create_club', { name: 'Gem club' });
  for (const member of members) await member.ask('join_club', { code });
  await founder.ask('set_season', { clubId, name: 'Winter', from: '2030-01-01', to: '2030-03-01' });
  await holdTournaments(traffic, people, clubId);
  await founder.ask('follow', { club: clubId, period: 'month', date: '2030-01-31' });
  await founder.ask('unfollow');
  const club = `/api/v1/clubs/${clubId}`;
  await traffic.fetch(200, club, `${BOARD_PATH}?club=${clubId}&format=csv`, `${club}/seasons/current`);
  await founder.ask('remove_season', { clubId, seasonId: traffic.replies.at(-1).body.seasonId });
  const playerId = members[0].welcome.player.id;
  await founder.ask('set_club', { clubId, newCode: true });
  await founder.ask('set_member', { clubId, playerId, role: 'member' });
  await founder.ask('remove_member', { clubId, playerId });
  await members[1].ask('leave_club', { clubId });
  await founder.ask('club', { clubId });
  await founder.ask('clubs');
  await founder.ask('close_club', { clubId, confirm: true });
}

async function keepAccounts(traffic, admin, other) {
  const { id: playerId } = other.welcome.player;
  const { runId } = other.log.find(({ type }) => type === 'review');
  await admin.ask('report', { playerId, runId, reason: 'Too good' });
  await operate(traffic.server, 'promote', admin.welcome.player.id, '--admin');
  await operate(traffic.server, 'announce', 'Welcome', '--standing');
  await admin.next('notice');
  const { token } = await admin.ask('new_recovery_code', { retryKey: 'k'.repeat(20) });
  await admin.ask('link_device');
  const { code } = await admin.ask('link_device', { link: 'https://example.com/#/link/' });
  await traffic.fetch(401, '/identity/data');
  traffic.headers = { Authorization: `Bearer ${token}` };
  await traffic.fetch(200, '/identity/data', '/console', `/console/players/${playerId}/data`);
  await traffic.fetch(200, `/console/runs/${runId}/playback`, `/console/runs/${runId}/review`);
  await traffic.fetch(200, `/replay/${runId}`, `/p/${playerId}`, '/previews/match3.png');
  await traffic.fetch(404, '/r/ZZZZZ', '/t/ZZZZZZ');
  return traffic.enter({ linkCode: code });
}

async function startRoomRace(ada, bo, watcher) {
  const { code } = await ada.ask('create_room', { seats: 3, ...KNOWN_RUN });
  await ada.ask('set_room', { seats: 4, bestOf: 3, public: true, rules: KNOWN_RUN.rules });
  await ada.ask('emote', { emote: 'hello' });
  await bo.ask('activity');
  for (const client of [bo, watcher]) await client.ask('join_room', { code });
  await ada.ask('remove_player', { playerId: watcher.welcome.player.id });
  await watcher.ask('join_room', { code, watch: true });
  await ada.ask('add_bot', { strength: 'simple' });
  await bo.ask('ready', { ready: true });
  await ada.ask('start_race');
  await startRace([ada, bo]);
}

async function tour(t) {
  const traffic = new Traffic();
  traffic.server = await serverFor(t, TEST_MODE);
  const [ada, bo, cy] = [await traffic.enter({ name: 'Ada' }), await traffic.enter(), await traffic.enter()];
  await playAlone(traffic, ada);
  await playEveryGame(traffic, bo, cy);
  await playBlitzAndBattle(traffic, bo, cy);
  await duel([ada, bo]);
  await runClub(traffic, [cy, ada, bo]);
  await startRoomRace(ada, bo, await keepAccounts(traffic, cy, bo));
  await traffic.server.stop();
  traffic.server = await serverFor(t, { ...TEST_MODE, db: traffic.server.db });
  const { token, player } = ada.welcome;
  const back = [await traffic.enter({ token }), await traffic.enter({ token: bo.welcome.token })];
  await back[0].next('update');
  await back[0].ask('end_race');
  const { raceId } = await back[0].next('standings');
  const profile = `/api/v1/players/${player.id}`;
  await traffic.fetch(200, `/api/v1/races/${raceId}`, `${profile}/runs`, `${profile}/races`);
  await traffic.fetch(200, '/screen', '/standings', '/api/v1/qr?text=gems');
  await traffic.fetch(200, '/', '/gemrace.html', '/healthz', '/readyz', '/metrics', '/api/v1/games');
  await traffic.fetch(200, BOARD_PATH, '/api/v1/ratings/match3', profile);
  await traffic.fetch(400, `${BOARD_PATH}?limit=0`, '/api/v1/ratings/match3?board=cats');
  await traffic.fetch(404, '/api/v1/players/nobody');
  await traffic.fetch(426, '/ws');
  await back[0].ask('rename', { name: 'Ada L' });
  await back[0].ask('erase', { confirm: true });
  return traffic;
}

/** Checks an HTTP reply against what the OpenAPI file says of its route and status, and gives the route. */
function assertDescribed({ path, status, headers, body }) {
  const matches = (route) => new RegExp(`^${route.replaceAll(/{\w+}/g, '[^/]+')}$`).test(path.split('?')[0]);
  const route = Object.keys(OPENAPI.paths).find(matches);
  const listed = OPENAPI.paths[route]?.get.responses[status];
  assert.ok(listed, `${path} has no ${status}`);
  const { content } = listed.$ref ? OPENAPI.components.responses[listed.$ref.split('/').at(-1)] : listed;
  const { schema } = content[headers['content-type'].split(';')[0]];
  if (schema.$ref) assertExact(schema.$ref, body);
  else assert.equal(typeof body, schema.type);
  return route;
}

test('real traffic', async (t) => {
  const { requests, messages, replies, nonsense } = await tour(t);

  for (const [file, seen] of [['requests.json', requests], ['messages.json', messages]]) {
    await t.test(`has every type of ${file}, and no field that it does not name`, () => {
      for (const each of seen) assertExact(file, each);
      assert.deepEqual(distinct(seen.map(({ type }) => type)), typesIn(file));
    });
  }

  await t.test('makes sense to the page', () => {
    assert.deepEqual(nonsense, []);
    for (const { path, status, body } of replies) {
      const read = READ_BY_PAGE.exec(path)?.[1];
      if (!read || status !== 200 || read.includes('format=csv')) continue;
      assert.ok(bodyFits(read.split('?')[0], body), path);
    }
  });

  await t.test('has every route, as the OpenAPI file describes it', () => {
    assert.deepEqual(distinct(replies.map(assertDescribed)), distinct(Object.keys(OPENAPI.paths)));
  });

  await t.test('is rejected with a field of the wrong kind, or without one that always comes', () => {
    for (const type of typesIn('messages.json')) {
      const all = messages.filter((message) => message.type === type);
      for (const key of Object.keys(all[0])) {
        assert.ok(faultIn('messages.json', { ...all[0], [key]: 0.5 }), `${type}.${key} may be 0.5`);
        if (key === 'id' || !all.every((message) => key in message)) continue;
        assert.ok(faultIn('messages.json', { ...all[0], [key]: undefined }), `${type} may lack ${key}`);
      }
    }
  });

  await t.test('may gain fields and types, which only the closed check notices', () => {
    const moved = messages.find(({ type }) => type === 'moved');
    const steps = [{ ...moved.steps[0], extra: 1 }];
    for (const change of [{ extra: 1 }, { state: { ...moved.state, extra: 1 } }, { steps }]) {
      assert.equal(faultIn('messages.json', { ...moved, ...change }), '');
      assert.match(closedFaultIn('messages.json', { ...moved, ...change }), /"extra"/);
    }
    assert.equal(faultIn('messages.json', { type: 'fireworks' }), '');
  });
});

test('the schemas and the server refuse the same wrong requests', async (t) => {
  const client = await connect(await serverFor(t, TEST_MODE));
  await client.hello();
  const wrong = [
    ['dance'], ['move'], ['move', { move: 'a1b1', ply: -1 }], ['rename', { name: 7 }], ['join_room'],
    ['erase', { confirm: false }], ['play', { seed: 'abc' }], ['play', { rules: { colours: 5 } }],
    ['play', { rules: { baseGoal: 50 } }], ['play', { board: {} }], ['create_room', { seats: 9 }],
    ['follow', { period: 'year' }], ['events', { limit: 201 }], ['test_advance', { ms: '1' }],
    ['create_room', { bestOf: 2 }], ['emote', { emote: 'boo' }], ['follow', { rulesVersion: 0 }],
    ['review'], ['review', { runId: 7 }],
  ];
  for (const [type, fields] of wrong) {
    assert.ok(faultIn('requests.json', { type, ...fields }), `${type} ${JSON.stringify(fields)} passes`);
    assert.match(await client.refusal(type, fields), /^(bad_request|unknown_type)$/);
  }
});

test("every request, message, error code and route in the server's source is described", () => {
  const lobby = [...sourcesIn('server/lobby').values()].join('');
  const sends = /(?:lobby_message|message_open|request_acknowledge)\([^,()]+, "(\w+)"/g;
  const sent = captures(lobby + read('common/engine/messages.c'), sends);
  assert.deepEqual(butConsole(sent), typesIn('messages.json'));
  const handled = captures(lobby, /{"(\w+)", \w*on_\w+}/g);
  assert.deepEqual(butConsole(handled), typesIn('requests.json'));
  const codes = captures(read('common/engine/errors.h'), /X\(\w+, "(\w+)", \1,/gi);
  assert.deepEqual(distinct(codes), distinct(SCHEMAS['common.json'].$defs.errorCode.enum));
  const routes = Object.keys(OPENAPI.paths).map((route) => route.replaceAll(/{\w+}/g, '*'));
  const pages = read('client/web/pages.cmake').match(/(?<= )\/[\w.]*(?=[ )])/g);
  const served = ['/ws', ...pages, ...captures(read('server/api/api.c'), /{"(\/.*)",/g)];
  assert.deepEqual(distinct(served), distinct(routes));
});

const wordsOf = (...pages) => new Set(pages.flatMap((page) => read(`docs/${page}`).split(/\W+/)));

function fieldsIn(file) {
  const names = [];
  JSON.stringify(SCHEMAS[file], (key, value) => {
    if (key === 'properties') names.push(...Object.keys(value));
    return value;
  });
  return names;
}

test("each game's page names every field of its schema", () => {
  for (const file of GAMES) {
    const page = file === 'match3.json' ? 'match3-rules.md' : file.replace('json', 'md');
    const words = wordsOf('protocol.md', page);
    assert.deepEqual(distinct(fieldsIn(file).filter((name) => !words.has(name))), [], file);
  }
});

test("the protocol's pages name every type, field and error code of the schemas", () => {
  const words = wordsOf('protocol.md', 'tournaments.md', 'clubs.md', 'accounts.md');
  const names = Object.keys(SCHEMAS['requests.json'].$defs).concat(typesIn('messages.json'));
  const shared = Object.keys(SCHEMAS).filter((file) => ![...GAMES, ...OWN_PAGES].includes(file));
  names.push(...shared.flatMap(fieldsIn));
  names.push(...SCHEMAS['common.json'].$defs.errorCode.enum);
  assert.deepEqual(distinct(names.filter((name) => !words.has(name))), []);
});

test('written-out replays and the built-in levels pass, and spoilt ones do not', () => {
  for (const name of filesIn('tests/fixtures/replays', '.json')) {
    const replay = JSON.parse(read(`tests/fixtures/replays/${name}`));
    assertExact('replay.json', replay);
    for (const change of [{ moves: [['a1b1', 0]] }, { seed: undefined }, { reason: 'bored' }]) {
      assert.ok(faultIn('replay.json', { ...replay, ...change }), JSON.stringify(change));
    }
  }
  const levels = JSON.parse(read('common/levels.json'));
  assertExact('levels.json', levels);
  for (const change of [{ colours: 4 }, { gridSize: 9 }, { moves: 0, seconds: 0 }, { description: 'a\nb' }]) {
    const spoilt = { match3: [{ ...levels.match3[0], ...change }] };
    assert.ok(faultIn('levels.json', spoilt), JSON.stringify(change));
  }
});

test('an outside validator accepts the OpenAPI file, and not a spoilt one', async () => {
  const validator = new Validator();
  for (const [name, schema] of Object.entries(SCHEMAS)) {
    await validator.addSpecRef(structuredClone(schema), name);
  }
  assert.deepEqual(await validator.validate(structuredClone(OPENAPI)), { valid: true });
  assert.equal(validator.version, '3.1');
  const spoilt = { ...OPENAPI, paths: { '/': { get: { responses: { 200: {} } } } } };
  assert.equal((await validator.validate(spoilt)).valid, false);
});
