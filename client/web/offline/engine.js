// The engine in WebAssembly, as something that takes the protocol's messages. glue.c has its functions.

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
  /** @param {string} text One that is too long is passed as empty, which is refused. */
  const pass = (text) => [text, ''].some((one) => texts.write(one, glue.glue_text(), glue.glue_text_size()));
  glue.glue_init();
  for (const [game, levels] of Object.entries(campaigns)) {
    for (const { level, description, ...rules } of [...levels].sort((a, b) => a.level - b.level)) {
      pass(`${JSON.stringify({ game, rules })}\0${description ?? ''}`);
      if (!glue.glue_add_level()) throw new Error(`The engine refuses level ${level} of ${game}.`);
    }
  }

  /** @type {(action: (nowMs: number, unixMs: number) => void) => Message[]} */
  function call(action) {
    // Another tab may have saved something since the last call.
    for (const { game, mode, level, stars, best } of host.saves.records()) {
      pass(JSON.stringify({ game, mode }));
      glue.glue_restore(level, stars, best);
    }
    action(host.nowMs(), Date.now());
    return outbox.splice(0);
  }

  return {
    /** @type {(request: Message) => Message[]} The reply, and whatever else it brings about. */
    handle: (request) => call((nowMs, unixMs) => {
      pass(JSON.stringify(request));
      glue.glue_receive(request.id ?? NOT_GIVEN, nowMs, unixMs);
    }),
    advance: () => call(glue.glue_advance),
    /** Saves the game in progress, for a page that may be about to close. */
    suspend: () => call(glue.glue_suspend),
    /** @returns {number | null} How long until `advance` is needed; null with no run. */
    waitMs() {
      const dueMs = glue.glue_due_ms();
      return dueMs < 0 ? null : Math.max(0, dueMs - host.nowMs());
    },
  };
}
