#include "common/engine/json_lookup.h"

enum {
    DIGITS_MAX = 18
};

static bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static const char *skip_spaces(const char *at) {
    while (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t') {
        at++;
    }
    return at;
}

static bool starts_with(const char *text, const char *start, size_t length) {
    size_t same = 0;
    while (same < length && text[same] == start[same]) {
        same++;
    }
    return same == length;
}

// From its opening quote to just past its closing one.
static const char *skip_string(const char *at) {
    for (at++; *at && *at != '"'; at++) {
        at += *at == '\\' && at[1];
    }
    return *at ? at + 1 : at;
}

// From the start of a list's item or an object's field to the start of the next; null after the last.
const char *json_lookup_next(const char *at) {
    for (int depth = 0; *at && depth >= 0; at = *at == '"' ? skip_string(at) : at + 1) {
        if (*at == ',' && depth == 0) {
            return skip_spaces(at + 1);
        }
        depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
    }
    return NULL;
}

static const char *field_named(const char *object, const char *key, size_t length) {
    for (const char *at = skip_spaces(object + 1); at && *at == '"'; at = json_lookup_next(at)) {
        if (starts_with(at + 1, key, length) && at[1 + length] == '"') {
            at = skip_spaces(at + length + 2);
            return *at == ':' ? skip_spaces(at + 1) : NULL;
        }
    }
    return NULL;
}

static const char *item_numbered(const char *list, const char *digits, size_t length) {
    size_t index = 0;
    for (size_t i = 0; i < length; i++) {
        if (!is_digit(digits[i])) {
            return NULL;
        }
        index = 10 * index + (size_t)(digits[i] - '0');
    }
    const char *at = skip_spaces(list + 1);
    for (; at && index > 0; index--) {
        at = json_lookup_next(at);
    }
    return at && *at != ']' ? at : NULL;
}

const char *json_lookup(const char *json, const char *path) {
    const char *at = json ? skip_spaces(json) : NULL;
    while (at && *path) {
        size_t length = 0;
        while (path[length] && path[length] != '.') {
            length++;
        }
        if (*at == '{') {
            at = field_named(at, path, length);
        } else {
            at = *at == '[' ? item_numbered(at, path, length) : NULL;
        }
        path += length + (path[length] == '.');
    }
    return at && *at && !starts_with(at, "null", 4) ? at : NULL;
}

const char *json_lookup_first(const char *json, const char *path) {
    const char *at = json_lookup(json, path);
    at = at && (*at == '[' || *at == '{') ? skip_spaces(at + 1) : NULL;
    return at && *at && *at != ']' && *at != '}' ? at : NULL;
}

bool json_lookup_int(const char *json, const char *path, int64_t min, int64_t max, int64_t *value) {
    const char *start = json_lookup(json, path);
    if (!start) {
        return false;
    }
    const char *digits = start + (*start == '-');
    const char *at = digits;
    int64_t number = 0;
    for (; is_digit(*at) && at - digits < DIGITS_MAX; at++) {
        number = 10 * number + (*at - '0');
    }
    number = *start == '-' ? -number : number;
    if (at == digits || is_digit(*at) || *at == '.' || *at == 'e' || *at == 'E' || number < min ||
        number > max) {
        return false;
    }
    *value = number;
    return true;
}

bool json_lookup_bool(const char *json, const char *path, bool *value) {
    const char *at = json_lookup(json, path);
    if (!at || !(starts_with(at, "true", 4) || starts_with(at, "false", 5))) {
        return false;
    }
    *value = *at == 't';
    return true;
}

bool json_lookup_text(const char *json, const char *path, char *text, size_t size) {
    const char *at = json_lookup(json, path);
    if (!at || *at++ != '"') {
        return false;
    }
    size_t length = 0;
    while (at[length] && at[length] != '"' && at[length] != '\\') {
        length++;
    }
    if (at[length] != '"' || length >= size) {
        return false;
    }
    __builtin_memcpy(text, at, length);
    text[length] = '\0';
    return true;
}
