// Who is playing: the token that the browser keeps, the name, and the recovery code.

import { Emitter } from '../core/emitter.js';
import { refusal } from './connection.js';
import { TokenCookie } from './cookie.js';

/** @typedef {import('./connection.js').Ask} Ask */

const HELLO = { type: 'hello', protocol: 1 };
/** Stored facts about one player, which mean nothing for the next. */
const PERSONAL_KEYS = [
  'best', 'run', 'introduced', 'room', 'watching', 'standings', 'ghost', 'afterTutorial', 'notes',
  'unsentNotes',
];

/**
 * @param {Ask} ask
 * @param {string | null} token
 * @returns {Promise<boolean>} Whether the server knows it.
 */
async function tryToken(ask, token) {
  if (!token) return false;
  try {
    await ask({ ...HELLO, token });
    return true;
  } catch (error) {
    if (['bad_token', 'bad_request'].includes(refusal(error).code)) return false;
    throw error;
  }
}

/**
 * Emits `change`, `forgotten` when the server no longer knows the stored token, and `erased` ({asked}) when
 * the player is erased while connected.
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
    this.recoveryCode = '';
    this.serverVersion = '';
    /** @type {string[] | null} Null until the first `welcome`. */
    this.features = null;
    /** @private */
    this.connection = connection;
    /** @private */
    this.store = store;
    /** @private */
    this.cookie = new TokenCookie();
    /** @private @type {{code: string, resolve: () => void, reject: (error: unknown) => void} | null} */
    this.recovery = null;
    connection.on('welcome', (welcome) => this.adopt(welcome));
    connection.on('erased', () => this.startAnew(true));
    connection.on('dismissed', () => this.startAnew(false));
    connection.on('renamed', ({ player }) => {
      this.player = player;
      this.emit('change');
    });
  }

  /** @param {Ask} ask */
  async greet(ask) {
    if (await this.tryRecovery(ask)) return;
    const stored = this.store.get('token');
    if (await tryToken(ask, stored)) return;
    const spare = await this.cookie.read();
    if (spare !== stored && (await tryToken(ask, spare))) return;
    await ask(HELLO);
    if (stored || spare) this.emit('forgotten');
  }

  /** @param {string} name */
  async rename(name) {
    await this.connection.request({ type: 'rename', name });
  }

  /** Removes the player from the server and from this browser, for good. */
  async erase() {
    await this.connection.request({ type: 'erase', confirm: true });
  }

  /**
   * Becomes the player that a recovery code belongs to. After a wrong code, this player stays.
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

  /** @private @param {boolean} asked */
  startAnew(asked) {
    for (const key of ['token', 'player', ...PERSONAL_KEYS]) this.store.set(key, null);
    this.cookie.forget();
    this.player = null;
    this.recoveryCode = '';
    this.connection.reconnect();
    this.emit('change');
    this.emit('erased', { asked });
  }

  /** @private @param {Ask} ask */
  async tryRecovery(ask) {
    const { recovery } = this;
    if (!recovery) return false;
    this.recovery = null;
    try {
      await ask({ ...HELLO, recoveryCode: recovery.code });
    } catch (error) {
      recovery.reject(error);
      return false;
    }
    this.store.set('introduced', '1');
    recovery.resolve();
    return true;
  }

  /** @private @param {import('./transport.js').Message} welcome */
  adopt({ token, player, recoveryCode, version, features }) {
    if (this.store.get('player') !== player.id) {
      for (const key of PERSONAL_KEYS) this.store.set(key, null);
    }
    this.store.set('token', token);
    this.store.set('player', player.id);
    if (token) this.cookie.keep(token);
    this.player = player;
    this.recoveryCode = recoveryCode ?? '';
    this.serverVersion = version;
    this.features = features;
    this.emit('change');
  }
}
