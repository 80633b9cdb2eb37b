// The JSON of a scenario file: filling in kept values, matching, and finding a field by its path.
// `values` is an object that holds each kept value under its name.
#pragma once

#include "common/protocol/json_reader.h"

enum {
    PATTERN_PATH_SIZE = 128
};

// These give a copy with each ${name} filled in, for the caller to free; null on a fault.
char *pattern_fill_text(const char *text, const cJSON *values, json_fault *fault);
// Only with `wildcards` do "*" and "..." mean anything.
cJSON *pattern_fill(const cJSON *json, const cJSON *values, bool wildcards, json_fault *fault);

// If not, `path` names the first field that differs.
bool pattern_matches(const cJSON *pattern, const cJSON *actual, char path[PATTERN_PATH_SIZE]);
// The item at a path such as "players.0.id"; null if there is none.
const cJSON *pattern_find(const cJSON *json, const char *path);
