// A house bot plays a whole game at its real pace, with the same result on every machine.
#pragma once

#include "common/engine/run.h"

enum {
    SEEDS = 1000
};

typedef struct bot_result {
    game_seed seed;
    game_status end;
    int32_t stars; // 0 unless it won.
} bot_result;

// `seed`, below SEEDS, takes the place of the setup's own. `log` is optional, and gets the moves that fit.
bot_result bot_game_play(run_setup setup, uint32_t seed, bot_strength strength, move_log *log);
