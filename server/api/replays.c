// A finished run: as its replay, and played out move by move for viewers that have no rules of their own.
#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/system.h"
#include "common/engine/fields.h"
#include "common/protocol/replay_reader.h"
#include "server/api/query.h"
#include "server/api/routes.h"
#include "server/bodies/label.h"

enum {
    // Paid ahead for each byte of a replay, so that a thousand at once don't all get in before the first is
    // charged.
    PLAYBACK_DEPOSIT_NS = 1000
};

typedef struct playback {
    aside_task task;
    api_query *query;
} playback;

static void write_replay(json_writer *out, const store_job *job) {
    const store_replay *found = &job->replay;
    size_t length = strlen(found->replay);
    if (length > 2) {
        // The stored object's fields, without its braces.
        json_raw(out, found->replay + 1, length - 2);
    }
    json_string_field(out, FIELD(runId), found->run_id);
    json_string_field(out, FIELD(rivalRunId), found->rival_run_id[0] ? found->rival_run_id : NULL);
    player_write_label(out, FIELD(playerId), &found->player);
    json_bool_field(out, FIELD(ranked), found->ranked);
    json_date_field(out, FIELD(date), found->day);
    json_time_field(out, FIELD(at), found->ended_at_ms);
}

static void write_playback(json_writer *out, const store_job *job) {
    write_replay(out, job);
    json_fault fault = {0};
    cJSON *root = json_parse(job->replay.replay, strlen(job->replay.replay), &fault);
    replay_document *document = root ? replay_read(root, &fault) : NULL;
    alignas(max_align_t) unsigned char state[GAME_STATE_MAX];
    if (document && !run_deal(&document->replay.setup, state)) {
        replay_write_playback(&document->replay, state, out);
    }
    free(document);
    cJSON_Delete(root);
}

static int64_t deposit_ns(const api_query *query) {
    return PLAYBACK_DEPOSIT_NS * (int64_t)strlen(query->job.replay.replay);
}

static void play_out(aside_task *task) {
    query_compose(CONTAINER_OF(task, playback, task)->query);
}

static void on_played_out(aside_task *task) {
    playback *played = CONTAINER_OF(task, playback, task);
    payer_charge(played->query->payer, LIMIT_PLAYBACKS, -deposit_ns(played->query));
    query_answer(played->query);
    free(played);
}

static void give_out(api_query *query) {
    if (query->write == write_replay) {
        query_answer(query);
    } else if (query_is_within(query, LIMIT_PLAYBACKS)) {
        playback *wanted = system_allocate(sizeof *wanted);
        *wanted = (playback){{.work = play_out, .done = on_played_out}, query};
        payer_charge(query->payer, LIMIT_PLAYBACKS, deposit_ns(query));
        aside_add(query->api->playbacks, &wanted->task);
    }
}

// A day's seed is given out only once the store has noted that, so that it is never ranked again.
static void on_found(api_query *query) {
    const store_replay *found = &query->job.replay;
    if (lobby_is_secret(query->api->lobby, found->race_id, found->game, found->day)) {
        query_refuse(query, 404, ERROR_SECRET);
    } else if (found->day && !found->published) {
        query->job.kind = STORE_PUBLISH_REPLAY;
        query_submit(query);
    } else {
        give_out(query);
    }
}

static void look_up(api_call *call, query_writer *write) {
    api_query *query = query_create(call, STORE_READ_REPLAY, write);
    query->not_found = ERROR_NO_SUCH_RUN;
    query->found = on_found;
    call_copy_id(query->job.replay.run_id, call->parts[0]);
    query_submit(query);
}

void route_run(api_call *call) {
    look_up(call, write_replay);
}

void route_playback(api_call *call) {
    look_up(call, write_playback);
}
