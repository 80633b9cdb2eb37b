// A client's side of WebSocket framing (RFC 6455), with no I/O.
#pragma once

#include "client/bot/load/backlog.h"

enum {
    FRAME_CONTINUATION = 0,
    FRAME_TEXT = 1,
    FRAME_BINARY = 2,
    FRAME_CLOSE = 8,
    FRAME_PING = 9,
    FRAME_PONG = 10,
    FRAME_CONTROL_MAX = 125,
    FRAME_MESSAGE_MAX = 256 * 1024,
    FRAME_WRITTEN_HEADER_MAX = 8,
};

// The payload lasts only for the call, which must not clear the reader.
typedef void frame_handler(void *context, uint8_t opcode, const uint8_t *payload, size_t length);

// Ready when zeroed.
typedef struct frame_reader {
    backlog partial;          // The start of a frame.
    backlog fragments;        // The start of a message.
    uint8_t fragments_opcode; // 0 between messages.
} frame_reader;

// Hands on each message and control frame that these bytes complete; one that arrived whole is not copied.
// False if they break the protocol or FRAME_MESSAGE_MAX.
bool frame_reader_feed(frame_reader *reader, const uint8_t *bytes, size_t length, frame_handler *handle,
                       void *context);
void frame_reader_clear(frame_reader *reader);

// Writes a masked frame of under 64 KiB, and returns its length: at most FRAME_WRITTEN_HEADER_MAX + `length`.
size_t frame_write(uint8_t *frame, uint8_t opcode, const uint8_t *payload, size_t length, uint32_t mask);
