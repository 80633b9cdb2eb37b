// Frames waiting their turn, first in, first out. A zeroed queue is empty. Its user sets the limit.
#pragma once

#include <libwebsockets.h>

typedef struct net_frame {
    struct net_frame *next;
    size_t length;
    enum lws_write_protocol kind;
    unsigned char room[]; // LWS_PRE bytes for libwebsockets to put a header in, the payload, and a NUL.
} net_frame;

typedef struct net_queue {
    net_frame *first;
    net_frame *last;
    size_t size; // Bytes of memory, so that empty frames count too.
} net_queue;

static inline unsigned char *frame_payload(net_frame *frame) {
    return frame->room + LWS_PRE;
}

void queue_push(net_queue *queue, enum lws_write_protocol kind, const void *payload, size_t length);
// The caller frees the frame. The queue must not be empty.
net_frame *queue_pop(net_queue *queue);
void queue_clear(net_queue *queue);
