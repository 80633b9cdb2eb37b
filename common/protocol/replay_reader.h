// Reads a replay, and checks that it tells the truth.
#pragma once

#include "common/engine/replay.h"
#include "common/protocol/json_reader.h"

enum {
    REPLAY_FILE_SIZE_MAX = 8 * 1024 * 1024
};

// A replay together with what it points to.
typedef struct replay_document {
    replay replay;
    given_board board;
    char commitment[COMMITMENT_SIZE];
    timed_move moves[];
} replay_document;

// The caller frees it. Null on a fault.
replay_document *replay_read(const cJSON *root, json_fault *fault);
// Plays it again. The fault names the first difference.
bool replay_verify(const replay *recorded, json_fault *fault);
