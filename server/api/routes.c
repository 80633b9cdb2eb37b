#include "server/api/routes.h"

#include <string.h>

#include "common/games/games.h"
#include "server/lobby/leaderboards.h"

static void write_game(json_writer *out, const game_def *game) {
    json_open(out, '{');
    json_string_field(out, "id", game->id);
    json_string_field(out, "title", game->title);
    json_open_field(out, "modes", '[');
    for (size_t i = 0; i < game->mode_count; i++) {
        json_open(out, '{');
        json_string_field(out, "id", game->modes[i].id);
        json_string_field(out, "title", game->modes[i].title);
        json_close(out, '}');
    }
    json_close(out, ']');
    json_close(out, '}');
}

void route_games(api_call *call) {
    json_writer out = call_body();
    json_open_field(&out, "games", '[');
    for (size_t i = 0; i < game_count; i++) {
        write_game(&out, games[i]);
    }
    json_close(&out, ']');
    call_respond(call->exchange, 200, &out);
}

static void write_leaderboard(json_writer *out, const store_job *job) {
    leaderboard_write_fields(out, &job->page);
}

static void read_paging(api_call *call, store_page *page) {
    page->limit = call_int(call, "limit", 1, BOARD_PAGE_MAX, LEADERBOARD_DEFAULT_LIMIT);
    page->offset = call_int(call, "offset", 0, JSON_INT_MAX, 0);
    const char *around = call_text(call, "around");
    // An id too long to be anyone's must not be cut down to someone's.
    if (around && !text_copy(page->around, sizeof page->around, around)) {
        text_copy(page->around, sizeof page->around, "-");
    }
}

void route_leaderboard(api_call *call) {
    leaderboard_choice choice = {
        .game = games_find(call->parts[0]),
        .period = call_text(call, "period"),
        .board = call_text(call, "board"),
        .level = call_int(call, "level", 1, INT32_MAX, 0),
    };
    choice.mode = choice.game ? games_find_mode(choice.game, call->parts[1]) : NULL;
    if (!choice.mode) {
        call_refuse(call->exchange, 404, ERROR_NOT_FOUND, "There is no such game or mode.");
        return;
    }
    store_page page = {0};
    read_paging(call, &page);
    leaderboard_select(call->api->lobby, &choice, &page.board, &call->fault);
    if (!call_is_malformed(call)) {
        api_query *query = call_query(call, STORE_READ_BOARD, write_leaderboard);
        query->job.page = page;
        call_submit(call, query);
    }
}

static void write_run(json_writer *out, const store_job *job) {
    const store_replay *found = &job->replay;
    size_t length = strlen(found->replay);
    if (length > 2) {
        // The stored object's fields, without its braces.
        json_raw(out, found->replay + 1, length - 2);
    }
    json_string_field(out, "runId", found->run_id);
    json_string_field(out, "playerId", found->player.id);
    json_string_field(out, "name", found->player.name);
    json_bool_field(out, "bot", found->player.bot);
    json_bool_field(out, "ranked", found->ranked);
    json_time_field(out, "at", found->ended_at_ms);
}

void route_run(api_call *call) {
    static const char not_found[] = "There is no finished run with that id.";
    if (strlen(call->parts[0]) >= ID_SIZE) {
        call_refuse(call->exchange, 404, ERROR_NOT_FOUND, not_found);
        return;
    }
    api_query *query = call_query(call, STORE_READ_REPLAY, write_run);
    query->not_found = not_found;
    text_copy(query->job.replay.run_id, ID_SIZE, call->parts[0]);
    call_submit(call, query);
}
