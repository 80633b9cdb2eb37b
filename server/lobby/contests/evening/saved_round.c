#include "server/lobby/contests/evening/saved_round.h"

#include <stdlib.h>
#include <string.h>

#include "common/protocol/setup_reader.h"
#include "server/lobby/play/saved_runs.h"

// Of how a run ended, only a win bears on its place.
static void write_mark(json_writer *out, const round_runner *runner) {
    json_string_field(out, "runId", runner->run_id);
    json_int_field(out, "score", runner->mark.status.score);
    json_int_field(out, "ply", runner->mark.status.ply);
    json_bool_field(out, "won", runner->mark.status.over == END_WON);
    json_int_field(out, "endMs", runner->mark.clock_ms);
    json_bool_field(out, "forfeits", runner->mark.forfeits);
}

static void read_mark(const cJSON *fields, round_runner *runner) {
    text_copy(runner->run_id, sizeof runner->run_id, message_text(fields, "runId"));
    runner->mark = (race_mark){
        .status = {.score = message_long(fields, "score"),
                   .ply = message_int(fields, "ply"),
                   .over = message_flag(fields, "won") ? END_WON : END_ABANDONED},
        .clock_ms = message_long(fields, "endMs"),
        .forfeits = message_flag(fields, "forfeits"),
    };
    runner->round->has_finisher |= runner->mark.status.ply > 0;
}

void saved_round_write(suspension *to, const evening_round *round) {
    const tournament *self = round->tournament;
    json_writer out = suspension_open(to);
    json_string_field(&out, "evening", self->record.code);
    json_open_field(&out, "round", '{');
    json_string_field(&out, "id", round->id);
    json_int_field(&out, "number", self->record.round + 1);
    message_seed_field(&out, &round->setup.seed);
    json_int_field(&out, "clockMs", lobby_now_ms(self->lobby) - round->started_ms);
    json_int_field(&out, "limitMs", round->limit_ms);
    json_close(&out, '}');
    suspension_keep(to, &out);
    for (size_t i = 0; i < round->count; i++) {
        const round_runner *runner = round->runners[i];
        out = suspension_open(to);
        json_string_field(&out, "evening", self->record.code);
        json_open_field(&out, "runner", '{');
        saved_write_player(&out, &runner->entrant->record.player);
        if (runner->run) {
            saved_run_write(&out, runner->run);
        } else {
            write_mark(&out, runner);
        }
        json_close(&out, '}');
        suspension_keep(to, &out);
    }
}

evening_round *saved_round_read(resumption *from, tournament *self, void (*on_over)(evening_round *round)) {
    const cJSON *fields = json_field(from->snapshot, "round");
    int32_t number = message_int(fields, "number");
    game_run planned;
    if (number != self->record.round + 1 ||
        tournament_plan(from->lobby, &self->record, number, &planned).reason ||
        !setup_read_seed(fields, &planned.setup.seed, &from->fault)) {
        json_fail(&from->fault, "its tournament cannot play that round");
        return NULL;
    }
    evening_round *round = round_create(self, message_text(fields, "id"), &planned.setup,
                                        message_long(fields, "limitMs"), on_over);
    round->started_ms -= message_long(fields, "clockMs");
    round_changed(round);
    return round;
}

// The first run is dealt, which may be slow, and the rest start from a copy.
static saved_run read_run(const cJSON *fields, evening_round *round, json_fault *fault) {
    if (!round->dealt) {
        saved_run first = saved_run_read(fields, fault);
        round->dealt = memcpy(system_allocate(sizeof first.dealt), first.dealt, sizeof first.dealt);
        return first;
    }
    return saved_run_read_dealt(fields, round->dealt, fault);
}

void saved_round_read_runner(resumption *from, evening_round *round) {
    const cJSON *fields = json_field(from->snapshot, "runner");
    tournament_entrant *entrant = entrant_find(round->tournament, message_text(fields, "player.id"));
    if (!entrant_is_listed(entrant) || entrant->contest) {
        return;
    }
    if (!json_field(fields, "replay")) {
        read_mark(fields, round_add(round, entrant, NULL));
        return;
    }
    saved_run saved = read_run(fields, round, &from->fault);
    if (saved.document && !json_failed(&from->fault)) {
        round_add(round, entrant, saved_run_restore(from, &saved));
    }
    free(saved.document);
}
