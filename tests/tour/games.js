// A game of each kind, to its result.

import assert from 'node:assert/strict';
import { playOut } from '../support/blocks.js';
import { assertHas } from '../support/scenario.js';
import { answers } from '../support/sudoku.js';

const BLOCKS_KEYS = { left: 'ArrowLeft', right: 'ArrowRight', cw: 'ArrowUp', drop: ' ' };

const cell = (name) => `.board-slot [data-cell=${name}]`;
const part = (name) => `.gears-slot[data-part="${name}"]`;

export const atRest = (ada) => ada.until(() => (
  document.querySelector('[role=grid][aria-readonly=false][aria-busy=false]') !== null
));

/** Does `gesture`, which must make that move. */
async function makes(ada, move, gesture) {
  await atRest(ada);
  assert.equal((await ada.causes('moved', gesture)).move, move);
}

/** Makes the hinted swap of Match-3, by a drag and by two clicks in turn. */
export async function swap(ada) {
  const { hint, ply } = await ada.heard('state');
  const [from, to] = [cell(hint.slice(0, 2)), cell(hint.slice(2))];
  await makes(ada, hint, () => (ply % 2 ? ada.drag(from, to) : ada.click(from).then(() => ada.click(to))));
}

/** Opens a game from the arcade, and goes past its tutorial. */
async function enter(ada, title) {
  await ada.goTo('#/arcade');
  await ada.press(`Play ${title}`);
  await ada.sees('Skip');
  return ada.causes('started', () => ada.press('Skip'));
}

async function assertWon(ada, game) {
  assertHas(await ada.heard('over'), { game, reason: 'won' });
  await ada.inspect(`${game}-result`, 'Replay');
}

export async function playMatch3(ada, { server }) {
  await ada.open(`${server.url}/?rules=moves:2,seconds:0`);
  await ada.inspect('menu', 'Playing as');
  await ada.press('Click to play');
  await ada.inspect('tutorial', 'Skip');
  await ada.causes('started', () => ada.press('Skip'));
  await swap(ada);
  await atRest(ada);
  await ada.inspect('match3', 'Score');
  await ada.until(() => [...document.querySelectorAll('.board-slot canvas')].some((canvas) => (
    canvas.getContext('2d').getImageData(canvas.width / 16, canvas.height / 16, 1, 1).data[3] > 0
  )));
  await swap(ada);
  await ada.inspect('match3-result', 'Fair play');
  await ada.click('.result-card input');
  const { player } = await ada.causes('renamed', () => ada.type(...'ada', 'Enter'));
  assert.match(player.name, /ada/);
  ada.ownWords.push(player.name);
  await ada.press('Replay');
  await ada.inspect('replay', 'Race this ghost');
}

export async function playBlocks(ada, { server }) {
  await ada.open(server.url);
  await enter(ada, 'Falling Blocks');
  await ada.until(() => document.querySelector('.blocks[data-ply="0"]:not(:has(.wanted))') !== null);
  await ada.inspect('blocks', 'Lines');
  await ada.press('Pause');
  await ada.inspect('paused', 'Paused');
  assert.equal((await ada.causes('started', () => ada.press('Resume'))).resumed, true);
  await ada.until(() => document.querySelector('.blocks[data-rows]') !== null);
  const look = () => ada.until(() => {
    const { ply, rows, piece } = document.querySelector('.blocks[role=application]').dataset;
    return { ply: Number(ply), rows: rows.split('/'), cells: JSON.parse(piece)?.cells };
  });
  await ada.causes('over', () => playOut({ look, press: (move) => ada.type(BLOCKS_KEYS[move]) }));
  await assertWon(ada, 'blocks');
}

export async function playSudoku(ada, { server }) {
  await ada.open(`${server.url}/?rules=clues:76`);
  const { state } = await enter(ada, 'Sudoku');
  await ada.until(() => document.querySelector('.has-pad .is-guided') === null);
  await ada.inspect('sudoku', 'Mistakes');
  await ada.causes('over', async () => {
    for (const [index, blank] of answers(state.board.rows).entries()) {
      await ada.click(`#sudoku-${blank.cell}`);
      await (index === 0 ? ada.click('.sudoku-key-digit', blank.digit) : ada.type(blank.digit));
    }
  });
  await assertWon(ada, 'sudoku');
}

/** Runs in the page: points on the lower rim of the target's wheel. */
function targetRim() {
  const { left, top, width } = document.querySelector('.board-slot [data-mark=T]').getBoundingClientRect();
  return [0.2, 1, 2, 2.9].map((angle) => (
    { x: left + width * (0.5 + 0.425 * Math.cos(angle)), y: top + width * (0.5 + 0.425 * Math.sin(angle)) }
  ));
}

async function assertTargetIsGreen(ada) {
  const colours = await ada.colours(await ada.until(targetRim));
  assert.ok(colours.every(([red, green]) => green > red), `its rim is ${colours.join(' and ')}`);
}

export async function playGears(ada, { server }) {
  const rules = encodeURIComponent("layout:'D../.../..T',palette:'8 12 16 20 8:12 12:24 16:20 belt'");
  await ada.open(`${server.url}/?rules=${rules}`);
  await enter(ada, 'Gear Works');
  await makes(ada, 'b1=8', () => ada.drag(part('8'), cell('b1')));
  await makes(ada, 'b2=12', () => ada.drag(part('12'), cell('b2')));
  await ada.inspect('gears', 'Target needs');
  await assertTargetIsGreen(ada);
  await makes(ada, 'c2=16', () => ada.click(part('16')).then(() => ada.click(cell('c2'))));
  await ada.causes('over', () => ada.press('Run'));
  await assertWon(ada, 'gears');
}
