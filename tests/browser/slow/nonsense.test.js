// The page against a server that talks nonsense. NONSENSE_STRIDE=1 tries every wild value in every field.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { openHarness, practice } from '../harness.js';
import { installLiar, MARKUP, recordTraffic, spoilt } from '../nonsense.js';
import { clicks } from '../visitor.js';

/** Shares no factor with the number of wild values, so that each has its turn. */
const STRIDE = Number(process.env.NONSENSE_STRIDE ?? 24);

const { server, visit, close } = await openHarness();
after(close);
const recording = recordTraffic(server);

async function visitLiar(t) {
  const prepare = (context) => context.addInitScript(installLiar);
  const ada = await visit(t, { path: practice({ moves: 2 }), prepare, findsNothing: true });
  await ada.nth('welcome');
  return ada;
}

const storm = ({ page }, setting) => page.evaluate((it) => globalThis.liar.storm(JSON.parse(it)),
  JSON.stringify(setting));

/** Each setting, with the messages that are spoilt in it. */
function pushes(good) {
  const { classicStarted, campaignStarted, room, started, moved, watching } = good;
  const inRoom = `#/room/${room.code}`;
  const playing = { ...room, phase: 'playing' };
  const watched = { ...playing, players: room.players.map((seat) => ({ ...seat, id: `not-${seat.id}` })) };
  const renamed = { type: 'renamed', player: good.welcome.player };
  return [
    ['#/', [], [renamed, good.pong, { type: 'error', code: 'busy', message: 'Busy.' }]],
    ['#/leaderboard', [], [good.leaderboard]],
    ['#/quick', [], [good.queued]],
    ['#/', [], [good.tutorialStarted, campaignStarted]],
    ['#/', [campaignStarted], [good.campaignOver]],
    ['#/', [classicStarted], [good.classicOver]],
    [inRoom, [room], [{ ...room, paired: false, hostId: good.welcome.player.id }]],
    [inRoom, [{ ...room, phase: 'countdown' }], [good.countdown]],
    [inRoom, [watched], [watching]],
    [inRoom, [watched, watching], [good.rival]],
    [inRoom, [playing], [started]],
    [inRoom, [playing, started], [moved, { ...moved, type: 'update', paused: false }, good.over]],
    [inRoom, [room], [good.standings, good.emoted, good.left, good.welcome]],
  ];
}

/** Each screen that asks for something, with the lies that it is told. */
function answers(good) {
  const replies = (type) => spoilt(good[type], STRIDE).map((reply) => ({ replies: { [type]: reply } }));
  const failures = [{ body: '<html>' }, { body: null }, { ok: false, body: { code: 'constructor' } }];
  const bodies = (route, body = good[route]) => (
    [...failures, ...spoilt(body, STRIDE).map((it) => ({ body: it }))]
      .map((it) => ({ bodies: { [route]: it } }))
  );
  // These two screens are slow to build, so they share the lies.
  const runsAt = (hash, half) => bodies('runs')
    .map((lie, index) => ({ ...lie, at: `${hash}/run${index}` }))
    .filter((_, index) => index % 2 === half);
  // On a long board the page fetches the rows around the player.
  const long = { follow: { ...good.leaderboard, total: 500 } };
  return [
    ['#/daily', replies('daily')],
    ['#/campaign', replies('progress')],
    ['#/live', replies('activity')],
    ['#/events', replies('events')],
    ['#/profile/ada', bodies('players')],
    ['#/replay', runsAt('#/replay', 0)],
    ['#/ghost', runsAt('#/ghost', 1)],
    ['#/leaderboard/all/people/ratings', bodies('ratings')],
    ['#/leaderboard', bodies('leaderboards', good.leaderboard).map((lie) => ({ ...lie, replies: long }))],
  ];
}

test('a game goes on after what is not a message, and after a reply of the wrong kind', async (t) => {
  const ada = await visitLiar(t);
  const { runId } = await ada.start();
  await ada.page.evaluate((markup) => {
    const { liar } = globalThis;
    const deep = `{"type":"standings","x":${'['.repeat(50_000)}${']'.repeat(50_000)}}`;
    const types = ['status', 'refused', 'dismissed', 'erased', '__proto__', 'later'];
    ['', markup, '{', 'null', '7', '[]', '{}', deep, new Blob(['{}'])].forEach(liar.tell);
    for (const type of types) liar.tell({ type });
    liar.replies = { move: { type: 'pong' } };
  }, MARKUP);
  await clicks(ada, ada.state.hint);
  assert.equal((await ada.nth('started', 2)).runId, runId);
  await ada.page.evaluate(() => (globalThis.liar.replies = null));
  await ada.atRest();
  assert.equal((await ada.finish(clicks)).reason, 'moves');
});

test('every screen survives wild fields, shows text as text, and then plays as before', async (t) => {
  const ada = await visitLiar(t);
  const recorded = await recording;
  const { player } = await ada.nth('welcome');
  const good = JSON.parse(JSON.stringify(recorded).replaceAll(recorded.welcome.player.id, player.id));
  for (const [hash, lies] of answers(good)) {
    assert.ok((await storm(ada, { hash, lies })) > 0, `${hash} asked for nothing`);
  }
  const entries = [{ ...good.leaderboard.entries[0], name: MARKUP }];
  const replies = { follow: { ...good.leaderboard, entries, added: [{}] } };
  await storm(ada, { hash: '#/leaderboard', lies: [{ replies }] });
  await ada.sees(MARKUP);
  for (const [hash, before, messages] of pushes(good)) {
    const lies = messages.flatMap((message) => spoilt(message, STRIDE)).map((push) => ({ push }));
    await storm(ada, { hash, before, lies });
  }
  const wildFlag = { push: { ...good.room, paired: { toString: 1 } } };
  const places = good.standings.places.map((place) => ({ ...place, playerId: 'bo', place: 2, name: MARKUP }));
  const noWinner = { push: { ...good.standings, places } };
  await storm(ada, { hash: `#/room/${good.room.code}`, before: [good.room], lies: [wildFlag, noWinner] });

  await storm(ada, { before: [good.left, good.classicStarted], lies: [{ push: 'the last nonsense' }] });
  await ada.page.evaluate(() => Object.assign(globalThis.liar, { replies: null, bodies: null }));
  await ada.sees('That game ended while you were away');
  await ada.start();
  assert.equal((await ada.finish(clicks)).reason, 'moves');
});
