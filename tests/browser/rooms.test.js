// Rooms that go on whoever leaves, and controls that act once.

import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';
import { join } from '../support/client.js';
import { startServer } from '../support/server.js';
import { eventually } from '../support/wait.js';
import { openHarness, practice, SERVER_ARGS } from './harness.js';

const { visit, close } = await openHarness();
after(close);

const COUNTDOWN_MS = 3000;
const NAMES = ['Magnificent Otter 42', 'Wilhelmina Wortmann', 'Christopher', 'Bo', 'Cy', 'Di', 'Ed'];

const heading = ({ page }, name) => page.getByRole('heading', { name }).waitFor();
const sent = (visitor, type) => visitor.sent.filter((message) => message.type === type).length;

/** A visitor and scripted players, on a server whose clock they can move on. */
async function gather(t, names, options) {
  const server = await startServer({ args: [...SERVER_ARGS, '--test-mode'] });
  const ada = await visit(t, { at: server, ...options });
  const others = [];
  for (const name of names) others.push(await join(server, { name }));
  t.after(() => server.stop());
  const skip = (ms) => others[0].ask('test_advance', { ms });
  return { server, ada, others, skip };
}

/** Runs in the page: the names that are cut short, and the rows that are off screen. */
function lostFromView(rows) {
  const cut = (name) => name.scrollWidth > name.clientWidth + 1 || name.scrollHeight > name.clientHeight + 4;
  const outside = ({ top, bottom }) => top < 0 || bottom > innerHeight;
  return {
    names: [...document.querySelectorAll('.name')].filter(cut).map((name) => name.textContent),
    rows: [...document.querySelectorAll(rows)].filter((row) => outside(row.getBoundingClientRect())).length,
  };
}

/** Runs in the page: presses Enter at the very moment that a result comes. */
function enterLate() {
  const press = new KeyboardEvent('keydown', { key: 'Enter', bubbles: true });
  const result = document.querySelector('.result');
  new MutationObserver((_, observer) => {
    if (result.hidden) return;
    observer.disconnect();
    document.activeElement.dispatchEvent(press);
  }).observe(result, { attributes: true });
}

describe('rooms', { concurrency: 3 }, () => {
  test('a double click acts once, a late Enter not at all, and a stepper every time', async (t) => {
    const ada = await visit(t, { path: practice({ moves: 2 }) });
    await ada.openRoom();
    await ada.button('Add a simple bot').dblclick();
    await ada.sees('2 of 4 seated');
    await ada.press('Add a strong bot');
    await ada.sees('3 of 4 seated');
    await ada.page.getByRole('button', { name: /^Remove/ }).first().dblclick();
    await ada.sees('2 of 4 seated');
    await ada.press('Leave');
    await ada.start();
    await ada.page.evaluate(enterLate);
    await ada.finish();
    await ada.figures();
    await ada.press('Replay');
    await ada.page.getByRole('slider').waitFor();
    await ada.page.keyboard.press('End');
    await ada.button('Previous move').dblclick();
    assert.equal(await ada.page.getByRole('slider').inputValue(), '0');
    assert.deepEqual(['add_bot', 'remove_player', 'play'].map((type) => sent(ada, type)), [2, 1, 1]);
  });

  test('a host starts without one, and ends without another; eight fit a small phone', async (t) => {
    const { ada, others, skip } = await gather(t, NAMES, { viewport: { width: 320, height: 568 } });
    const { page } = ada;
    const code = (await ada.openRoom()).slice(-5);
    await page.getByLabel('Number of seats').selectOption('8');
    await page.getByLabel('Mode').selectOption('campaign');
    await ada.sees('Campaign · Level 1');
    for (const other of others) await other.ask('join_room', { code });
    for (const other of others.slice(0, -1)) await other.ask('ready');
    await ada.sees('Waiting for Ed.');
    assert.deepEqual((await page.evaluate(lostFromView, '.room-foot')).names, []);
    await ada.press('Start now');
    await ada.nth('countdown');
    await ada.start(() => skip(COUNTDOWN_MS));
    others[3].close();
    await page.locator('.racer', { hasText: 'Bo' }).getByText('Away').waitFor();
    assert.deepEqual(await page.evaluate(lostFromView, '.racer'), { names: [], rows: 0 });

    await page.goBack();
    await page.waitForURL(`**/room/${code}`);
    await ada.finish();
    await heading(ada, 'You’ve finished');
    await ada.press('End race');
    await ada.press('Yes, end it');
    await heading(ada, 'You win!');
    await ada.sees('First to the target wins');
    assert.match(await page.locator('.own .standings-score').textContent(), /\d\.\d\d/);

    await page.setViewportSize({ width: 667, height: 320 });
    await others[4].ask('leave');
    await ada.press('Back to the room');
    await ada.press('Remove Bo');
    for (const strength of ['simple', 'medium']) await ada.press(`Add a ${strength} bot`);
    await ada.sees('8 of 8 seated');
    for (const index of [0, 1, 2, 5, 6]) await others[index].ask('ready');
    await ada.press('Ready');
    await ada.nth('countdown', 2);
    await ada.start(() => skip(COUNTDOWN_MS));
    assert.equal((await page.evaluate(lostFromView, '.racer')).rows, 0);
    await ada.press('End race');
    await ada.press('Yes, end it');
    await ada.nth('standings', 2);
  });

  test('a watcher sees progress, keeps the standings, and is not pulled away', async (t) => {
    const { server, ada, others, skip } = await gather(t, ['Bo', 'Cy']);
    const { page } = ada;
    const [bo, cy] = others;
    const { code } = await bo.ask('create_room', { game: 'sudoku' });
    await cy.ask('join_room', { code });
    await page.goto(`${server.url}/#/room/${code}`);
    await ada.press('Watch');
    await ada.sees('You are watching');
    for (const racer of others) await racer.ask('ready');
    await skip(COUNTDOWN_MS);
    await ada.sees('0% done');
    await bo.ask('end_race');
    await heading(ada, 'A dead heat!');
    await page.reload();
    await bo.ask('set_room', { game: 'match3', mode: 'goals' });
    await ada.sees(/Changed for the next race:\s*Goals/);

    await page.getByRole('link', { name: 'Bo', exact: true }).click();
    for (const racer of others) await racer.ask('ready');
    await eventually(() => ada.all('countdown').length === 2);
    await skip(COUNTDOWN_MS);
    await ada.nth('watching', 2);
    await heading(ada, 'Bo');
    assert.match(page.url(), /#\/profile\//);
  });

  test('a deserted duel searches on; the ready start without a host; Back frees a seat', async (t) => {
    const { server, ada, others, skip } = await gather(t, ['Bo', 'Cy'], { path: '#/quick' });
    const [bo, cy] = others;
    await ada.nth('queued');
    await Promise.all([bo.ask('queue', { mode: 'battle' }), bo.ask('leave')]);
    await ada.sees('Your rival left before the start');
    await ada.nth('queued', 2);

    const { code } = await bo.ask('create_room', { seats: 3 });
    await cy.ask('join_room', { code });
    await ada.press('Back');
    await ada.page.goto(`${server.url}/#/room/${code}`);
    await ada.press('Ready');
    await ada.button('Not ready').waitFor();
    await cy.ask('ready');
    await skip(25_000);
    await ada.button('Start now').waitFor();
    await ada.page.goBack();
    await eventually(async () => (await cy.ask('join_room', { code })).players.length === 2);
  });
});
