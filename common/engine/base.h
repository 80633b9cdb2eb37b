// The little that the engine needs of a C library. It includes only freestanding headers, so that the same
// source compiles to WebAssembly.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// For bugs only; bad input gets an error.
#define ENGINE_ASSERT(condition) ((condition) ? (void)0 : __builtin_trap())

static inline int64_t min_i64(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t max_i64(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static inline size_t text_length(const char *text) {
    return __builtin_strlen(text);
}

static inline bool text_equal(const char *a, const char *b) {
    while (*a && *a == *b) {
        a++;
        b++;
    }
    return *a == *b;
}

static inline bool text_starts_with(const char *text, const char *start) {
    while (*start && *text == *start) {
        text++;
        start++;
    }
    return !*start;
}

// Copies as much as fits, always terminated. Returns whether all of it did.
static inline bool text_copy(char *to, size_t size, const char *from) {
    size_t length = 0;
    while (from[length] && length + 1 < size) {
        to[length] = from[length];
        length++;
    }
    to[length] = '\0';
    return from[length] == '\0';
}
