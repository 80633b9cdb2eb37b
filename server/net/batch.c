#include "server/net/batch.h"

#include <string.h>

bool batch_add(net_batch *batch, net_socket *socket, enum lws_write_protocol kind, const void *payload,
               size_t length) {
    if (batch->count == BATCH_FRAMES_MAX || LWS_PRE + length > BATCH_BYTES - batch->used_bytes) {
        return false;
    }
    unsigned char *copy = memcpy(batch->bytes + batch->used_bytes + LWS_PRE, payload, length);
    batch->frames[batch->count++] = (batched_frame){socket, kind, copy, length};
    batch->used_bytes += LWS_PRE + length;
    return true;
}

void batch_empty(net_batch *batch, void (*send)(const batched_frame *frame)) {
    for (size_t i = 0; i < batch->count; i++) {
        send(&batch->frames[i]);
    }
    batch->count = batch->used_bytes = 0;
}
