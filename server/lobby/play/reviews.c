// The `review` request. It is worked out aside, and later requests don't wait for the answer.
#include "server/lobby/play/reviews.h"

#include <stdlib.h>
#include <string.h>

#include "server/bodies/stored_replay.h"
#include "server/lobby/session/errand.h"
#include "server/lobby/session/saving.h"

enum {
    // Answers are long, so with this many to come a connection's requests wait after all.
    UNDER_WAY_MAX = 3
};

typedef struct pending_review {
    aside_task task;
    lobby *lobby;
    lobby_player *player; // Null once nobody waits.
    atomic_bool abandoned;
    int64_t request_id;
    store_replay found;
    bool is_written;
    json_writer out;
    list_link link;
} pending_review;

extern const lobby_part reviews_part;

static list *under_way(const lobby *self) {
    return lobby_state(self, &reviews_part);
}

static void work_out(aside_task *task) {
    pending_review *self = CONTAINER_OF(task, pending_review, task);
    if (!self->abandoned) {
        self->out = json_writer_over(system_allocate(MESSAGE_SIZE_MAX), MESSAGE_SIZE_MAX);
        message_open(&self->out, "review", self->request_id);
        self->is_written = stored_replay_write_review(&self->out, &self->found);
    }
}

static int count_under_way(const lobby_player *player) {
    int count = 0;
    for (list_link *link = under_way(player->lobby)->first; link; link = link->next) {
        count += CONTAINER_OF(link, pending_review, link)->player == player;
    }
    return count;
}

static void answer(const pending_review *self, lobby_client *client, json_writer *out) {
    if (self->is_written) {
        client_send(client, out);
    } else {
        client_refuse(client, self->request_id,
                      self->task.was_dropped ? ERROR_UNAVAILABLE : ERROR_NO_SUCH_RUN);
    }
}

static void on_worked_out(aside_task *task) {
    pending_review *self = CONTAINER_OF(task, pending_review, task);
    if (self->player) {
        answer(self, self->player->client, &self->out);
        if (count_under_way(self->player) == UNDER_WAY_MAX) {
            client_hold(self->player->client, false);
        }
        list_remove(under_way(self->lobby), &self->link);
    }
    free(self->out.data);
    free(self->found.replay);
    free(self);
}

static void abandon(lobby_player *player) {
    for (list_link *link = under_way(player->lobby)->first, *next; link; link = next) {
        pending_review *each = CONTAINER_OF(link, pending_review, link);
        next = link->next;
        if (each->player == player) {
            each->player = NULL;
            each->abandoned = true;
            list_remove(under_way(player->lobby), link);
        }
    }
}

static void start(const lobby_request *request, const store_replay *found) {
    if (!stored_replay_has_review(found)) {
        request_refuse(request, ERROR_NOT_FOUND);
        return;
    }
    if (!request_is_within(request, LIMIT_PLAYBACKS)) {
        return;
    }
    pending_review *self = system_allocate(sizeof *self);
    self->task = (aside_task){.work = work_out,
                              .done = on_worked_out,
                              .deposit_ns = stored_replay_review_ns(found),
                              .is_optional = true};
    self->lobby = request->lobby;
    self->player = request->player;
    self->request_id = request->id;
    self->found = *found;
    self->found.replay = system_copy_text(found->replay);
    list_append(under_way(self->lobby), &self->link);
    if (count_under_way(request->player) == UNDER_WAY_MAX) {
        client_hold(request->client, true);
    }
    const lobby_host *host = &request->lobby->host;
    if (host->play_back) {
        host->play_back(host->context, &self->task);
    } else {
        work_out(&self->task);
        on_worked_out(&self->task);
    }
}

// A player's own review shows only boards that they have seen, so it gives no seed away.
static bool on_found(errand *done) {
    lobby_request request = errand_request(done);
    const store_replay *found = &done->job.replay;
    bool is_anothers = !text_equal(found->player.id, request.player->record.id);
    if (done->job.status != STORE_OK) {
        request_refuse(&request, ERROR_NO_SUCH_RUN);
    } else if (is_anothers && lobby_keeps_secret(request.lobby, found->race_id, found->game, found->day)) {
        request_refuse(&request, ERROR_SECRET);
    } else if (is_anothers && found->day && !found->published) {
        done->job.kind = STORE_PUBLISH_REPLAY;
        return false;
    } else {
        start(&request, found);
    }
    return true;
}

// While storage fails, `over` is sent for a run that it doesn't have. The store changes none of what is read.
static bool start_if_unsaved(const lobby_request *request, const char *run_id) {
    for (list_link *link = request->lobby->unsaved.first; link; link = link->next) {
        const saving *pending = CONTAINER_OF(link, saving, link);
        const store_result *result = &pending->job.result;
        if (pending->job.kind == STORE_SAVE_RESULT && text_equal(result->outcome.run_id, run_id) &&
            text_equal(result->player_id, request->player->record.id)) {
            store_replay found = {.replay = result->replay, .game = result->board.game};
            text_copy(found.run_id, sizeof found.run_id, run_id);
            start(request, &found);
            return true;
        }
    }
    return false;
}

static void on_review(lobby_request *request) {
    const char *run_id = json_require_string(request->message, FIELD(runId), &request->fault);
    if (request_is_malformed(request) || start_if_unsaved(request, run_id)) {
        return;
    }
    if (strlen(run_id) >= ID_SIZE) {
        request_refuse(request, ERROR_NO_SUCH_RUN);
        return;
    }
    errand *task = errand_create(request, STORE_READ_REPLAY, on_found);
    text_copy(task->job.replay.run_id, ID_SIZE, run_id);
    errand_start(task);
}

// What other rules cost can't be told ahead.
static bool has_usual_rules(const board_key *board) {
    return board->level || memcmp(&board->rules, &board->mode->rules, sizeof board->rules) == 0;
}

bool reviews_pay_ahead(const lobby_player *player, const store_result *result) {
    store_replay stored = {.replay = result->replay, .game = result->outcome.game};
    if (player->record.bot || !stored_replay_has_review(&stored) || !has_usual_rules(&result->board) ||
        payer_wait_ms(player->payer, LIMIT_PLAYBACKS, BUDGET_STRAINED) > 0) {
        return false;
    }
    payer_charge(player->payer, LIMIT_PLAYBACKS, stored_replay_review_ns(&stored));
    return true;
}

const lobby_part reviews_part = {
    .requests = {{"review", on_review}},
    .state_size = sizeof(list),
    .on[PLAYER_DETACHED] = abandon,
};
