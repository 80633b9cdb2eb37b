#include "server/lobby/play/feeds.h"

#include <stdio.h>

#include "common/protocol/setup_reader.h"
#include "server/bodies/leaderboards.h"
#include "server/lobby/session/errand.h"
#include "server/lobby/session/topics.h"

static void name_feed(const board_key *board, char name[TOPIC_NAME_SIZE]) {
    (void)snprintf(name, TOPIC_NAME_SIZE, "%s/%s/%d/%d/%d/%d", board->game->id, board->mode->id, board->level,
                   board->period, board->bots, board->rules.revision);
}

void feeds_board_changed(lobby *self, const board_key *board) {
    char name[TOPIC_NAME_SIZE];
    name_feed(board, name);
    topic_changed(self, name);
}

static void ask_for_page(const lobby *self, const void *board, store_job *job) {
    job->kind = STORE_READ_BOARD;
    job->page = (store_page){.board = *(const board_key *)board, .limit = LEADERBOARD_DEFAULT_LIMIT};
    job->page.board.at_ms = lobby_unix_ms(self);
}

static json_writer write_page(lobby *self, const store_job *job, int64_t request_id) {
    json_writer out = lobby_message(self, "leaderboard", request_id);
    leaderboard_write_fields(&out, &job->page);
    json_close(&out, '}');
    return out;
}

static const topic_kind FEED = {sizeof(board_key), ask_for_page, write_page};

// Jobs come back in the order they were done, so no change falls between this page and the feed.
static bool finish_follow(errand *task) {
    json_writer out = write_page(task->client->lobby, &task->job, task->request_id);
    client_send_closed(task->client, &out);
    char name[TOPIC_NAME_SIZE];
    name_feed(&task->job.page.board, name);
    topic_follow(task->client, &FEED, name, &task->job.page.board);
    return true;
}

static void on_follow(lobby_request *request) {
    json_fault *fault = &request->fault;
    leaderboard_choice choice = {
        .period = json_read_string(request->message, FIELD(period), fault),
        .board = json_read_string(request->message, FIELD(board), fault),
        .dated = json_field(request->message, FIELD(date)) != NULL,
        .level = json_read_int(request->message, FIELD(level), 1, INT32_MAX, 0, fault),
        .rules_version = json_read_int(request->message, FIELD(rulesVersion), 1, INT32_MAX, 0, fault),
    };
    store_page page = {.limit = LEADERBOARD_DEFAULT_LIMIT};
    if (setup_read_mode(request->message, &choice.game, &choice.mode, fault)) {
        leaderboard_select_at(request->lobby->options.levels, lobby_unix_ms(request->lobby), &choice,
                              &page.board, fault);
    }
    if (!request_is_malformed(request)) {
        errand *task = errand_create(request, STORE_READ_BOARD, finish_follow);
        task->job.page = page;
        errand_start(task);
    }
}

static void on_unfollow(lobby_request *request) {
    topic_leave(request->client);
    request_acknowledge(request, "unfollowed");
}

const lobby_part feeds_part = {.requests = {{"follow", on_follow}, {"unfollow", on_unfollow}}};
