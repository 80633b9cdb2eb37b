// WebSocket frames (RFC 6455) with no extension, as a server reads and writes them. There is no I/O here.
#pragma once

#include "common/base/buffer.h"
#include "server/net/net.h"

enum {
    FRAME_HEADER_MAX = 10
};

typedef enum frame_opcode {
    FRAME_CONTINUATION = 0,
    FRAME_TEXT = 1,
    FRAME_BINARY = 2,
    FRAME_CLOSE = 8,
    FRAME_PING = 9,
    FRAME_PONG = 10,
} frame_opcode;

typedef enum frame_close_code {
    CLOSE_PROTOCOL_ERROR = 1002,
    CLOSE_NOT_TEXT = 1003,
    CLOSE_NO_CODE = 1005, // Stands for a close frame that has none.
    CLOSE_NOT_UTF8 = 1007,
    CLOSE_TOO_LONG = 1009,
    CLOSE_TRY_AGAIN_LATER = 1013,
} frame_close_code;

// The start of a message that comes in fragments. Zeroed, there is none.
typedef struct frame_fragments {
    byte_buffer text;
    bool begun;
} frame_fragments;

typedef enum frame_outcome {
    FRAMES_NEED_MORE,
    FRAMES_FRAGMENT, // It has been kept.
    FRAMES_MESSAGE,  // Whole, and valid UTF-8.
    FRAMES_PING,
    FRAMES_PONG,
    FRAMES_CLOSE,
    FRAMES_FAULT, // Nothing after it can be read.
} frame_outcome;

typedef struct frame_content {
    uint16_t close_code; // The peer's, or the one that a fault calls for.
    size_t length;
    char payload[NET_MESSAGE_MAX + 1]; // With a NUL after it.
} frame_content;

// Takes one frame off a client's input, if a whole one is there.
frame_outcome frames_take(byte_buffer *input, frame_fragments *fragments, frame_content *content);
// Returns the header's length.
size_t frames_write_header(uint8_t header[FRAME_HEADER_MAX], frame_opcode opcode, size_t payload_length);
