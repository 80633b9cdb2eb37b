// What a name may be, at hello and at rename.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { connect, join } from '../support/client.js';
import { leaderboard, rankedRun, replayOf, serverFor } from '../support/scenario.js';

const GOOD_NAMES = [
  'A', 'Ada Lovelace', 'Zoë', 'Дмитрий', 'Ελένη', '山田太郎', '김민준', 'محمد', 'שרה',
  'प्रिया', 'สมชาย', 'Nguyễn', '💎', "O'Brien-7", 'x'.repeat(20), '語'.repeat(20), '𠮷'.repeat(20),
];

const JOINED_NAMES = [
  'علی\u200cرضا', 'ප්\u200dරියා', 'क्\u200cष', 'র\u200d্যাব', 'അവന്\u200d', '葛\u{e0100}城', '神\ufe00田',
  'ᠮᠣᠩᠭ\u180bᠣᠯ', 'ᠬᠠᠷ\u180eᠠ', '👩\u200d💻', '👩💻', '👩🏽\u200d💻', '1\ufe0f\u20e3', '1',
  '‼\ufe0f', '❤\ufe0e',
  '🏳\ufe0f\u200d🌈', '🏃\u200d♂', `${'x'.repeat(19)}👨\u200d👩\u200d👧\u200d👦`, '🇫🇷', '🏴',
  '🏴\u{e0067}\u{e0062}\u{e0065}\u{e006e}\u{e0067}\u{e007f}',
  '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}',
];

const BAD_NAMES = {
  empty: ['', '   ', '\u3000\u00a0'],
  'too long': ['x'.repeat(21), '語'.repeat(21), 'x'.repeat(10_000), `a${'\u0301'.repeat(500)}`],
  control: ['a\nb', 'a\tb', 'a\x1b[31m', 'a\x7fb', 'a\x85b', 'a\u2028b', 'a\u2029b'],
  invisible: ['a\u200bb', 'a\u2060b', 'a\ufeffb', 'a\u00adb', 'a\u{e0041}b', '\u200d'],
  'a joiner or selector with no job': [
    'a\u200cb', 'a\u200db', 'علی\u200c', 'ر\u200cض', 'علی\u200c\u200cرضا', 'ප්\u200d\u200dරි',
    'a\u094d\u200db',
    '💎\u200d💎', '👩\u200d', 'a\ufe0f', '1\ufe0f', 'a\u{e0100}', '葛\u{e0100}\u{e0100}',
    '❤\ufe0f\ufe0f', 'a\u180b', '🏴\u{e0068}\u{e0069}\u{e007f}',
  ],
  'too many bytes': ['👨\u200d👩\u200d👧\u200d👦'.repeat(8)],
  reserved: [
    'Admin', 'ADMIN', '\u0410dmin', 'Adrnin', 'ADM1N', '_admin_', 'Admin 2', 'Pebble Bot', 'pebble bot 2',
    'QuartzBot', 'Diamond \u0412ot 10', 'PebbIe Bot',
  ],
  'blank letters': ['\u3164', 'a\u115fb', '\u2800'],
  'direction-changing': ['a\u202eb', 'a\u202ab', 'a\u2066b', 'a\u2069b', 'a\u200eb', 'a\u200fb', 'a\u061cb'],
};

const SAME_NAMES = [
  ['Ada', 'ADA'], ['Grace', '  grace '], ['Straße', 'STRASSE'], ['ΟΔΥΣΣΕΥΣ', 'οδυσσευς'], ['Юля', 'юЛЯ'],
  ['Ren\u00e9', 'Rene\u0301'], ['\u00c5sa', '\u212bsa'], ['Max', 'Ｍａｘ'], ['fin', '\ufb01n'],
  ['\ud55c', '\u1112\u1161\u11ab'],
];

// Every letter written as an escape is Cyrillic or Greek.
const LOOK_ALIKES = {
  Alice: ['\u0410lice', '\u0430lice', '\u0391LICE', 'AIice', 'A1ice', 'aLi\u0441e'],
  bob: ['\u0412ob', '\u0412\u041e\u0412', 'B0B'],
  Ivan: ['lvan', '\u0406van'],
  Вера: ['Bepa', 'вeра'],
  'カ士': ['力士'],
};

const DISTINCT_NAMES = [
  'Lan', 'Ian', 'Ali', 'All', 'Mia', 'Rnia', 'нет', 'het', 'Гора', 'Ropa', 'Rene', 'René', 'Team 1', 'Team L',
  '악가', '아까', 'ดา', 'ตา', 'Admiral', 'Badminton', 'Admin Fan', 'Pebble', 'Pebble Bottle',
];

const helloAs = (name) => ({ protocol: 1, name });

test('a name is 1 to 20 characters in any script', async (t) => {
  const server = await serverFor(t);
  for (const name of GOOD_NAMES) assert.equal((await join(server, { name })).welcome.player.name, name);
});

test('joiners, selectors and emoji sequences are kept where they have a job', async (t) => {
  const server = await serverFor(t);
  for (const name of JOINED_NAMES) assert.equal((await join(server, { name })).welcome.player.name, name);
  for (const name of ['علیرضا', '葛城', '🏃\u200d♂\ufe0f']) {
    assert.equal(await (await connect(server)).refusal('hello', helloAs(name)), 'name_taken', name);
  }
});

