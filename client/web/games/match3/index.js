// Match-3's entry in the catalog.

import picture from '../../../assets/match3/card.svg';
import cues from '../../../assets/match3/sounds.json';
import { tr, translate } from '../../core/text.js';
import { comboCards, specialCards } from './guide.js';
import { shapes } from './shapes.js';
import { facts, gauge, hasLevels, stats } from './stats.js';
import { createView } from './view.js';

const controls = () => [
  { name: tr('games:pointer'), text: tr('match3:pointerHelp') },
  { name: tr('games:keyboard'), text: tr('match3:keyboardHelp') },
];

/** @returns {import('../view.js').HelpCard[]} */
const modes = () => [
  { name: tr('match3:classic'), text: tr('match3:classicHelp'), mark: 'play' },
  { name: tr('match3:goals'), text: tr('match3:goalsHelp'), mark: 'flag' },
  { name: tr('common:campaign'), text: tr('match3:campaignHelp'), mark: 'crown' },
];

/** @type {import('../view.js').Game} */
export const game = {
  id: 'match3',
  shapes,
  get title() { return translate('Match-3'); },
  createView,
  picture,
  cues,
  get howToPlay() { return tr('match3:howToPlay'); },
  help: () => [
    { title: tr('games:controls'), lead: tr('match3:controlsLead'), cards: controls() },
    { title: tr('match3:specials'), lead: tr('match3:specialsLead'), cards: specialCards() },
    { title: tr('match3:combos'), lead: tr('match3:combosLead'), cards: comboCards() },
    { title: tr('match3:modes'), lead: tr('match3:modesLead'), cards: modes() },
  ],
  stats,
  gauge,
  hasLevels,
  facts,
  modes: [
    { mode: 'classic', title: 'Classic', summary: 'play:classicTerms' },
    { mode: 'daily', title: 'Daily', summary: 'match3:dailySummary', solo: true },
    { mode: 'goals', title: 'Goals', summary: 'play:way.goalsLine' },
    { mode: 'campaign', title: 'Campaign', summary: 'play:way.campaignLine' },
    { mode: 'blitz', title: 'Blitz', summary: 'play:way.blitzLine' },
    { mode: 'battle', title: 'Battle', summary: 'play:way.battleLine', duel: true },
  ],
  square: true,
  reviewed: true,
};
