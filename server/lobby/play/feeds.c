#include "server/lobby/play/feeds.h"

#include <inttypes.h>
#include <stdio.h>

#include "common/protocol/setup_reader.h"
#include "server/bodies/leaderboards.h"
#include "server/lobby/session/errand.h"
#include "server/lobby/session/topics.h"

typedef struct feed {
    board_key board;
    char club_id[ID_SIZE]; // Or empty.
    bool is_dated;         // It stays with its period when the next begins.
} feed;

typedef struct follow_errand {
    errand errand;
    feed feed;
} follow_errand;

// A club's begins with its id, by which all are found when its members change.
static void name_feed(const feed *followed, char name[TOPIC_NAME_SIZE]) {
    const board_key *board = &followed->board;
    (void)snprintf(name, TOPIC_NAME_SIZE, "%s/%s/%s/%d/%d/%d/%d/%" PRId64, followed->club_id, board->game->id,
                   board->mode->id, board->level, board->period, board->bots, board->rules.revision,
                   followed->is_dated ? board_period_number(board) : 0);
}

static void mark_changed(lobby *self, const board_key *board, const char *club_id) {
    feed changed = {.board = *board};
    text_copy(changed.club_id, ID_SIZE, club_id);
    char name[TOPIC_NAME_SIZE];
    name_feed(&changed, name);
    topic_changed(self, name);
    changed.is_dated = true;
    name_feed(&changed, name);
    topic_changed(self, name);
}

void feeds_result_stored(lobby *self, const store_result *stored) {
    board_key board = stored->board;
    for (int period = 0; period < PERIOD_COUNT && self->topics.count > 0; period++) {
        if (stored->improved[period]) {
            board.period = (board_period)period;
            mark_changed(self, &board, "");
            for (size_t i = 0; i < stored->clubs.count; i++) {
                mark_changed(self, &board, stored->clubs.ids[i]);
            }
        }
    }
}

static void ask_for_page(const lobby *self, const void *subject, store_job *job) {
    const feed *followed = subject;
    job->kind = STORE_READ_BOARD;
    job->page = (store_page){.board = followed->board, .limit = LEADERBOARD_DEFAULT_LIMIT};
    text_copy(job->page.cut.club_id, ID_SIZE, followed->club_id);
    if (!followed->is_dated) {
        job->page.board.at_ms = lobby_unix_ms(self);
    }
    job->page.is_past = leaderboard_is_past(&job->page.board, lobby_unix_ms(self));
}

static json_writer write_page(lobby *self, const store_job *job, int64_t request_id) {
    json_writer out = lobby_message(self, "leaderboard", request_id);
    leaderboard_write_fields(&out, &job->page);
    json_close(&out, '}');
    return out;
}

static const topic_kind FEED = {sizeof(feed), ask_for_page, write_page};

// Jobs come back in the order they were done, so no change falls between this page and the feed.
static bool finish_follow(errand *task) {
    if (task->job.status == STORE_NOT_FOUND) {
        client_refuse(task->client, task->request_id, ERROR_NO_CLUB);
        return true;
    }
    const feed *followed = &CONTAINER_OF(task, follow_errand, errand)->feed;
    json_writer out = write_page(task->client->lobby, &task->job, task->request_id);
    client_send_closed(task->client, &out);
    char name[TOPIC_NAME_SIZE];
    name_feed(followed, name);
    topic_follow(task->client, &FEED, name, followed);
    return true;
}

static void on_follow(lobby_request *request) {
    json_fault *fault = &request->fault;
    leaderboard_choice choice = {
        .period = json_read_string(request->message, FIELD(period), fault),
        .board = json_read_string(request->message, FIELD(board), fault),
        .date = json_read_string(request->message, FIELD(date), fault),
        .level = json_read_int(request->message, FIELD(level), 1, INT32_MAX, 0, fault),
        .rules_version = json_read_int(request->message, FIELD(rulesVersion), 1, INT32_MAX, 0, fault),
    };
    feed wanted = {.is_dated = choice.date != NULL};
    const char *club_id = json_read_string(request->message, FIELD(club), fault);
    if (club_id && (!*club_id || !text_copy(wanted.club_id, ID_SIZE, club_id))) {
        json_fail(fault, "\"club\" must be a club's id");
    }
    if (setup_read_mode(request->message, &choice.game, &choice.mode, fault)) {
        leaderboard_select_at(request->lobby->options.levels, lobby_unix_ms(request->lobby), &choice,
                              &wanted.board, fault);
    }
    if (!request_is_malformed(request)) {
        follow_errand *task = system_allocate(sizeof *task);
        task->feed = wanted;
        errand_prepare(&task->errand, request, STORE_READ_BOARD, finish_follow);
        ask_for_page(request->lobby, &wanted, &task->errand.job);
        errand_start(&task->errand);
    }
}

static void on_unfollow(lobby_request *request) {
    topic_leave(request->client);
    request_acknowledge(request, "unfollowed");
}

const lobby_part feeds_part = {.requests = {{"follow", on_follow}, {"unfollow", on_unfollow}}};
