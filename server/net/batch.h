// Frames for any sockets, held until the loop has done a turn's work. Handling a few dozen requests and then
// sending their replies keeps each of the two in the processor's caches, as taking turns does not.
#pragma once

#include "server/net/net.h"
#include "server/net/span.h"

enum {
    BATCH_PARCELS_MAX = 32,
    BATCH_BYTES = 32 * 1024,
};

// Frames that follow each other to one socket, at one payer's cost.
typedef struct batch_parcel {
    net_socket *socket;
    payer *payer;
    span bytes;
} batch_parcel;

typedef struct net_batch {
    budget *budget;
    size_t count;
    size_t used_bytes;
    batch_parcel parcels[BATCH_PARCELS_MAX];
    char bytes[BATCH_BYTES];
} net_batch;

// Copies a frame in, to be sent at the cost of whoever the loop works for now. False if there is no room.
bool batch_add(net_batch *batch, net_socket *socket, span header, span payload);
// Gives each parcel to `send`, in order, and leaves the batch empty. `send` must add none.
void batch_empty(net_batch *batch, void (*send)(net_socket *socket, span bytes));
