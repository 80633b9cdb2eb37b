// The offline requests that only read.
#include "common/engine/fields.h"
#include "common/engine/local.h"
#include "common/engine/local_parts.h"
#include "common/engine/review.h"
#include "common/engine/telemetry.h"

void local_progress(local_engine *self, const local_call *call, const game_def *game, int32_t from) {
    if (from < 1 || from > LEVELS_MAX) {
        local_refuse(self, call, ERROR_INVALID, "\"from\" must be a whole number from 1 to 1000");
        return;
    }
    json_writer out = local_writer(self);
    message_progress(&out, call->request_id, game, self->host.campaign(self->host.context, game),
                     &self->progress, from);
    local_send(self, &out);
}

void local_games(local_engine *self, const local_call *call) {
    const game_def *const *games = self->host.games;
    json_writer out = local_writer(self);
    message_open(&out, "games", call->request_id);
    json_open_field(&out, FIELD(games), '[');
    for (size_t i = 0; i < self->host.game_count; i++) {
        message_game_entry(&out, games[i], self->host.campaign(self->host.context, games[i]),
                           &self->progress);
    }
    json_close(&out, ']');
    local_send(self, &out);
}

void local_events(local_engine *self, const local_call *call, int32_t limit) {
    if (limit < 1 || limit > EVENTS_LIMIT_MAX) {
        local_refuse(self, call, ERROR_INVALID, "\"limit\" must be a whole number from 1 to 200");
        return;
    }
    json_writer out = local_writer(self);
    message_open(&out, "events", call->request_id);
    json_open_field(&out, FIELD(events), '[');
    char event[LOCAL_EVENT_SIZE];
    for (int32_t age = 0; age < limit && out.capacity - out.length > 2 * sizeof event &&
                          self->host.recall_event(self->host.context, age, event);
         age++) {
        json_raw(&out, event, text_length(event));
    }
    json_close(&out, ']');
    local_send(self, &out);
}

// Refuses the request if that run is not kept.
static bool needs_finished(local_engine *self, const local_call *call, const char *run_id) {
    for (size_t i = 0; run_id && i < self->host.game_count; i++) {
        if (self->host.games[i]->reviewer && local_recall(self, call, LOCAL_FINISHED) &&
            hindsight_open(&self->past, self->snapshot, self->host.games[i], run_id)) {
            return true;
        }
    }
    local_refuse(self, call, ERROR_NO_SUCH_RUN, NULL);
    return false;
}

void local_review(local_engine *self, const local_call *call, const char *run_id) {
    if (needs_finished(self, call, run_id)) {
        json_writer out = local_writer(self);
        message_open(&out, "review", call->request_id);
        json_string_field(&out, FIELD(runId), run_id);
        review_run(&self->past.replay, &out);
        local_send(self, &out);
    }
}

void local_playback(local_engine *self, const local_call *call, const char *run_id) {
    if (!needs_finished(self, call, run_id)) {
        return;
    }
    json_writer out = local_writer(self);
    message_open(&out, "playback", call->request_id);
    hindsight_write_playback(&self->past, &out);
    if (out.overflowed || out.length == out.capacity) {
        local_refuse(self, call, ERROR_ANSWER_TOO_LONG, NULL);
    } else {
        local_send(self, &out);
    }
}
