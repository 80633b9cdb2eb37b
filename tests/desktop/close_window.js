// What a window manager sends when the close button is pressed, in the X protocol itself.

import { once } from 'node:events';
import { connect } from 'node:net';

const INTERN_ATOM = 16;
const SEND_EVENT = 25;
const CLIENT_MESSAGE = 33;

async function exchange(socket, bytes, isWhole) {
  socket.write(bytes);
  let reply = Buffer.alloc(0);
  while (reply.length < 8 || !isWhole(reply)) reply = Buffer.concat([reply, (await once(socket, 'data'))[0]]);
  return reply;
}

function request(opcode, bodyLength) {
  const bytes = Buffer.alloc(4 + 4 * Math.ceil(bodyLength / 4));
  bytes.writeUInt8(opcode);
  bytes.writeUInt16LE(bytes.length / 4, 2);
  return bytes;
}

async function atom(socket, name) {
  const bytes = request(INTERN_ATOM, 4 + name.length);
  bytes.writeUInt16LE(name.length, 4);
  bytes.write(name, 8);
  return (await exchange(socket, bytes, (reply) => reply.length >= 32)).readUInt32LE(8);
}

export async function closeWindow(displayName, windowId) {
  const socket = connect(`/tmp/.X11-unix/X${displayName.slice(1)}`);
  const greeting = Buffer.from([0x6c, 0, 11, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
  await exchange(socket, greeting, (reply) => reply.length >= 8 + 4 * reply.readUInt16LE(6));
  const bytes = request(SEND_EVENT, 40);
  bytes.writeUInt32LE(windowId, 4);
  bytes.set([CLIENT_MESSAGE, 32], 12);
  bytes.writeUInt32LE(windowId, 16);
  bytes.writeUInt32LE(await atom(socket, 'WM_PROTOCOLS'), 20);
  bytes.writeUInt32LE(await atom(socket, 'WM_DELETE_WINDOW'), 24);
  socket.write(bytes);
  // A reply shows that what came before it has been done.
  await atom(socket, 'WM_PROTOCOLS');
  socket.destroy();
}