test('a look-alike of a taken name is refused until that name is given up', async (t) => {
  const server = await serverFor(t);
  const [newcomer, owner, player] = [await connect(server), await join(server), await join(server)];
  for (const [name, twins] of Object.entries(LOOK_ALIKES)) {
    await owner.ask('rename', { name });
    for (const twin of twins) {
      assert.equal(await newcomer.refusal('hello', helloAs(twin)), 'name_taken', twin);
      assert.equal(await player.refusal('rename', { name: twin }), 'name_taken', twin);
    }
  }
  await player.ask('rename', { name: '\u0410lice' });
});

test('a change of case does not make a look-alike', async (t) => {
  const server = await serverFor(t);
  const [, player] = [await join(server, { name: 'Alice' }), await join(server, { name: 'Aiice' })];
  assert.equal(await player.refusal('rename', { name: 'AIice' }), 'name_taken');
});

test('names that people tell apart are all free, in either order', async (t) => {
  for (const names of [DISTINCT_NAMES, [...DISTINCT_NAMES].reverse()]) {
    const server = await serverFor(t);
    for (const name of names) assert.equal((await join(server, { name })).welcome.player.name, name);
  }
});

test('a name is trimmed before it is measured', async (t) => {
  const server = await serverFor(t);
  for (const name of ['  Ada ', '\u3000花子\u00a0', ` ${'y'.repeat(20)} `]) {
    assert.equal((await join(server, { name })).welcome.player.name, name.trim());
  }
});

for (const [kind, names] of Object.entries(BAD_NAMES)) {
  test(`bad_name: ${kind}`, async (t) => {
    const server = await serverFor(t);
    const [newcomer, player] = [await connect(server), await join(server)];
    for (const name of names) {
      assert.equal(await newcomer.refusal('hello', helloAs(name)), 'bad_name', encodeURI(name));
      assert.equal(await player.refusal('rename', { name }), 'bad_name', encodeURI(name));
    }
    assert.equal((await newcomer.hello({ name: 'Ada' })).player.name, 'Ada');
  });
}

test('a NUL or half a surrogate pair does not cut a name short', async (t) => {
  const client = await connect(await serverFor(t));
  for (const name of ['Ada\0x', 'Ada\ud83dx', 'Ada\udc8e']) {
    client.send({ type: 'hello', ...helloAs(name) });
    assert.match((await client.next()).code, /^bad_(json|name|request)$/);
  }
});

test('names are unique under case folding and normalisation', async (t) => {
  const server = await serverFor(t);
  const [newcomer, player] = [await connect(server), await join(server)];
  for (const [name, twin] of SAME_NAMES) {
    await (await join(server, { name })).close();
    assert.equal(await newcomer.refusal('hello', helloAs(twin)), 'name_taken', twin);
    assert.equal(await player.refusal('rename', { name: twin }), 'name_taken', twin);
  }
  assert.equal((await newcomer.hello({ name: 'Rene' })).player.name, 'Rene');
});

test('of many who ask for one name at once, one gets it', async (t) => {
  const server = await serverFor(t);
  const newcomers = await Promise.all(Array.from({ length: 5 }, () => connect(server)));
  const players = await Promise.all(Array.from({ length: 5 }, () => join(server)));
  const replies = await Promise.all([
    ...newcomers.map((client) => client.request('hello', helloAs('Ada'))),
    ...players.map((client) => client.request('rename', { name: 'Ada' })),
  ]);
  assert.deepEqual(replies.flatMap((reply) => reply.code ?? []), Array(9).fill('name_taken'));
});

test('a rename keeps the player and their scores, and frees the old name', async (t) => {
  const server = await serverFor(t);
  const client = await join(server, { name: 'Ada' });
  const { token, recoveryCode, player } = client.welcome;
  await rankedRun(client);
  const renamed = await client.ask('rename', { name: ' Grace ' });
  assert.equal(renamed.type, 'renamed');
  assert.deepEqual(renamed.player, { ...player, name: 'Grace' });
  assert.deepEqual((await leaderboard(server)).entries.map((entry) => entry.name), ['Grace']);

  const { welcome } = await join(server, { token });
  assert.deepEqual([welcome.player, welcome.recoveryCode], [renamed.player, recoveryCode]);
  assert.notEqual((await join(server, { name: 'Ada' })).welcome.player.id, player.id);
});

test('a player may respell their own name, but must give one', async (t) => {
  const client = await join(await serverFor(t), { name: 'ada' });
  for (const name of ['ada', 'ADA']) assert.equal((await client.ask('rename', { name })).player.name, name);
  for (const name of [undefined, 7])
    assert.match(await client.refusal('rename', { name }), /^bad_(name|request)$/);
});

test('a name stays text in messages, storage, boards and replays', async (t) => {
  const server = await serverFor(t);
  for (const name of ['"},{"x":"\\', '<script>&amp;', "'); DROP TABLE x;--", '%s%n%d']) {
    const client = await join(server, { name });
    const { runId } = await rankedRun(client);
    assert.equal((await replayOf(server, runId)).name, name);
    assert.equal((await leaderboard(server)).entries.find((entry) => entry.runId === runId).name, name);
  }
});
