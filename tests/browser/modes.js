// A way through each mode that works online and from a file alike. Each starts at the menu.

import assert from 'node:assert/strict';
import { SEED } from './harness.js';
import { cellsOf, clicks, formatted } from './visitor.js';

/** The address's query for `playGoals`: any match meets the first goal. */
export const SHORT_GOALS = `?seed=${SEED}&rules=baseGoal:100,gemPoints:40,seconds:10`;
/** The address's query for `loseAndRetry`. */
export const HOPELESS = `?seed=${SEED}&rules=moves:1,targetScore:100000`;

/** An offline page has no socket to listen to, so messages are read as the page parses them. */
function listen({ page }) {
  return page.evaluate(() => {
    if (globalThis.heard) return;
    const { parse } = JSON;
    globalThis.heard = {};
    JSON.parse = (...args) => {
      const value = parse(...args);
      if (value?.type) globalThis.heard[value.type] = value;
      if (value?.state) globalThis.heard.state = value.state;
      return value;
    };
  });
}

const latest = ({ page }, type) => page.evaluate((key) => globalThis.heard[key], type);

/** Does `action`, and gives the `started` of the run in `mode` that follows. */
async function begin(visitor, mode, action) {
  await listen(visitor);
  const before = (await latest(visitor, 'started'))?.runId;
  await action();
  await visitor.page.waitForFunction(([runId, wanted]) => {
    const { started } = globalThis.heard;
    return started?.runId !== runId && started.mode === wanted;
  }, [before, mode]);
  await visitor.atRest();
  return latest(visitor, 'started');
}

/** Makes a move, by default the hinted one, and gives the state once the board is at rest. */
async function swap(visitor, move) {
  const { hint, ply } = await latest(visitor, 'state');
  await clicks(visitor, move ?? hint);
  await visitor.page.waitForFunction((before) => globalThis.heard.state.ply > before, ply);
  await visitor.atRest();
  return latest(visitor, 'state');
}

async function openFirstLevel(visitor) {
  await visitor.follow('Campaign');
  return begin(visitor, 'campaign', () => visitor.press('Play'));
}

/** Meets a goal, lets the next level's time run out, and starts again. Needs `SHORT_GOALS`. */
export async function playGoals(visitor) {
  const { page } = visitor;
  await begin(visitor, 'goals', () => page.getByRole('button', { name: 'Goals' }).click());
  await visitor.shows('goal', 100);
  const { level, goal, score } = await swap(visitor);
  assert.equal(level, 2);
  assert.equal(await page.locator('.stat-score .stat-value').textContent(), formatted(score));
  await page.locator('.banner').getByText(`Goal ${formatted(goal)}`).waitFor();
  await visitor.shows('level', 2);
  await visitor.shows('goal', goal);
  assert.equal((await visitor.figures())[0], formatted(score));
  await begin(visitor, 'goals', () => page.keyboard.press('Enter'));
  await visitor.shows('level', 1);
  await visitor.shows('score', 0);
}

/** Wins the first level, and goes on to the second. */
export async function winLevel(visitor) {
  let { state, description } = await openFirstLevel(visitor);
  await visitor.shows('goal', state.goal);
  await visitor.shows('moves', state.movesLeft);
  assert.equal(await visitor.page.locator('.brief').textContent(), description ?? '');
  while (!state.over) state = await swap(visitor);
  await visitor.sees('Level 1 won!');
  await visitor.result.getByRole('img', { name: '3 of 3 stars' }).waitFor();
  ({ state, description } = await begin(visitor, 'campaign', () => visitor.press('Next level')));
  await visitor.shows('level', 2);
  await visitor.shows('goal', state.goal);
  assert.equal(await visitor.page.locator('.brief').textContent(), description ?? '');
}

/** Loses the first level, tries it again, loses again and goes to the map. Needs `HOPELESS`. */
export async function loseAndRetry(visitor) {
  await openFirstLevel(visitor);
  const { score, goal } = await swap(visitor);
  await visitor.sees(`${formatted(goal - score)} short of the goal`);
  await visitor.result.getByRole('img', { name: '0 of 3 stars' }).waitFor();
  assert.equal((await begin(visitor, 'campaign', () => visitor.press('Try again'))).level, 1);
  await swap(visitor);
  await visitor.press('Map');
  await visitor.page.getByRole('button', { name: /^Level 1\b/ }).waitFor();
}

/** After a reload, the first click starts a game. */
async function assertTutorialSeen(visitor) {
  await visitor.press('Menu');
  await visitor.page.reload();
  await begin(visitor, 'classic', () => visitor.press('Click to play'));
}

/** A newcomer makes each scripted swap, the wrong way round, and arrives in the classic game. */
export async function finishTutorial(visitor) {
  const { tutorial } = await begin(visitor, 'tutorial', () => visitor.press('Click to play'));
  await begin(visitor, 'classic', async () => {
    for (const { move, text } of tutorial) {
      await visitor.page.locator('.coach').getByText(text).waitFor();
      const spot = await visitor.page.locator('.match3-pointer div').boundingBox();
      for (const { x, y } of await visitor.centres(move)) {
        assert.ok(x > spot.x && x < spot.x + spot.width && y > spot.y && y < spot.y + spot.height);
      }
      await swap(visitor, cellsOf(move).reverse().join(''));
    }
  });
  await assertTutorialSeen(visitor);
}

/** A newcomer asks for goals, skips the tutorial, and gets them. */
export async function skipTutorial(visitor) {
  await begin(visitor, 'tutorial', () => visitor.page.getByRole('button', { name: 'Goals' }).click());
  await begin(visitor, 'goals', () => visitor.press('Skip'));
  await assertTutorialSeen(visitor);
}
