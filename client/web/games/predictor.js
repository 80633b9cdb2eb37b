// A guess at a real-time game, by its own rules in WebAssembly: the server's last state, and on top of it the
// unanswered moves and the time that has passed. offline/predict.c has the module's side.

import { engineCode } from '../offline/code.js';

/** @typedef {import('./view.js').GameState} GameState */

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @type {any} The module's exports, once it has loaded. */
let wasm = null;
/** @type {Promise<void> | undefined} */
let loading;

/** Predicting calls none of the module's imports. */
async function load() {
  const module = await WebAssembly.compile(engineCode());
  const env = Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, () => 0]));
  wasm = (await WebAssembly.instantiate(module, { env })).exports;
}

const selfBytes = () => new Uint8Array(wasm.memory.buffer, wasm.predict_self(), wasm.predict_self_size());
const textBytes = () => new Uint8Array(wasm.memory.buffer, wasm.glue_text(), wasm.glue_text_size());

/** @param {string} text One that is too long is passed as empty, which is refused. */
function passText(text) {
  const bytes = encoder.encode(`${text}\0`);
  textBytes().set(bytes.length <= wasm.glue_text_size() ? bytes : [0]);
}

/** With no WebAssembly, or rules or a state that it can't take, its guess is the server's last state. */
export class Predictor {
  /**
   * @param {string} game
   * @param {{rules: import('./view.js').Rules, rulesVersion?: number}} run
   */
  constructor(game, { rules, rulesVersion }) {
    /** @private */
    this.setup = JSON.stringify({ game, rules, rulesVersion });
    /** @private @type {Uint8Array | null} The C predictor, if it has taken the last state. */
    this.bytes = null;
    /** @private @type {GameState | null} */
    this.confirmed = null;
    /** @private @type {{text: string, state: GameState | null}} */
    this.guessed = { text: '', state: null };
    loading ??= load().catch(() => {});
    if (!wasm) void loading.then(() => this.confirmed && this.confirm(this.confirmed));
  }

  /** @param {GameState} state From any message. The moves that it counts are let go. */
  confirm(state) {
    this.confirmed = state;
    if (!wasm) return;
    if (this.bytes) selfBytes().set(this.bytes);
    else passText(this.setup);
    const ready = this.bytes || wasm.predict_init();
    passText(JSON.stringify(state));
    this.bytes = ready && wasm.predict_confirm() ? selfBytes().slice() : null;
  }

  /**
   * Adds a move that is about to be sent.
   * @param {string} move
   * @param {number} atMs
   * @param {(before: any, after: any) => boolean} matters Whether it makes a difference worth sending.
   * @returns {boolean} False if it is not to be sent.
   */
  move(move, atMs, matters) {
    const { bytes } = this;
    const before = this.guess(atMs);
    if (!bytes) return before !== null && !before.over;
    passText(move);
    if (!wasm.predict_move(atMs)) return false;
    this.bytes = selfBytes().slice();
    if (!matters(before, this.guess(atMs))) this.bytes = bytes;
    return this.bytes !== bytes;
  }

  /** Drops the unanswered moves, as when one has been refused or lost. */
  forget() {
    if (!this.bytes) return;
    selfBytes().set(this.bytes);
    wasm.predict_forget();
    this.bytes = selfBytes().slice();
  }

  /**
   * @param {number} clockMs
   * @returns {GameState | null} The same object for as long as nothing changes. Null before any state.
   */
  guess(clockMs) {
    if (!this.bytes) return this.confirmed;
    selfBytes().set(this.bytes);
    const text = decoder.decode(textBytes().subarray(0, wasm.predict_guess(clockMs)));
    if (text && text !== this.guessed.text) this.guessed = { text, state: JSON.parse(text) };
    return text ? this.guessed.state : this.confirmed;
  }
}
