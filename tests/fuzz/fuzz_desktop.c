// A server's messages, one a line, into all that the desktop client works out without a window.
//
//   {...}   a message, or a route's playback
//   +MS     that much time passes
//   >MOVE   the player swaps two gems
//   <       the player walks away from the run
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "client/sdl/core/format.h"
#include "client/sdl/games/match3/director.h"
#include "client/sdl/games/match3/effects.h"
#include "client/sdl/net/state.h"
#include "client/sdl/play/tally.h"
#include "client/sdl/play/words.h"
#include "client/sdl/race/field.h"
#include "client/sdl/race/words.h"
#include "client/sdl/records/plot.h"
#include "client/sdl/records/tape.h"
#include "client/sdl/review/reading.h"
#include "tests/fuzz/support/fuzz.h"

enum {
    FRAME_MS = 110,
    FRAMES_A_LINE = 4,
    PASS_MAX_MS = 3600 * 1000,
};

typedef struct desktop {
    client_state state;
    gem_director director;
    gem_effects effects;
    play_tally tally;
    race_field field;
    int64_t now_ms;
} desktop;

static void on_scene(void *listener, const gem_scene *scene, double start_ms) {
    effects_add_scene(listener, scene, start_ms);
}

// The drawing code uses hues, powers and tints as indices, and turns places into pixels.
static void check_picture(const desktop *self) {
    gem_pose pose;
    director_pose(&self->director, (double)self->now_ms, &pose);
    for (const gem_piece *piece = pose.pieces; piece < pose.pieces + pose.count; piece++) {
        FUZZ_REQUIRE(piece->gem.hue < HUE_COUNT && piece->gem.power <= POWER_WRAPPED);
        FUZZ_REQUIRE(isfinite(piece->x + piece->y + piece->scale + piece->squash + piece->alpha));
    }
    for (int i = 0; i < self->effects.count; i++) {
        const gem_effect *effect = &self->effects.list[i];
        FUZZ_REQUIRE(effect->tint >= 0 && effect->tint < TINT_COUNT + (effect->kind == EFFECT_RAYS));
        FUZZ_REQUIRE(isfinite(effect->x + effect->y + effect->size + effect->reach));
    }
}

static void run_frame(desktop *self) {
    const int64_t now_ms = self->now_ms += FRAME_MS;
    const int64_t clock_ms = state_clock_ms(&self->state, now_ms);
    director_advance(&self->director, (double)now_ms);
    director_send(&self->director, (double)now_ms, clock_ms);
    effects_expire(&self->effects, (double)now_ms);
    check_picture(self);
    tally_count_to(&self->tally, self->director.score, now_ms);
    tally_reach(&self->tally, self->director.state, now_ms);
    tally_set_clock(&self->tally, clock_ms);
    FUZZ_REQUIRE(isfinite(tally_level_share(&self->tally, tally_score(&self->tally, now_ms))));
    for (int i = 0; i < self->field.count; i++) {
        const race_racer *racer = &self->field.racers[i];
        FUZZ_REQUIRE(race_field_row(&self->field, i) < self->field.count);
        race_progress(racer->state, race_racer_clock_ms(racer, now_ms));
        race_machine_label(racer->who);
        race_rating(racer->who, "rating");
    }
}

static void put_into_words(const cJSON *message) {
    format_age(message_text(message, "at"), 0);
    play_stakes_of(message, false, false);
    play_heading(message, NULL);
    play_remark(message, false);
    play_sequel_of(message);
    play_proof_of(message_text(message, "seed"), message_text(message, "commitment"));
    race_waiting_for(message, "p1");
    race_headline(message, "p1");
    race_battle_verdict(message, "p1");
    race_series_verdict(message_item(message, "series"), message, message, "p1");
    race_terms(message);
    race_ghost_outcome(0, message);
    MESSAGE_EACH (place, message, "places") {
        race_rating_change(place);
    }
}

