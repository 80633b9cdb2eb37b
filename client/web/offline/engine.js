// The engine in WebAssembly, as something that takes the protocol's messages. glue.h has its functions.

import { sha256 } from '../core/sha256.js';
import { EVENT_SIZE } from './saves.js';

/** @typedef {import('../net/transport.js').Message} Message */
/** @typedef {Awaited<ReturnType<typeof loadEngine>>} Engine */

/**
 * @typedef {object} Host
 * @property {import('./saves.js').Saves} saves
 * @property {(bytes: Uint8Array) => void} random Fills them.
 * @property {() => number} nowMs Monotonic.
 */

const NOT_GIVEN = -1;
const INT_LIMIT = 2 ** 31;
const EVENTS_DEFAULT_LIMIT = 50;

/** An argument that can't be passed to the engine. */
class Malformed extends Error {}

/** @type {(value: any, least?: number) => number} */
function int(value, least = 0) {
  if (!Number.isInteger(value) || value < least || value >= INT_LIMIT) throw new Malformed();
  return value;
}

/** @type {(value: any) => [string, any][]} */
function entries(value) {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) throw new Malformed();
  return Object.entries(value);
}

/** @param {() => WebAssembly.Memory} memory */
function textsIn(memory) {
  /** @type {(at: number, count?: number) => Uint8Array} */
  const bytes = (at, count) => new Uint8Array(memory().buffer, at, count);
  return {
    bytes,
    /** @param {number} at */
    read: (at) => new TextDecoder().decode(bytes(at, bytes(at).indexOf(0))),
    /** @type {(text: string, at: number, size: number) => boolean} Whether it fitted. */
    write(text, at, size) {
      const encoded = new TextEncoder().encode(`${text}\0`);
      if (encoded.length <= size) bytes(at).set(encoded);
      return encoded.length <= size;
    },
  };
}

/**
 * @param {Host} host
 * @param {ReturnType<typeof textsIn>} texts
 * @param {Message[]} outbox
 * @returns {Record<string, (...args: number[]) => unknown>}
 */
function importsFor({ saves, random }, { bytes, read, write }, outbox) {
  return {
    page_random: (_, at, count) => random(bytes(at, count)),
    page_commit: (seed, count, at, size) => write(sha256(bytes(seed, count)), at, size),
    page_send: (_, json) => outbox.push(JSON.parse(read(json))),
    page_save: (game, mode, level, stars, best) => (
      saves.keepRecord({ game: read(game), mode: read(mode), level, stars, best })
    ),
    page_log_event: (_, json) => saves.keepEvent(JSON.parse(read(json))),
    page_recall_event(_, age, at) {
      const event = saves.events()[age];
      return event !== undefined && write(JSON.stringify(event), at, EVENT_SIZE);
    },
    page_keep_run: (_, name, snapshot) => saves.keepRun(read(name), snapshot ? read(snapshot) : null),
    page_recall_run(_, name, at, size) {
      const snapshot = saves.run(read(name));
      return snapshot !== null && write(snapshot, at, size);
    },
  };
}

/**
 * @param {any} glue
 * @param {ReturnType<typeof textsIn>} texts
 */
function argumentsFor(glue, { write }) {
  /** @type {(value: unknown) => number} */
  function text(value) {
    if (typeof value !== 'string' || value.includes('\0')) throw new Malformed();
    const size = new TextEncoder().encode(value).length + 1;
    const at = glue.glue_reserve(size);
    if (!at) throw new Malformed();
    write(value, at, size);
    return at;
  }
  /** @type {(value: unknown) => number} */
  const optional = (value) => (value === undefined || value === null ? 0 : text(value));
  return {
    text,
    optional,
    /** @type {(game: unknown, rules: unknown) => void} */
    passRules(game, rules) {
      glue.glue_rules();
      for (const [name, value] of entries(rules)) {
        if (typeof value === 'string') glue.glue_rule(optional(game), text(name), 0, text(value));
        else if (value !== null) glue.glue_rule(optional(game), text(name), int(value, 1 - INT_LIMIT), 0);
      }
    },
    /** @type {(board: any) => void} */
    passBoard({ rows, specials }) {
      if (!Array.isArray(rows)) throw new Malformed();
      glue.glue_board();
      for (const row of rows) glue.glue_row(text(row));
      for (const [cell, kind] of entries(specials ?? {})) glue.glue_mark(text(cell), text(kind));
    },
  };
}

