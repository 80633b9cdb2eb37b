// A finished run: as its replay, played out move by move for viewers that have no rules of their own, and
// reviewed.
#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/system.h"
#include "common/engine/fields.h"
#include "common/engine/messages.h"
#include "common/protocol/replay_reader.h"
#include "server/api/accounts.h"
#include "server/api/query.h"
#include "server/api/routes.h"
#include "server/bodies/label.h"
#include "server/bodies/stored_replay.h"

enum {
    PLAYBACK_NS_A_BYTE = 1000
};

typedef struct playback {
    aside_task task;
    api_query *query;
    bool is_unreadable;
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

static void play_out(aside_task *task) {
    query_compose(CONTAINER_OF(task, playback, task)->query);
}

// In a body of a message's size, so that it has room for the same as on the socket.
static void review(aside_task *task) {
    playback *self = CONTAINER_OF(task, playback, task);
    self->query->body = call_body_of(MESSAGE_SIZE_MAX);
    self->is_unreadable = !stored_replay_write_review(&self->query->body, &self->query->job.replay);
}

static void on_played_out(aside_task *task) {
    playback *played = CONTAINER_OF(task, playback, task);
    if (task->was_dropped) {
        query_refuse(played->query, 503, ERROR_UNAVAILABLE);
    } else if (played->is_unreadable) {
        query_refuse(played->query, 404, ERROR_NO_SUCH_RUN);
    } else {
        query_answer(played->query);
    }
    free(played);
}

static void set_aside(api_query *query, void (*work)(aside_task *task), int64_t deposit_ns) {
    if (query_is_within(query, LIMIT_PLAYBACKS)) {
        playback *wanted = system_allocate(sizeof *wanted);
        wanted->task =
            (aside_task){.work = work, .done = on_played_out, .deposit_ns = deposit_ns, .is_optional = true};
        wanted->query = query;
        aside_add(query->api->playbacks, &wanted->task);
    }
}

// If not, the query is refused or is with the store again: a day's seed is given out only once the store has
// noted that, so that it is never ranked again.
static bool may_give_out(api_query *query) {
    const store_replay *found = &query->job.replay;
    if (lobby_is_secret(query->api->lobby, found->race_id, found->game, found->day)) {
        query_refuse(query, 404, ERROR_SECRET);
        return false;
    }
    if (found->day && !found->published) {
        query->job.kind = STORE_PUBLISH_REPLAY;
        query_submit(query);
        return false;
    }
    return true;
}

static void give_replay(api_query *query) {
    if (may_give_out(query)) {
        query_answer(query);
    }
}

static void give_playback(api_query *query) {
    if (may_give_out(query)) {
        set_aside(query, play_out, PLAYBACK_NS_A_BYTE * (int64_t)strlen(query->job.replay.replay));
    }
}

static void give_review(api_query *query) {
    if (!stored_replay_has_review(&query->job.replay)) {
        query_refuse(query, 404, ERROR_NOT_FOUND);
    } else if (may_give_out(query)) {
        set_aside(query, review, stored_replay_review_ns(&query->job.replay));
    }
}

static void look_up(const api_call *call, api_query *query, void (*give)(api_query *query)) {
    if (query) {
        query->not_found = ERROR_NO_SUCH_RUN;
        query->found = give;
        call_copy_id(query->job.replay.run_id, call->parts[0]);
        query_submit(query);
    }
}

void route_run(api_call *call) {
    look_up(call, query_create(call, STORE_READ_REPLAY, write_replay), give_replay);
}

void route_playback(api_call *call) {
    look_up(call, query_create(call, STORE_READ_REPLAY, write_playback), give_playback);
}

void route_review(api_call *call) {
    look_up(call, query_create(call, STORE_READ_REPLAY, NULL), give_review);
}

void route_console_playback(api_call *call) {
    look_up(call, query_create_for_staff(call, STAFF_MODERATOR, STORE_READ_REPLAY, write_playback),
            give_playback);
}

void route_console_review(api_call *call) {
    look_up(call, query_create_for_staff(call, STAFF_MODERATOR, STORE_READ_REPLAY, NULL), give_review);
}
