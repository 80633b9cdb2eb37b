// Solo play, the same with or without a server: what a `play` request starts, and what a run comes to.
#pragma once

#include "common/engine/run.h"

typedef struct play_request {
    const game_def *game;
    const game_mode *mode;
    int32_t level;            // 0 if not given.
    const game_seed *seed;    // Optional.
    const game_rules *rules;  // Optional changes to the mode's.
    const given_board *board; // Optional.
} play_request;

// What `over` tells.
typedef struct run_outcome {
    char run_id[ID_SIZE];
    char commitment[COMMITMENT_SIZE];
    const game_def *game;
    const game_mode *mode;
    game_seed seed;
    end_reason reason;
    int64_t score;
    int64_t given_back_ms;
    int32_t level;
    bool ranked;
    bool bots; // Its leaderboard.
    // Whoever stores the result fills in the rest.
    bool saved;
    bool new_best;
    int64_t best;
    int64_t rank; // 0 while unknown.
} run_outcome;

// Sets the run's `setup` and `ranked`. `fresh_seed` is used unless the request has one of its own. Says why
// the request cannot be played; null on success.
const char *solo_plan(const play_request *request, const game_seed *fresh_seed, game_run *run);
// For a run that is over. `by_bot` is whether its player has said that they are one.
run_outcome solo_outcome(const game_run *run, bool by_bot);
