#include "server/api/routes.h"

#include "common/engine/fields.h"
#include "common/engine/messages.h"
#include "common/games/games.h"
#include "server/api/query.h"
#include "server/bodies/leaderboards.h"
#include "server/bodies/reports.h"

void route_games(api_call *call) {
    json_writer out = call_body();
    json_open_field(&out, FIELD(games), '[');
    for (size_t i = 0; i < game_count; i++) {
        json_open(&out, '{');
        message_game_fields(&out, games[i]);
        json_close(&out, '}');
    }
    json_close(&out, ']');
    call_respond(call->exchange, 200, &out);
}

static void write_leaderboard(json_writer *out, const store_job *job) {
    leaderboard_write_fields(out, &job->page);
}

void routes_read_paging(api_call *call, int64_t *limit, int64_t *offset, char around[ID_SIZE]) {
    *limit = call_int(call, "limit", 1, BOARD_PAGE_MAX, LEADERBOARD_DEFAULT_LIMIT);
    *offset = call_int(call, "offset", 0, JSON_INT_MAX, 0);
    const char *player_id = call_text(call, "around");
    call_copy_id(around, player_id ? player_id : "");
}

void route_leaderboard(api_call *call) {
    leaderboard_choice choice = {
        .game = games_find(call->parts[0]),
        .period = call_text(call, "period"),
        .board = call_text(call, "board"),
        .dated = call_text(call, "date") != NULL,
        .level = call_int(call, "level", 1, INT32_MAX, 0),
        .rules_version = call_int(call, "rulesVersion", 1, INT32_MAX, 0),
    };
    choice.mode = choice.game ? games_find_mode(choice.game, call->parts[1]) : NULL;
    if (!choice.mode) {
        call_refuse(call->exchange, 404, ERROR_NO_SUCH_MODE);
        return;
    }
    store_page page = {0};
    routes_read_paging(call, &page.limit, &page.offset, page.around);
    leaderboard_select(call->api->lobby, &choice, &page.board, &call->fault);
    if (!call_is_malformed(call)) {
        api_query *query = query_create(call, STORE_READ_BOARD, write_leaderboard);
        query->job.page = page;
        query_submit(query);
    }
}

static void write_ladder(json_writer *out, const store_job *job) {
    reports_write_ladder(out, &job->report);
}

void route_ladder(api_call *call) {
    store_report report = {
        .game = games_find(call->parts[0]),
        .at_ms = lobby_date_ms(call->api->lobby),
        .bots = leaderboard_is_for_bots(call_text(call, "board"), &call->fault),
    };
    routes_read_paging(call, &report.limit, &report.offset, report.player_id);
    if (!report.game) {
        call_refuse(call->exchange, 404, ERROR_NO_SUCH_GAME);
    } else if (!call_is_malformed(call)) {
        api_query *query = query_create(call, STORE_READ_LADDER, write_ladder);
        query->job.report = report;
        query_submit(query);
    }
}

static void write_profile(json_writer *out, const store_job *job) {
    reports_write_profile(out, &job->report.profile);
}

void route_profile(api_call *call) {
    api_query *query = query_create(call, STORE_READ_PROFILE, write_profile);
    query->not_found = ERROR_NO_SUCH_PLAYER;
    query->job.report.at_ms = lobby_date_ms(call->api->lobby);
    call_copy_id(query->job.report.player_id, call->parts[0]);
    query_submit(query);
}
