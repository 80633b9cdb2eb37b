// Which rows of a long board are fetched and shown.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as settled } from 'node:timers/promises';
import { Listing } from '../../client/web/records/listing.js';

/** A board of 1,000, on which the player is `p700`. */
async function openBoard() {
  const board = { ids: Array.from({ length: 1000 }, (_, place) => `p${place}`), reads: 0, away: false };
  const page = (offset, limit) => {
    const entries = board.ids.slice(offset, offset + limit).map((playerId) => ({ playerId }));
    return { total: board.ids.length, offset, entries };
  };
  const read = async ({ around, offset, limit }) => {
    board.reads++;
    return board.away ? null : page(around ? board.ids.indexOf(around) : Number(offset), Number(limit));
  };
  const listing = new Listing(read, () => 'p700', () => {});
  const push = () => settled(listing.refresh(page(0, 20)));
  const scroll = (first) => settled(listing.show({ first, end: first + 15 }));
  /** The view and the player's row are there, and each row is once and where it belongs. */
  const assertShows = (first) => {
    const places = listing.rows().map(({ place }) => place);
    assert.deepEqual(listing.rows().map(({ entry }) => entry.playerId), places.map((at) => board.ids[at]));
    assert.deepEqual(places, [...new Set(places)].sort((one, other) => one - other));
    for (const place of [first, first + 14, board.ids.indexOf('p700')]) assert.ok(places.includes(place));
  };
  scroll(0);
  await push();
  return { board, listing, push, scroll, assertShows };
}

test('a board is read to its end a page at a time, and the top needs no reading', async () => {
  const { board, scroll, assertShows } = await openBoard();
  assert.equal(board.reads, 1);
  for (let first = 0; first <= 985; first += 5) {
    await scroll(first);
    assertShows(first);
  }
  assert.ok(board.reads <= 20, `${board.reads} readings`);
});

test('rows far down follow a push, with nobody twice', async () => {
  const { board, push, scroll, assertShows } = await openBoard();
  await scroll(400);
  for (const [from, to] of [[410, 0], [700, 405], [999, 3], [406, 1]]) {
    board.ids.splice(to, 0, ...board.ids.splice(from, 1));
    await push();
    assertShows(400);
  }
});

test('a fling is one reading, and a scroll back during it is not forgotten', async () => {
  const { board, scroll, assertShows } = await openBoard();
  await Promise.all([200, 400, 600, 0].map(scroll));
  assertShows(0);
  assert.equal(board.reads, 2);
});

test('a reading that fails keeps the rows and says so, until one succeeds', async () => {
  const { board, listing, push, scroll, assertShows } = await openBoard();
  board.away = true;
  await scroll(400);
  assert.equal(listing.failed, true);
  assertShows(0);
  board.away = false;
  await push();
  assert.equal(listing.failed, false);
  assertShows(400);
});
