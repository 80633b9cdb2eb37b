#include "client/bot/load/frames.h"

#include <assert.h>
#include <string.h>

enum {
    FINAL_BIT = 0x80,
    RESERVED_BITS = 0x70,
    OPCODE_BITS = 0x0f,
    MASKED_BIT = 0x80,
    LENGTH_IN_2_BYTES = 126,
    LENGTH_IN_8_BYTES = 127,
};

typedef struct frame_header {
    size_t size;
    uint64_t payload_length;
    uint8_t opcode;
    bool final;
    bool plain; // Neither masked nor extended, as a server's frames must be.
} frame_header;

// False if the header is not all there yet.
static bool read_header(const uint8_t *bytes, size_t length, frame_header *header) {
    if (length < 2) {
        return false;
    }
    uint8_t short_length = bytes[1] & ~MASKED_BIT;
    size_t extra = short_length == LENGTH_IN_8_BYTES ? 8 : short_length == LENGTH_IN_2_BYTES ? 2 : 0;
    *header = (frame_header){.size = 2 + extra,
                             .payload_length = extra ? 0 : short_length,
                             .opcode = bytes[0] & OPCODE_BITS,
                             .final = bytes[0] & FINAL_BIT,
                             .plain = !(bytes[0] & RESERVED_BITS) && !(bytes[1] & MASKED_BIT)};
    for (size_t i = 2; i < header->size && i < length; i++) {
        header->payload_length = header->payload_length << 8 | bytes[i];
    }
    return length >= header->size;
}

static bool is_allowed(const frame_reader *reader, const frame_header *header) {
    bool fits = header->payload_length <= FRAME_MESSAGE_MAX - reader->fragments.length;
    switch (header->opcode) {
    case FRAME_CONTINUATION:
        return fits && reader->fragments_opcode;
    case FRAME_TEXT:
    case FRAME_BINARY:
        return fits && !reader->fragments_opcode;
    case FRAME_CLOSE:
    case FRAME_PING:
    case FRAME_PONG:
        return header->final && header->payload_length <= FRAME_CONTROL_MAX;
    default:
        return false;
    }
}

static bool take_frame(frame_reader *reader, const frame_header *header, const uint8_t *payload,
                       frame_handler *handle, void *context) {
    if (header->opcode != FRAME_CONTINUATION) {
        if (header->final) {
            handle(context, header->opcode, payload, header->payload_length);
            return true;
        }
        reader->fragments_opcode = header->opcode;
    }
    if (!backlog_append(&reader->fragments, payload, header->payload_length)) {
        return false;
    }
    if (header->final) {
        const backlog *whole = &reader->fragments;
        handle(context, reader->fragments_opcode, whole->length ? whole->bytes : payload, whole->length);
        backlog_clear(&reader->fragments);
        reader->fragments_opcode = 0;
    }
    return true;
}

static bool take_frames(frame_reader *reader, const uint8_t *bytes, size_t length, size_t *used,
                        frame_handler *handle, void *context) {
    frame_header header;
    while (read_header(bytes + *used, length - *used, &header)) {
        if (!header.plain || !is_allowed(reader, &header)) {
            return false;
        }
        if (header.payload_length > length - *used - header.size) {
            break;
        }
        if (!take_frame(reader, &header, bytes + *used + header.size, handle, context)) {
            return false;
        }
        *used += header.size + header.payload_length;
    }
    return true;
}

bool frame_reader_feed(frame_reader *reader, const uint8_t *bytes, size_t length, frame_handler *handle,
                       void *context) {
    backlog *partial = &reader->partial;
    size_t used = 0;
    if (partial->length == 0) {
        return take_frames(reader, bytes, length, &used, handle, context) &&
               backlog_append(partial, bytes + used, length - used);
    }
    bool sound = backlog_append(partial, bytes, length) &&
                 take_frames(reader, partial->bytes, partial->length, &used, handle, context);
    backlog_consume(partial, used);
    return sound;
}

void frame_reader_clear(frame_reader *reader) {
    backlog_clear(&reader->partial);
    backlog_clear(&reader->fragments);
    reader->fragments_opcode = 0;
}

size_t frame_write(uint8_t *frame, uint8_t opcode, const uint8_t *payload, size_t length, uint32_t mask) {
    assert(length <= UINT16_MAX);
    size_t at = 0;
    frame[at++] = FINAL_BIT | opcode;
    if (length < LENGTH_IN_2_BYTES) {
        frame[at++] = MASKED_BIT | (uint8_t)length;
    } else {
        frame[at++] = MASKED_BIT | LENGTH_IN_2_BYTES;
        frame[at++] = (uint8_t)(length >> 8);
        frame[at++] = (uint8_t)length;
    }
    uint8_t key[sizeof mask];
    memcpy(key, &mask, sizeof key);
    memcpy(frame + at, key, sizeof key);
    at += sizeof key;
    for (size_t i = 0; i < length; i++) {
        frame[at + i] = payload[i] ^ key[i % sizeof key];
    }
    return at + length;
}
