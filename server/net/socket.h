// One WebSocket: whole messages in, in order; frames out, within a turn of the loop; pings; closing.
// It owns itself, and is freed once both libwebsockets and the handlers have let go.
#pragma once

#include "server/net/limits.h"
#include "server/net/net.h"

struct lws;

// Takes over the visitor's count of the connection, and calls on_open.
net_socket *socket_open(net_server *server, struct lws *wsi, net_visitor *visitor);

// What libwebsockets reports.
void socket_on_piece(net_socket *socket, const char *bytes, size_t length);
void socket_on_pong(net_socket *socket, const void *payload, size_t length);
void socket_on_writable(net_socket *socket);
// Returns whether the frame answers a close of ours, and so needs no answer itself.
bool socket_on_close_frame(net_socket *socket);
void socket_on_gone(net_socket *socket);

// Over the next turns of the loop, sends the pings that are due and drops the sockets whose time is up.
void socket_sweep(net_server *server);
// Sends the server's batch.
void socket_flush(net_server *server);
void socket_stop(net_server *server, uint16_t close_code, int64_t deadline_ms);
