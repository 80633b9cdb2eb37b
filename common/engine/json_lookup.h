// Picks values out of JSON text, with no heap, for a game that loads its own public state. It is safe on any
// terminated text, but does not check that the whole is valid.
#pragma once

#include "common/engine/base.h"

// Where the value at a path such as "board.rows.3" starts, to look further from; "" is the text itself. Null
// if there is none, if it is null, or if `json` is null.
const char *json_lookup(const char *json, const char *path);
// Walks a list's items, or an object's fields from their keys. Null after the last.
const char *json_lookup_first(const char *json, const char *path);
const char *json_lookup_next(const char *at);
// These are false unless the value is of that kind, and fits.
bool json_lookup_int(const char *json, const char *path, int64_t min, int64_t max, int64_t *value);
bool json_lookup_bool(const char *json, const char *path, bool *value);
// Only a string with no escapes.
bool json_lookup_text(const char *json, const char *path, char *text, size_t size);
