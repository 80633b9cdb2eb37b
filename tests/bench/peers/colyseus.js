// node colyseus.js MOVED PLAYERS SEATS_FILE: a Colyseus server with no rules and no room state. It reserves
// the seats itself and writes their paths to the file, one a line, so that matchmaking is not measured.

import { writeFileSync } from 'node:fs';
import { Room, Server, matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { announce, replyTo } from './replies.js';

const ROOM_PLAYERS = 100;
const SEAT_KEPT_S = 120;
const [players, seatsFile] = process.argv.slice(3);

class PlayRoom extends Room {
  maxClients = ROOM_PLAYERS;
  patchRate = null;

  onCreate() {
    this.setSeatReservationTime(SEAT_KEPT_S);
    for (const type of ['hello', 'play', 'move']) {
      this.onMessage(type, (client, request) => {
        const reply = replyTo(type, request);
        client.send(reply.type, reply);
      });
    }
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define('play', PlayRoom);
await server.listen(0, '127.0.0.1');

let seats = '';
for (let player = 0; player < Number(players); player++) {
  const { room, sessionId } = await matchMaker.joinOrCreate('play');
  seats += `/${room.processId}/${room.roomId}?sessionId=${sessionId}\n`;
}
writeFileSync(seatsFile, seats);
announce(transport.server);
