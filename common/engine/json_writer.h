// An append-only JSON writer over the caller's buffer. It places the commas; the caller balances the
// brackets. It exists because building a cJSON tree costs ten times as much, and needs a heap.
#pragma once

#include "common/engine/base.h"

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
static inline char *json_claim(json_writer *out, size_t count) {
    if (count > out->capacity - out->length) {
        out->overflowed = true;
        return NULL;
    }
    out->length += count;
    return out->data + out->length - count;
}

static inline void json_append(json_writer *out, const char *bytes, size_t count) {
    char *to = json_claim(out, count);
    if (to) {
        __builtin_memcpy(to, bytes, count);
    }
}

static inline void json_begin_value(json_writer *out) {
    if (out->needs_comma) {
        json_append(out, ",", 1);
    }
    out->needs_comma = true;
}

// `bracket` is '{' or '['.
static inline void json_open(json_writer *out, char bracket) {
    json_begin_value(out);
    json_append(out, &bracket, 1);
    out->needs_comma = false;
}

static inline void json_close(json_writer *out, char bracket) {
    json_append(out, &bracket, 1);
    out->needs_comma = true;
}

// A value that is JSON already.
static inline void json_raw(json_writer *out, const char *json, size_t length) {
    json_begin_value(out);
    json_append(out, json, length);
}

// A string of the program's own, known to need no escaping.
static inline void json_plain(json_writer *out, const char *text, size_t length) {
    json_begin_value(out);
    char *to = json_claim(out, length + 2);
    if (to) {
        to[0] = '"';
        __builtin_memcpy(to + 1, text, length);
        to[length + 1] = '"';
    }
}

// Keys are the program's own, and are not escaped.
static inline void json_key(json_writer *out, const char *key) {
    json_plain(out, key, text_length(key));
    json_append(out, ":", 1);
    out->needs_comma = false;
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

static inline void json_open_field(json_writer *out, const char *key, char bracket) {
    json_key(out, key);
    json_open(out, bracket);
}

static inline void json_int_field(json_writer *out, const char *key, int64_t value) {
    json_key(out, key);
    json_int(out, value);
}

static inline void json_optional_int_field(json_writer *out, const char *key, bool present, int64_t value) {
    json_key(out, key);
    if (present) {
        json_int(out, value);
    } else {
        json_null(out);
    }
}

static inline void json_bool_field(json_writer *out, const char *key, bool value) {
    json_key(out, key);
    json_bool(out, value);
}

static inline void json_string_field(json_writer *out, const char *key, const char *text) {
    json_key(out, key);
    json_string(out, text);
}

static inline void json_time_field(json_writer *out, const char *key, int64_t unix_ms) {
    json_key(out, key);
    json_time(out, unix_ms);
}
