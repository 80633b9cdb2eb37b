// What the server's messages and HTTP replies must be like for the page to use them. Only fields that the
// page reads are named, so a later server may add any.

import {
  all, between, count, date, flag, list, matching, object, optional, table, text, word,
} from '../core/shapes.js';
import { SHAPES } from '../games/shapes.js';

/** @typedef {import('../core/shapes.js').Shape} Shape */
/** @typedef {{game: string, rules: import('../games/view.js').Rules}} Setting What a run is played under. */

// The page makes an element for each of these, so none may be endless. All are above the server's limits.
const SEATS_MAX = 64;
const ROWS_MAX = 1000;
const LEVELS_MAX = 2000;
const TURNS_MAX = 20_000;
const RATING_MAX = 100_000;

const maybeWord = optional(word);
const maybeCount = optional(count);
const maybeFlag = optional(flag);
const rating = between(-RATING_MAX, RATING_MAX);
const roomCode = matching(/^[0-9A-Z]{5}$/);
const hex = matching(/^([0-9a-f]{2}){1,64}$/);
const rules = table(word, (value) => Number.isFinite(value) || text(value));
const played = { game: word, mode: word, level: maybeCount };
const who = { name: text, bot: maybeFlag, house: maybeWord };
const player = object({ id: word, name: text });
const racer = { ...who, playerId: word };
const ratingChange = { ratingBefore: optional(rating), ratingAfter: optional(rating) };
const seat = object({
  ...who, id: word, ready: flag, connected: flag, wins: count,
  rating: optional(rating), provisional: maybeFlag,
});
const entry = object({ rank: count, playerId: word, name: text, score: count, runId: word, at: date });

/** @type {(row: Shape) => Shape} */
const page = (row) => object({ total: count, offset: maybeCount, entries: list(row, ROWS_MAX) });

const anyState = object({
  ply: count, score: count, level: count, over: maybeWord,
  goal: maybeCount, movesLeft: maybeCount, readyMs: maybeCount, deadlineMs: optional(Number.isSafeInteger),
});

/**
 * The shapes that depend on a run's game and rules. A game that the page can't draw has none.
 * @param {Setting} setting
 */
function shapesUnder(setting) {
  const own = SHAPES[setting.game]?.(setting.rules);
  if (!own) return null;
  const state = all(anyState, own.state);
  const turn = object({ move: own.move, atMs: count, steps: own.steps, reset: maybeWord, state });
  /** @type {Shape} A rated rival's has no board. */
  const veilable = (value) => anyState(value) && (!value.board || state(value));
  return { state, veilable, turn, move: own.move };
}

/** @typedef {NonNullable<ReturnType<typeof shapesUnder>>} RunShapes */

/** @type {(setting: Setting | null, shapeOf: (shapes: RunShapes) => Shape, value: unknown) => boolean} */
function fitsUnder(setting, shapeOf, value) {
  const shapes = setting && shapesUnder(setting);
  return shapes !== null && shapeOf(shapes)(value);
}

/** @type {(shapeOf: (shapes: RunShapes) => Shape) => Shape} For what names its own game and rules. */
const run = (shapeOf) => all(object({ ...played, rules }), (value) => fitsUnder(value, shapeOf, value));

const started = run(({ state, move }) => all(
  object({
    runId: word, ranked: flag, commitment: hex, clockMs: count, state, date: optional(date),
    description: optional(text), tutorial: optional(list(object({ move, text }), ROWS_MAX, 1)),
    roomCode: optional(roomCode), paused: maybeFlag, rated: maybeFlag, cutOffMs: maybeCount,
    pausable: maybeFlag, timeCounts: maybeFlag, gaveUpRank: maybeFlag, notes: optional(text),
    byTime: maybeFlag,
  }),
  (value) => !value.roomCode || list(object(racer), SEATS_MAX, 1)(value.racers),
));

const watching = run(({ veilable }) => object({
  delayMs: maybeCount, rated: maybeFlag, byTime: maybeFlag,
  racers: list(object({ ...racer, clockMs: maybeCount, state: veilable }), SEATS_MAX, 1),
}));

const progress = all(
  object({
    total: between(1, LEVELS_MAX),
    reached: between(1, LEVELS_MAX),
    levels: list(
      object({ level: count, description: optional(text), rules, stars: count, best: maybeCount }),
      LEVELS_MAX,
    ),
  }),
  ({ reached, total }) => reached <= total,
);

const paused = object({
  runId: word, game: word, level: count, score: count, clockMs: count, ranked: flag, until: date,
});

const listedGame = object({ id: word, title: text, summary: text, levels: count, won: count, stars: count });

