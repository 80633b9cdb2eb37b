// Runs in a suspension. Each is read and played through before anything is built from it.
#pragma once

#include "common/protocol/replay_reader.h"
#include "server/lobby/play/runs.h"
#include "server/lobby/session/suspension.h"

typedef struct saved_run {
    const cJSON *fields;
    replay_document *document; // The caller frees it.
    alignas(max_align_t) unsigned char dealt[GAME_STATE_MAX];
} saved_run;

void saved_run_write(json_writer *out, const live_run *live);
// Of any object with a `replay`. Sets the fault if this build cannot play it.
saved_run saved_run_read(const cJSON *fields, json_fault *fault);
// The same for a run whose first state is known, in a block of GAME_STATE_MAX; with null it is dealt.
saved_run saved_run_read_dealt(const cJSON *fields, const void *dealt, json_fault *fault);
// Plays on to where the game was. Says why it cannot; null on success.
const char *saved_run_play(const saved_run *saved, void *state);
// Gives a run that was read with no fault back to its `player`.
live_run *saved_run_restore(const resumption *from, const saved_run *saved);
