#include "server/lobby/contests/daily.h"

#include "common/engine/calendar.h"
#include "common/protocol/setup_reader.h"
#include "server/bodies/leaderboards.h"
#include "server/lobby/play/results.h"
#include "server/lobby/play/runs.h"
#include "server/lobby/session/errand.h"
#include "server/lobby/session/player.h"
#include "server/lobby/session/test_mode.h"

bool daily_is_secret(const lobby *self, int64_t day) {
    bool secret = self->stopping || day >= calendar_day(lobby_unix_ms(self));
    for (list_link *link = self->daily_tries.first; link && day && !secret; link = link->next) {
        secret = CONTAINER_OF(link, live_run, daily_link)->run.day == day;
    }
    return day && secret;
}

static void ask_about_today(errand *task, const game_def *game, const game_mode *mode) {
    const lobby_player *player = task->client->player;
    store_day *today = &task->job.day;
    *today = (store_day){
        .board = {.game = game, .mode = mode, .rules = mode->rules, .bots = player->record.bot},
        .day = calendar_day(lobby_unix_ms(player->lobby)),
    };
    text_copy(today->player_id, sizeof today->player_id, player->record.id);
    if (task->job.kind == STORE_OPEN_DAY) {
        today->seed = lobby_next_seed(player->lobby);
    }
    // Asked before the store is: a result that it takes meanwhile would otherwise be missed by both.
    const game_run *live = player->run ? &player->run->run : NULL;
    task->tried_unsaved = (live && live->day == today->day && live->setup.game == game) ||
                          results_hold_daily_try(player, game, today->day);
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
    solo_context context = {
        .seed = today->seed, .day = today->day, .tried = today->tried || task->tried_unsaved};
    if (runs_may_start(&request)) {
        runs_start_solo(&request, &play, &context);
    }
    return true;
}

void daily_play(const lobby_request *request, const play_request *play) {
    errand *task = errand_create(request, STORE_OPEN_DAY, finish_play);
    ask_about_today(task, play->game, play->mode);
    errand_start(task);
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
    json_string_field(&out, "game", today->board.game->id);
    json_date_field(&out, "date", today->day);
    json_int_field(&out, "nextInMs", left_ms);
    json_int_field(&out, "unlockInMs", left_ms);
    json_bool_field(&out, "tried", today->tried || task->tried_unsaved);
    json_int_field(&out, "total", today->total);
    write_optional_entry(&out, "mine", &today->mine);
    write_optional_entry(&out, "yesterday", &today->yesterday);
    client_send(task->client, &out);
    return true;
}

void daily_on_status(lobby_request *request) {
    const game_def *game = setup_read_game(request->message, &request->fault);
    const game_mode *mode = game ? game_mode_of_kind(game, MODE_DAILY) : NULL;
    if (!mode) {
        json_fail(&request->fault, "that game has no daily board");
        request_is_malformed(request);
    } else if (!request_is_malformed(request)) {
        errand *task = errand_create(request, STORE_READ_DAY, finish_status);
        ask_about_today(task, game, mode);
        errand_start(task);
    }
}
