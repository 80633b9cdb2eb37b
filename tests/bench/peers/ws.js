// node ws.js MOVED: a `ws` server with no rules.

import { WebSocketServer } from 'ws';
import { announce, replyTo } from './replies.js';

const server = new WebSocketServer({ host: '127.0.0.1', port: 0, perMessageDeflate: false });

server.on('listening', () => announce(server));
server.on('connection', (socket) => {
  socket.on('error', console.error);
  socket.on('message', (data) => {
    const request = JSON.parse(data);
    socket.send(JSON.stringify(replyTo(request.type, request)));
  });
});
