#include "common/base/buffer.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/system.h"

// Room to spare in proportion to what must be moved keeps many small additions cheap.
static void make_room(byte_buffer *buffer, size_t length) {
    size_t capacity = buffer->length + buffer->length / 2 + length;
    // A large block grows without being copied.
    bool is_at_front = buffer->bytes == buffer->memory;
    char *memory = system_reallocate(is_at_front ? buffer->memory : NULL, capacity);
    if (!is_at_front) {
        memcpy(memory, buffer->bytes, buffer->length);
        free(buffer->memory);
    }
    *buffer = (byte_buffer){memory, buffer->length, memory, capacity};
}

void buffer_append(byte_buffer *buffer, const void *bytes, size_t length) {
    if (length == 0) {
        return;
    }
    if (!buffer->memory ||
        (size_t)(buffer->bytes - buffer->memory) + buffer->length + length > buffer->capacity) {
        make_room(buffer, length);
    }
    memcpy(buffer->bytes + buffer->length, bytes, length);
    buffer->length += length;
}

void buffer_consume(byte_buffer *buffer, size_t length) {
    if (length == buffer->length) {
        buffer_clear(buffer);
    } else {
        buffer->bytes += length;
        buffer->length -= length;
    }
}

void buffer_clear(byte_buffer *buffer) {
    free(buffer->memory);
    *buffer = (byte_buffer){0};
}
