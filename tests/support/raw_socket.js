// A TCP connection that speaks HTTP and WebSocket by hand, for what a well-behaved client never sends.
// It reads only while a test waits for something, so until then it is a slow reader.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createConnection } from 'node:net';
import { within } from './wait.js';

export const OPCODE = { continuation: 0, text: 1, binary: 2, close: 8, ping: 9, pong: 10 };

const MASK = Buffer.from([0x37, 0xfa, 0x21, 0x3d]);

/** A client's frame, with a payload of under 64 KiB. */
export function frame(opcode, payload = '', { final = true } = {}) {
  const bytes = Buffer.from(payload).map((byte, i) => byte ^ MASK[i % 4]);
  const size = bytes.length < 126 ? [0x80 | bytes.length] : [0xfe, bytes.length >> 8, bytes.length & 0xff];
  return Buffer.concat([Buffer.from([(final ? 0x80 : 0) | opcode, ...size]), MASK, bytes]);
}

export function jsonFrame(message) {
  return frame(OPCODE.text, JSON.stringify(message));
}

export function httpRequest(target, { method = 'GET', headers = {} } = {}) {
  const lines = Object.entries({ Host: 'localhost', ...headers }).map(([name, text]) => `${name}: ${text}`);
  return [`${method} ${target} HTTP/1.1`, ...lines, '', ''].join('\r\n');
}

export function handshake(target = '/ws', headers = {}) {
  const usual = {
    Connection: 'Upgrade',
    Upgrade: 'websocket',
    'Sec-WebSocket-Version': '13',
    'Sec-WebSocket-Key': 'dGhlIHNhbXBsZSBub25jZQ==',
  };
  return httpRequest(target, { headers: { ...usual, ...headers } });
}

export class RawSocket {
  #buffered = Buffer.alloc(0);
  #ended = false;
  #wake = () => {};

  constructor(socket) {
    this.socket = socket;
    socket.on('readable', () => this.#wake());
    // An error is followed by a close, which is what tests look at.
    socket.on('error', () => {});
    socket.on('close', () => {
      this.#ended = true;
      this.#wake();
    });
  }

  /** Sends strings and buffers in one write. */
  write(...parts) {
    this.socket.write(Buffer.concat(parts.flat().map((part) => Buffer.from(part))));
  }

  /** Reads whatever comes next; false at the end. */
  async #fill(timeoutMs) {
    for (;;) {
      const chunk = this.socket.read();
      if (chunk) this.#buffered = Buffer.concat([this.#buffered, chunk]);
      if (chunk || this.#ended) return chunk !== null;
      await within(new Promise((resolve) => (this.#wake = resolve)), () => 'the server to send', timeoutMs);
    }
  }

  async #take(length, timeoutMs) {
    while (this.#buffered.length < length) assert.ok(await this.#fill(timeoutMs), 'the connection closed');
    const bytes = this.#buffered.subarray(0, length);
    this.#buffered = this.#buffered.subarray(length);
    return bytes;
  }

  /** The next response: its status, its headers by lower-case name, and its body as text. */
  async response({ hasBody = true } = {}) {
    while (!this.#buffered.includes('\r\n\r\n')) assert.ok(await this.#fill(), 'the connection closed');
    const head = await this.#take(this.#buffered.indexOf('\r\n\r\n') + 4);
    const [first, ...lines] = head.toString().trim().split('\r\n');
    assert.match(first, /^HTTP\/1\.1 \d{3} /);
    const pairs = lines.map((line) => line.split(/: (.*)/));
    const headers = Object.fromEntries(pairs.map(([name, text]) => [name.toLowerCase(), text]));
    const body = await this.#take(hasBody ? Number(headers['content-length'] ?? 0) : 0);
    return { status: Number(first.split(' ')[1]), headers, body: body.toString() };
  }

  /** The next frame, which must be whole and unmasked. */
  async frame(timeoutMs = undefined) {
    const [first, second] = await this.#take(2, timeoutMs);
    assert.ok(first >> 4 === 8 && second < 0x80, `a frame began with bytes ${first} and ${second}`);
    let length = second;
    if (second === 126) length = (await this.#take(2)).readUInt16BE();
    if (second === 127) length = Number((await this.#take(8)).readBigUInt64BE());
    return { opcode: first & 0xf, payload: await this.#take(length) };
  }

  /** The payload of the next frame, which must be of the given kind. The server's pings may come first. */
  async expect(opcode) {
    let next = await this.frame();
    while (next.opcode === OPCODE.ping && opcode !== OPCODE.ping) next = await this.frame();
    assert.equal(next.opcode, opcode, `an unexpected frame: ${next.payload}`);
    return next.payload;
  }

  async message() {
    return JSON.parse(await this.expect(OPCODE.text));
  }

  async closeCode() {
    return (await this.expect(OPCODE.close)).readUInt16BE();
  }

  /** Waits for the server to hang up, and gives the bytes that were still unread. */
  async ended(timeoutMs = undefined) {
    while (await this.#fill(timeoutMs));
    return this.#take(this.#buffered.length);
  }

  destroy() {
    this.socket.destroy();
  }
}

/** `options` are those of net.createConnection. */
export async function connectRaw(server, options = {}) {
  const socket = createConnection({ host: '127.0.0.1', port: server.port, noDelay: true, ...options });
  await within(once(socket, 'connect'), () => 'the connection to open');
  return new RawSocket(socket);
}

export async function openRawWebSocket(server, options = {}) {
  const raw = await connectRaw(server, options);
  raw.write(handshake());
  assert.equal((await raw.response()).status, 101);
  return raw;
}
