// The games that the page can draw, and their modes.

import { tr, translate } from '../core/text.js';
import { admitGame } from '../net/shapes.js';
import { game as blocks } from './blocks/index.js';
import { game as gears } from './gears/index.js';
import { game as match3 } from './match3/index.js';
import { game as sudoku } from './sudoku/index.js';

/** @type {import('./view.js').Game[]} The first is the front door. */
const LIST = [
  match3,
  sudoku,
  blocks,
  gears,
];

/** @type {Record<string, import('./view.js').Game>} */
export const GAMES = Object.fromEntries(LIST.map((game) => [game.id, game]));

for (const { id, shapes } of LIST) admitGame(id, shapes);

export const FRONT = LIST[0];

/**
 * @typedef {object} Mode
 * @property {string} game
 * @property {string} mode
 * @property {string} title
 * @property {string} summary
 * @property {boolean} [solo] Rooms don't offer it.
 * @property {boolean} [duel] It needs one rival, and has no leaderboard or ghost.
 */

const CAMPAIGN = { mode: 'campaign', title: 'Campaign', summary: 'play:way.campaignLine' };

/** @type {(game: string) => Mode[]} The first is the game's usual one. */
export const modesOf = (game) => (GAMES[game]?.modes ?? [CAMPAIGN]).map((mode) => ({
  game,
  ...mode,
  get title() { return translate(mode.title); },
  get summary() { return tr(mode.summary); },
}));

/** The first is the one that "Click to play" starts. */
export const MODES = modesOf(FRONT.id);

/** @param {string} game One that the page can't draw goes by its id. */
export const gameTitle = (game) => GAMES[game]?.title ?? game;

/** @param {{game: string, mode: string}} run None for a scripted mode, or one that the page lacks. */
export const modeOf = ({ game, mode }) => modesOf(game).find((known) => known.mode === mode);

/** The front door's modes that a short scripted game teaches. */
const TAUGHT = ['blitz', 'battle'];

/** @param {{game: string, mode: string}} choice */
export const hasLesson = ({ game, mode }) => game === FRONT.id && TAUGHT.includes(mode);

/** @param {string} mode */
export const lessonOf = (mode) => `${mode}-lesson`;

/** @param {string} mode Whether it is a game's tutorial or a mode's lesson. */
export const isScripted = (mode) => mode === 'tutorial' || mode.endsWith(lessonOf(''));

/** @param {{game: string, mode: string}} run */
export function modeTitle({ game, mode }) {
  if (mode === 'tutorial') return tr('games:tutorial');
  const taught = modesOf(game).find((known) => lessonOf(known.mode) === mode);
  return taught ? tr('play:lessonOf', { mode: taught.title }) : (modeOf({ game, mode })?.title ?? mode);
}

/** @param {{game: string, mode: string}} run The front door needs no name, nor does another's campaign. */
export function playTitle(run) {
  if (run.game === FRONT.id) return modeTitle(run);
  return run.mode === CAMPAIGN.mode ? gameTitle(run.game) : `${gameTitle(run.game)} · ${modeTitle(run)}`;
}

/**
 * An address names its game first, unless that is the front door.
 * @param {string[]} args
 */
export function gameIn(args) {
  const named = LIST.find(({ id }) => id === args[0]);
  return { game: named ?? FRONT, rest: named ? args.slice(1) : args };
}

/** @param {string} game */
export const gamePath = (game) => (game === FRONT.id ? [] : [game]);

/** @type {(game?: string) => string[]} The address that leaving a game leads to. */
export const homeOf = (game = FRONT.id) => (game === FRONT.id ? [] : ['arcade']);
