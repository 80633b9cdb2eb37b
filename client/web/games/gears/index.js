// Gear Works' entry in the catalog.

import picture from '../../../assets/gears/card.svg';
import cues from '../../../assets/gears/sounds.json';
import { formatMinutes } from '../../core/format.js';
import { shapes } from './shapes.js';
import { createView } from './view.js';

const CONTROLS = [
  {
    name: 'Touch or mouse',
    text: 'Drag a piece to a peg, or tap one and then the other. Drag it off the board to take it back.',
  },
  { name: 'Tap a placed piece', text: 'A compound flips. Any other piece goes back to the palette.' },
  {
    name: 'Keyboard',
    text: '[Arrows] move. [1] to [0] place a piece. [KeyQ] and [KeyE] choose one, and [Space] is a tap.',
  },
  { name: 'More keys', text: '[Delete] takes a piece off. [KeyG] runs the train.' },
];

const PIECES = [
  {
    name: 'Gear',
    text: 'Each mesh reverses direction, and multiplies speed by driving teeth over driven teeth.',
  },
  {
    name: 'Compound',
    text: 'Its steel wheel is driven, and its copper wheel drives. 8 then 16 doubles the speed.',
  },
  { name: 'Belt', text: 'It passes motion on without reversing it, so the target turns the other way.' },
  {
    name: 'Jams',
    text: 'A gear that is driven two ways at once stops everything. Keep the train from touching itself.',
  },
];

const STARS = [
  {
    name: 'Stars',
    text: 'One for winning, one for using no more pieces than par, and one for a quick time.',
  },
  { name: 'Score', text: 'Fewer pieces and less time score more. A run that fails costs 50 points.' },
];

/** @type {import('../view.js').Game} */
export const game = {
  id: 'gears',
  shapes,
  title: 'Gear Works',
  createView,
  picture,
  cues,
  howToPlay:
    'Build a train of gears from the drive to the target, then run it at the speed and direction required.',
  help: () => [
    {
      title: 'Controls',
      lead: 'Build a train from the drive to the target, then press Run.',
      cards: CONTROLS,
    },
    {
      title: 'Pieces',
      lead: 'Neighbours in a row or column mesh. The one nearer the drive drives.',
      cards: PIECES,
    },
    {
      title: 'Stars',
      lead: 'The target must turn at exactly the speed required, and the right way.',
      cards: STARS,
    },
  ],
  stats: ({ used }, { par, quickSeconds }) => [
    { label: 'Used / par', value: `${used}/${par}`, tone: used > par ? 'low' : null },
    { label: 'Star time', value: formatMinutes(quickSeconds) },
  ],
  gauge: ({ reach }) => ({ share: reach / 100, text: `${reach}% of the way` }),
  facts: ({ par, quickSeconds }) => [
    { label: 'Par', value: par },
    { label: 'Star time', value: formatMinutes(quickSeconds) },
  ],
  drawsVeiled: true,
  endings: { won: 'It works!', moves: 'Out of moves' },
};