static void watch_playback(desktop *self, const cJSON *playback) {
    replay_tape tape;
    if (tape_open(&tape, playback, playback)) {
        tape_set_playing(&tape, true);
        tape_advance(&tape, FRAME_MS);
        tape_seek(&tape, (double)tape.end_ms / 2);
        tape_step_to(&tape, tape.made + 1);
        FUZZ_REQUIRE(tape.made >= 0 && tape.made <= tape.count);
        review_loss(tape_judgement(&tape, tape_latest_move(&tape, 0), playback));
        director_show(&self->director, tape_state(&tape, 0));
        tape_close(&tape);
    }
}

static void read_review(desktop *self, const cJSON *review) {
    review_reading reading;
    review_read(&reading, review, "");
    review_verdict(&reading, &reading, false);
    review_omission(review, &reading);
    const int64_t scored = reading.points[reading.moves].scored;
    const float down = plot_down(plot_axis_over(0, scored + 1), scored);
    FUZZ_REQUIRE(down >= -0.001F && down <= 1);
    MESSAGE_EACH (position, review, "costliest") {
        const char *best = message_text(review_turn_of(review, position), "best");
        director_show(&self->director, message_item(position, "state"));
        director_play(&self->director, review_choice(position, best), 1, (double)self->now_ms);
    }
}

static void show(desktop *self, const cJSON *message) {
    const cJSON *state = message_item(message, "state");
    const int rival = race_field_find(&self->field, "playerId", message_text(message, "playerId"));
    if (message_has(message, "racers")) {
        race_field_begin(&self->field, message, self->now_ms);
    } else if (rival >= 0) {
        race_racer_report(&self->field.racers[rival], message, message_long(message, "clockMs"),
                          self->now_ms);
    }
    race_field_hold(&self->field, self->state.clock_held, self->now_ms);
    if (message_is(message, "type", "started")) {
        const gems_board before = self->director.board;
        tally_reset(&self->tally, message_item(message, "rules"), state);
        self->tally.running = true;
        director_show(&self->director, state);
        director_enter(&self->director, SCENE_DEAL, &before, (double)self->now_ms);
    } else if (state || message_is(message, "type", "error")) {
        director_play(&self->director, message, 1, (double)self->now_ms);
    }
}

static void take_message(desktop *self, fuzz_bytes line) {
    cJSON *message = json_parse_message(line.data, line.length, &(json_fault){0});
    if (cJSON_IsObject(message) && !(state_take(&self->state, message, self->now_ms) & STATE_IGNORE)) {
        show(self, message);
        put_into_words(message);
        watch_playback(self, message);
        read_review(self, message);
    }
    cJSON_Delete(message);
    state_sweep(&self->state);
}

static void swap_gems(desktop *self, fuzz_bytes line) {
    char text[GEMS_MOVE_SIZE] = "";
    gems_move move;
    memcpy(text, line.data + 1, line.length < sizeof text ? line.length - 1 : sizeof text - 1);
    if (gems_read_move(text, self->director.board.size, &move)) {
        director_request(&self->director, move);
    }
}

static void take_line(void *context, fuzz_bytes line) {
    desktop *self = context;
    if (line.data[0] == '+') {
        self->now_ms += fuzz_line_number(line, PASS_MAX_MS);
    } else if (line.data[0] == '>') {
        swap_gems(self, line);
    } else if (line.data[0] == '<') {
        state_leave_run(&self->state);
    } else {
        take_message(self, line);
    }
    for (int frame = 0; frame < FRAMES_A_LINE; frame++) {
        run_frame(self);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static desktop self;
    memset(&self, 0, sizeof self);
    self.director.on_scene = on_scene;
    self.director.listener = &self.effects;
    tally_reset(&self.tally, NULL, NULL);
    fuzz_each_line(data, size, take_line, &self);
    race_field_clear(&self.field);
    director_clear(&self.director);
    state_clear(&self.state);
    state_sweep(&self.state);
    return 0;
}
