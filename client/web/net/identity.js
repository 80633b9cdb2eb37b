// Who is playing: the token that the browser keeps, the name, and the recovery code.

import { Emitter } from '../core/emitter.js';
import { refusal } from './connection.js';
import { TokenCookie } from './cookie.js';

/** @typedef {import('./connection.js').Ask} Ask */
/** @typedef {{code: string, resolve: () => void, reject: (error: unknown) => void}} Entry */

const HELLO = { type: 'hello', protocol: 1 };
/** Stored facts about one player, which mean nothing for the next. */
const PERSONAL_KEYS = [
  'best', 'run', 'introduced', 'room', 'watching', 'standings', 'ghost', 'afterTutorial', 'notes',
  'unsentNotes',
];

export const LINK_CODE_LENGTH = 9;

/** @param {string} code Its length tells a link code from a recovery code. */
function credential(code) {
  const linkCode = code.replace(/[\s-]/g, '').toUpperCase();
  return linkCode.length === LINK_CODE_LENGTH ? { linkCode } : { recoveryCode: code };
}

function randomKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/**
 * Emits `change`, `forgotten` when the server no longer knows the stored token, `erased` ({asked}) when the
 * player is erased while connected, and `lost` whenever a connected player is no longer this device's.
 */
export class Identity extends Emitter {
  /**
   * @param {import('./connection.js').Connection} connection
   * @param {import('../core/storage.js').Store} store
   */
  constructor(connection, store) {
    super();
    /** @type {import('schema').Player | null} */
    this.player = null;
    /** The latest that the server gave or was shown, which a banned player has too. */
    this.token = '';
    this.recoveryCode = '';
    this.nameLocked = false;
    this.serverVersion = '';
    /** @type {string[] | null} Null until the first `welcome`. */
    this.features = null;
    /** @private */
    this.connection = connection;
    /** @private */
    this.store = store;
    /** @private */
    this.cookie = new TokenCookie();
    /** @private @type {Entry | null} A code for the next line. */
    this.recovery = null;
    /** @private @type {Entry | null} A code for a device that turns out to have no player. */
    this.arrival = null;
    connection.on('welcome', (welcome) => this.adopt(welcome));
    connection.on('recovery', (recovery) => this.keepSecrets(recovery));
    connection.on('erased', () => this.startAnew('asked'));
    connection.on('dismissed', ({ reason }) => this.startAnew(reason));
    connection.on('renamed', ({ player, nameLocked }) => {
      this.player = player;
      this.nameLocked = Boolean(nameLocked);
      this.emit('change');
    });
  }

  /** Whether this device's token was replaced elsewhere, and its owner has yet to say what to do. */
  get ended() {
    return this.store.get('ended') !== null;
  }

  acceptEnd() {
    this.store.set('ended', null);
    this.emit('change');
  }

  /** @param {Ask} ask */
  async greet(ask) {
    if (await this.tryCode(ask, 'recovery')) return;
    /** @type {Map<string, string | undefined>} Why each token was refused. */
    const refused = new Map();
    const stored = () => this.store.get('token');
    // Another tab may have stored a new token while the first was on its way.
    for (const source of [stored, stored, () => this.cookie.read()]) {
      const token = await source();
      if (!token || refused.has(token)) continue;
      const error = await this.tryToken(ask, token);
      if (!error) return;
      refused.set(token, error.reason);
    }
    if (await this.tryCode(ask, 'arrival')) return;
    const ended = [...refused.values()].includes('token_ended');
    if (ended) this.store.set('ended', '1');
    await ask(HELLO);
    if (refused.size > 0 && !ended) this.emit('forgotten');
  }

  /** @param {string} name */
  async rename(name) {
    await this.connection.request({ type: 'rename', name });
  }

  /** Removes the player from the server and from this browser, for good. */
  async erase() {
    await this.connection.request({ type: 'erase', confirm: true });
  }

  /** The key is stored first: with it, the old token fetches the new one if the reply is lost. */
  async replaceCode() {
    const retryKey = this.store.get('retryKey') ?? randomKey();
    this.store.set('retryKey', retryKey);
    // A key that would go with the tab is worse than none, for which the server has its own mercy.
    await this.connection.request({ type: 'new_recovery_code', ...(this.store.lasting() && { retryKey }) });
  }

  /**
   * Becomes the player that a recovery code or a link code belongs to. After a wrong code, this player stays.
   * @param {string} code
   */
  async recover(code) {
    // Fails at once while the server is away, rather than switch player at some later time.
    await this.connection.request({ type: 'ping' });
    await new Promise((resolve, reject) => {
      this.recovery = { code, resolve: () => resolve(undefined), reject };
      this.connection.reconnect();
    });
  }

  /**
   * Uses a code in place of making a new player, on a device that has none.
   * @param {string} code
   * @returns {Promise<boolean>} False if it has one, who is then online.
   */
  arrive(code) {
    return new Promise((resolve, reject) => {
      this.arrival = { code, resolve: () => resolve(true), reject };
      this.connection.whenOnline().then(() => {
        this.arrival = null;
        resolve(false);
      });
    });
  }

  /** @private @param {string} cause `asked`, or the server's reason. */
  startAnew(cause) {
    const ended = cause === 'token_ended';
    for (const key of ['token', 'retryKey', 'player', ...PERSONAL_KEYS]) this.store.set(key, null);
    if (ended) this.store.set('ended', '1');
    this.cookie.forget();
    this.player = null;
    this.token = this.recoveryCode = '';
    this.connection.reconnect();
    this.emit('change');
    this.emit('lost');
    if (!ended) this.emit('erased', { asked: cause === 'asked' });
  }

  /**
   * @private
   * @param {Ask} ask
   * @param {string} token
   * @returns {Promise<import('./connection.js').RequestError | null>} Null if the server knows it.
   */
  async tryToken(ask, token) {
    const retryKey = this.store.get('retryKey');
    this.token = token;
    try {
      await ask({ ...HELLO, token, ...(retryKey && { retryKey }) });
      return null;
    } catch (error) {
      if (['bad_token', 'bad_request'].includes(refusal(error).code)) return refusal(error);
      throw error;
    }
  }

  /**
   * @private
   * @param {Ask} ask
   * @param {'recovery' | 'arrival'} kind
   */
  async tryCode(ask, kind) {
    const entry = this[kind];
    if (!entry) return false;
    this[kind] = null;
    try {
      await ask({ ...HELLO, ...credential(entry.code) });
    } catch (error) {
      entry.reject(error);
      return false;
    }
    this.store.set('introduced', '1');
    this.acceptEnd();
    entry.resolve();
    return true;
  }

  /** @private @param {import('./transport.js').Message} welcome */
  adopt(welcome) {
    const { player, version, features, nameLocked } = welcome;
    if (this.store.get('player') !== player.id) {
      for (const key of PERSONAL_KEYS) this.store.set(key, null);
    }
    this.store.set('player', player.id);
    this.player = player;
    this.nameLocked = Boolean(nameLocked);
    this.serverVersion = version;
    this.features = features;
    this.keepSecrets(welcome);
  }

  /** @private @param {import('./transport.js').Message} message */
  keepSecrets({ token, recoveryCode }) {
    const changed = token !== this.store.get('token');
    this.store.set('token', token);
    // While the token is the same, another tab's request may still be on its way.
    if (changed) this.store.set('retryKey', null);
    if (token) this.cookie.keep(token);
    this.token = token;
    this.recoveryCode = recoveryCode ?? '';
    this.emit('change');
  }
}
