// JSON that a person typed: cJSON reads it, its slips are named in plain words, and every item knows its
// line.
#pragma once

#include "common/protocol/text_file.h"

// The caller frees the tree with cJSON_Delete. Null on a fault, which names its line.
cJSON *json_source_parse(const text_file *file, json_fault *fault);
// Where an item of such a tree stands. A tree's `valueint` fields hold these; read numbers with json_as_int.
int json_source_line(const cJSON *item);
// Like json_fail, with the line in front and any control character shown as "?".
bool json_source_fail(json_fault *fault, int line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
