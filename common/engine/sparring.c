#include "common/engine/sparring.h"

#include "common/engine/fields.h"
#include "common/engine/house.h"
#include "common/engine/json_lookup.h"
#include "common/engine/snapshot.h"

#define BOT_ID "house"

static void think(sparring *self, uint64_t whim) {
    int64_t from_ms = max_i64(run_status(&self->run).ready_ms, self->run.latest_ms);
    self->move_ms = from_ms + house_think_ms(self->strength, whim);
}

void sparring_begin(sparring *self, const game_run *player, bot_strength strength, uint64_t whim) {
    self->run = (game_run){.id = BOT_ID,
                           .setup = player->setup,
                           .state = self->state,
                           .log = {.moves = self->moves, .capacity = LOCAL_LOG_MAX}};
    self->strength = strength;
    run_start(&self->run, 0);
    think(self, whim);
}

void sparring_write_saved(json_writer *out, const sparring *self, int64_t clock_ms) {
    json_open_field(out, "rival", '{');
    json_string_field(out, "house", house_name(self->strength));
    snapshot_write_fields(out, &self->run, clock_ms);
    json_close(out, '}');
}

bool sparring_restore(sparring *self, const game_run *player, const char *snapshot, uint64_t whim) {
    const char *saved = json_lookup(snapshot, "rival");
    char name[RULE_TEXT_SIZE] = "";
    if (!json_lookup_text(saved, "house", name, sizeof name) || house_named(name) == BOT_STRENGTH_COUNT) {
        return false;
    }
    sparring_begin(self, player, house_named(name), whim);
    // It may have used up its moves before the player.
    bool is_read = snapshot_read_progress(saved, &self->run) || run_status(&self->run).over;
    self->run.paused = false;
    self->run.origin_ms = 0;
    think(self, whim);
    return is_read;
}

void sparring_write_racer(json_writer *out, bot_strength strength, const game_run *run) {
    bool is_bot = strength < BOT_STRENGTH_COUNT;
    json_string_field(out, FIELD(playerId), is_bot ? BOT_ID : LOCAL_PLAYER_ID);
    json_string_field(out, FIELD(name), is_bot ? house_title(strength) : LOCAL_PLAYER_NAME);
    json_bool_field(out, FIELD(bot), is_bot);
    json_string_field(out, FIELD(house), is_bot ? house_name(strength) : NULL);
    json_string_field(out, FIELD(runId), run->id);
}

void sparring_write_started(json_writer *out, const sparring *self, const game_run *player) {
    json_bool_field(out, FIELD(rated), false);
    json_bool_field(out, FIELD(byTime), false);
    json_open_field(out, FIELD(racers), '[');
    json_open(out, '{');
    sparring_write_racer(out, BOT_STRENGTH_COUNT, player);
    json_close(out, '}');
    json_open(out, '{');
    sparring_write_racer(out, self->strength, &self->run);
    json_close(out, '}');
    json_close(out, ']');
}

int64_t sparring_due_ms(const sparring *self) {
    return run_status(&self->run).over ? INT64_MAX : min_i64(self->move_ms, run_due_ms(&self->run, 0));
}

static void open_rival(json_writer *out, const sparring *self) {
    message_open(out, "rival", NO_REQUEST_ID);
    json_string_field(out, FIELD(playerId), BOT_ID);
    json_string_field(out, FIELD(runId), self->run.id);
}

void sparring_tell(json_writer *out, const sparring *self, int64_t clock_ms) {
    open_rival(out, self);
    json_int_field(out, FIELD(clockMs), clock_ms);
    json_key(out, FIELD(state));
    self->run.setup.game->write_state(self->state, false, out);
}

bool sparring_act(sparring *self, uint64_t whim, json_writer *out) {
    int64_t clock_ms = sparring_due_ms(self);
    if (run_catch_up(&self->run, clock_ms, 0)) {
        sparring_tell(out, self, clock_ms);
        return false;
    }
    char move[MOVE_TEXT_SIZE];
    self->run.setup.game->suggest(self->state, self->strength, whim >> 32, move);
    open_rival(out, self);
    error_code error =
        run_move(&self->run, &(move_request){.text = move, .ply = -1, .made_at_ms = -1}, clock_ms, out);
    ENGINE_ASSERT(!error);
    think(self, (uint32_t)whim);
    return true;
}

void sparring_end(sparring *self, const game_run *player) {
    if (run_status(player).over == END_RESIGNED) {
        run_receive(&self->run, (timed_move){player->end_ms, ARRIVAL_LEFT});
    }
    run_stop(&self->run, END_ABANDONED, player->end_ms);
}
