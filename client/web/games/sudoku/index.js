// Sudoku's entry in the catalog.

import picture from '../../../assets/sudoku/card.svg';
import cues from '../../../assets/sudoku/sounds.json';
import { formatMinutes } from '../../core/format.js';
import { hasText, tr, translate } from '../../core/text.js';
import { CELLS } from './grid.js';
import { shapes } from './shapes.js';
import { createView } from './view.js';

const rules = () => [
  { name: tr('sudoku:noGuessing'), text: tr('sudoku:noGuessingHelp') },
  { name: tr('sudoku:mistakes'), text: tr('sudoku:mistakesHelp') },
  { name: tr('common:score'), text: tr('sudoku:scoreHelp') },
  { name: tr('games:stars'), text: tr('sudoku:starsHelp') },
];

const grades = () => [
  { name: tr('sudoku:grade.1'), text: tr('sudoku:singlesHelp') },
  { name: tr('sudoku:grade.2'), text: tr('sudoku:crossingsHelp') },
  { name: tr('sudoku:grade.3'), text: tr('sudoku:pairsHelp') },
];

/** @param {number} [grade] Rules version 1 has none. */
const gradeStats = (grade) => (
  hasText(`sudoku:grade.${grade}`) ? [{ label: tr('sudoku:grade'), value: tr(`sudoku:grade.${grade}`) }] : []
);

const controls = () => [
  { name: tr('games:pointer'), text: tr('sudoku:pointerHelp') },
  { name: tr('games:keyboard'), text: tr('sudoku:keyboardHelp') },
  { name: tr('sudoku:marks'), text: tr('sudoku:marksHelp') },
];

/** @type {import('../view.js').Game} */
export const game = {
  id: 'sudoku',
  shapes,
  get title() { return translate('Sudoku'); },
  createView,
  picture,
  cues,
  get howToPlay() { return tr('sudoku:howToPlay'); },
  help: () => [
    { title: tr('games:rules'), lead: tr('sudoku:rulesLead'), cards: rules() },
    { title: tr('sudoku:grades'), lead: tr('sudoku:gradesLead'), cards: grades() },
    { title: tr('games:controls'), lead: tr('sudoku:controlsLead'), cards: controls() },
  ],
  stats: ({ mistakes, parMs, grade }, { maxMistakes }) => [
    {
      label: tr('sudoku:mistakes'),
      value: `${mistakes}/${maxMistakes}`,
      tone: mistakes + 1 >= maxMistakes ? 'low' : null,
    },
    { label: tr('games:par'), value: formatMinutes(Math.floor(parMs / 1000)) },
    ...gradeStats(grade),
  ],
  gauge: ({ blanks }, { clues }) => ({
    share: 1 - blanks / (CELLS.length - clues),
    text: tr('sudoku:toFill', { count: blanks }),
  }),
  facts: ({ clues, maxMistakes, seconds, grade }) => [
    ...gradeStats(grade),
    seconds
      ? { label: tr('common:time'), value: formatMinutes(seconds) }
      : { label: tr('sudoku:clues'), value: clues },
    { label: tr('sudoku:mistakeLimit'), value: maxMistakes },
  ],
  modes: [
    { mode: 'campaign', title: 'Campaign', summary: 'play:way.campaignLine' },
    { mode: 'daily', title: 'Daily', summary: 'play:way.dailyLine', solo: true },
  ],
  get endings() { return { won: tr('sudoku:won'), lost: tr('sudoku:lost') }; },
  drawsVeiled: true,
};
