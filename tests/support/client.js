// A scripted player on a real WebSocket.
//
//   const ada = await join(server, { name: 'Ada' });
//   await ada.play({ rules: { moves: 3 } });
//   const over = await ada.finish();
//   assert.equal(await ada.refusal('resign'), 'no_run');

import assert from 'node:assert/strict';
import { once } from 'node:events';
import WebSocket from 'ws';
import { within } from './wait.js';

export class Client {
  /** Every message received, in order. */
  log = [];
  /** The latest `welcome`, the latest run's id, and that run's latest state. */
  welcome = null;
  runId = null;
  state = null;

  #unread = [];
  #waiting = [];
  #closing;
  #closeCode = null;
  #nextId = 1;

  constructor(socket) {
    this.socket = socket;
    socket.on('message', (data) => this.#receive(JSON.parse(data.toString())));
    // An error is followed by a close, which is what tests look at.
    socket.on('error', () => {});
    this.#closing = new Promise((resolve) => socket.on('close', resolve)).then((code) => {
      this.#closeCode = code;
      this.#deliver();
      return code;
    });
  }

  #receive(message) {
    if (message.type === 'welcome') this.welcome = message;
    if (['started', 'moved', 'update'].includes(message.type)) {
      this.runId = message.runId;
      this.state = message.state;
    }
    this.log.push(message);
    this.#unread.push(message);
    this.#deliver();
  }

  #deliver() {
    this.#waiting = this.#waiting.filter(({ matches, resolve, reject }) => {
      const index = this.#unread.findIndex(matches);
      if (index >= 0) resolve(this.#unread.splice(index, 1)[0]);
      else if (this.#closeCode !== null) reject(new Error(`the connection closed with ${this.#closeCode}`));
      else return true;
      return false;
    });
  }

  /** Sends an object as JSON, or a string as it is. */
  send(message) {
    this.socket.send(typeof message === 'string' ? message : JSON.stringify(message));
  }

  /** Takes the oldest unread message of a type, or that a function accepts, or else of any kind. */
  next(wanted = () => true, timeoutMs = undefined) {
    const matches = typeof wanted === 'string' ? (message) => message.type === wanted : wanted;
    const arrival = new Promise((resolve, reject) => this.#waiting.push({ matches, resolve, reject }));
    this.#deliver();
    return within(arrival, () => `${wanted}; unread: ${JSON.stringify(this.#unread)}`, timeoutMs);
  }

  /** Sends a request at once, under a new id, and gives its reply or error. */
  request(type, fields = {}) {
    const id = this.#nextId++;
    this.send({ type, id, ...fields });
    return this.next((message) => message.id === id);
  }

  /** A request that must succeed. */
  async ask(type, fields) {
    const reply = await this.request(type, fields);
    assert.notEqual(reply.type, 'error', `${type} was refused: ${reply.code}: ${reply.message}`);
    return reply;
  }

  /** A request that must be refused, with a message; gives the error's code. */
  async refusal(type, fields) {
    const reply = await this.request(type, fields);
    assert.equal(reply.type, 'error', `${type} ${JSON.stringify(fields)} gave ${JSON.stringify(reply)}`);
    assert.match(reply.message, /\w/);
    return reply.code;
  }

  /** Takes every unread message sent before the reply to a fresh ping: the way to see that nothing came. */
  async drain() {
    await this.ask('ping');
    return this.#unread.splice(0);
  }

  hello(fields = {}) {
    return this.ask('hello', { protocol: 1, ...fields });
  }

  play(fields) {
    return this.ask('play', fields);
  }

  /** Makes a move, by default the hinted one. */
  move(move = this.state.hint, fields = {}) {
    return this.ask('move', { move, ...fields });
  }

  /** Plays hints, without waiting for animations, until the run ends; gives its `over`. */
  async finish() {
    while (!this.state.over) {
      const reply = await this.request('move', { move: this.state.hint });
      // The deadline may pass between two moves.
      if (reply.code === 'no_run') break;
      assert.equal(reply.type, 'moved', reply.message);
    }
    return this.next((message) => message.type === 'over' && message.runId === this.runId);
  }

  /** Waits for the connection to close, and gives the close code. */
  closed() {
    return within(this.#closing, () => 'the connection to close');
  }

  close() {
    this.socket.close(1000);
    return this.closed();
  }

  /** Vanishes without a close frame. */
  drop() {
    this.socket.terminate();
    return this.closed();
  }
}

/** Opens a connection to a server, a relay or a ws:// address. `options` are those of the ws package. */
export async function connect(target, options = {}) {
  const client = new Client(new WebSocket(target.wsUrl ?? target, options));
  await within(once(client.socket, 'open'), () => 'the connection to open');
  return client;
}

/** Connects and says `hello` with the given fields. */
export async function join(target, fields) {
  const client = await connect(target);
  await client.hello(fields);
  return client;
}
