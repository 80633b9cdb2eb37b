// A finished run, written out and played again.
#pragma once

#include "common/engine/run.h"

enum {
    REPLAY_FORMAT = 1
};

// It points into whatever it was made from.
typedef struct replay {
    run_setup setup;
    const char *commitment;
    const timed_move *moves;
    size_t move_count;
    int64_t end_ms;
    int64_t score;
    end_reason reason;
} replay;

replay replay_of(const game_run *run);
// Enough room for replay_write.
size_t replay_size_max(const replay *recorded);
void replay_write(const replay *recorded, json_writer *out);
// The same without its braces.
void replay_write_fields(const replay *recorded, json_writer *out);

// Plays a recorded move or arrival on a state from run_deal; `effects` is optional. Says why it cannot have
// been made; null on success.
const char *replay_step(const game_def *game, void *state, const timed_move *move, json_writer *effects);
// After the last move: lets the clock run to the end, and stops the game if its player or server did.
void replay_finish(const replay *recorded, void *state);
// Plays it all on a state from run_deal, and writes the fields `start`, `turns` and `end`.
void replay_write_playback(const replay *recorded, void *state, json_writer *out);
