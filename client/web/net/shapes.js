// Whether the server's messages and HTTP replies are as schema/ says, so that the page can use them.

import bodies from '../../../schema/bodies.json';
import common from '../../../schema/common.json';
import messages from '../../../schema/messages.json';
import replay from '../../../schema/replay.json';
import review from '../../../schema/review.json';
import { word } from '../core/shapes.js';
import { conforms } from './schema.js';

/** @typedef {import('./schema.js').Schema} Schema */
/** @typedef {{game: string, rules?: any}} Setting What a run is played under. */

/**
 * @typedef {object} GameShapes
 * @property {Schema} schema
 * @property {Record<string, (value: any, rules: any) => boolean>} drawable What a view needs beyond that, by
 *   the name of a definition. Each is given a value that conforms, and rules that do.
 */

/** @type {Record<string, Schema>} */
const FILES = { bodies, common, messages, replay, review };
/** @type {Map<string, GameShapes>} */
const games = new Map();

/** The definitions in common.json that stand for any game's own. */
const GAMES_OWN = ['move', 'rules', 'state', 'veiledState', 'step'];

/** @param {string} text */
const isDate = (text) => !Number.isNaN(Date.parse(text));

/** @type {Record<string, (value: any, setting: Setting | null) => boolean>} What a schema can't say. */
const FURTHER = {
  id: word,
  time: isDate,
  date: isDate,
  started: ({ tutorial }) => tutorial?.length !== 0,
  review: ({ turns, costliest }) => costliest.every((/** @type {any} */ { turn }) => turn in turns),
  progress: ({ reached, total }) => reached >= 1 && reached <= total,
  turn: (turn, setting) => games.get(String(setting?.game))?.drawable.turn?.(turn, setting?.rules) ?? true,
  rival: (rival, setting) => !rival.steps || fits('common.json#/$defs/turn', rival, setting),
};

/** By the first part of the path, and its third if that names a route. */
const ROUTES = new Map(Object.entries({
  leaderboards: 'common.json#/$defs/leaderboard',
  ratings: 'bodies.json#/$defs/ratings',
  players: 'bodies.json#/$defs/profile',
  'players/runs': 'bodies.json#/$defs/runs',
  'players/races': 'bodies.json#/$defs/races',
  runs: 'bodies.json#/$defs/playback',
  races: 'bodies.json#/$defs/race',
  tournaments: 'bodies.json#/$defs/tournament',
  clubs: 'bodies.json#/$defs/club',
  'clubs/seasons': 'bodies.json#/$defs/season',
  games: 'bodies.json#/$defs/games',
  qr: 'bodies.json#/$defs/qr',
}));

/** @type {(game: string, shapes: GameShapes) => void} The page can draw this game. */
export function admitGame(game, shapes) {
  FILES[game] = shapes.schema;
  games.set(game, shapes);
}

/** @param {{game?: string} | null | undefined} run */
export const isForeign = (run) => word(run?.game) && !games.has(String(run?.game));

/** @type {(name: string, value: any, setting: Setting | null) => boolean} */
function fitsGame(name, value, setting) {
  if (!setting || !games.has(setting.game)) return name === 'rules' && Boolean(value);
  if (name !== 'rules' && !setting.rules) return false;
  // A state with a board must be whole, though a veiled one may have any further field.
  if (name === 'veiledState' && value?.board) return false;
  return fits(`${setting.game}.json#/$defs/${name}`, value, setting);
}

/** @type {(reference: string, value: any, setting: Setting | null, within?: string) => boolean} */
function fits(reference, value, setting, within = '') {
  const [path, name] = reference.split('#/$defs/');
  const file = path.replace('.json', '') || within;
  if (file === 'common' && GAMES_OWN.includes(name)) return fitsGame(name, value, setting);
  const schema = name ? FILES[file]?.$defs[name] : FILES[file];
  if (!schema || !conforms(schema, value, (inner, part) => fits(inner, part, setting, file))) return false;
  const game = games.get(file);
  return (game ? game.drawable[name]?.(value, setting?.rules) : FURTHER[name]?.(value, setting)) ?? true;
}

/** @type {(reference: string, value: any, setting: Setting | null) => boolean} */
function fitsWhole(reference, value, setting) {
  if (!word(value?.game) || setting) return fits(reference, value, setting);
  // All else is judged by the rules, so they come first.
  return (!value.rules || fitsGame('rules', value.rules, value)) && fits(reference, value, value);
}

/**
 * A message of an unknown type fits.
 * @param {import('./transport.js').Message} message
 * @param {Setting | null} setting That of the run which it is news of, if it is such.
 */
export const messageFits = (message, setting) => (
  !(message.type in messages.$defs) || fitsWhole(`messages.json#/$defs/${message.type}`, message, setting)
);

/** @type {(path: string, body: any) => boolean} The screens have words for a game that they can't draw. */
export function routeFits(path, body) {
  const [first, , third] = path.split('/');
  const reference = ROUTES.get(`${first}/${third}`) ?? ROUTES.get(first);
  return (first === 'runs' && isForeign(body)) || fitsWhole(String(reference), body, null);
}
