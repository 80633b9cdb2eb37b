// A client's guess at a real-time game: the server's last state, and on top of it the moves that are still
// unanswered and the time that has passed. It runs the game's own rules, so the guess is wrong only where the
// server dates a move otherwise; the next state then puts it right.
#pragma once

#include "common/engine/run.h"

enum {
    PREDICTOR_MOVES_MAX = 64
};

typedef struct game_predictor {
    const game_def *game;
    game_rules rules;
    bool loaded;
    size_t move_count;
    timed_move moves[PREDICTOR_MOVES_MAX]; // The first follows the confirmed state.
    _Alignas(max_align_t) unsigned char confirmed[GAME_STATE_MAX];
} game_predictor;

// False for a game with no `load`, or rules that it cannot be played by.
bool predictor_init(game_predictor *self, const game_def *game, const game_rules *rules);
// Takes the `state` of any message, and lets go of the moves that it counts. False, changing nothing, for one
// that the game cannot load.
bool predictor_confirm(game_predictor *self, const char *state_json);
// Adds a move that is about to be sent. False if it is not to be sent: the game would refuse it or is over,
// or too many are unanswered.
bool predictor_move(game_predictor *self, const char *move, int64_t at_ms);
// Drops the unanswered moves, as when one has been refused or lost.
void predictor_forget(game_predictor *self);
// Fills `state`, of GAME_STATE_MAX bytes, with the game as it should be at that time. False before any state.
bool predictor_guess(const game_predictor *self, int64_t clock_ms, void *state);
