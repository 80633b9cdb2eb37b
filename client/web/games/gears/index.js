// Gear Works' entry in the catalog.

import picture from '../../../assets/gears/card.svg';
import cues from '../../../assets/gears/sounds.json';
import { formatMinutes } from '../../core/format.js';
import { tr, translate } from '../../core/text.js';
import { shapes } from './shapes.js';
import { createView } from './view.js';

const controls = () => [
  { name: tr('games:pointer'), text: tr('gears:pointerHelp') },
  { name: tr('gears:tap'), text: tr('gears:tapHelp') },
  { name: tr('games:keyboard'), text: tr('gears:keyboardHelp') },
  { name: tr('games:moreKeys'), text: tr('gears:moreKeysHelp') },
];

const pieces = () => [
  { name: tr('gears:gear'), text: tr('gears:gearHelp') },
  { name: tr('gears:compound'), text: tr('gears:compoundHelp') },
  { name: tr('gears:belt'), text: tr('gears:beltHelp') },
  { name: tr('gears:jams'), text: tr('gears:jamsHelp') },
];

const stars = () => [
  { name: tr('games:stars'), text: tr('gears:starsHelp') },
  { name: tr('common:score'), text: tr('gears:scoreHelp') },
];

/** @type {import('../view.js').Game} */
export const game = {
  id: 'gears',
  shapes,
  get title() { return translate('Gear Works'); },
  createView,
  picture,
  cues,
  get howToPlay() { return tr('gears:howToPlay'); },
  help: () => [
    { title: tr('games:controls'), lead: tr('gears:controlsLead'), cards: controls() },
    { title: tr('gears:pieces'), lead: tr('gears:piecesLead'), cards: pieces() },
    { title: tr('games:stars'), lead: tr('gears:starsLead'), cards: stars() },
  ],
  stats: ({ used }, { par, quickSeconds }) => [
    { label: tr('gears:usedOfPar'), value: `${used}/${par}`, tone: used > par ? 'low' : null },
    { label: tr('gears:starTime'), value: formatMinutes(quickSeconds) },
  ],
  gauge: ({ reach }) => ({ share: reach / 100, text: tr('gears:reach', { percent: reach }) }),
  facts: ({ par, quickSeconds }) => [
    { label: tr('games:par'), value: par },
    { label: tr('gears:starTime'), value: formatMinutes(quickSeconds) },
  ],
  drawsVeiled: true,
  get endings() { return { won: tr('gears:won'), moves: tr('gears:outOfMoves') }; },
};
