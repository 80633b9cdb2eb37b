// Requests and events over a line that may drop: ids, reconnecting with back-off, and noticing a dead line.

import { Emitter } from '../core/emitter.js';
import { hasText, tr } from '../core/text.js';

/** @typedef {import('./transport.js').Message} Message */
/** @typedef {'connecting' | 'online' | 'away' | 'replaced' | 'banned'} Status */
/** @typedef {(message: Message) => Promise<Message>} Ask */

const QUIET_MS = 4000;
/** Longer than the 5 s that a reply may wait on the server's storage. */
const DEAD_MS = 7000;
const RETRY_FIRST_MS = 250;
const RETRY_MAX_MS = 8000;
/** A restarted server holds a game's clock for this long, so until then the tries come thick and fast. */
const RESTART_MS = 30_000;
const RESTART_RETRY_MS = 600;
const CLOSE_RESTARTING = 1012;
const CLOSE_REPLACED = 4001;
const CLOSE_DISMISSED = 4002;
const ID_LIMIT = 2 ** 31;
/** A message of one of these types must not pass for the connection's own event. */
const OWN_EVENTS = ['status', 'refused', 'restarting', 'dismissed'];

/** A refusal from the server, or `disconnected` where no answer came. */
export class RequestError extends Error {
  /**
   * @param {string} code
   * @param {string} message
   * @param {Message} [error] The server's own.
   */
  constructor(code, message, error) {
    super(message);
    this.code = code;
    this.reason = error?.reason;
    this.detail = error?.detail;
  }
}

/**
 * Why the server refused: the catalogue's words for the `reason`, or else its own `message`.
 * @param {Message} error
 */
function wordRefusal({ reason, detail = '', message }) {
  return hasText(`error:${reason}`) ? tr(`error:${reason}`, { detail }) : message || tr('net:refused');
}

/** @param {Message} error The server's. */
export const refusedBy = (error) => new RequestError(error.code, wordRefusal(error), error);

export const disconnected = () => new RequestError('disconnected', tr('net:unreachable'));

/**
 * @param {unknown} error
 * @returns {RequestError} Any other error is a bug, and is thrown on.
 */
export function refusal(error) {
  if (error instanceof RequestError) return error;
  throw error;
}

/**
 * Emits `status`, `restarting` when the server leaves to restart, `dismissed` (with the error) when it no
 * longer takes the token, and every message but a refusal under its type, replies included.
 */
export class Connection extends Emitter {
  /** @param {import('./transport.js').Transport} transport */
  constructor(transport) {
    super();
    /** @type {Status} */
    this.status = 'connecting';
    /** How much longer a server that left to restart is expected back at any moment. */
    this.restartLeftMs = 0;
    /** @type {Message | null} The error that told of a ban on the latest line. */
    this.banishment = null;
    /** @private */
    this.transport = transport;
    /** @private @type {import('./transport.js').Line | null} */
    this.line = null;
    /** @private @type {Map<number, {resolve: (reply: Message) => void, reject: (error: Error) => void}>} */
    this.pending = new Map();
    /** @private @type {(ask: Ask) => Promise<unknown>} */
    this.greet = () => Promise.resolve();
    /** @private @type {ReturnType<typeof setTimeout> | undefined} A retry, quiet spell or dead line. */
    this.timer = undefined;
    /** @private */
    this.nextId = 0;
    /** @private */
    this.failures = 0;
    /** @private */
    this.probing = false;
  }

  /** @param {(ask: Ask) => Promise<unknown>} greet Says `hello` on each new line. */
  open(greet) {
    this.greet = greet;
    this.reconnect();
  }

  /** Hangs up, and stays so until `reconnect` or `open`. */
  close() {
    this.hangUp();
    this.setStatus('connecting');
  }

  /** Starts afresh on a new line, at once. */
  reconnect() {
    this.hangUp();
    this.banishment = null;
    if (this.status !== 'away') this.setStatus('connecting');
    const line = this.transport({
      onOpen: () => this.introduce(line),
      onMessage: (message) => this.receive(message),
      onClose: (code) => this.onClose(code),
    });
    this.line = line;
    this.setTimer(() => this.retryLater(), DEAD_MS);
  }

  /**
   * @param {Message} message
   * @returns {Promise<Message>} The reply; rejects with a `RequestError`.
   */
  request(message) {
    return this.status === 'online' ? this.ask(message) : Promise.reject(disconnected());
  }

