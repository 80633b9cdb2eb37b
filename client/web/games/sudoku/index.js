// Sudoku's entry in the catalog.

import picture from '../../../assets/sudoku/card.svg';
import cues from '../../../assets/sudoku/sounds.json';
import { formatMinutes } from '../../core/format.js';
import { CELLS } from './grid.js';
import { shapes } from './shapes.js';
import { createView } from './view.js';

const RULES = [
  {
    name: 'No guessing',
    text: 'There is always a cell that only one digit fits, or a digit with only one place.',
  },
  { name: 'Mistakes', text: 'A wrong digit is struck out, and counts against you. Too many lose the level.' },
  { name: 'Score', text: '10 points a digit, and up to 9,000 for finishing quickly with few mistakes.' },
  { name: 'Stars', text: 'One for solving it, one for making no mistake, and one for keeping to par.' },
];

const CONTROLS = [
  { name: 'Touch or mouse', text: 'Choose a cell, then a digit. With Pencil on, digits are small notes.' },
  { name: 'Keyboard', text: '[Arrows] move, and [1] to [9] write.' },
  {
    name: 'Pencil marks',
    text: '[Shift] with a digit makes one. [KeyN] takes up the pencil, and [Backspace] erases.',
  },
];

/** @type {import('../view.js').Game} */
export const game = {
  id: 'sudoku',
  shapes,
  title: 'Sudoku',
  createView,
  picture,
  cues,
  howToPlay: 'Fill the grid so that every row, column and box holds 1 to 9.',
  help: () => [
    { title: 'Rules', lead: 'Every row, column and box of nine holds 1 to 9, once each.', cards: RULES },
    {
      title: 'Controls',
      lead: 'Pencil marks are free, and clear themselves as you ink digits in.',
      cards: CONTROLS,
    },
  ],
  stats: ({ mistakes, parMs }, { maxMistakes }) => [
    {
      label: 'Mistakes',
      value: `${mistakes}/${maxMistakes}`,
      tone: mistakes + 1 >= maxMistakes ? 'low' : null,
    },
    { label: 'Par', value: formatMinutes(Math.floor(parMs / 1000)) },
  ],
  gauge: ({ blanks }, { clues }) => ({
    share: 1 - blanks / (CELLS.length - clues),
    text: `${blanks} to fill`,
  }),
  facts: ({ clues, maxMistakes, seconds }) => [
    { label: 'Clues', value: clues },
    { label: 'Mistake limit', value: maxMistakes },
    ...(seconds ? [{ label: 'Time', value: formatMinutes(seconds) }] : []),
  ],
  endings: { won: 'Solved!', lost: 'Too many mistakes' },
  drawsVeiled: true,
};
