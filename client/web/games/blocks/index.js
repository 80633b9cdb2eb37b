// Falling Blocks' entry in the catalog.

import picture from '../../../assets/blocks/card.svg';
import cues from '../../../assets/blocks/sounds.json';
import { formatDecimal } from '../../core/format.js';
import { tr, translate } from '../../core/text.js';
import { settings } from '../../ui/settings.js';
import { shapes } from './shapes.js';
import { createView } from './view.js';

/** @param {string} key Of a sentence in which `[left]` stands for the player's keys for that move. */
const withKeys = (key) => tr(key).replace(/\[(\w+)\]/g, (_, move) => (
  settings.values.keys[move].map((code) => `[${code}]`).join(' ')
));

const controls = () => [
  { name: tr('blocks:slide'), text: withKeys('blocks:slideHelp') },
  { name: tr('blocks:turn'), text: withKeys('blocks:turnHelp') },
  { name: tr('blocks:drop'), text: withKeys('blocks:dropHelp') },
  { name: tr('blocks:hold'), text: withKeys('blocks:holdHelp') },
];

const rules = () => [
  { name: tr('blocks:landing'), text: tr('blocks:landingHelp') },
  { name: tr('blocks:kicks'), text: tr('blocks:kicksHelp') },
  { name: tr('blocks:bag'), text: tr('blocks:bagHelp') },
  { name: tr('blocks:points'), text: tr('blocks:pointsHelp') },
  { name: tr('games:stars'), text: tr('blocks:starsHelp') },
  { name: tr('blocks:sprint'), text: tr('blocks:sprintHelp') },
];

/** @type {import('../view.js').Game} */
export const game = {
  id: 'blocks',
  shapes,
  get title() { return translate('Falling Blocks'); },
  createView,
  picture,
  cues: /** @type {any} */ (cues),
  get howToPlay() { return tr('blocks:howToPlay'); },
  help: () => [
    { title: tr('games:controls'), lead: tr('blocks:controlsLead'), cards: controls() },
    { title: tr('games:rules'), lead: tr('blocks:rulesLead'), cards: rules() },
  ],
  stats(_state, { linesTarget, sprint }, { lines = 0, lastLock }) {
    const tone = lines >= linesTarget ? 'reached' : null;
    if (!sprint) return [{ label: tr('blocks:lines'), value: `${lines}/${linesTarget}`, tone }];
    return [
      { label: tr('blocks:linesLeft'), value: Math.max(0, linesTarget - lines), tone, replacesTime: true },
      { label: tr('blocks:pieces'), value: lastLock?.count ?? 0 },
    ];
  },
  gauge({ lines = 0 }, { linesTarget, sprint }) {
    const rest = Math.max(0, linesTarget - lines);
    const text = sprint ? `${lines}/${linesTarget}` : tr('blocks:linesToGo', { count: rest });
    return { share: 1 - rest / linesTarget, text };
  },
  facts: ({ linesTarget, speed, width, height }) => [
    { label: tr('blocks:lines'), value: linesTarget },
    { label: tr('blocks:speed'), value: formatDecimal(1000 / speed, 1) },
    { label: tr('blocks:well'), value: `${width}×${height}` },
  ],
  modes: [
    { mode: 'campaign', title: 'Campaign', summary: 'play:way.campaignLine' },
    { mode: 'sprint', title: 'Sprint', summary: 'blocks:sprintLine' },
  ],
  runsByItself: true,
  get endings() { return { lost: tr('blocks:lost') }; },
};
