// Players of a chosen skill and pace, who play Match-3 through the engine's runs, the same on every machine.
#pragma once

#include "common/engine/run.h"

typedef struct model_player {
    int skill_percent; // The chance of the strong strategy's move; else it is any legal one.
    int64_t think_ms;  // The mean: each thought takes from half of it to half as much again.
} model_player;

typedef struct model_result {
    int64_t score;
    int64_t end_ms;
    int64_t locked_ms; // How long the board was moving.
    end_reason reason;
} model_result;

// `game_number` picks the seed and the players' chances.
model_result model_play(run_setup setup, uint32_t game_number, model_player player);
// Both play one seed: in a battle against each other, and else side by side.
void model_race(run_setup setup, uint32_t game_number, const model_player players[2],
                model_result results[2]);
