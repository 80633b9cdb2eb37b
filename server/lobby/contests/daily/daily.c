// The daily board: one seed a game and UTC day, and one ranked try at it.
#include "common/engine/calendar.h"
#include "common/protocol/setup_reader.h"
#include "server/bodies/leaderboards.h"
#include "server/lobby/play/results.h"
#include "server/lobby/play/runs.h"
#include "server/lobby/session/errand.h"
#include "server/lobby/session/test_mode.h"

typedef struct daily_errand {
    errand task;
    bool tried_unsaved; // The player has a try that the store may not know of.
} daily_errand;

extern const lobby_part daily_part;

// The ranked runs in progress, by their player's id.
static table *tries_of(const lobby *self) {
    return lobby_state(self, &daily_part);
}

static void on_began(live_run *live) {
    if (live->run.day && live->run.ranked) {
        table_put(tries_of(live->player->lobby), live->player->record.id, live);
    }
}

static void on_ended(live_run *live) {
    if (live->run.day) {
        table_remove(tries_of(live->player->lobby), live->player->record.id);
    }
}

// While anyone may still play that game's seed of the day for a result, here or after a restart.
static bool keeps_secret(const lobby *self, const char *race_id, const game_def *game, int64_t day) {
    (void)race_id;
    bool secret = self->stopping || day >= calendar_day(lobby_unix_ms(self));
    size_t cursor = 0;
    for (const live_run *live; day && !secret && (live = table_next(tries_of(self), &cursor));) {
        secret = live->run.day == day && live->run.setup.game == game;
    }
    return day && secret;
}

static void ask_about_today(errand *task, const game_def *game, const game_mode *mode) {
    const lobby_player *player = task->client->player;
    store_day *today = &task->job.day;
    *today = (store_day){
        .board = {.game = game,
                  .mode = mode,
                  .rules = mode->rules,
                  .bots = player_is_among_bots(&player->record)},
        .day = calendar_day(lobby_unix_ms(player->lobby)),
    };
    text_copy(today->player_id, sizeof today->player_id, player->record.id);
    if (task->job.kind == STORE_OPEN_DAY) {
        today->seed = lobby_next_seed(player->lobby);
    }
    // Asked before the store is: a result that it takes meanwhile would otherwise be missed by both.
    const game_run *live = player->run ? &player->run->run : NULL;
    CONTAINER_OF(task, daily_errand, task)->tried_unsaved =
        (live && live->day == today->day && live->setup.game == game) ||
        results_hold_ranked(player, game, today->day);
}

static void start_asking(const lobby_request *request, store_kind kind, const game_def *game,
                         const game_mode *mode, bool (*finish)(errand *done)) {
    daily_errand *asking = system_allocate(sizeof *asking);
    errand_prepare(&asking->task, request, kind, finish);
    ask_about_today(&asking->task, game, mode);
    errand_start(&asking->task);
}

static bool has_tried(const errand *task) {
    return task->job.day.tried || CONTAINER_OF(task, daily_errand, task)->tried_unsaved;
}

// If midnight has passed while the store was at work, the errand is changed to ask again.
static bool is_outdated(errand *task) {
    board_key board = task->job.day.board;
    bool outdated = task->job.day.day != calendar_day(lobby_unix_ms(task->client->lobby));
    if (outdated) {
        ask_about_today(task, board.game, board.mode);
    }
    return outdated;
}

static bool finish_play(errand *task) {
    if (is_outdated(task)) {
        return false;
    }
    const store_day *today = &task->job.day;
    lobby_request request = errand_request(task);
    play_request play = {.game = today->board.game, .mode = today->board.mode};
    solo_context context = {.seed = today->seed, .day = today->day, .tried = has_tried(task)};
    if (runs_may_start(&request)) {
        runs_start_solo(&request, &play, &context);
    }
    return true;
}

static bool takes(const lobby_request *request, const play_request *play) {
    if (solo_wants_day(play)) {
        start_asking(request, STORE_OPEN_DAY, play->game, play->mode, finish_play);
    }
    return solo_wants_day(play);
}

static void write_optional_entry(json_writer *out, const char *key, const board_entry *entry) {
    json_key(out, key);
    if (entry->rank) {
        leaderboard_write_entry(out, entry);
    } else {
        json_null(out);
    }
}

static bool finish_status(errand *task) {
    if (is_outdated(task)) {
        return false;
    }
    const store_day *today = &task->job.day;
    const lobby_player *player = task->client->player;
    int64_t left_ms = (today->day + 1) * CALENDAR_DAY_MS - lobby_unix_ms(player->lobby);
    json_writer out = lobby_message(player->lobby, "daily", task->request_id);
    json_string_field(&out, FIELD(game), today->board.game->id);
    json_date_field(&out, FIELD(date), today->day);
    json_int_field(&out, FIELD(nextInMs), left_ms);
    json_int_field(&out, FIELD(unlockInMs), left_ms);
    json_bool_field(&out, FIELD(tried), has_tried(task));
    json_int_field(&out, FIELD(streak), today->streak_before + has_tried(task));
    json_int_field(&out, FIELD(total), today->total);
    write_optional_entry(&out, FIELD(mine), &today->mine);
    write_optional_entry(&out, FIELD(yesterday), &today->yesterday);
    client_send(task->client, &out);
    return true;
}

static void on_daily(lobby_request *request) {
    const game_def *game = setup_read_game(request->message, &request->fault);
    const game_mode *mode = game ? game_mode_of_kind(game, MODE_DAILY) : NULL;
    if (!mode) {
        json_fail(&request->fault, "that game has no daily board");
    }
    if (!request_is_malformed(request) && mode) {
        start_asking(request, STORE_READ_DAY, game, mode, finish_status);
    }
}

static void close_tries(lobby *self) {
    table_free(tries_of(self));
}

const lobby_part daily_part = {
    .requests = {{"daily", on_daily}},
    .state_size = sizeof(table),
    .keeps_secret = keeps_secret,
    .close = close_tries,
    .solo_policy = &(const solo_policy){.takes = takes, .began = on_began, .ended = on_ended},
};
