#include "server/net/frames.h"

#include <string.h>
#include <unicode/utf8.h>

enum {
    FINAL_BIT = 0x80,
    RESERVED_BITS = 0x70,
    OPCODE_BITS = 0x0f,
    MASKED_BIT = 0x80,
    LENGTH_BITS = 0x7f,
    SHORT_LENGTH_MAX = 125,
    LENGTH_IN_2_BYTES = 126,
    LENGTH_IN_8_BYTES = 127,
    MASK_SIZE = 4,
    CLOSE_CODE_SIZE = 2,
};

typedef struct frame_header {
    frame_opcode opcode;
    bool is_final;
    bool is_well_formed;
    size_t size; // With the mask, which is its end.
    uint64_t payload_length;
} frame_header;

static uint64_t read_number(const uint8_t *bytes, size_t size) {
    uint64_t number = 0;
    for (size_t i = 0; i < size; i++) {
        number = number << 8 | bytes[i];
    }
    return number;
}

// How many more bytes a length takes, which must be the fewest that it can.
static size_t length_size(uint64_t length) {
    if (length <= SHORT_LENGTH_MAX) {
        return 0;
    }
    return length <= UINT16_MAX ? 2 : 8;
}

// False until the payload's length has come.
static bool read_header(const uint8_t *bytes, size_t length, frame_header *header) {
    if (length < 2) {
        return false;
    }
    size_t stated = bytes[1] & LENGTH_BITS;
    size_t more = stated == LENGTH_IN_8_BYTES ? 8 : length_size(stated);
    if (length < 2 + more) {
        return false;
    }
    header->opcode = (frame_opcode)(bytes[0] & OPCODE_BITS);
    header->is_final = bytes[0] & FINAL_BIT;
    header->size = 2 + more + MASK_SIZE;
    header->payload_length = more ? read_number(bytes + 2, more) : stated;
    header->is_well_formed = !(bytes[0] & RESERVED_BITS) && (bytes[1] & MASKED_BIT) &&
                             more == length_size(header->payload_length) &&
                             header->payload_length <= INT64_MAX;
    return true;
}

static bool is_in_place(const frame_header *header, const frame_fragments *fragments) {
    switch (header->opcode) {
    case FRAME_CONTINUATION:
        return fragments->begun;
    case FRAME_TEXT:
    case FRAME_BINARY:
        return !fragments->begun;
    case FRAME_CLOSE:
    case FRAME_PING:
    case FRAME_PONG:
        return header->is_final && header->payload_length <= SHORT_LENGTH_MAX;
    }
    return false;
}

// The code to close with, or 0.
static uint16_t fault_of(const frame_header *header, const frame_fragments *fragments) {
    if (!header->is_well_formed || !is_in_place(header, fragments)) {
        return CLOSE_PROTOCOL_ERROR;
    }
    if (header->opcode == FRAME_BINARY) {
        return CLOSE_NOT_TEXT;
    }
    size_t earlier = header->opcode == FRAME_CONTINUATION ? fragments->text.length : 0;
    return header->payload_length > NET_MESSAGE_MAX - earlier ? CLOSE_TOO_LONG : 0;
}

static void unmask(const char *mask, size_t length, frame_content *content) {
    const char *masked = mask + MASK_SIZE;
    uint32_t mask_word;
    memcpy(&mask_word, mask, MASK_SIZE);
    size_t at = 0;
    for (uint32_t word; at + MASK_SIZE <= length; at += MASK_SIZE) {
        memcpy(&word, masked + at, MASK_SIZE);
        word ^= mask_word;
        memcpy(content->payload + at, &word, MASK_SIZE);
    }
    for (; at < length; at++) {
        content->payload[at] = (char)(masked[at] ^ mask[at % MASK_SIZE]);
    }
    content->length = length;
}

static bool is_utf8(const char *text, size_t length) {
    UChar32 character = 0;
    for (size_t at = 0; at < length && character >= 0;) {
        U8_NEXT((const uint8_t *)text, at, length, character);
    }
    return character >= 0;
}

static frame_outcome fail(frame_content *content, uint16_t close_code) {
    content->close_code = close_code;
    return FRAMES_FAULT;
}

static frame_outcome take_text(bool is_final, frame_fragments *fragments, frame_content *content) {
    if (!is_final || fragments->begun) {
        buffer_append(&fragments->text, content->payload, content->length);
    }
    fragments->begun = !is_final;
    if (!is_final) {
        return FRAMES_FRAGMENT;
    }
    if (fragments->text.length > 0) {
        content->length = fragments->text.length;
        memcpy(content->payload, fragments->text.bytes, content->length);
        buffer_clear(&fragments->text);
    }
    content->payload[content->length] = '\0';
    return is_utf8(content->payload, content->length) ? FRAMES_MESSAGE : fail(content, CLOSE_NOT_UTF8);
}

// Those that are registered and may be sent, and those left to applications.
static bool is_close_code(uint16_t code) {
    return (code >= 1000 && code <= 1003) || (code >= 1007 && code <= 1014) || (code >= 3000 && code <= 4999);
}

static frame_outcome take_close(frame_content *content) {
    if (content->length == 0) {
        content->close_code = CLOSE_NO_CODE;
        return FRAMES_CLOSE;
    }
    content->close_code = (uint16_t)read_number((const uint8_t *)content->payload, CLOSE_CODE_SIZE);
    if (content->length < CLOSE_CODE_SIZE || !is_close_code(content->close_code)) {
        return fail(content, CLOSE_PROTOCOL_ERROR);
    }
    bool has_valid_reason = is_utf8(content->payload + CLOSE_CODE_SIZE, content->length - CLOSE_CODE_SIZE);
    return has_valid_reason ? FRAMES_CLOSE : fail(content, CLOSE_NOT_UTF8);
}

frame_outcome frames_take(byte_buffer *input, frame_fragments *fragments, frame_content *content) {
    frame_header header;
    if (!read_header((const uint8_t *)input->bytes, input->length, &header)) {
        return FRAMES_NEED_MORE;
    }
    uint16_t fault = fault_of(&header, fragments);
    if (fault) {
        return fail(content, fault);
    }
    if (input->length < header.size + header.payload_length) {
        return FRAMES_NEED_MORE;
    }
    unmask(input->bytes + header.size - MASK_SIZE, header.payload_length, content);
    buffer_consume(input, header.size + header.payload_length);
    switch (header.opcode) {
    case FRAME_PING:
        return FRAMES_PING;
    case FRAME_PONG:
        return FRAMES_PONG;
    case FRAME_CLOSE:
        return take_close(content);
    default:
        return take_text(header.is_final, fragments, content);
    }
}

size_t frames_write_header(uint8_t header[FRAME_HEADER_MAX], frame_opcode opcode, size_t payload_length) {
    size_t more = length_size(payload_length);
    header[0] = (uint8_t)(FINAL_BIT | opcode);
    header[1] = (uint8_t)payload_length;
    if (more > 0) {
        header[1] = more == 2 ? LENGTH_IN_2_BYTES : LENGTH_IN_8_BYTES;
    }
    for (size_t i = 0; i < more; i++) {
        header[2 + i] = (uint8_t)((uint64_t)payload_length >> 8 * (more - 1 - i));
    }
    return 2 + more;
}
