#include "server/net/batch.h"

#include <string.h>

static batch_parcel *parcel_for(net_batch *batch, net_socket *socket) {
    payer *who = budget_payer(batch->budget);
    batch_parcel *last = batch->count > 0 ? &batch->parcels[batch->count - 1] : NULL;
    if (last && last->socket == socket && last->payer == who) {
        return last;
    }
    batch->parcels[batch->count] =
        (batch_parcel){socket, payer_hold(who), {batch->bytes + batch->used_bytes, 0}};
    return &batch->parcels[batch->count++];
}

bool batch_add(net_batch *batch, net_socket *socket, span header, span payload) {
    size_t length = header.length + payload.length;
    if (batch->count == BATCH_PARCELS_MAX || length > BATCH_BYTES - batch->used_bytes) {
        return false;
    }
    parcel_for(batch, socket)->bytes.length += length;
    memcpy(batch->bytes + batch->used_bytes, header.start, header.length);
    memcpy(batch->bytes + batch->used_bytes + header.length, payload.start, payload.length);
    batch->used_bytes += length;
    return true;
}

void batch_empty(net_batch *batch, void (*send)(net_socket *socket, span bytes)) {
    for (size_t i = 0; i < batch->count; i++) {
        const batch_parcel *parcel = &batch->parcels[i];
        payer *outer = budget_begin(batch->budget, parcel->payer);
        send(parcel->socket, parcel->bytes);
        budget_end(batch->budget, outer);
        payer_release(parcel->payer);
    }
    batch->count = batch->used_bytes = 0;
}
