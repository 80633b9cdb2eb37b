// Match-3's entry in the catalog.

import picture from '../../../assets/match3/card.svg';
import { comboCards, specialCards } from './guide.js';
import { shapes } from './shapes.js';
import { facts, gauge, stats } from './stats.js';
import { createView } from './view.js';

const CONTROLS = [
  { name: 'Touch or mouse', text: 'Drag a gem toward its neighbour, or tap one and then the other.' },
  { name: 'Keyboard', text: '[Arrows] move. [Space] picks a gem; an arrow swaps it. [Esc] lets go.' },
];

/** @type {import('../view.js').HelpCard[]} */
const MODES = [
  {
    name: 'Classic',
    mark: 'play',
    text: 'Score all you can in 60 seconds and 30 moves. Each 1,000 points is a level, and costs 5 seconds.',
  },
  {
    name: 'Goals',
    mark: 'flag',
    text: 'Reach the goal in 60 seconds, at 10 points a gem, for a fresh board and clock and a higher goal.',
  },
  {
    name: 'Campaign',
    mark: 'crown',
    text: 'Reach the target to open the next level. Save 20% of your moves for two stars, 40% for three.',
  },
];

/** @type {import('../view.js').Game} */
export const game = {
  id: 'match3',
  shapes,
  title: 'Match-3',
  createView,
  picture,
  howToPlay: 'Swap two neighbouring gems to line up three of a colour.',
  help: () => [
    {
      title: 'Controls',
      lead: 'A swap that makes no line costs nothing. Wait ten seconds for a hint.',
      cards: CONTROLS,
    },
    { title: 'Specials', lead: 'Bigger matches leave a gem that clears far more.', cards: specialCards() },
    { title: 'Combos', lead: 'Swap two specials with each other. They need no line.', cards: comboCards() },
    { title: 'Modes', lead: 'A shuffle is free whenever the board has no move.', cards: MODES },
  ],
  stats,
  gauge,
  facts,
  modes: [
    { mode: 'classic', title: 'Classic', summary: '60 seconds · 30 moves' },
    { mode: 'daily', title: 'Daily', summary: 'One board, one try', solo: true },
    { mode: 'goals', title: 'Goals', summary: 'Beat the clock' },
    { mode: 'campaign', title: 'Campaign', summary: 'Earn the stars' },
  ],
  square: true,
};
