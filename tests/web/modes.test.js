import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Emitter } from '../../client/web/core/emitter.js';
import { asScripted } from '../../client/web/games/match3/pointer.js';
import { COUNT_UP_MS, CountUp } from '../../client/web/play/count-up.js';
import { headingOf, sequelOf } from '../../client/web/play/outcome.js';
import { Tutorial } from '../../client/web/app/tutorial.js';

const GOALS = { game: 'match3', mode: 'goals' };
const LESSON = { game: 'match3', mode: 'tutorial' };

function rig(tutorialsSeen, store = new Map()) {
  const connection = new Emitter();
  const did = [];
  const start = (request) => did.push(typeof request === 'function' ? request() : request);
  const session = { start, leave: () => did.push('left'), acknowledge() {} };
  const tutorial = new Tutorial(connection, session, store, (path) => did.push(path));
  connection.emit('welcome', { tutorialsSeen });
  return { connection, tutorial, did, store };
}

test('the tutorial comes once, and leads to the game asked for even after a reload', () => {
  const { connection, tutorial, store } = rig([]);
  assert.deepEqual(tutorial.before(GOALS), LESSON);
  const reloaded = rig([], store);
  reloaded.tutorial.moveOn();
  assert.deepEqual(reloaded.did, [GOALS]);
  connection.emit('over', LESSON);
  assert.equal(tutorial.before(GOALS), GOALS);
});

test('no tutorial comes where it is seen, or not on offer', () => {
  for (const seen of [['match3'], undefined]) assert.equal(rig(seen).tutorial.before(GOALS), GOALS);
});

test('a tutorial that is asked for leads back to the menu', () => {
  const { tutorial, did } = rig([]);
  tutorial.before(GOALS);
  tutorial.before(LESSON);
  tutorial.moveOn();
  assert.deepEqual(did, ['left']);
});

test('a newcomer’s first Blitz follows the tutorial and then its lesson, which comes once', () => {
  const { connection, tutorial, did } = rig([]);
  const blitz = { game: 'match3', mode: 'blitz' };
  assert.deepEqual(tutorial.before(blitz), LESSON);
  connection.emit('over', LESSON);
  tutorial.moveOn();
  connection.emit('started', did[0]);
  tutorial.moveOn();
  assert.deepEqual(did, [{ game: 'match3', mode: 'blitz-lesson' }, blitz]);
  assert.equal(tutorial.before(blitz), blitz);
});

test('a lesson that a screen put first leads back to that screen, even after a reload', () => {
  const { connection, tutorial, did, store } = rig(['match3']);
  const battle = { game: 'match3', mode: 'battle' };
  assert.equal(tutorial.teachFirst(GOALS, ['quick']), false);
  assert.equal(tutorial.teachFirst(battle, ['quick']), true);
  assert.deepEqual(did, [{ game: 'match3', mode: 'battle-lesson' }]);
  connection.emit('started', did[0]);
  const reloaded = rig(['match3'], store);
  reloaded.tutorial.moveOn();
  assert.deepEqual(reloaded.did, ['left', ['quick']]);
  assert.equal(reloaded.tutorial.teachFirst(battle, ['quick']), false);
});

test('only a scripted swap is turned round', () => {
  const sent = ['b1a1', 'a1b1', 'c2c1'].map((move) => asScripted(move, ['a1b1', 'd4d5']));
  assert.deepEqual(sent, ['a1b1', 'a1b1', 'c2c1']);
});

test('a campaign’s result says what comes next', () => {
  const results = [['won', 4], ['moves', 3], ['won', null]].map(([reason, nextLevel]) => (
    { mode: 'campaign', level: 3, reason, nextLevel }
  ));
  assert.deepEqual(results.map((result) => [headingOf(result), sequelOf(result).label]), [
    ['Level 3 won!', 'Next level'],
    ['No moves left!', 'Try again'],
    ['Campaign won!', 'Back to the map'],
  ]);
});

test('a count-up knows how long it has left', () => {
  const count = new CountUp();
  count.aimAt(500, 100);
  assert.deepEqual([count.leftMs(350), count.leftMs(5000)], [COUNT_UP_MS - 250, 0]);
  count.jumpTo(0);
  assert.equal(count.leftMs(350), 0);
});
