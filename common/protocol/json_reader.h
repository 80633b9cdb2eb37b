// Strict reading of JSON with cJSON, which by itself cuts strings at a NUL, accepts trailing garbage and
// saturates numbers.
#pragma once

#include <cJSON.h>

#include "common/engine/json_writer.h"

enum {
    JSON_DEPTH_MAX = 32,
    JSON_FAULT_SIZE = 200,
};

// The first thing found wrong, in words for whoever wrote the text. Empty while all is well.
typedef struct json_fault {
    char message[JSON_FAULT_SIZE];
    size_t offset; // Of a syntax fault, in bytes.
} json_fault;

static inline bool json_failed(const json_fault *fault) {
    return fault->message[0] != '\0';
}

// Records a fault unless there is one already. Returns false, for the caller to pass on.
bool json_fail(json_fault *fault, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Parses exactly one JSON value. The caller frees it with cJSON_Delete. Null on a fault.
cJSON *json_parse(const char *text, size_t length, json_fault *fault);

// The same for a client's message, where \u0000 and half a surrogate pair read as U+0001. No field takes
// that, so the request is refused for what it is, under its id.
cJSON *json_parse_message(const char *text, size_t length, json_fault *fault);

// Null counts as absent. A field of the wrong type is a fault, and reads as absent.
const cJSON *json_field(const cJSON *object, const char *key);
const cJSON *json_read_object(const cJSON *object, const char *key, json_fault *fault);
const cJSON *json_read_array(const cJSON *object, const char *key, json_fault *fault);
const char *json_read_string(const cJSON *object, const char *key, json_fault *fault);
// Here absence is a fault too.
const char *json_require_string(const cJSON *object, const char *key, json_fault *fault);
bool json_read_bool(const cJSON *object, const char *key, json_fault *fault);
int64_t json_read_int(const cJSON *object, const char *key, int64_t min, int64_t max, int64_t absent,
                      json_fault *fault);

// Whether the item is a whole number that fits 53 bits.
bool json_as_int(const cJSON *item, int64_t *value);
