// What a socket sends: messages, pings and its close frame.
#pragma once

#include "server/net/socket_state.h"

// The header may be any bytes.
void socket_send(net_socket *socket, span header, span payload);
void socket_send_frame(net_socket *socket, frame_opcode opcode, const void *payload, size_t length);
// Unless one was sent already.
void socket_send_close(net_socket *socket, uint16_t close_code);
void socket_write_outbox(net_socket *socket);
// Discards what is unsent, and all that follows.
void socket_mute(net_socket *socket);
void socket_ping(net_socket *socket);
// Sends the batch.
void socket_flush(socket_hub *hub);