/**
 * @param {any} glue
 * @param {ReturnType<typeof argumentsFor>} passing
 * @returns {Map<string, (request: Message) => void>}
 */
function requestsFor(glue, { text, optional, passRules, passBoard }) {
  /** @type {Record<string, (request: Message) => void>} */
  const requests = {
    hello: ({ protocol }) => glue.glue_hello(int(protocol)),
    play({ game, mode, level, seed, rules = null, board = null }) {
      if (level === 0) throw new Malformed();
      if (rules !== null) passRules(game, rules);
      if (board !== null) passBoard(board);
      glue.glue_play(optional(game), optional(mode), int(level ?? 0), optional(seed));
    },
    move: ({ move, runId, ply = null }) => (
      glue.glue_move(text(move), optional(runId), ply === null ? NOT_GIVEN : int(ply))
    ),
    resign: ({ runId }) => glue.glue_resign(optional(runId)),
    pause: ({ runId, notes }) => glue.glue_pause(optional(runId), optional(notes)),
    resume: ({ game }) => glue.glue_resume(optional(game)),
    ping: () => glue.glue_ping(),
    progress: ({ game, from }) => glue.glue_progress(optional(game), int(from ?? 1)),
    games: () => glue.glue_games(),
    events: ({ limit }) => glue.glue_events(int(limit ?? EVENTS_DEFAULT_LIMIT)),
  };
  return new Map(Object.entries(requests));
}

/**
 * @param {any} glue
 * @param {ReturnType<typeof argumentsFor>} passing
 * @param {Record<string, any[]>} campaigns
 */
function addLevels(glue, { text, optional, passRules }, campaigns) {
  for (const [game, levels] of Object.entries(campaigns)) {
    for (const { level, description, ...rules } of [...levels].sort((a, b) => a.level - b.level)) {
      glue.glue_begin(NOT_GIVEN, 0, 0);
      passRules(game, rules);
      const added = glue.glue_add_level(text(game), optional(description));
      if (!added) throw new Error(`The engine refuses level ${level} of ${game}.`);
    }
  }
}

/**
 * @param {BufferSource} code
 * @param {Record<string, any[]>} campaigns As in a levels file.
 * @param {Host} host
 */
export async function loadEngine(code, campaigns, host) {
  /** @type {Message[]} */
  const outbox = [];
  const texts = textsIn(() => glue.memory);
  const { instance } = await WebAssembly.instantiate(code, { env: importsFor(host, texts, outbox) });
  /** @type {any} */
  const glue = instance.exports;
  const passing = argumentsFor(glue, texts);
  const requests = requestsFor(glue, passing);
  glue.glue_init();
  addLevels(glue, passing, campaigns);

  /** @type {(id: number, action: () => void) => Message[]} */
  function call(id, action) {
    // Another tab may have saved something since the last call.
    for (const { game, mode, level, stars, best } of host.saves.records()) {
      glue.glue_begin(NOT_GIVEN, 0, 0);
      glue.glue_restore(passing.text(game), passing.text(mode), level, stars, best);
    }
    glue.glue_begin(id, host.nowMs(), Date.now());
    try {
      action();
    } catch (error) {
      if (!(error instanceof Malformed)) throw error;
      glue.glue_malformed();
    }
    return outbox.splice(0);
  }

  return {
    /** @type {(request: Message) => Message[]} The reply, and whatever else it brings about. */
    handle(request) {
      const pass = requests.get(request.type) ?? (() => glue.glue_unknown());
      return call(request.id ?? NOT_GIVEN, () => pass(request));
    },
    advance: () => call(NOT_GIVEN, () => glue.glue_advance()),
    /** Saves the game in progress, for a page that may be about to close. */
    suspend: () => call(NOT_GIVEN, () => glue.glue_suspend()),
    /** @returns {number | null} How long until `advance` is needed; null with no run. */
    waitMs() {
      const dueMs = glue.glue_due_ms();
      return dueMs < 0 ? null : Math.max(0, dueMs - host.nowMs());
    },
  };
}
