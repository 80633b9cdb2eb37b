// One run, straight on the engine. A refused move changes nothing but the time, and whatever is played
// replays. It is built once for each game, which FUZZ_GAME names.
//
//   {...}   a `play` request until one has started the run, and then a `move`; $hint is a legal move
//   +MS     that much time passes
//   *N      a bot makes that many moves
//   "ply"   a line with that key and a "board" is a state, which a predictor loads and plays on from
#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

#include "common/engine/predictor.h"
#include "common/games/games.h"
#include "common/protocol/commitment.h"
#include "common/protocol/levels_reader.h"
#include "common/protocol/request_reader.h"
#include "tests/fuzz/support/fuzz.h"
#include "tests/fuzz/support/replays.h"

enum {
    MOVES_MAX = 100,
    GUESSED_MOVES = 8,
    MESSAGE_SIZE = 256 * 1024,
    ROUND_TRIP_MS = 120,
    PASS_MAX_MS = 2 * 3600 * 1000,
};

typedef struct table {
    alignas(max_align_t) unsigned char state[GAME_STATE_MAX];
    timed_move moves[MOVES_MAX];
    play_message play;
    game_run run;
    bool started;
    int64_t now_ms;
} table;

static bool is_live(const table *self) {
    return self->started && !run_status(&self->run).over && !self->run.is_aside &&
           self->run.log.count < MOVES_MAX;
}

static void start(table *self, cJSON *message) {
    static const level_book *levels;
    levels = levels ? levels : levels_load(NULL, &(json_fault){0});
    cJSON_DeleteItemFromObjectCaseSensitive(message, "game");
    cJSON_AddStringToObject(message, "game", FUZZ_GAME);
    if (!request_read_play(message, &self->play, &(json_fault){0}) ||
        !text_equal(self->play.request.game->id, FUZZ_GAME)) {
        return;
    }
    const play_request *request = &self->play.request;
    solo_context context = {.seed = {{1}}, .campaign = levels_campaign(levels, request->game)};
    if (!solo_plan_run(request, &context, &self->run).reason) {
        self->run.state = self->state;
        self->run.log = (move_log){.moves = self->moves, .capacity = MOVES_MAX};
        commitment_of(&self->run.setup.seed, self->run.commitment);
        self->started = !run_start(&self->run, self->now_ms);
        FUZZ_REQUIRE(self->started || request->board);
    }
}

static char text[MESSAGE_SIZE];

static error_code make_move(table *self, move_request request) {
    alignas(max_align_t) unsigned char before[GAME_STATE_MAX];
    memcpy(before, self->state, sizeof before);
    json_writer out = json_writer_over(text, sizeof text);
    json_open(&out, '{');
    request.round_trip_ms = ROUND_TRIP_MS;
    error_code error = run_move(&self->run, &request, self->now_ms, &out);
    json_close(&out, '}');
    if (!error) {
        fuzz_require_written(&out);
    } else if (error != ERROR_NO_RUN) {
        if (run_status(&self->run).change_ms) {
            self->run.setup.game->advance(before, run_status(&self->run).ready_ms);
        }
        FUZZ_REQUIRE(memcmp(before, self->state, sizeof before) == 0);
    }
    return error;
}

static void play_as_bot(table *self, int64_t count) {
    for (; count > 0 && is_live(self); count--) {
        char move[MOVE_TEXT_SIZE];
        bot_strength strength = (bot_strength)(count % BOT_STRENGTH_COUNT);
        self->run.setup.game->suggest(self->state, strength, (uint64_t)self->now_ms, move);
        error_code error = make_move(self, (move_request){.text = move, .ply = -1, .made_at_ms = -1});
        FUZZ_REQUIRE(!error || error == ERROR_NO_RUN || self->run.setup.mode->kind == MODE_TUTORIAL);
    }
}

static void guess_from(const table *self, const char *state_json) {
    static game_predictor predictor;
    const game_def *game = self->run.setup.game;
    if (!predictor_init(&predictor, game, &self->run.setup.rules) ||
        !predictor_confirm(&predictor, state_json)) {
        return;
    }
    for (int64_t i = 0; i < GUESSED_MOVES; i++) {
        alignas(max_align_t) unsigned char guessed[GAME_STATE_MAX];
        char move[MOVE_TEXT_SIZE];
        FUZZ_REQUIRE(predictor_guess(&predictor, self->now_ms * i, guessed));
        json_writer out = json_writer_over(text, sizeof text);
        game->write_state(guessed, false, &out);
        fuzz_require_written(&out);
        game->suggest(self->state, BOT_SIMPLE, (uint64_t)i, move);
        predictor_move(&predictor, move, self->now_ms * i);
    }
}

static void take_request(table *self, fuzz_bytes line) {
    char hint[MOVE_TEXT_SIZE] = "";
    if (is_live(self)) {
        self->run.setup.game->suggest(self->state, BOT_SIMPLE, 0, hint);
    }
    size_t length = 0;
    char *expanded = fuzz_expand(line, &(fuzz_variable){"$hint", hint}, 1, &length);
    cJSON *message = json_parse_message(expanded, length, &(json_fault){0});
    move_request request;
    if (cJSON_IsObject(message) && !self->started) {
        start(self, message);
    } else if (is_live(self) && json_field(message, "ply") && json_field(message, "board")) {
        guess_from(self, expanded);
    } else if (is_live(self) && request_read_move(message, &request, &(json_fault){0})) {
        make_move(self, request);
    }
    cJSON_Delete(message);
    free(expanded);
}

static void take_line(void *context, fuzz_bytes line) {
    table *self = context;
    if (line.data[0] == '+') {
        self->now_ms += fuzz_line_number(line, PASS_MAX_MS);
    } else if (line.data[0] == '*') {
        play_as_bot(self, fuzz_line_number(line, MOVES_MAX));
    } else {
        take_request(self, line);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    table self = {0};
    fuzz_each_line(data, size, take_line, &self);
    if (self.started) {
        if (!run_status(&self.run).over) {
            run_stop(&self.run, END_RESIGNED, self.now_ms);
        }
        replay recorded = replay_of(&self.run);
        fuzz_require_round_trip(&recorded);
    }
    return 0;
}
