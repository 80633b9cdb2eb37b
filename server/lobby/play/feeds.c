#include "server/lobby/play/feeds.h"

#include <stdio.h>
#include <stdlib.h>

#include "common/engine/calendar.h"
#include "common/protocol/setup_reader.h"
#include "server/bodies/leaderboards.h"
#include "server/lobby/session/errand.h"

enum {
    FEED_INTERVAL_MS = 1000,
    FEED_NAME_SIZE = 96,
    // An update goes to a few followers each millisecond, so that no move waits behind thousands of sends.
    SLICE_INTERVAL_MS = 1,
    SLICE_FOLLOWERS_MIN = 2,
    SLICES_MAX = 700,
};

typedef struct feed {
    char name[FEED_NAME_SIZE];
    lobby *lobby;
    board_key board;
    list followers;
    store_job job;
    bool reading;        // The job is with the store.
    bool changed;        // Since the last read began.
    json_writer update;  // The latest message, written once for all.
    list_link *next_due; // The follower who gets it next; null once all have.
    bool has_newcomer;   // Someone has been sent a page of their own since the update.
    int64_t next_read_ms;
    timer refresh;
} feed;

static void name_feed(const board_key *board, char name[FEED_NAME_SIZE]) {
    (void)snprintf(name, FEED_NAME_SIZE, "%s/%s/%d/%d/%d", board->game->id, board->mode->id, board->level,
                   board->period, board->bots);
}

static void on_read(store_job *job);

// Whichever follower can best afford it pays for reading the board.
static payer *sponsor_of(const feed *board_feed) {
    payer *best = NULL;
    int64_t least_ms = INT64_MAX;
    for (list_link *link = board_feed->followers.first; link && least_ms > 0; link = link->next) {
        payer *each = CONTAINER_OF(link, lobby_client, feed_link)->payer;
        int64_t delay_ms = payer_delay_ms(each, LIMIT_STORE);
        best = delay_ms < least_ms ? each : best;
        least_ms = min_i64(least_ms, delay_ms);
    }
    return best;
}

static void on_refresh(timer *fired) {
    feed *board_feed = CONTAINER_OF(fired, feed, refresh);
    lobby *self = board_feed->lobby;
    board_feed->board.at_ms = lobby_unix_ms(self);
    board_feed->job.kind = STORE_READ_BOARD;
    board_feed->job.done = on_read;
    board_feed->job.page = (store_page){.board = board_feed->board, .limit = LEADERBOARD_DEFAULT_LIMIT};
    board_feed->reading = true;
    board_feed->changed = false;
    payer *outer = lobby_work_for(self, sponsor_of(board_feed));
    self->store->submit(self->store, &board_feed->job);
    lobby_worked(self, outer);
}

// Frees a feed that nobody follows, or sets its next read: soon if it has changed, and else at midnight,
// when a new day's board takes its place.
static void tend(feed *board_feed) {
    lobby *self = board_feed->lobby;
    if (board_feed->reading || board_feed->next_due) {
        return;
    }
    if (board_feed->followers.count == 0) {
        timer_cancel(&self->timers, &board_feed->refresh);
        table_remove(&self->feeds, board_feed->name);
        free(board_feed->update.data);
        free(board_feed);
    } else if (board_feed->changed) {
        timer_set(&self->timers, &board_feed->refresh, board_feed->next_read_ms, on_refresh);
    } else {
        lobby_after(self, &board_feed->refresh, CALENDAR_DAY_MS - lobby_unix_ms(self) % CALENDAR_DAY_MS,
                    on_refresh);
    }
}

static void send_slice(timer *alarm) {
    feed *board_feed = CONTAINER_OF(alarm, feed, refresh);
    int64_t left = max_i64(SLICE_FOLLOWERS_MIN, (int64_t)board_feed->followers.count / SLICES_MAX);
    for (; board_feed->next_due && left > 0; left--) {
        lobby_client *client = CONTAINER_OF(board_feed->next_due, lobby_client, feed_link);
        board_feed->next_due = client->feed_link.previous;
        payer *outer = lobby_work_for(board_feed->lobby, client->payer);
        client_send_closed(client, &board_feed->update);
        lobby_worked(board_feed->lobby, outer);
    }
    if (board_feed->next_due) {
        lobby_after(board_feed->lobby, alarm, SLICE_INTERVAL_MS, send_slice);
    }
    tend(board_feed);
}

