// Frames for any sockets, held until the loop has done a turn's work. Handling a few dozen requests and then
// sending their replies keeps each of the two in the processor's caches, as taking turns does not.
#pragma once

#include <libwebsockets.h>

#include "server/net/net.h"

enum {
    BATCH_FRAMES_MAX = 32,
    BATCH_BYTES = 32 * 1024,
};

typedef struct batched_frame {
    net_socket *socket;
    enum lws_write_protocol kind;
    unsigned char *payload; // With LWS_PRE bytes of room before it.
    size_t length;
} batched_frame;

typedef struct net_batch {
    size_t count;
    size_t used_bytes;
    batched_frame frames[BATCH_FRAMES_MAX];
    unsigned char bytes[BATCH_BYTES];
} net_batch;

// Copies the frame in. False if there is no room for it.
bool batch_add(net_batch *batch, net_socket *socket, enum lws_write_protocol kind, const void *payload,
               size_t length);
// Gives each frame to `send`, in order, and leaves the batch empty. `send` must add none.
void batch_empty(net_batch *batch, void (*send)(const batched_frame *frame));
