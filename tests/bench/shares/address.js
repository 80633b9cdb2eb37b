// One address's way to the server, and the tally of what it was answered.

import { once } from 'node:events';
import http from 'node:http';
import { connect } from 'node:net';
import { ADDRESSES } from './plan.js';
import { Player } from './player.js';

export class Address {
  /** `refusals` counts by the limit's name, and `invitation` is a room for the bystander to race in. */
  tally = { answers: 0, bytes: 0, refusals: {}, closed: 0, invitation: null };
  #agent = new http.Agent({ keepAlive: true, localAddress: ADDRESSES.load });

  /** Any error but `rate_limited` and the codes that it `expects` means that a case is wrongly written. */
  constructor(url, population, expects = []) {
    Object.assign(this, { url, population, expects });
  }

  #count(bytes, { code, message }) {
    this.tally.bytes += bytes;
    if (code === 'rate_limited') this.#refused(/\(limit: (.+?)\)/.exec(message)?.[1] ?? message);
    else if (code === undefined || this.expects.includes(code)) this.tally.answers++;
    else throw new Error(`the server answered ${code}: ${message}`);
  }

  #refused(limit) {
    this.tally.refusals[limit] = (this.tally.refusals[limit] ?? 0) + 1;
  }

  async #countResponse(response) {
    const body = Buffer.concat(await response.toArray());
    this.#count(body.length, response.statusCode < 400 ? {} : JSON.parse(body));
  }

  /** A connection, which is not open if the server refused it. */
  async connect(options) {
    const player = new Player(this.url, { localAddress: ADDRESSES.load, ...options });
    const { socket } = player;
    player.on('message', (message, bytes) => this.#count(bytes, message.type === 'error' ? message : {}));
    socket.on('pong', () => this.tally.answers++);
    socket.on('unexpected-response', (_request, response) => {
      this.#countResponse(response).finally(() => socket.terminate());
    });
    await new Promise((resolve) => socket.on('open', resolve).on('close', resolve));
    return player;
  }

  /** Connects the population's player of that number. */
  async join(number) {
    const player = await this.connect();
    await player.ask('hello', { protocol: 1, token: this.population.tokens[number] });
    return Object.assign(player, { number });
  }

  async get(path, headers) {
    const request = http.get(this.url + path, { agent: this.#agent, headers });
    const [response] = await once(request, 'response').catch(() => []);
    if (response) await this.#countResponse(response);
    else this.#refused('hung up');
  }

  /** Connects and hangs up, by a reset so that this side never runs out of ports. */
  async knock() {
    const { hostname: host, port } = new URL(this.url);
    const socket = connect({ host, port, localAddress: ADDRESSES.load });
    await once(socket, 'connect').then(() => socket.resetAndDestroy(), () => this.#refused('hung up'));
    this.tally.answers++;
  }
}
