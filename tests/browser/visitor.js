// Someone at the page. They act through its controls, and read hints from its WebSocket's frames.

import assert from 'node:assert/strict';
import { eventually } from '../support/wait.js';

export const formatted = (number) => number.toLocaleString('en');
export const cellsOf = (move) => [move.slice(0, 2), move.slice(2)];

export class Visitor {
  received = [];
  sent = [];

  static async open(context, url) {
    const visitor = new Visitor(await context.newPage());
    await visitor.page.goto(url);
    return visitor;
  }

  constructor(page) {
    this.page = page;
    this.result = page.locator('.result-card');
    page.on('websocket', (socket) => {
      socket.on('framereceived', ({ payload }) => this.received.push(JSON.parse(payload)));
      socket.on('framesent', ({ payload }) => this.sent.push(JSON.parse(payload)));
    });
  }

  all(type) {
    return this.received.filter((message) => message.type === type);
  }

  /** Waits for the `count`th message of a type. */
  nth(type, count = 1) {
    return eventually(() => this.all(type)[count - 1]);
  }

  get state() {
    return this.received.findLast(({ type, state }) => state && type !== 'rival').state;
  }

  /** The latest run's `over`, once it has come. */
  get over() {
    return this.all('over').findLast(({ runId }) => runId === this.all('started').at(-1).runId);
  }

  /** Behind the result, the game's own buttons are inert. */
  button(name) {
    return this.page.getByRole('button', { name, exact: true }).last();
  }

  press(name) {
    return this.button(name).click();
  }

  sees(text) {
    return this.page.getByText(text).first().waitFor();
  }

  /** Waits for a figure of the HUD to show a value. */
  shows(stat, value) {
    const selector = `.stat-${stat} .stat-value`;
    const matches = ([at, text]) => document.querySelector(at)?.textContent === text;
    return this.page.waitForFunction(matches, [selector, formatted(value)]);
  }

  /** The result's final score, high score and rank, once it is on show and takes a key. */
  async figures() {
    await this.result.waitFor();
    await this.page.locator('.result.unread').waitFor({ state: 'detached' });
    return this.result.getByRole('definition').allTextContents();
  }

  /** Does `action`, by default a click on "Click to play", and gives the `started` that it causes. */
  async start(action = () => this.press('Click to play')) {
    const count = this.all('started').length;
    await action();
    const started = await this.nth('started', count + 1);
    await this.page.locator('[role=grid][aria-readonly=false]').waitFor();
    await this.atRest();
    return started;
  }

  /** Follows a link, such as one of the menu's ways to play. */
  follow(name) {
    return this.page.getByRole('link', { name }).click();
  }

  /** Opens a room from the menu, and gives its invite link's path. */
  async openRoom() {
    await this.follow('Play with friends');
    await this.press('New room');
    await this.button('Ready').waitFor();
    return new URL(await this.page.locator('.room-link').textContent()).pathname.slice(1);
  }

  /** The name and score on each tile of the running order. */
  racers() {
    return this.page.locator('.racer').evaluateAll((tiles) => (
      tiles.map((tile) => ['.name', '.racer-score'].map((part) => tile.querySelector(part).textContent))
    ));
  }

  get name() {
    return this.all('welcome').at(-1).player.name;
  }

  atRest() {
    return this.page.waitForFunction(() => document.querySelector('[role=grid]')?.ariaBusy === 'false');
  }

  /** What a screen reader is told of each cell. */
  cellLabels() {
    return this.page.locator('[data-cell]').evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  }

  centres(move) {
    const centreOf = (name) => {
      const { x, y, width, height } = document.querySelector(`[data-cell=${name}]`).getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    };
    return Promise.all(cellsOf(move).map((name) => this.page.evaluate(centreOf, name)));
  }

  /** Makes the hinted move with a gesture, and waits for the board to come to rest. */
  async move(gesture = clicks) {
    const { hint, ply } = this.state;
    await gesture(this, hint);
    await eventually(() => this.state.ply > ply || this.over);
    if (this.state.ply > ply) assert.equal(this.all('moved').at(-1).move, hint);
    await this.atRest();
  }

  /** Plays to the end with each gesture in turn, and gives the `over`. */
  async finish(...gestures) {
    while (!this.state.over && !this.over) await this.move(gestures[this.state.ply % gestures.length]);
    return eventually(() => this.over);
  }
}

export async function clicks(visitor, move) {
  for (const { x, y } of await visitor.centres(move)) await visitor.page.mouse.click(x, y);
}

export async function drag(visitor, move) {
  const [from, to] = await visitor.centres(move);
  const { mouse } = visitor.page;
  await mouse.move(from.x, from.y);
  await mouse.down();
  await mouse.move(to.x, to.y, { steps: 2 });
  await mouse.up();
}

export async function taps(visitor, move) {
  for (const { x, y } of await visitor.centres(move)) await visitor.page.touchscreen.tap(x, y);
}

export async function swipe(visitor, move) {
  const [from, to] = await visitor.centres(move);
  const session = await visitor.page.context().newCDPSession(visitor.page);
  for (const [type, touchPoints] of [['touchStart', [from]], ['touchMove', [to]], ['touchEnd', []]]) {
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await session.detach();
}

function arrowsBetween(from, to) {
  const [across, down] = [0, 1].map((index) => to.charCodeAt(index) - from.charCodeAt(index));
  return [
    ...Array(Math.abs(across)).fill(across > 0 ? 'ArrowRight' : 'ArrowLeft'),
    ...Array(Math.abs(down)).fill(down > 0 ? 'ArrowDown' : 'ArrowUp'),
  ];
}

export async function keys({ page }, move) {
  const [from, to] = cellsOf(move);
  const cursor = await page.evaluate(() => document.activeElement.dataset.cell);
  assert.ok(cursor, 'the focus is on the board');
  for (const key of [...arrowsBetween(cursor, from), 'Space', ...arrowsBetween(from, to)]) {
    await page.keyboard.press(key);
  }
}
