#include "common/engine/messages.h"

#include "common/engine/rules.h"

void message_open(json_writer *out, const char *type, int64_t request_id) {
    json_open(out, '{');
    json_string_field(out, "type", type);
    if (request_id != NO_REQUEST_ID) {
        json_int_field(out, "id", request_id);
    }
}

void message_error(json_writer *out, int64_t request_id, error_code code, const char *text) {
    message_open(out, "error", request_id);
    json_string_field(out, "code", error_name(code));
    json_string_field(out, "message", text ? text : error_message(code));
}

void message_setup_fields(json_writer *out, const run_setup *setup) {
    json_string_field(out, "game", setup->game->id);
    json_string_field(out, "mode", setup->mode->id);
    json_optional_int_field(out, "level", setup->level != 0, setup->level);
    json_int_field(out, "rulesVersion", setup->game->rules_version);
    json_key(out, "rules");
    rules_write(setup->game, &setup->rules, out);
}

void message_seed_field(json_writer *out, const game_seed *seed) {
    char text[SEED_TEXT_SIZE];
    if (seed) {
        seed_format(seed, text);
    }
    json_string_field(out, "seed", seed ? text : NULL);
}

void message_started(json_writer *out, int64_t request_id, const game_run *run, int64_t now_ms,
                     bool resumed) {
    message_open(out, "started", request_id);
    json_string_field(out, "runId", run->id);
    message_setup_fields(out, &run->setup);
    json_bool_field(out, "ranked", run->ranked);
    json_date_field(out, "date", run->day);
    json_string_field(out, "commitment", run->commitment);
    json_int_field(out, "clockMs", run_clock_ms(run, now_ms));
    json_bool_field(out, "resumed", resumed);
    json_key(out, "state");
    run->setup.game->write_state(run->state, false, out);
}

error_code message_moved(json_writer *out, int64_t request_id, game_run *run, const move_request *request,
                         int64_t now_ms) {
    message_open(out, "moved", request_id);
    json_string_field(out, "runId", run->id);
    return run_move(run, request, now_ms, out);
}

void message_over(json_writer *out, int64_t request_id, const run_outcome *outcome) {
    message_open(out, "over", request_id);
    json_string_field(out, "runId", outcome->run_id);
    json_string_field(out, "game", outcome->game->id);
    json_string_field(out, "mode", outcome->mode->id);
    json_string_field(out, "reason", end_reason_name(outcome->reason));
    json_int_field(out, "score", outcome->score);
    json_int_field(out, "level", outcome->level);
    json_bool_field(out, "ranked", outcome->ranked);
    const char *leaderboard = outcome->bots ? "bots" : "people";
    json_string_field(out, "leaderboard", outcome->ranked ? leaderboard : NULL);
    json_bool_field(out, "saved", outcome->saved);
    json_date_field(out, "date", outcome->day);
    message_seed_field(out, outcome->secret ? NULL : &outcome->seed);
    json_string_field(out, "commitment", outcome->commitment);
    json_optional_int_field(out, "best", outcome->rank != 0, outcome->best);
    json_optional_int_field(out, "rank", outcome->rank != 0, outcome->rank);
    json_bool_field(out, "newBest", outcome->new_best);
    json_int_field(out, "givenBackMs", outcome->given_back_ms);
}
