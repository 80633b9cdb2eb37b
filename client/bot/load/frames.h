// A client's side of WebSocket framing, by wslay, with no I/O. It uses wslay's frames and not its events,
// which allocate for each message and check its UTF-8: a load must be cheaper than the server that it
// measures.
#pragma once

#include <stdbool.h>
#include <wslay/wslay.h>

#include "common/base/buffer.h"

enum {
    FRAME_MESSAGE_MAX = 256 * 1024,
    FRAME_WRITTEN_HEADER_MAX = 8,
};

// The payload lasts only for the call, which may write frames but must not close the framer.
typedef void frame_handler(void *context, uint8_t opcode, const uint8_t *payload, size_t length);

// It must stay where it was opened.
typedef struct framer {
    wslay_frame_context_ptr wslay;
    const uint8_t *input; // What wslay has yet to take.
    size_t input_length;
    uint8_t *output; // Where it writes next.
    uint32_t mask;
    byte_buffer partial;      // The start of a frame's payload.
    byte_buffer fragments;    // The start of a message.
    uint8_t fragments_opcode; // 0 between messages.
} framer;

bool framer_open(framer *self);
// Harmless on a zeroed one.
void framer_close(framer *self);
// Hands on each message and control frame that these bytes complete. False if they break the protocol or
// FRAME_MESSAGE_MAX.
bool framer_feed(framer *self, const uint8_t *bytes, size_t length, frame_handler *handle, void *context);
// Writes a masked frame of under 64 KiB, and returns its length: at most FRAME_WRITTEN_HEADER_MAX + `length`.
size_t framer_write(framer *self, uint8_t *frame, uint8_t opcode, const uint8_t *payload, size_t length);
