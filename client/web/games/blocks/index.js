// Falling Blocks' entry in the catalog.

import picture from '../../../assets/blocks/card.svg';
import cues from '../../../assets/blocks/sounds.json';
import { settings } from '../../ui/settings.js';
import { shapes } from './shapes.js';
import { createView } from './view.js';

/** @param {string} move */
const keys = (move) => settings.values.keys[move].map((code) => `[${code}]`).join(' ');

const controls = () => [
  { name: 'Slide', text: `Left: ${keys('left')}. Right: ${keys('right')}. Or drag across the well.` },
  { name: 'Turn', text: `Clockwise: ${keys('cw')}. The other way: ${keys('ccw')}. Or tap the well.` },
  { name: 'Drop', text: `A row: ${keys('down')}. At once: ${keys('drop')}. Or drag down, or flick down.` },
  { name: 'Hold', text: `Put the piece aside, once for each piece: ${keys('hold')}. Or flick up.` },
];

const RULES = [
  { name: 'Landing', text: 'A shadow shows where it will land. There it can slide for half a second.' },
  { name: 'The bag', text: 'Pieces come in shuffled sets of all seven, so none is ever far away.' },
  { name: 'Points', text: '1 to 4 lines at once score 100, 300, 500 or 800. A quick, tidy win adds more.' },
  { name: 'Stars', text: 'Time alone earns them. On level 1, win in 45 seconds for three, or 90 for two.' },
];

/** @type {import('../view.js').Game} */
export const game = {
  id: 'blocks',
  shapes,
  title: 'Falling Blocks',
  createView,
  picture,
  cues: /** @type {any} */ (cues),
  howToPlay: 'Slide, turn and drop the pieces to fill whole rows, before the stack reaches the top.',
  help: () => [
    { title: 'Controls', lead: 'Every move has a button too. Settings changes the keys.', cards: controls() },
    { title: 'Rules', lead: 'Clear the level’s lines before the stack reaches the top.', cards: RULES },
  ],
  stats: (_state, { linesTarget }, { lines = 0 }) => [
    { label: 'Lines', value: `${lines}/${linesTarget}`, tone: lines >= linesTarget ? 'reached' : null },
  ],
  gauge({ lines = 0 }, { linesTarget }) {
    const rest = Math.max(0, linesTarget - lines);
    return { share: 1 - rest / linesTarget, text: `${rest} ${rest === 1 ? 'line' : 'lines'} to go` };
  },
  facts: ({ linesTarget, speed, width, height }) => [
    { label: 'Lines', value: linesTarget },
    { label: 'Rows a second', value: (1000 / speed).toFixed(1) },
    { label: 'Well', value: `${width}×${height}` },
  ],
  runsByItself: true,
  endings: { lost: 'Topped out' },
};
