// A visitor in a battle with a scripted rival, whose clock the test moves.

import { join } from '../support/client.js';
import { linesOn } from '../support/match3.js';
import { eventually } from '../support/wait.js';
import { SEED } from './harness.js';
import { clicks } from './visitor.js';

export const WARNING_MS = 10_000;
export const TERMS = { mode: 'battle', seed: SEED, rules: { seconds: 600, warningMs: WARNING_MS } };

const longestLine = ({ board, hint }) => linesOn(board)[0]?.move ?? hint;
const stateOf = ({ log }) => log.findLast(({ type, state }) => state && type !== 'rival').state;

/** The cells whose labels end in a word. */
export async function cellsThatAre(visitor, word) {
  const labels = await visitor.cellLabels();
  return labels.filter((label) => label.endsWith(word)).map((label) => label.slice(0, 2));
}

export const plate = ({ page }, words) => page.locator('.battle-verdict', { hasText: words }).waitFor();

/** Waits for the bar to show the visitor's latest state. */
export function barFollows(visitor) {
  const meter = visitor.page.getByRole('meter');
  const gap = () => String(visitor.state.score - visitor.state.rivalScore);
  return eventually(async () => (await meter.getAttribute('aria-valuenow')) === gap());
}

/** Makes the move with the longest line. */
export async function strike(visitor, gesture = clicks) {
  const { ply } = visitor.state;
  await gesture(visitor, longestLine(visitor.state));
  await eventually(() => visitor.state.ply > ply);
  await visitor.atRest();
}

/** A scripted player makes moves until one's reply is wanted, without waiting for their cascades. */
export async function playUntil(client, isWanted) {
  for (;;) {
    const moved = await client.move(longestLine(stateOf(client)));
    if (isWanted(moved)) return moved;
    await client.ask('test_advance', { ms: Math.max(1, moved.state.readyMs - moved.clockMs) });
  }
}

/** Seats `ada`, whom `open(path)` brings to the page, and the scripted `bo`, and starts their battle. */
export async function startBattle(server, open, terms = TERMS) {
  const bo = await join(server, { name: 'Bo' });
  const { code } = await bo.ask('create_room', terms);
  const ada = await open(`#/room/${code}`);
  await bo.ask('ready');
  await ada.start(async () => {
    await ada.press('Ready');
    const { inMs } = await bo.next('countdown');
    await bo.ask('test_advance', { ms: inMs });
  });
  await bo.next('started');
  return { ada, bo, code };
}
