// Bytes that wait for more, or for room to be sent. An empty backlog holds no memory, and most always are.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    BACKLOG_MAX = 1024 * 1024
};

// Empty when zeroed.
typedef struct backlog {
    uint8_t *bytes;
    size_t length;
} backlog;

// False, with nothing added, beyond BACKLOG_MAX or out of memory.
bool backlog_append(backlog *waiting, const uint8_t *bytes, size_t length);
// Drops bytes from the front.
void backlog_consume(backlog *waiting, size_t length);
void backlog_clear(backlog *waiting);