// It goes from the newest follower to the oldest, so one who joins meanwhile, with a later page, is left out.
static void prepare_update(feed *board_feed, const store_page *page) {
    json_writer out = lobby_message(board_feed->lobby, "leaderboard", NO_REQUEST_ID);
    leaderboard_write_fields(&out, page);
    json_close(&out, '}');
    const char *text = json_finish(&out);
    if (!board_feed->has_newcomer && text_equal(text, board_feed->update.data)) {
        return;
    }
    free(board_feed->update.data);
    board_feed->update = out;
    board_feed->update.data = system_copy_text(text);
    board_feed->has_newcomer = false;
    board_feed->next_due = board_feed->followers.last;
}

static void on_read(store_job *job) {
    feed *board_feed = CONTAINER_OF(job, feed, job);
    if (job->status == STORE_OK) {
        prepare_update(board_feed, &job->page);
    }
    board_feed->changed |= job->status != STORE_OK;
    int64_t delay_ms = payer_delay_ms(sponsor_of(board_feed), LIMIT_STORE);
    board_feed->next_read_ms = lobby_now_ms(board_feed->lobby) + max_i64(FEED_INTERVAL_MS, delay_ms);
    board_feed->reading = false;
    store_job_release(job);
    send_slice(&board_feed->refresh);
}

static void mark_changed(feed *board_feed) {
    if (board_feed && !board_feed->changed) {
        board_feed->changed = true;
        tend(board_feed);
    }
}

void feeds_board_changed(lobby *self, const board_key *board) {
    char name[FEED_NAME_SIZE];
    name_feed(board, name);
    mark_changed(table_get(&self->feeds, name));
}

void feeds_all_changed(lobby *self) {
    size_t cursor = 0;
    for (feed *each; (each = table_next(&self->feeds, &cursor));) {
        mark_changed(each);
    }
}

void feeds_leave(lobby_client *client) {
    feed *board_feed = client->feed;
    if (board_feed) {
        client->feed = NULL;
        if (board_feed->next_due == &client->feed_link) {
            board_feed->next_due = client->feed_link.previous;
        }
        list_remove(&board_feed->followers, &client->feed_link);
        tend(board_feed);
    }
}

static void join(lobby_client *client, const board_key *board) {
    lobby *self = client->lobby;
    feeds_leave(client);
    char name[FEED_NAME_SIZE];
    name_feed(board, name);
    feed *board_feed = table_get(&self->feeds, name);
    if (!board_feed) {
        board_feed = system_allocate(sizeof *board_feed);
        text_copy(board_feed->name, sizeof board_feed->name, name);
        board_feed->lobby = self;
        board_feed->board = *board;
        table_put(&self->feeds, board_feed->name, board_feed);
    }
    board_feed->has_newcomer = true;
    client->feed = board_feed;
    list_append(&board_feed->followers, &client->feed_link);
    tend(board_feed);
}

// Jobs come back in the order they were done, so no change falls between this page and the feed.
static bool finish_follow(errand *task) {
    json_writer out = lobby_message(task->client->lobby, "leaderboard", task->request_id);
    leaderboard_write_fields(&out, &task->job.page);
    client_send(task->client, &out);
    join(task->client, &task->job.page.board);
    return true;
}

void feeds_on_follow(lobby_request *request) {
    json_fault *fault = &request->fault;
    leaderboard_choice choice = {
        .period = json_read_string(request->message, "period", fault),
        .board = json_read_string(request->message, "board", fault),
        .dated = json_field(request->message, "date") != NULL,
        .level = json_read_int(request->message, "level", 1, INT32_MAX, 0, fault),
    };
    store_page page = {.limit = LEADERBOARD_DEFAULT_LIMIT};
    if (setup_read_mode(request->message, &choice.game, &choice.mode, fault)) {
        leaderboard_select(request->lobby, &choice, &page.board, fault);
    }
    if (!request_is_malformed(request)) {
        errand *task = errand_create(request, STORE_READ_BOARD, finish_follow);
        task->job.page = page;
        errand_start(task);
    }
}

void feeds_on_unfollow(lobby_request *request) {
    feeds_leave(request->client);
    request_acknowledge(request, "unfollowed");
}
