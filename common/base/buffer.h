// Bytes waiting their turn, first in, first out. An empty buffer, as a zeroed one is, holds no memory. Its
// user sets the limit.
#pragma once

#include <stddef.h>

typedef struct byte_buffer {
    char *bytes; // The first that waits.
    size_t length;
    char *memory;
    size_t capacity;
} byte_buffer;

void buffer_append(byte_buffer *buffer, const void *bytes, size_t length);
// Removes the first `length` bytes.
void buffer_consume(byte_buffer *buffer, size_t length);
void buffer_clear(byte_buffer *buffer);
