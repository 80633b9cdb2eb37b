// How a scenario file fared.
#pragma once

#include "common/protocol/json_reader.h"

enum {
    OUTCOME_TEXT_SIZE = 4096
};

// Texts are empty where they don't apply, and may end in part of a character.
typedef struct outcome {
    const char *path;
    bool unreadable;
    size_t line;      // 0 if the failure is no line's.
    json_fault cause; // Empty if it passed.
    char expected[OUTCOME_TEXT_SIZE];
    char actual[OUTCOME_TEXT_SIZE];
    char log[OUTCOME_TEXT_SIZE]; // Of a server that failed.
    int64_t duration_ms;
} outcome;
