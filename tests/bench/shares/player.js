// A client light enough to flood with: unlike the tests' own, it keeps no log and sets no timers.

import { EventEmitter, once } from 'node:events';
import WebSocket from 'ws';

/** Emits each `message` with its size in bytes. */
export class Player extends EventEmitter {
  /** The latest `room`, and the live run's state or null. */
  room = null;
  state = null;
  #replies = [];

  /** `options` are those of the ws package. */
  constructor(url, options) {
    super();
    this.socket = new WebSocket(`${url.replace('http', 'ws')}/ws`, options);
    this.socket.on('message', (data) => this.#receive(JSON.parse(data.toString()), data.length));
    this.socket.on('error', () => {});
    this.socket.on('close', () => {
      for (const resolve of this.#replies.splice(0)) resolve({ type: 'closed' });
      this.emit('change');
    });
  }

  get isOpen() {
    return this.socket.readyState === WebSocket.OPEN;
  }

  #receive(message, bytes) {
    if (message.type === 'room') this.room = message;
    if (['started', 'moved', 'update'].includes(message.type)) this.state = message.state;
    if (message.type === 'over') this.state = null;
    this.emit('message', message, bytes);
    // Replies come in order, so one id serves for all. A request refused unread has none.
    if (message.id !== undefined || message.type === 'error') this.#replies.shift()?.(message);
    this.emit('change');
  }

  /** Gives the reply, which may be an error, or `closed`. */
  send(text) {
    if (!this.isOpen) return Promise.resolve({ type: 'closed' });
    this.socket.send(text);
    return new Promise((resolve) => this.#replies.push(resolve));
  }

  ask(type, fields) {
    return this.send(JSON.stringify({ type, id: 1, ...fields }));
  }

  async must(type, fields) {
    const reply = await this.ask(type, fields);
    if (['error', 'closed'].includes(reply.type)) throw new Error(`${type}: ${JSON.stringify(reply)}`);
    return reply;
  }

  /** Waits until `holds()`, or the connection closes. */
  async until(holds) {
    while (this.isOpen && !holds()) await once(this, 'change');
  }
}

export async function joinAs(url, hello, options) {
  const player = new Player(url, options);
  await once(player.socket, 'open');
  player.welcome = await player.must('hello', { protocol: 1, ...hello });
  return player;
}