  /** @returns {Promise<void>} */
  whenOnline() {
    return new Promise((resolve) => {
      if (this.status === 'online') return resolve();
      const stop = this.on('status', (status) => {
        if (status !== 'online') return;
        stop();
        resolve();
      });
    });
  }

  /** Resolves once the page is online and has heard of whatever resumes, which comes before a `pong`. */
  async whenCaughtUp() {
    if (this.status === 'online') return;
    await this.whenOnline();
    await this.request({ type: 'ping' });
  }

  /** Checks the line without waiting for a timer, as after sleep. The `pong` brings the run's clock. */
  wake() {
    if (this.status === 'online') this.probe();
    else if (this.status === 'away' && !this.line) this.reconnect();
  }

  /** @private @param {import('./transport.js').Line} line */
  async introduce(line) {
    /** @type {Ask} */
    const ask = (message) => (this.line === line ? this.ask(message) : Promise.reject(disconnected()));
    try {
      await this.greet(ask);
      if (this.line !== line) return;
      this.failures = this.restartLeftMs = 0;
      this.setStatus('online');
    } catch (error) {
      const { code } = refusal(error);
      if (code === 'banned') return this.stayAway('banned');
      if (code !== 'disconnected') this.emit('refused', error);
      if (this.line === line) this.retryLater();
    }
  }

  /** @private @type {Ask} */
  ask(message) {
    const id = this.nextId;
    this.nextId = (id + 1) % ID_LIMIT;
    return new Promise((resolve, reject) => {
      this.pending.set(id, { resolve, reject });
      this.line?.send({ ...message, id });
    });
  }

  /** @private @param {Message} message */
  receive(message) {
    const fault = message.type === 'error' ? message.code : null;
    const online = this.status === 'online';
    if (fault === 'banned') this.banishment = message;
    if (fault === 'replaced' || (online && fault === 'banned')) return this.stayAway(fault);
    if (online && fault === 'bad_token') return this.emit('dismissed', message);
    this.probing = false;
    this.setTimer(() => this.probe(), QUIET_MS);
    const request = this.pending.get(message.id);
    this.pending.delete(message.id);
    if (message.type === 'error') return request?.reject(refusedBy(message));
    request?.resolve(message);
    if (!OWN_EVENTS.includes(message.type)) this.emit(message.type, message);
  }

  /** @private @param {number} code */
  onClose(code) {
    if (code === CLOSE_REPLACED) return this.stayAway('replaced');
    if (code === CLOSE_DISMISSED && this.status === 'online') return this.stayAway('banned');
    if (code === CLOSE_RESTARTING) {
      this.restartLeftMs = RESTART_MS;
      this.emit('restarting');
    }
    this.retryLater();
  }

  /** @private */
  probe() {
    if (this.probing) return;
    this.probing = true;
    this.setTimer(() => this.retryLater(), DEAD_MS);
    this.request({ type: 'ping' }).catch(refusal);
  }

  /** @private */
  retryLater() {
    this.hangUp();
    const fullMs = this.restartLeftMs > 0
      ? RESTART_RETRY_MS
      : Math.min(RETRY_MAX_MS, RETRY_FIRST_MS * 2 ** this.failures++);
    // Spread out, so that a restarted server isn't met by every player at once.
    const delayMs = fullMs * (0.5 + Math.random() / 2);
    this.restartLeftMs = Math.max(0, this.restartLeftMs - delayMs);
    this.setTimer(() => this.reconnect(), delayMs);
    this.setStatus('away');
  }

  /**
   * Trying again can't lift a ban, and two tabs that each took the player back would fight for ever.
   * @private
   * @param {'replaced' | 'banned'} status
   */
  stayAway(status) {
    this.hangUp();
    this.setStatus(status);
  }

  /** @private */
  hangUp() {
    clearTimeout(this.timer);
    this.probing = false;
    this.line?.close();
    this.line = null;
    for (const request of this.pending.values()) request.reject(disconnected());
    this.pending.clear();
  }

  /**
   * @private
   * @param {() => void} action
   * @param {number} delayMs
   */
  setTimer(action, delayMs) {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, delayMs);
  }

  /** @private @param {Status} status */
  setStatus(status) {
    if (status === this.status) return;
    this.status = status;
    this.emit('status', status);
  }
}
