#include "client/bot/load/frames.h"

#include <string.h>

static ssize_t take_output(const uint8_t *bytes, size_t length, int flags, void *context) {
    (void)flags;
    framer *self = context;
    self->output = mempcpy(self->output, bytes, length);
    return (ssize_t)length;
}

static ssize_t give_input(uint8_t *bytes, size_t room, int flags, void *context) {
    (void)flags;
    framer *self = context;
    size_t length = room < self->input_length ? room : self->input_length;
    memcpy(bytes, self->input, length);
    self->input += length;
    self->input_length -= length;
    return (ssize_t)length;
}

// Masks guard against proxies, and loopback has none, so they need not be secret.
static int give_mask(uint8_t *mask, size_t size, void *context) {
    framer *self = context;
    self->mask += 0x9e3779b9;
    memcpy(mask, &self->mask, size);
    return 0;
}

bool framer_open(framer *self) {
    static const struct wslay_frame_callbacks callbacks = {take_output, give_input, give_mask};
    *self = (framer){0};
    return wslay_frame_context_init(&self->wslay, &callbacks, self) == 0;
}

void framer_close(framer *self) {
    wslay_frame_context_free(self->wslay);
    buffer_clear(&self->partial);
    buffer_clear(&self->fragments);
    *self = (framer){0};
}

static bool is_allowed(const framer *self, const struct wslay_frame_iocb *frame) {
    if (frame->rsv || frame->mask) {
        return false;
    }
    if (wslay_is_ctrl_frame(frame->opcode)) {
        return frame->opcode <= WSLAY_PONG;
    }
    return frame->opcode <= WSLAY_BINARY_FRAME &&
           (frame->opcode == WSLAY_CONTINUATION_FRAME) == (self->fragments_opcode != 0) &&
           frame->payload_length <= FRAME_MESSAGE_MAX - self->fragments.length;
}

static void take_frame(framer *self, const struct wslay_frame_iocb *frame, const void *payload,
                       frame_handler *handle, void *context) {
    if (frame->opcode != WSLAY_CONTINUATION_FRAME) {
        if (frame->fin) {
            handle(context, frame->opcode, payload, frame->payload_length);
            return;
        }
        self->fragments_opcode = frame->opcode;
    }
    byte_buffer *whole = &self->fragments;
    buffer_append(whole, payload, frame->payload_length);
    if (frame->fin) {
        handle(context, self->fragments_opcode, whole->length ? whole->bytes : payload, whole->length);
        buffer_clear(whole);
        self->fragments_opcode = 0;
    }
}

// wslay gives a payload in whatever pieces it has.
static void take_piece(framer *self, const struct wslay_frame_iocb *frame, frame_handler *handle,
                       void *context) {
    if (frame->data_length == frame->payload_length) {
        take_frame(self, frame, frame->data, handle, context);
        return;
    }
    buffer_append(&self->partial, frame->data, frame->data_length);
    if (self->partial.length == frame->payload_length) {
        take_frame(self, frame, self->partial.bytes, handle, context);
        buffer_clear(&self->partial);
    }
}

bool framer_feed(framer *self, const uint8_t *bytes, size_t length, frame_handler *handle, void *context) {
    self->input = bytes;
    self->input_length = length;
    struct wslay_frame_iocb frame;
    ssize_t status;
    while ((status = wslay_frame_recv(self->wslay, &frame)) >= 0) {
        if (!is_allowed(self, &frame)) {
            return false;
        }
        take_piece(self, &frame, handle, context);
    }
    return status == WSLAY_ERR_WANT_READ;
}

size_t framer_write(framer *self, uint8_t *frame, uint8_t opcode, const uint8_t *payload, size_t length) {
    struct wslay_frame_iocb whole = {.fin = 1,
                                     .opcode = opcode,
                                     .payload_length = length,
                                     .mask = 1,
                                     .data = payload,
                                     .data_length = length};
    self->output = frame;
    (void)wslay_frame_send(self->wslay, &whole);
    return (size_t)(self->output - frame);
}
