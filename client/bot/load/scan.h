// Picking a few fields out of JSON text without parsing the rest. A key is found wherever it first stands, at
// any depth, but never inside a string, whose quotes are escaped.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Borrowed text, with no terminator.
typedef struct span {
    const char *bytes;
    size_t length;
} span;

// The text from a key's value onwards; empty if there is no such key.
span scan_value(span json, const char *key);
// A string as it is written, less its quotes; empty if the value is anything else.
span scan_string(span json, const char *key);
// 0 if the value is not a number; UINT32_MAX if it is larger.
uint32_t scan_count(span json, const char *key);

bool span_equals(span text, const char *other);
bool span_starts_with(span text, const char *start);
