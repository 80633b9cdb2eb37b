#include "client/bot/load/scan.h"

#include <string.h>

static span after(span text, size_t count) {
    return (span){text.bytes + count, text.length - count};
}

static span skip_spaces(span text) {
    while (text.length && (unsigned char)*text.bytes <= ' ') {
        text = after(text, 1);
    }
    return text;
}

bool span_starts_with(span text, const char *start) {
    size_t length = strlen(start);
    return text.length >= length && memcmp(text.bytes, start, length) == 0;
}

bool span_equals(span text, const char *other) {
    return text.length == strlen(other) && span_starts_with(text, other);
}

// Looks for the key's first letter, which is rarer than a quote and quicker to find than the whole.
span scan_value(span json, const char *key) {
    size_t length = strlen(key);
    span rest = json;
    for (const char *at; (at = memchr(rest.bytes, key[0], rest.length));) {
        rest = after(json, (size_t)(at - json.bytes));
        if (at > json.bytes && at[-1] == '"' && rest.length > length && at[length] == '"' &&
            memcmp(at, key, length) == 0) {
            span colon = skip_spaces(after(rest, length + 1));
            if (span_starts_with(colon, ":")) {
                return skip_spaces(after(colon, 1));
            }
        }
        rest = after(rest, 1);
    }
    return after(json, json.length);
}

span scan_string(span json, const char *key) {
    span value = scan_value(json, key);
    if (span_starts_with(value, "\"")) {
        for (size_t i = 1; i < value.length; i += value.bytes[i] == '\\' ? 2 : 1) {
            if (value.bytes[i] == '"') {
                return (span){value.bytes + 1, i - 1};
            }
        }
    }
    return (span){value.bytes, 0};
}

uint32_t scan_count(span json, const char *key) {
    span value = scan_value(json, key);
    uint64_t count = 0;
    for (size_t i = 0; i < value.length && value.bytes[i] >= '0' && value.bytes[i] <= '9'; i++) {
        count = count * 10 + (uint64_t)(value.bytes[i] - '0');
        if (count > UINT32_MAX) {
            return UINT32_MAX;
        }
    }
    return (uint32_t)count;
}
