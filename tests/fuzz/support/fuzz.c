#include "tests/fuzz/support/fuzz.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/protocol/utf8.h"

// What only judges or prepares an input must not guide the fuzzer, or slow it.
#ifdef __clang__
#define UNTRACED __attribute__((no_sanitize("coverage")))
#else
#define UNTRACED
#endif

void fuzz_fail(const char *condition, const char *file, int line) {
    fprintf(stderr, "%s:%d: expected %s\n", file, line, condition);
    abort();
}

void fuzz_each_line(const uint8_t *data, size_t size, void (*take)(void *context, fuzz_bytes line),
                    void *context) {
    for (size_t start = 0, count = 0; start < size && count < FUZZ_LINES_MAX; count++) {
        const uint8_t *end = memchr(data + start, '\n', size - start);
        size_t length = end ? (size_t)(end - data) - start : size - start;
        if (length > 0) {
            take(context, (fuzz_bytes){(const char *)data + start, length});
        }
        start += length + 1;
    }
}

static const fuzz_variable *variable_at(fuzz_bytes rest, const fuzz_variable *variables, size_t count) {
    for (size_t i = 0; i < count; i++) {
        size_t length = strlen(variables[i].name);
        if (length <= rest.length && memcmp(rest.data, variables[i].name, length) == 0) {
            return &variables[i];
        }
    }
    return NULL;
}

// With a null `to` it only measures.
UNTRACED static size_t expand(fuzz_bytes text, const fuzz_variable *variables, size_t count, char *to) {
    size_t length = 0;
    for (size_t at = 0; at < text.length;) {
        fuzz_bytes rest = {text.data + at, text.length - at};
        const fuzz_variable *variable = *rest.data == '$' ? variable_at(rest, variables, count) : NULL;
        const char *piece = variable ? variable->value : rest.data;
        for (size_t left = variable ? strlen(piece) : 1; left > 0; left--, length++) {
            if (to) {
                to[length] = *piece++;
            }
        }
        at += variable ? strlen(variable->name) : 1;
    }
    return length;
}

char *fuzz_expand(fuzz_bytes text, const fuzz_variable *variables, size_t count, size_t *length) {
    *length = expand(text, variables, count, NULL);
    char *copy = calloc(*length + 1, 1);
    FUZZ_REQUIRE(copy);
    expand(text, variables, count, copy);
    return copy;
}

int64_t fuzz_line_number(fuzz_bytes line, int64_t max) {
    int64_t number = 0;
    for (size_t i = 1; i < line.length && isdigit((unsigned char)line.data[i]); i++) {
        number = min_i64(max, number * 10 + line.data[i] - '0');
    }
    return number;
}

UNTRACED bool fuzz_is_utf8(const char *text, size_t length) {
    return utf8_valid_length(text, length) == length;
}

UNTRACED static bool has_control(const char *text, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if ((unsigned char)text[i] < ' ') {
            return true;
        }
    }
    return false;
}

cJSON *fuzz_require_json(const char *text, size_t length) {
    const char *end = NULL;
    cJSON *tree = cJSON_ParseWithLengthOpts(text, length, &end, false);
    bool is_json = cJSON_IsObject(tree) && end == text + length && !has_control(text, length) &&
                   fuzz_is_utf8(text, length);
    if (!is_json) {
        fprintf(stderr, "%.*s\n", (int)length, text);
    }
    FUZZ_REQUIRE(is_json);
    return tree;
}

void fuzz_require_written(json_writer *out) {
    FUZZ_REQUIRE(!out->overflowed);
    cJSON_Delete(fuzz_require_json(json_finish(out), out->length));
}
