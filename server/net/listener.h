// The listening socket.
#pragma once

#include "server/net/address.h"
#include "server/net/net.h"

typedef struct net_listener net_listener;

typedef struct net_arrival {
    int descriptor; // The callee's to close.
    ip_address peer;
    int64_t began_ns; // What system_work_ns read before it was accepted.
} net_arrival;

typedef void listener_callback(net_listener *listener, const net_arrival *arrival);

struct net_listener {
    uv_poll_t poll;
    listener_callback *on_connection; // Null until started.
    int descriptor;
    int spare_descriptor;
    uint16_t port;
    bool starved; // Accepting has failed since the last success, and the log says so.
};

bool listener_bind(net_listener *listener, const net_options *options, char *fault, size_t fault_size);
void listener_start(net_listener *listener, uv_loop_t *loop, listener_callback *on_connection);
// A listener that cannot accept pauses until this is called.
void listener_resume(net_listener *listener);
// If it was started, its memory must last until the loop has turned.
void listener_close(net_listener *listener);
