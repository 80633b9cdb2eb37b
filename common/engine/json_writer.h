// An append-only JSON writer over the caller's buffer. It places the commas; the caller balances the
// brackets. It exists because building a cJSON tree costs ten times as much, and needs a heap.
#pragma once

#include "common/engine/base.h"

#define JSON_INT_MAX ((INT64_C(1) << 53) - 1)

// Inlined, a key is a few stores of constants. The page is built for size, and does without.
#ifdef __OPTIMIZE_SIZE__
#define JSON_INLINE static inline
#else
#define JSON_INLINE static inline __attribute__((always_inline))
#endif

typedef struct json_writer {
    char *data;
    size_t length;
    size_t capacity;
    bool overflowed; // Something did not fit, so the text is not to be used.
    bool needs_comma;
} json_writer;

static inline json_writer json_writer_over(char *buffer, size_t size) {
    // One byte is kept for json_finish's terminator.
    return (json_writer){.data = buffer, .capacity = size - 1};
}

// Terminates the text and returns it.
static inline const char *json_finish(json_writer *out) {
    out->data[out->length] = '\0';
    return out->data;
}

// Claims `count` bytes for the caller to fill; null if they don't fit.
JSON_INLINE char *json_claim(json_writer *out, size_t count) {
    if (count > out->capacity - out->length) {
        out->overflowed = true;
        return NULL;
    }
    out->length += count;
    return out->data + out->length - count;
}

JSON_INLINE void json_append(json_writer *out, const char *bytes, size_t count) {
    char *to = json_claim(out, count);
    if (to) {
        __builtin_memcpy(to, bytes, count);
    }
}

// Claims `count` bytes for a value, behind its comma if it needs one.
JSON_INLINE char *json_claim_value(json_writer *out, size_t count) {
    size_t comma = out->needs_comma;
    out->needs_comma = true;
    char *to = json_claim(out, comma + count);
    if (to && comma) {
        *to++ = ',';
    }
    return to;
}

// A value that is JSON already.
JSON_INLINE void json_raw(json_writer *out, const char *json, size_t length) {
    char *to = json_claim_value(out, length);
    if (to) {
        __builtin_memcpy(to, json, length);
    }
}

// `bracket` is '{' or '['.
JSON_INLINE void json_open(json_writer *out, char bracket) {
    json_raw(out, &bracket, 1);
    out->needs_comma = false;
}

JSON_INLINE void json_close(json_writer *out, char bracket) {
    json_append(out, &bracket, 1);
    out->needs_comma = true;
}

// A string of the program's own, known to need no escaping.
JSON_INLINE void json_plain(json_writer *out, const char *text, size_t length) {
    char *to = json_claim_value(out, length + 2);
    if (to) {
        to[0] = '"';
        __builtin_memcpy(to + 1, text, length);
        to[length + 1] = '"';
    }
}

// Keys are the program's own, and are not escaped.
JSON_INLINE void json_key(json_writer *out, const char *key) {
    size_t length = __builtin_strlen(key);
    char *to = json_claim_value(out, length + 3);
    out->needs_comma = false;
    if (to) {
        to[0] = '"';
        __builtin_memcpy(to + 1, key, length);
        to[length + 1] = '"';
        to[length + 2] = ':';
    }
}

static inline void json_null(json_writer *out) {
    json_raw(out, "null", 4);
}

void json_int(json_writer *out, int64_t value);
void json_bool(json_writer *out, bool value);
// Escapes UTF-8 text. A null pointer is written as null.
void json_string(json_writer *out, const char *text);
// An ISO 8601 time in UTC, from milliseconds since 1970.
void json_time(json_writer *out, int64_t unix_ms);

// A date such as "2026-01-31", from days since 1970; day 0 is written as null.
void json_date_field(json_writer *out, const char *key, int64_t day);

JSON_INLINE void json_open_field(json_writer *out, const char *key, char bracket) {
    json_key(out, key);
    json_open(out, bracket);
}

JSON_INLINE void json_int_field(json_writer *out, const char *key, int64_t value) {
    json_key(out, key);
    json_int(out, value);
}

JSON_INLINE void json_optional_int_field(json_writer *out, const char *key, bool present, int64_t value) {
    json_key(out, key);
    if (present) {
        json_int(out, value);
    } else {
        json_null(out);
    }
}

JSON_INLINE void json_bool_field(json_writer *out, const char *key, bool value) {
    json_key(out, key);
    json_bool(out, value);
}

JSON_INLINE void json_string_field(json_writer *out, const char *key, const char *text) {
    json_key(out, key);
    json_string(out, text);
}

static inline void json_time_field(json_writer *out, const char *key, int64_t unix_ms) {
    json_key(out, key);
    json_time(out, unix_ms);
}