const event = object({
  eventName: word, gameId: word, level: maybeCount, score: count, timestamp: date,
  metadata: object({ mode: word, description: optional(text), stars: maybeCount }),
});

/** @type {Record<string, Shape>} */
const MESSAGES = {
  error: object({ code: word, message: text }),
  welcome: object({
    token: word, recoveryCode: optional(text), version: text, build: optional(text), player,
    features: list(word, ROWS_MAX), tutorialsSeen: optional(list(word, ROWS_MAX)),
    runId: maybeWord, roomCode: optional(roomCode), paused: optional(list(paused, ROWS_MAX)),
    bests: optional(list(object({ game: word, mode: word, score: count }), ROWS_MAX)),
  }),
  renamed: object({ player }),
  pong: object({ clockMs: maybeCount, roundTripMs: maybeCount }),
  started,
  paused,
  over: object({
    ...played, runId: word, reason: word, score: count, ranked: flag, saved: flag, leaderboard: maybeWord,
    date: optional(date), seed: optional(hex), commitment: hex, best: maybeCount, rank: maybeCount,
    stars: maybeCount, nextLevel: maybeCount, givenBackMs: maybeCount, newBest: maybeFlag,
    gaveUpRank: maybeFlag,
  }),
  leaderboard: page(entry),
  daily: object({
    date, nextInMs: count, unlockInMs: count, tried: flag, total: count,
    mine: optional(entry), yesterday: optional(entry),
  }),
  progress,
  games: object({ games: list(listedGame, ROWS_MAX) }),
  events: object({ events: list(event, ROWS_MAX) }),
  queued: object({ rating, provisional: flag }),
  room: object({
    ...played, code: roomCode, seats: between(1, SEATS_MAX), round: count, hostId: maybeWord, phase: word,
    rated: flag, paired: flag, openStart: maybeFlag, watchers: count, players: list(seat, SEATS_MAX),
  }),
  countdown: object({ inMs: count }),
  watching,
  standings: object({
    ...played, seed: optional(hex), commitment: hex, round: count, rated: flag, saved: flag,
    byTime: maybeFlag,
    places: list(
      object({
        ...racer, ...ratingChange, place: count, score: count, endMs: maybeCount, reason: word,
        runId: maybeWord,
      }),
      SEATS_MAX,
      1,
    ),
  }),
  left: object({ reason: word }),
};

const clocked = object({ runId: word, clockMs: count });

/** @type {Record<string, (shapes: RunShapes) => Shape>} News of a run that an earlier message began. */
const NEWS = {
  moved: ({ turn }) => all(clocked, turn),
  update: ({ state }) => all(clocked, object({ state })),
  rival: ({ turn, veilable }) => all(
    object({ playerId: word, clockMs: count, state: veilable }),
    (value) => !value.steps || turn(value),
  ),
};

/**
 * A message of an unknown type fits.
 * @param {import('./transport.js').Message} message
 * @param {Setting | null} setting That of the run which it would be news of.
 */
export function messageFits(message, setting) {
  const { type } = message;
  if (type in NEWS) return fitsUnder(setting, NEWS[type], message);
  return MESSAGES[type]?.(message) ?? true;
}

const pastRun = object({ ...played, runId: maybeWord, score: count, at: date });
const pastPlace = object({
  ...ratingChange, playerId: maybeWord, name: optional(text), house: maybeWord,
  place: count, score: count, runId: maybeWord,
});

const profile = object({
  ...who, id: word, since: date,
  bests: list(pastRun, 2 * LEVELS_MAX),
  runs: list(pastRun, ROWS_MAX),
  ratings: list(
    object({
      game: word, rating, deviation: count, races: count,
      history: list(object({ at: date, rating }), ROWS_MAX),
    }),
    ROWS_MAX,
  ),
  races: list(object({ ...played, at: date, places: list(pastPlace, SEATS_MAX) }), ROWS_MAX),
});

const drawnPlayback = run(({ state, turn }) => object({
  ...who, playerId: maybeWord, seed: hex, commitment: hex, score: count, endMs: count, reason: word,
  date: optional(date), start: state, end: optional(state), turns: list(turn, TURNS_MAX),
}));

/** @type {Record<string, Shape>} By the first part of the path. */
export const ROUTES = {
  leaderboards: page(entry),
  ratings: page(object({ rank: count, playerId: word, name: text, rating, provisional: flag, races: count })),
  players: profile,
  // The screens have their own words for a game that the page can't draw.
  runs: all(object({ game: word }), (value) => !(value.game in SHAPES) || drawnPlayback(value)),
};
