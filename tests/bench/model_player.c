#include "tests/bench/model_player.h"

#include <stdalign.h>

enum {
    LOG_MAX = 1024,
    REPLY_SIZE = 64 * 1024,
};

typedef struct seat {
    model_player player;
    game_run run;
    game_seed chance; // A key of its own, so it says nothing of the gems.
    uint32_t draws;
    int64_t due_ms;
    int64_t locked_ms;
    timed_move moves[LOG_MAX];
    alignas(max_align_t) unsigned char state[GAME_STATE_MAX];
} seat;

static uint32_t draw(seat *self, int64_t bound) {
    return random_draw(&self->chance, 0, &self->draws, (uint32_t)bound);
}

static void think(seat *self) {
    int64_t mean_ms = self->player.think_ms;
    self->due_ms = run_status(&self->run).ready_ms + mean_ms / 2 + draw(self, mean_ms + 1);
}

static void sit(seat *self, run_setup setup, uint32_t game_number, model_player player, uint8_t side) {
    setup.seed =
        (game_seed){{(uint8_t)game_number, (uint8_t)(game_number >> 8), (uint8_t)(game_number >> 16)}};
    *self = (seat){.player = player, .run = {.setup = setup, .state = self->state}, .chance = setup.seed};
    self->chance.bytes[SEED_BYTES - 1] = 1 + side;
    self->run.log = (move_log){.moves = self->moves, .capacity = LOG_MAX};
    ENGINE_ASSERT(!run_start(&self->run, 0));
    think(self);
}

// Returns whether a move was made.
static bool take_turn(seat *self) {
    static char reply[REPLY_SIZE];
    run_catch_up(&self->run, self->due_ms, 0);
    if (run_status(&self->run).over) {
        return false;
    }
    char text[MOVE_TEXT_SIZE];
    bot_strength strength = (int)draw(self, 100) < self->player.skill_percent ? BOT_STRONG : BOT_SIMPLE;
    self->run.setup.game->suggest(self->state, strength, draw(self, INT32_MAX), text);
    json_writer out = json_writer_over(reply, sizeof reply);
    ENGINE_ASSERT(!run_move(&self->run, &(move_request){.text = text, .ply = -1, .made_at_ms = -1},
                            self->due_ms, &out));
    self->locked_ms += run_status(&self->run).ready_ms - self->due_ms;
    think(self);
    return true;
}

static model_result result_of(const seat *self) {
    game_status status = run_status(&self->run);
    return (model_result){status.score, max_i64(self->run.end_ms, status.ready_ms), self->locked_ms,
                          status.over};
}

model_result model_play(run_setup setup, uint32_t game_number, model_player player) {
    static seat alone;
    sit(&alone, setup, game_number, player, 0);
    while (take_turn(&alone)) {
    }
    return result_of(&alone);
}

void model_race(run_setup setup, uint32_t game_number, const model_player players[2],
                model_result results[2]) {
    static seat seats[2];
    sit(&seats[0], setup, game_number, players[0], 0);
    sit(&seats[1], setup, game_number, players[1], 1);
    while (seats[0].due_ms < INT64_MAX || seats[1].due_ms < INT64_MAX) {
        size_t mover = seats[1].due_ms < seats[0].due_ms;
        if (!take_turn(&seats[mover])) {
            seats[mover].due_ms = INT64_MAX;
        } else if (run_is_battle(&seats[mover].run)) {
            run_receive(&seats[!mover].run, run_sent(&seats[mover].run));
        }
    }
    results[0] = result_of(&seats[0]);
    results[1] = result_of(&seats[1]);
}
