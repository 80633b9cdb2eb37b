#include "server/lobby/play/saved_runs.h"

#include <stdlib.h>
#include <string.h>

#include "common/engine/snapshot.h"

void saved_run_write(json_writer *out, const live_run *live) {
    json_string_field(out, FIELD(notes), live->notes);
    snapshot_write_fields(out, &live->run, lobby_now_ms(live->player->lobby));
}

const char *saved_run_play(const saved_run *saved, void *state) {
    const replay *recorded = &saved->document->replay;
    const game_def *game = recorded->setup.game;
    memcpy(state, saved->dealt, game->state_size);
    const char *cause = NULL;
    for (size_t i = 0; i < recorded->move_count && !cause; i++) {
        cause = replay_step(game, state, &recorded->moves[i], NULL);
    }
    if (!cause && game->status(state).change_ms) {
        game->advance(state, message_long(saved->fields, "changedMs"));
    }
    bool is_live = json_field(saved->fields, "runId") && !json_field(saved->fields, "finishedAfter");
    return !cause && is_live && game->status(state).over ? "it is over" : cause;
}

saved_run saved_run_read(const cJSON *fields, json_fault *fault) {
    return saved_run_read_dealt(fields, NULL, fault);
}

saved_run saved_run_read_dealt(const cJSON *fields, const void *dealt, json_fault *fault) {
    saved_run saved = {.fields = fields, .document = replay_read(json_field(fields, "replay"), fault)};
    alignas(max_align_t) unsigned char state[GAME_STATE_MAX];
    const char *cause = saved.document ? NULL : "it has no replay";
    if (dealt) {
        memcpy(saved.dealt, dealt, sizeof saved.dealt);
    } else if (saved.document) {
        cause = run_deal(&saved.document->replay.setup, saved.dealt);
    }
    cause = cause ? cause : saved_run_play(&saved, state);
    if (cause) {
        json_fail(fault, "%s", cause);
    }
    return saved;
}

live_run *saved_run_restore(const resumption *from, const saved_run *saved) {
    lobby_player *player = saved_player(from, saved->fields);
    char *snapshot = cJSON_PrintUnformatted(saved->fields);
    ENGINE_ASSERT(snapshot);
    runs_restore(player, saved->document->replay.setup.game, snapshot, saved->dealt);
    free(snapshot);
    return player->run;
}

// A run that has company is written by its observer.
static void suspend(lobby *self, suspension *to) {
    size_t cursor = 0;
    for (lobby_player *player; (player = table_next(&self->players, &cursor));) {
        if (player->run && !player->run->company.observer) {
            json_writer out = suspension_open(to);
            saved_write_player(&out, &player->record);
            saved_run_write(&out, player->run);
            suspension_keep(to, &out);
            runs_discard(player->run);
        }
    }
}

static bool resume(resumption *from) {
    if (!json_field(from->snapshot, "player")) {
        return false;
    }
    saved_run saved = saved_run_read(from->snapshot, &from->fault);
    if (saved.document && !json_failed(&from->fault)) {
        saved_run_restore(from, &saved);
    }
    free(saved.document);
    return true;
}

const lobby_part saved_runs_part = {.suspend = suspend, .resume = resume};
