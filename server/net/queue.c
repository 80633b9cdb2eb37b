#include "server/net/queue.h"

#include <stdlib.h>
#include <string.h>

#include "server/system.h"

static size_t frame_size(size_t length) {
    return sizeof(net_frame) + LWS_PRE + length + 1;
}

void queue_push(net_queue *queue, enum lws_write_protocol kind, const void *payload, size_t length) {
    net_frame *frame = system_allocate(frame_size(length));
    frame->kind = kind;
    frame->length = length;
    memcpy(frame_payload(frame), payload, length);
    if (queue->first) {
        queue->last->next = frame;
    } else {
        queue->first = frame;
    }
    queue->last = frame;
    queue->size += frame_size(length);
}

net_frame *queue_pop(net_queue *queue) {
    net_frame *frame = queue->first;
    queue->first = frame->next;
    queue->size -= frame_size(frame->length);
    return frame;
}

void queue_clear(net_queue *queue) {
    while (queue->first) {
        free(queue_pop(queue));
    }
}
