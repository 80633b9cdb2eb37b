#include "common/engine/predictor.h"

#include "common/engine/replay.h"
#include "common/engine/rules.h"

bool predictor_init(game_predictor *self, const game_def *game, const game_rules *rules) {
    *self = (game_predictor){.game = game, .rules = *rules};
    return game->load && !rules_fault(game, rules);
}

bool predictor_confirm(game_predictor *self, const char *state_json) {
    const game_def *game = self->game;
    _Alignas(max_align_t) unsigned char state[GAME_STATE_MAX];
    game->init(state, &self->rules, 0);
    if (!game->load(state, state_json)) {
        return false;
    }
    int64_t answered =
        self->loaded ? (int64_t)game->status(state).ply - game->status(self->confirmed).ply : 0;
    size_t kept =
        answered >= 0 && (size_t)answered <= self->move_count ? self->move_count - (size_t)answered : 0;
    for (size_t i = 0; i < kept; i++) {
        self->moves[i] = self->moves[self->move_count - kept + i];
    }
    self->move_count = kept;
    __builtin_memcpy(self->confirmed, state, game->state_size);
    self->loaded = true;
    return true;
}

// As on the server, a move cannot come before what has already happened.
static bool play(const game_def *game, void *state, timed_move move) {
    move.at_ms = max_i64(move.at_ms, game->status(state).ready_ms);
    return !replay_step(game, state, &move, NULL);
}

static void play_unanswered(const game_predictor *self, void *state) {
    __builtin_memcpy(state, self->confirmed, self->game->state_size);
    for (size_t i = 0; i < self->move_count; i++) {
        play(self->game, state, self->moves[i]);
    }
}

bool predictor_move(game_predictor *self, const char *move, int64_t at_ms) {
    timed_move timed = {.at_ms = min_i64(max_i64(at_ms, 0), RUN_CLOCK_MAX_MS)};
    if (!self->loaded || self->move_count == PREDICTOR_MOVES_MAX ||
        !text_copy(timed.text, sizeof timed.text, move)) {
        return false;
    }
    _Alignas(max_align_t) unsigned char state[GAME_STATE_MAX];
    play_unanswered(self, state);
    if (!play(self->game, state, timed)) {
        return false;
    }
    self->moves[self->move_count++] = timed;
    return true;
}

void predictor_forget(game_predictor *self) {
    self->move_count = 0;
}

bool predictor_guess(const game_predictor *self, int64_t clock_ms, void *state) {
    if (!self->loaded) {
        return false;
    }
    play_unanswered(self, state);
    if (!self->game->status(state).over) {
        self->game->advance(state, clock_ms);
    }
    return true;
}
