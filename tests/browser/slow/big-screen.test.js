// The big screen in an arena; and at its extremes, fed by a stand-in for the socket.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { join } from '../../support/client.js';
import { skipCountdown } from '../../support/duels.js';
import { serverFor, TEST_MODE } from '../../support/scenario.js';
import { eventually } from '../../support/wait.js';
import { atSchool, HD, keepPicture, lookAt, rowsOf, scan, sceneIs, UHD } from '../big-screen.js';
import { openHarness } from '../harness.js';

const { server, visit, close } = await openHarness();
after(close);

const CODE = 'W7MW4K';
const NAMES = [
  'Maximiliana Wolkenst', 'عبد الرحمن الخوارزمي', 'W'.repeat(20), 'Ада Лавлейс', 'प्रियंका शर्मा',
  '<b>Bo</b>', 'שרה כהן', 'Zoë 🦄', 'Nguyễn Thị Hồng', 'Al',
];

function entrants(total, played) {
  return Array.from({ length: Math.min(total, 60) }, (_, at) => {
    const points = played ? 5 * total - 4 * at : 0;
    const last = { place: at + 1, score: 98_760 - at, points: total - at, runId: null, forfeit: false };
    return {
      rank: at + 1, playerId: `p${at}`, name: NAMES[at % NAMES.length], bot: false, points, wins: 0,
      games: played ? 5 : 0, streak: played ? [12, 0, 2][at % 3] : 0, present: true, playing: false,
      rise: played ? [Math.floor(total / 3), -1, 0][at % 3] : 0, last: played ? last : null,
    };
  });
}

function tournament(total, facts = {}) {
  return {
    type: 'tournament', code: CODE, format: 'rounds', name: 'The Great Winter Championship of Year 11',
    game: 'match3', mode: 'blitz', level: null, public: false, clubId: null, clubName: null, phase: 'playing',
    startsAt: null, endsAt: null, step: null, round: 3, rounds: 5, minutes: 10, auto: false, locked: false,
    nextInMs: null, hostId: null, hostName: null, cohostIds: [], total, present: total, offset: 0, live: null,
    entries: entrants(total, facts.phase !== 'waiting'), lastRound: null, role: null, entered: false,
    mine: null, livePlace: null, latest: [], ...facts,
  };
}

function round(total, facts) {
  const top = entrants(Math.min(total, 10), true).map(({ playerId, name, last }, at) => (
    { playerId, name, score: last.score, over: at === 4 }
  ));
  return tournament(total, { step: 'round', live: { playing: total - 1, finished: 1, top }, ...facts });
}

/** A real race's boards, as its watcher is sent them. */
async function boardsOf(t, count, terms) {
  const stage = await serverFor(t, { args: TEST_MODE });
  const [watcher, host, ...guests] = await Promise.all(Array.from({ length: count + 1 }, () => join(stage)));
  const { code } = await host.ask('create_room', { ...terms, seats: count });
  for (const guest of guests) await guest.ask('join_room', { code });
  await watcher.ask('join_room', { code, watch: true });
  for (const racer of [host, ...guests]) await racer.ask('ready');
  await skipCountdown(host);
  const watching = await watcher.next('watching');
  return { ...watching, racers: watching.racers.map((racer, at) => ({ ...racer, name: NAMES[at] })) };
}

/** Opens the big screen on `first`. Its `tell` sends any further messages. */
async function screenFedBy(t, first, options) {
  let line;
  const prepare = (context) => context.routeWebSocket(/\/ws$/, (socket) => {
    line = socket;
    socket.onMessage((text) => {
      const { type, id } = JSON.parse(text);
      socket.send(JSON.stringify(type === 'ping' ? { type: 'pong', id, clockMs: null } : { ...first, id }));
    });
  });
  const school = await atSchool(t, server);
  const screen = await visit(t, { ...school, path: `screen#${CODE}`, viewport: HD, prepare, ...options });
  await screen.page.locator('.show-heading').waitFor();
  screen.tell = (...messages) => messages.forEach((message) => line.send(JSON.stringify(message)));
  return screen;
}

for (const [total, viewport] of [[3, HD], [1000, HD], [1000, UHD], [14, { width: 1024, height: 768 }]]) {
  test(`every scene can be read with ${total} entrants, ${viewport.height} pixels high`, async (t) => {
    const screen = await screenFedBy(t, tournament(total, { phase: 'waiting', round: 0 }), { viewport });
    assert.equal(await scan(screen), `http://games.school.test/play/#/t/${CODE}`);
    const arena = { format: 'arena', mode: 'battle', round: 0, rounds: null, nextInMs: 1_234_000 };
    const scenes = {
      lobby: [],
      countdown: [tournament(total, { step: 'countdown', nextInMs: 3000 })],
      round: [round(total), await boardsOf(t, Math.min(total, 4), { mode: 'blitz' })],
      break: [tournament(total, { step: 'break', nextInMs: 20_000 })],
      arena: [tournament(total, arena), await boardsOf(t, 2, { mode: 'battle' })],
      finished: [tournament(total, { phase: 'finished', round: 5 })],
    };
    for (const [name, messages] of Object.entries(scenes)) {
      screen.tell(...messages);
      await sceneIs(screen, name);
      if (messages.length > 1) await screen.page.locator('.racer canvas').first().waitFor();
      await lookAt(screen, `${total}-${viewport.height}-${name}`);
    }
    assert.equal(await scan(screen), `http://games.school.test/play/#/t/${CODE}`);
  });
}

test("every game's boards are drawn", async (t) => {
  const screen = await screenFedBy(t, round(30));
  for (const [game, count] of [['sudoku', 4], ['blocks', 4], ['gears', 2]]) {
    const boards = await boardsOf(t, count, { game });
    screen.tell(round(30, { game, mode: boards.mode, level: boards.level }), boards);
    await screen.page.locator(`.racer-view [class*=${game}]`).first().waitFor();
    await lookAt(screen, game);
  }
});

test('the table turns its pages, and a tie shares a step of the podium', async (t) => {
  const screen = await screenFedBy(t, tournament(30, { step: 'break' }));
  const ranks = async () => (await rowsOf(screen, '.rung', '.place')).flat();
  assert.equal((await ranks()).length, 20);
  await eventually(async () => (await ranks())[0] === '21');

  const entries = entrants(8, true).map((entry, at) => ({ ...entry, ...(at > 0 && { rank: 2, points: 9 }) }));
  screen.tell(tournament(8, { phase: 'finished', entries }));
  await sceneIs(screen, 'finished');
  assert.deepEqual(await rowsOf(screen, '.step-block', 'b', 'p'), [['1', '40 points'], ['2', '9 points']]);
  await screen.sees('and 4 more');
  assert.deepEqual(await ranks(), ['2', '2', '2', '2']);
  await lookAt(screen, 'tie');
});

test("a club's scheduled arena shows its clock, counts down, and can be locked", async (t) => {
  const facts = {
    phase: 'waiting', format: 'arena', mode: 'battle', round: 0, rounds: null, clubName: NAMES[2].repeat(2),
    startsAt: '2030-01-31T19:00:00.000Z', nextInMs: 2 * 3_600_000,
  };
  const screen = await screenFedBy(t, tournament(0, facts));
  await screen.sees(/^1:59:\d\d$/);
  assert.match(await scan(screen), new RegExp(`${CODE}$`));
  await lookAt(screen, 'scheduled');
  screen.tell(tournament(24, { ...facts, locked: true }));
  await screen.page.getByRole('heading', { name: 'Entry is locked' }).waitFor();
  assert.equal(await screen.page.locator('.qr').count(), 0);
  await lookAt(screen, 'locked');
  screen.tell(tournament(24, { ...facts, nextInMs: 5500 }));
  await screen.sees('Get ready!');
});

test('a real arena shows its clock, its top duel, a streak and its podium', async (t) => {
  const stage = await serverFor(t, { args: TEST_MODE });
  const [host, ada, bo] = await Promise.all([false, true, true].map((bot) => join(stage, { bot })));
  const { code } = await host.ask('create_tournament', { format: 'arena', mode: 'battle', minutes: 20 });
  const options = { path: `screen#${code}`, viewport: HD, reducedMotion: 'no-preference' };
  const screen = await visit(t, { ...(await atSchool(t, stage)), ...options });
  await sceneIs(screen, 'lobby');
  await ada.ask('join_tournament', { code, name: 'Ada' });
  await bo.ask('join_tournament', { code, name: 'Bo' });
  await host.ask('start_tournament');
  await screen.sees('The top duel will be here.');

  const passUntil = (condition) => eventually(async () => {
    await host.ask('test_advance', { ms: 1000 });
    return condition();
  });
  for (let game = 1; game <= 3; game++) {
    await passUntil(() => bo.log.filter(({ type }) => type === 'started').length === game);
    for (const racer of [ada, bo]) await racer.move();
    await passUntil(async () => {
      const racers = await screen.racers();
      return racers.length === 2 && racers.every(([, score]) => score !== '0');
    });
    if (game === 3) await keepPicture(screen, 'arena');
    await bo.ask('resign');
  }
  await passUntil(() => screen.page.getByRole('img', { name: '3 wins in a row' }).isVisible());
  assert.deepEqual(await rowsOf(screen, '.rung', '.name', '.rung-figure'), [['Ada', '8'], ['Bo', '0']]);
  assert.match(await screen.page.getByRole('timer').textContent(), /^Time left1\d:\d\d$/);
  await host.ask('end_tournament');
  await sceneIs(screen, 'finished');
  assert.deepEqual(await rowsOf(screen, '.step', '.name', '.step-block p'), [['Ada', '8 points']]);
});
